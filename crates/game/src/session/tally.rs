//! A player's statistics over one game or many.

use serde::Serialize;

use super::Record;
use crate::rules::{Reason, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    pub wins: u32,
    /// Games in which the player broke, and those of them won before the opponent had a turn.
    pub breaks: u32,
    pub break_and_runs: u32,
    pub shots: u32,
    pub pots_attempted: u32,
    pub pots_made: u32,
    pub fouls: u32,
    /// Visits to the table.
    pub innings: u32,
    /// Points scored by the player's own strokes; in pool, scoring strokes.
    pub points: u32,
    /// The most points in one visit, and the games with 50 or more in one.
    pub highest_break: u32,
    pub games_with_fifty: u32,
}

impl Tally {
    /// Adds what `side` did in the first `turns` turns of `record`, but for the shots of anyone who
    /// had that side before its present player.
    pub fn add(&mut self, record: &Record, turns: usize, side: Side) {
        let history = || record.history().take(turns);
        let (won, broke) = (record.before(turns).winner() == Some(side), record.start.breaker == side);
        self.wins += u32::from(won);
        self.breaks += u32::from(broke);
        self.break_and_runs += u32::from(won && broke && history().all(|(before, _)| before.shooter == side));

        let (mut visit, mut highest) = (None, 0);
        for (before, turn) in history() {
            if before.shooter != side {
                visit = None;
            } else if turn.shot().is_some() && turn.by == record.seat(side) {
                let points = points(&turn.reasons);
                self.innings += u32::from(visit.is_none());
                visit = Some(points.saturating_add(visit.unwrap_or(0)));
                highest = highest.max(visit.unwrap_or(0));
                self.points = self.points.saturating_add(points);
                self.shots += 1;
                self.pots_attempted += u32::from(turn.pot.is_some());
                self.pots_made += u32::from(turn.made_pot());
                self.fouls += u32::from(turn.is_foul());
            }
        }
        self.highest_break = self.highest_break.max(highest);
        self.games_with_fifty += u32::from(highest >= 50);
    }
}

impl Record {
    /// What the player at the table before `turn` has scored in this visit.
    pub fn visit(&self, turn: usize) -> u32 {
        let is_theirs = |&earlier: &usize| self.before(earlier).shooter == self.before(turn).shooter;
        (0..turn)
            .rev()
            .take_while(is_theirs)
            .map(|earlier| points(&self.turns[earlier].reasons))
            .fold(0, u32::saturating_add)
    }
}

fn points(reasons: &[Reason]) -> u32 {
    let worth = |reason: &Reason| match reason {
        Reason::Scored(points) => *points,
        Reason::Made(_) => 1,
        _ => 0,
    };
    reasons.iter().map(worth).max().unwrap_or(0)
}
