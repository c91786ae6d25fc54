//! A computer player's thinking, and whole tournaments.

use std::sync::atomic::AtomicBool;

use ghostball_rules::Request;
use serde::{Deserialize, Serialize};

use super::{News, Outcome, Report, Work};
use crate::{
    ai::{Computer, Gauge, Plan},
    platform,
    play::{Match, Record, Tournament},
};

/// Everything that a search depends on. If any of it changes, the search starts again.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Planning {
    pub player: Computer,
    pub request: Request,
}

impl Work for Planning {
    type Answer = Plan;

    fn run(self, _: Report, cancel: &AtomicBool) -> Outcome<Plan> {
        let Request { state, constants, seed, turn } = &self.request;
        Ok(self.player.think(state, constants, *seed, *turn, cancel)?)
    }
}

/// A tournament's games in these places. Each is reported as it ends.
#[derive(Serialize, Deserialize)]
pub struct Rounds(pub Tournament, pub Vec<usize>);

impl Work for Rounds {
    type Answer = ();

    fn run(self, report: Report, cancel: &AtomicBool) -> Outcome<()> {
        let Self(tournament, games) = self;
        let mut gauge = Gauge::default();
        let play = |index| tournament.play(index, &mut gauge, cancel).map(|game| report(News::Played(Box::new(game))));
        Ok(platform::on_spare_cores(|| games.into_iter().try_for_each(play))??)
    }
}

/// A match between computer players, from this game on. Each is reported as it ends.
#[derive(Serialize, Deserialize)]
pub struct PlayingOut(pub Record);

impl Work for PlayingOut {
    type Answer = ();

    fn run(self, report: Report, cancel: &AtomicBool) -> Outcome<()> {
        let ended = |game: &Record| report(News::Played(Box::new(game.clone())));
        Ok(platform::on_spare_cores(|| Match::new(self.0).play_out(ended, cancel))??)
    }
}
