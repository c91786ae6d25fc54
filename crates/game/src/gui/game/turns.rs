//! Taking turns, taking them back, and going on to the next rack.

use bevy::prelude::*;

use super::Game;
use crate::{
    gui::{
        Step,
        intent::Intent,
        settings::Tuned,
        table::{Aim, Pace, Phase, Preview, Stage},
        ui::Notices,
    },
    play::{Scene, Tuning},
    random::{self, Stream},
    rules::{self, Action, State},
    session::{Move, Race, Record, Seat, Session, Turn},
};

/// Seconds from a human's release of the cue to the hit.
const HUMAN_SWING: f64 = 0.1;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (obey, catch_up).chain().in_set(Step::Decide).run_if(resource_exists::<Game>));
}

impl Game {
    /// Records a turn, saves the game, and has the stage play the shot after `seconds` of cueing.
    pub(super) fn play(&mut self, turn: Turn, seconds: f64, stage: &mut Stage, notices: &mut Notices) {
        if let (Some(shot), Some(film)) = (turn.shot(), &turn.film) {
            stage.play(
                Scene { tuning: Tuning::of(&film.constants), ..Scene::of_game(self.state(), Some(shot)) },
                seconds,
            );
        }
        self.undone.clear();
        self.record.turns.push(turn);
        self.save(notices);
    }

    /// Goes back to a human's last turn, or by one turn if no human plays.
    fn undo(&mut self) {
        let Some(turn) = self.undo_target() else { return };
        // A finished game keeps its file, and whatever is played from here gets another.
        if self.record.state().is_over() {
            self.slot = self.slot.as_ref().and(Self::fresh_slot(&self.record));
        }
        self.undone.extend(self.record.turns.drain(turn..).rev());
    }

    pub fn undo_target(&self) -> Option<usize> {
        (0..self.record.turns.len()).rfind(|&turn| self.is_resting_place(self.record.before(turn)))
    }

    fn redo(&mut self) {
        while let Some(turn) = self.undone.pop() {
            self.record.turns.push(turn);
            if self.is_resting_place(self.record.state()) {
                break;
            }
        }
    }

    fn is_resting_place(&self, state: &State) -> bool {
        !self.has_human() || self.record.seats[state.shooter.index()] == Seat::Human
    }

    /// The next game of the match, or the first of another. The break alternates.
    pub(super) fn next_rack(&mut self) {
        let (old, seed) = (&self.record, random::derive(self.record.seed, Stream::Game, 0));
        let start = State { rack_seed: seed, idle_shots: 0, stalemates: 0, ..old.start.clone() }
            .racked(old.start.breaker.other());
        let mut record = Record::new(start, old.seats, seed);
        let keeps_count = self.has_next_rack() || old.race.to == 1;
        record.race = Race { to: old.race.to, wins: if keeps_count { self.wins() } else { [0; 2] } };

        let mut next = Self { is_demo: self.is_demo, endless: self.endless, ..Self::new(record) };
        // An endless match keeps only its latest game, or it would fill the disk.
        if self.endless && old.turns.iter().all(|turn| turn.by != Seat::Human) {
            next.slot = self.slot.take();
        }
        *self = next;
    }

    /// Hands a side to a human or to an AI.
    pub fn reseat(&mut self, side: rules::Side, seat: Seat) {
        self.record.seats[side.index()] = seat;
        self.needs_staging |= self.shown == self.record.turns.len();
    }
}

fn obey(
    mut intents: MessageReader<Intent>,
    (mut game, mut stage, mut pace): (ResMut<Game>, ResMut<Stage>, ResMut<Pace>),
    (aim, preview, tuned): (Res<Aim>, Res<Preview>, Res<Tuned>),
    mut notices: ResMut<Notices>,
) {
    for &intent in intents.read() {
        let action = match (intent, game.state().stage) {
            _ if stage.phase == Phase::Replay => continue,
            (Intent::Shoot, _) if stage.is_aiming() && aim.grip.is_none() => Action::Shoot(preview.shot),
            (Intent::Answer(choice), _) => Action::Answer(choice),
            (Intent::AnswerNumber(place), rules::Stage::Choice(offer)) if place < offer.choices().len() => {
                Action::Answer(offer.choices()[place])
            }
            (Intent::Undo | Intent::Redo, _) => {
                if intent == Intent::Undo {
                    game.undo()
                } else {
                    game.redo()
                }
                (game.shown, game.plan, game.needs_staging) = (game.record.turns.len(), None, true);
                (stage.phase, pace.paused) = (Phase::Rest, !game.has_human());
                continue;
            }
            (Intent::Rematch, rules::Stage::Won(_) | rules::Stage::Drawn) => {
                game.next_rack();
                continue;
            }
            _ => continue,
        };
        if game.is_waiting() && game.seat() == Seat::Human {
            match Session::new(game.record.clone())
                .act(Move::by_human(action), &tuned.now.constants(game.state().table))
                .cloned()
            {
                Ok(turn) => {
                    game.plan = None;
                    let turn = Turn {
                        coached: std::mem::take(&mut game.is_coached),
                        pot: turn.pot.or(turn.shot().and(preview.pot)),
                        ..turn
                    };
                    game.play(turn, HUMAN_SWING, &mut stage, &mut notices);
                }
                Err(error) => notices.warn(t!("refused", problem = error.to_string())),
            }
        }
    }
}

/// Shows a turn's result once its balls have stopped.
fn catch_up(mut game: ResMut<Game>, mut stage: ResMut<Stage>, mut aim: ResMut<Aim>, mut pace: ResMut<Pace>) {
    let has_news = game.shown != game.record.turns.len();
    if stage.phase == Phase::Rest && game.replaying.is_none() && (has_news || game.needs_staging) {
        game.shown = game.record.turns.len();
        game.stage(&mut stage, &mut aim);
        if has_news && pace.stepping {
            (pace.paused, pace.stepping) = (true, false);
        }
    }
}
