//! Another program in a seat.

use std::sync::{Arc, Mutex, atomic::AtomicBool};

use ghostball_rules::{Action, Agent, Move, Name, Request, Side, Stroke};

use super::*;
use crate::{gui::game::Programs, play::Player};

/// It plays so many strokes, and then fails.
struct Tiring(usize);

impl Agent for Tiring {
    type Error = String;

    fn answer(&mut self, request: &Request, _: &AtomicBool) -> Result<Move, String> {
        assert_eq!((request.seed, request.state.rack_seed), (0, 0));
        self.0 = self.0.checked_sub(1).ok_or("is worn out")?;
        Ok(Action::Shoot(request.state.shot(Stroke::new(180.0, 0.3))).into())
    }
}

fn against_bot(strokes: Option<usize>) -> Harness {
    let (name, mut harness) = (Name::within("mine"), Harness::open(Subject::Menu));
    if let Some(strokes) = strokes {
        harness.app.insert_resource(Programs(vec![(name.clone(), Arc::new(Mutex::new(Tiring(strokes))))]));
    }
    let players = [Player::from(Seat::Bot).called(name), Seat::Human.into()];
    let record = Record::new(rack(GameKind::NineBall, HUMANS).start.clone(), players, 1);
    harness.ask(crate::gui::intent::Going::Open(Subject::Game(Box::new(record))));
    harness.frames(8);
    harness
}

#[test]
fn a_bot_plays_with_stroke_error_and_forfeits_when_it_fails() {
    let mut harness = against_bot(Some(1));
    harness.play_until("the forfeit", |harness| harness.record().is_over());
    let turns = harness.record().turns.clone();
    assert!(turns[0].intended.unwrap().angle == 180.0 && turns[0].shot().unwrap().stroke.angle != 180.0);
    assert_eq!(turns.last().unwrap().action, Action::Concede(Side::First));
    harness.frames(4);
    assert!(harness.says("forfeits this game"));
}

#[test]
fn a_game_whose_bot_was_not_given_waits_and_says_why() {
    let mut harness = against_bot(None);
    harness.frames(40);
    assert!(harness.record().turns.is_empty() && harness.says("with its --bot") && !harness.says("is thinking"));
}

#[test]
fn a_missing_bot_is_told_of_before_the_human_shoots() {
    let players = [Seat::Human.into(), Player::from(Seat::Bot).called(Name::within("mine"))];
    assert!(playing(Record::new(rack(GameKind::NineBall, HUMANS).start.clone(), players, 1)).says("with its --bot"));
}
