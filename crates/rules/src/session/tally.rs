//! A player's statistics over one game or many.

use std::ops::Add;

use serde::{Deserialize, Serialize};

use crate::{Action, PlayerId, Reason, Session};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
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

impl Add for Tally {
    type Output = Self;

    /// It saturates, since a file may hold any count.
    fn add(self, other: Self) -> Self {
        let sum = |count: fn(&Self) -> u32| count(&self).saturating_add(count(&other));
        Self {
            wins: sum(|tally| tally.wins),
            breaks: sum(|tally| tally.breaks),
            break_and_runs: sum(|tally| tally.break_and_runs),
            shots: sum(|tally| tally.shots),
            pots_attempted: sum(|tally| tally.pots_attempted),
            pots_made: sum(|tally| tally.pots_made),
            fouls: sum(|tally| tally.fouls),
            innings: sum(|tally| tally.innings),
            points: sum(|tally| tally.points),
            highest_break: self.highest_break.max(other.highest_break),
            games_with_fifty: sum(|tally| tally.games_with_fifty),
        }
    }
}

impl Session {
    /// What `player` did in the first `turns` turns.
    pub fn tally(&self, player: PlayerId, turns: usize) -> Tally {
        let (taken, is_over) = (&self.turns[self.lags().min(turns)..turns], self.before(turns).is_over());
        let won = is_over && self.winner() == Some(player);
        let is_run = taken.iter().all(|turn| turn.by == player && !matches!(turn.action, Action::Concede(_)));
        let began = taken.first().is_some_and(|first| first.by == player && first.shot().is_some());
        // A run that is still going is neither made nor lost.
        let broke = began && (is_over || !is_run);
        let [wins, breaks, break_and_runs] = [won, broke, won && broke && is_run].map(u32::from);
        let (mut tally, mut visit) = (Tally { wins, breaks, break_and_runs, ..Tally::default() }, None);
        for turn in taken {
            if turn.by != player {
                visit = None;
            } else if turn.shot().is_some() {
                let points = points(&turn.reasons);
                tally.innings += u32::from(visit.is_none());
                visit = Some(points.saturating_add(visit.unwrap_or(0)));
                tally.highest_break = tally.highest_break.max(visit.unwrap_or(0));
                tally.points = tally.points.saturating_add(points);
                tally.shots += 1;
                tally.pots_attempted += u32::from(turn.pot.is_some());
                tally.pots_made += u32::from(turn.made_pot());
                tally.fouls += u32::from(turn.is_foul());
            }
        }
        Tally { games_with_fifty: (tally.highest_break >= 50).into(), ..tally }
    }

    /// What the player at the table before `turn` has scored in this visit.
    pub fn visit(&self, turn: usize) -> u32 {
        let is_theirs = |&earlier: &usize| self.before(earlier).shooter == self.before(turn).shooter;
        let visit = (0..turn).rev().take_while(is_theirs);
        visit.map(|earlier| points(&self.turns[earlier].reasons)).fold(0, u32::saturating_add)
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
