//! What a crowd would applaud is called, and stands on the result card.

use ghostball_rules::{Reason, Side};

use super::*;
use crate::{ai::Computer, gui::game::Feat, play::Match};

/// The first game, from seed 1 on, that has a feat.
fn with_a_feat(game: GameKind) -> (Record, usize, Feat) {
    let player = Computer { noise: Some(0.2), budget: 0.02, ..Computer::new(Level::Champion) };
    let found = (1..30).find_map(|seed| {
        let mut play = Match::new(Record::new(NewGame { game, ..NewGame::default() }.rack(seed), [player; 2], seed));
        let (constants, mut gauge) = (play.state().table.constants(Default::default()), Default::default());
        while !play.state().is_over() {
            play.let_think(&constants, &mut gauge, &false.into()).unwrap();
        }
        let record = play.record();
        (0..record.turns.len()).find_map(|index| Feat::of(record, index).map(|feat| (record.clone(), index, feat)))
    });
    found.unwrap()
}

#[test]
fn a_break_and_run_is_named_on_the_card() {
    let (record, index, feat) = with_a_feat(GameKind::EightBall);
    assert!(feat == Feat::BreakAndRun && index + 1 == record.turns.len());
    assert!(record.history().all(|(before, _)| before.shooter == Side::First));
    assert!(playing(record).says("★ Break and run!"));
}

#[test]
fn a_century_is_called_once_as_the_break_passes_100() {
    let (mut record, index, feat) = with_a_feat(GameKind::Snooker);
    assert!(feat == Feat::Century && record.visit(index) < 100 && record.visit(index + 1) >= 100);
    assert_eq!(Feat::of(&record, index + 1), None);
    let mut higher = record.clone();
    higher.session.turns[index - 1].reasons = vec![Reason::Scored(47 + record.visit(index) - record.visit(index - 1))];
    assert_eq!(Feat::of(&higher, index), Some(Feat::Maximum));

    record.session.turns.truncate(index);
    let mut harness = playing(record);
    harness.until("the call", |harness| harness.says("A century!") || harness.record().turns.len() > index + 1);
    assert!(harness.says("A century!"));
}
