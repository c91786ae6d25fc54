//! A proposed shot, and the score that it has run up.

use ghostball_physics::{Event, EventKind};
use ghostball_rules::{BallId, Declaration, Facts, Shot, Simulator, Stage};

use super::{Search, explain::route_of, lines::Line};
use crate::ai::{
    Route,
    trial::{self, Objective, Trial},
};

#[derive(Clone)]
pub struct Entry {
    /// As it would be played, with the cue raised over any rail or ball behind the cue ball.
    pub shot: Shot,
    /// The elevation that it has by choice, to swerve or jump.
    pub chosen_elevation: f64,
    pub objective: Objective,
    /// The geometry that it was aimed by, if any, to aim its variations by.
    pub line: Option<Line>,
    /// The ball that it hits first, and the cushions that it takes for a point. With the objective
    /// these tell one idea from another.
    pub manner: (Option<BallId>, u32),
    /// The engine steps that one trial takes.
    pub cost: u64,
    /// The value that it gives up for not being plain.
    pub penalty: f64,
    pub score: Score,
}

/// What its trials add up to.
#[derive(Clone, Default)]
pub struct Score {
    pub trials: u32,
    made: u32,
    worth: f64,
}

impl Entry {
    pub fn value(&self) -> f64 {
        self.score.worth / f64::from(self.score.trials.max(1)) - self.penalty
    }

    pub fn share_made(&self) -> f64 {
        f64::from(self.score.made) / f64::from(self.score.trials.max(1))
    }

    pub fn is_safety(&self) -> bool {
        self.objective == Objective::Legal
    }
}

impl Search<'_> {
    /// Plays `shot` once without error, and enters it as whatever it turned out to be: a pot, a
    /// point or a safety. Nothing if it fouls, strays from its `line`, or is beyond this player.
    pub(super) fn enter(&self, simulator: &mut Simulator, mut shot: Shot, line: Option<Line>) -> Option<Entry> {
        let (state, is_push_out) = (&self.seen, shot.declaration == Declaration::PushOut);
        // A plain foul ends the trial early. A touching ball may count as hit already.
        let (on, mut has_hit, mut is_foul) = (state.balls_on(), is_push_out || !state.touching().is_empty(), false);
        let facts = simulator.play_until(state, &shot, |event: &Event, ids: &[BallId]| {
            match event.kind {
                EventKind::Ball(other) if !std::mem::replace(&mut has_hit, true) => is_foul = !on.contains(ids[other]),
                EventKind::Pocket(_) | EventKind::OffTable => is_foul |= event.ball == 0,
                _ => {}
            }
            is_foul
        });
        if is_foul || (self.has_pockets() && facts.cushions_before_first > self.style.kick_cushions) {
            return None;
        }
        if state.stage == Stage::Break && !state.rules().has_hard_break() && !self.is_break_off(&facts) {
            return None;
        }
        let pot = match line {
            Some(line) => Some(line.pot).filter(|&(ball, pocket)| facts.pocket_of(ball) == Some(pocket)).map(Some)?,
            None if is_push_out || state.stage == Stage::Break => None,
            None => state.first_pot(&facts, self.tactics.targets(state)),
        };
        if !self.style.sees_routes && pot.is_some_and(|pot| route_of(simulator, &facts, pot) != Route::Direct) {
            return None;
        }
        if !is_push_out {
            shot.declaration = self.declaration(&facts, pot);
        }
        let trial = Trial { ruling: state.judge(&shot, &facts), facts };
        let entry = self.entry_of(simulator, shot, pot, &trial);
        let throws_the_game = trial.ruling.next.winner() == Some(state.shooter.other()) && !self.is_decided;
        (trial.ruling.foul().is_none() && !throws_the_game).then_some(Entry { line, ..entry })
    }

    /// Enters a shot that is to be played whatever comes of it.
    pub(super) fn forced(&self, simulator: &mut Simulator, shot: Shot, pot: Option<(BallId, usize)>) -> Entry {
        let trial = self.as_planned(simulator, &shot);
        self.entry_of(simulator, shot, pot, &trial)
    }

    fn entry_of(&self, simulator: &mut Simulator, shot: Shot, pot: Option<(BallId, usize)>, trial: &Trial) -> Entry {
        let first = trial.facts.first_hit.lowest();
        let (objective, manner) = match pot {
            Some((ball, pocket)) => (Objective::Pot(ball, pocket), (None, 0)),
            None if self.is_hard_break() => (Objective::KeepTable, (first, 0)),
            None if shot.declaration == Declaration::PushOut => (Objective::Legal, (None, 0)),
            None if !self.has_pockets() && trial.meets(self.state, Objective::Score) => {
                (Objective::Score, (first, trial.facts.cushions_before_second.unwrap_or(0)))
            }
            None => (Objective::Legal, (first, 0)),
        };
        let cost = simulator.simulation().work().max(1);
        let route = pot.map(|pot| route_of(simulator, &trial.facts, pot));
        let (next, way) = (&trial.ruling.next, trial::route(simulator, self.state, &shot));
        let travel = |(ball, _)| self.counted_travel(trial::travel(way), ball, next);
        let penalty = self.penalty(&shot.stroke, route, pot.map_or(0.0, travel));
        let chosen_elevation = shot.stroke.elevation;
        let shot = Shot { stroke: simulator.set_up(self.state, &shot), ..shot };
        let (line, score) = (None, Score::default());
        let mut entry = Entry { shot, chosen_elevation, objective, line, manner, cost, penalty, score };
        self.count(&mut entry, trial);
        entry
    }

    pub(super) fn declaration(&self, facts: &Facts, pot: Option<(BallId, usize)>) -> Declaration {
        let prompt = self.state.rules().prompt(self.state);
        match pot {
            Some((ball, pocket)) if prompt.must_nominate.is_empty() => {
                self.state.declaration_for(Some(ball), Some(pocket))
            }
            None if prompt.safety => Declaration::Safety,
            _ => self.state.declaration_for(facts.first_hit.lowest(), None),
        }
    }

    /// Adds one trial to the score of `entry`.
    pub(super) fn count(&self, entry: &mut Entry, trial: &Trial) {
        entry.score.trials += 1;
        entry.score.made += u32::from(trial.meets(self.state, entry.objective));
        entry.score.worth += self.worth(trial);
    }

    pub(super) fn worth(&self, trial: &Trial) -> f64 {
        let next = &trial.ruling.next;
        if self.is_decided {
            f64::from(next.is_over() && trial.ruling.foul().is_none())
        } else if self.is_hard_break() && next.stage == Stage::Break {
            // Where a short break is taken again, it would otherwise beat every break that has a risk, for ever.
            0.0
        } else if self.style.plays_position || next.is_over() {
            self.evaluator.win_chance(next, self.state.shooter)
        } else if trial.ruling.foul().is_some() {
            0.3 - 0.02 * f64::from(trial.ruling.penalty())
        } else if next.shooter == self.state.shooter {
            0.7
        } else {
            0.45
        }
    }
}
