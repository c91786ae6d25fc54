//! A set of tries at a drill. Each try is a game of its own, and is in the profile as soon as it is decided.

use std::sync::Arc;

use bevy::prelude::*;

use super::Game;
use crate::{
    career::{Profile, Score},
    formats::Subject,
    gui::{
        background::Recomputed,
        career::{Career, Earned},
        intent::{Going, Intent, Playing},
        notice::Notice,
        states::Screen,
        table::{Order, Tabletop},
    },
    platform,
    play::{Match, Record, Terms},
    practice::course::{EXAM, Progression},
    work::Demonstration,
};

#[derive(Clone)]
pub struct Training {
    pub drill: Arc<Progression>,
    pub score: Score,
    /// That of the try on the table.
    pub level: u8,
    /// Whether its strokes are set up for the player, so that it does not count.
    pub is_shown: bool,
    is_counted: bool,
}

/// The next drill of `exam`, unless that is over.
pub fn exam_step(profile: &Profile, exam: u64) -> Option<Subject> {
    let drill = Progression::built_in(EXAM.get(profile.exam_parts(exam).len())?)?;
    Some(Subject::Training(Box::new(drill.clone()), Some(exam)))
}

impl Game {
    /// It goes on from a set that was left, under an id of its own, since another window may go on with that too.
    pub(super) fn of_drill(drill: Arc<Progression>, exam: Option<u64>, profile: &Profile) -> Self {
        let (id, tries) = (platform::fresh_id(), profile.begun(&drill.key, exam).to_vec());
        Self::next_try(drill.clone(), Score { id, drill: drill.key.clone(), tries, exam, ..default() })
    }

    fn next_try(drill: Arc<Progression>, score: Score) -> Self {
        let (record, level) = (drill.next_try(&score.tries, score.id), Progression::level_after(&score.tries));
        Self::training(record, Training { drill, score, level, is_shown: false, is_counted: false })
    }

    fn training(record: Record, training: Training) -> Self {
        Self { training: Some(training), ..Self::new(Match::new(record)) }
    }

    /// The tries whose balls have stopped.
    pub fn tries_seen(&self) -> &[bool] {
        let Some(Training { score, is_counted, is_shown, .. }) = &self.training else { return &[] };
        let is_rolling = *is_counted && !is_shown && !self.has_ended() && self.replayed().is_none();
        &score.tries[..score.tries.len() - usize::from(is_rolling)]
    }

    /// Not in an exam, and not as a way out of a run.
    pub fn may_be_shown(&self) -> bool {
        let is_free = self.training.as_ref().is_some_and(|training| training.score.exam.is_none());
        is_free && (self.has_ended() || self.record().turns.is_empty())
    }
}

pub fn follow(
    mut intents: ParamSet<(MessageReader<Intent>, MessageWriter<Intent>)>,
    (mut game, career): (ResMut<Game>, Res<Career>),
    mut earned: MessageWriter<Earned>,
) {
    let wishes = Vec::from_iter(intents.p0().read().filter_map(<Playing as crate::gui::intent::Part>::of).cloned());
    let (has_ended, may_be_shown) = (game.has_ended(), game.may_be_shown());
    let Game { play, training: Some(training), .. } = &mut *game else { return };
    let (record, Training { drill, score, is_shown, is_counted, .. }) = (play.record(), &mut *training);
    if let Some(run) = Progression::after_break(record) {
        if has_ended {
            *game = Game::training(run, training.clone());
        }
        return;
    }
    if let Some(verdict) = record.verdict().filter(|_| !*is_shown && !*is_counted) {
        score.tries.push(verdict.is_ok());
        score.points = (score.tries.len() >= drill.tries()).then(|| drill.score(&score.tries, record));
        (score.day, *is_counted) = (platform::local_time().date(), true);
        earned.write(Earned(Profile { scores: vec![score.clone()], ..default() }));
    }
    match (wishes.last(), score.points, score.exam) {
        (Some(Playing::ShowSolution), ..) if may_be_shown => {
            let mut again = record.clone();
            again.session.turns.clear();
            *game = Game::training(again, Training { is_shown: true, ..training.clone() });
        }
        _ if !has_ended && !*is_shown => {}
        (Some(Playing::NextPuzzle), None, _) => *game = Game::next_try(drill.clone(), score.clone()),
        (Some(Playing::NextPuzzle), Some(_), exam) => {
            let later = Progression::course().iter().skip_while(|known| known.key != drill.key).nth(1);
            let later = later.map(|drill| Subject::Training(Box::new(drill.clone()), None));
            let next = exam.map_or(later, |exam| exam_step(&career, exam));
            intents.p1().write(next.map_or(Going::TurnTo(Screen::Drills), Going::Open).into());
        }
        (Some(Playing::RetryPuzzle), Some(_), None) => *game = Game::of_drill(drill.clone(), None, &career),
        _ => {}
    }
}

pub fn demonstrate(
    (game, table): (Res<Game>, Res<Tabletop>),
    (mut search, mut is_set_up): (Local<Recomputed<Demonstration>>, Local<bool>),
    (mut orders, mut notices): (MessageWriter<Order>, MessageWriter<Notice>),
) {
    let is_due = game.training.as_ref().filter(|training| training.is_shown && game.is_waiting() && table.is_aiming());
    let request =
        is_due.and_then(|training| game.play.request(&training.drill.tuning.constants(game.state().table.kind)));
    let (Terms::Drill(task), Some(request)) = (game.record().terms, request) else {
        return (*search, *is_set_up) = default();
    };
    notices.write_batch(search.ask(Demonstration(task, request)));
    match search.answer().filter(|_| !std::mem::replace(&mut *is_set_up, true)).map(|shot| **shot) {
        Some(Some(shot)) => _ = orders.write(Order::Suggest(shot)),
        Some(None) => _ = notices.write(Notice::News(t!("no-demonstration"))),
        None => {}
    }
}
