//! Saying what the chosen shots are for, and how likely they are to work.

use ghostball_physics::EventKind;
use ghostball_rules::{BallId, Declaration, Facts, Simulator, Stage, State, StrokeError, random};

use super::{Pass, Search, entry::Entry};
use crate::ai::{
    Candidate, Idea, Route,
    estimator::{blockers, view},
    trial::{Objective, Trial},
};

/// The share of the budget for each stated chance, and the trials behind it whatever the budget.
const CHANCE_SHARE: f64 = 0.04;
const CHANCE_TRIALS: [usize; 2] = [50, 500];
/// A pot that is less likely than this, from a player who knows safeties, was chosen for what a miss leaves.
const FLUKE: f64 = 0.1;

impl Search<'_> {
    pub(super) fn explain(&self, entries: &[Entry]) -> Option<Vec<Candidate>> {
        let candidate = |simulator: &mut Simulator, entry: &Entry| {
            let Entry { shot, mut objective, cost, .. } = *entry;
            let trials =
                ((CHANCE_SHARE * self.budget) as usize / cost as usize).clamp(CHANCE_TRIALS[0], CHANCE_TRIALS[1]);
            let seed = self.seed_of(Pass::CHANCES);
            let draws = self.draws(StrokeError::spread(trials, &mut random::generator(seed)), seed);
            let fresh: Vec<_> = draws.iter().map(|draw| self.trial(simulator, &shot, draw)).collect();
            let count = fresh.iter().filter(|trial| trial.meets(self.state, objective)).count();
            if matches!(objective, Objective::Pot(..))
                && self.style.is_cunning
                && (count as f64) < FLUKE * trials as f64
            {
                objective = Objective::Legal;
            }
            let (made, missed): (Vec<_>, Vec<_>) =
                fresh.into_iter().partition(|trial| trial.meets(self.state, objective));
            let pot = if let Objective::Pot(ball, pocket) = objective { Some((ball, pocket)) } else { None };
            let chance = made.len() as f64 / trials as f64;
            let [(if_made, made_error), (if_missed, missed_error)] =
                [made, missed].map(|trials| self.mean_worth(&trials));
            Candidate {
                shot,
                pot,
                chance,
                value: entry.value().max(0.0),
                penalty: entry.penalty,
                if_made,
                if_missed,
                errors: [(chance * (1.0 - chance) / trials as f64).sqrt(), made_error, missed_error],
                idea: self.idea(simulator, &Entry { objective, ..entry.clone() }),
            }
        };
        Some(self.each(entries, candidate)?.0)
    }

    /// With its standard error, which a lone trial leaves wide open.
    fn mean_worth(&self, trials: &[Trial]) -> (Option<f64>, f64) {
        let (worths, count) = (Vec::from_iter(trials.iter().map(|trial| self.worth(trial))), trials.len() as f64);
        let mean = worths.iter().sum::<f64>() / count;
        let squares: f64 = worths.iter().map(|worth| (worth - mean) * (worth - mean)).sum();
        ((count > 0.0).then_some(mean), if count > 1.0 { (squares / (count - 1.0) / count).sqrt() } else { 1.0 })
    }

    fn idea(&self, simulator: &mut Simulator, entry: &Entry) -> Idea {
        let Trial { facts, ruling } = self.as_planned(simulator, &entry.shot);
        match entry.objective {
            Objective::Pot(ball, pocket) => {
                Idea::Pot { route: route_of(simulator, &facts, (ball, pocket)), next: self.next_ball(&ruling.next) }
            }
            Objective::Score => Idea::Point { cushions: entry.manner.1 },
            _ if self.state.stage == Stage::Break => Idea::Break,
            _ if entry.shot.declaration == Declaration::PushOut => Idea::PushOut,
            _ if view(self.state) == 0.0 => Idea::Escape,
            _ => Idea::Safety { behind: self.hiding_place(&ruling.next) },
        }
    }

    /// The ball that the shooter has the best shot at in `next`, if it played for one.
    fn next_ball(&self, next: &State) -> Option<BallId> {
        let goes_on = self.style.plays_position && next.is_shot_for(self.state.shooter);
        let glance = self.evaluator.estimator.glance(next);
        let shots = next.balls_on().iter().filter_map(|ball| Some((glance.shot_at(ball)?.quality, ball)));
        let weighed = shots.filter(|&(quality, _)| goes_on && quality > 0.2);
        let worth = |&(quality, ball): &(f64, BallId)| quality * self.tactics.preference(ball);
        weighed.max_by(|a, b| worth(a).total_cmp(&worth(b))).map(|(_, ball)| ball)
    }

    /// The ball that hides the opponent's nearest ball on, if none of them is in full view.
    fn hiding_place(&self, next: &State) -> Option<BallId> {
        let on = next.balls_on();
        let cue = next.cue_spot().filter(|_| self.style.plays_position && view(next) < 0.5)?;
        let (_, nearest) = next.layout.among(on).min_by(|a, b| a.1.distance(cue).total_cmp(&b.1.distance(cue)))?;
        blockers(next, next.table.reach(), cue, nearest, next.object_balls() - on).next()
    }
}

/// How the ball of `pot` got to its pocket, in the shot that `simulator` has just played.
pub fn route_of(simulator: &Simulator, facts: &Facts, (ball, pocket): (BallId, usize)) -> Route {
    let (ids, events) = (simulator.ids(), simulator.simulation().events());
    let banks = events.iter().any(|event| ids[event.ball] == ball && simulator.table.is_bank(event.kind, pocket));
    let glances = events.iter().any(|event| {
        matches!(event.kind, EventKind::Ball(other) if event.ball != 0 && [ids[event.ball], ids[other]].contains(&ball))
    });
    if facts.cushions_before_first > 0 {
        Route::Kick
    } else if !facts.hit.contains(ball) {
        Route::Combination
    } else if glances || !facts.first_hit.contains(ball) {
        Route::Carom
    } else if banks {
        Route::Bank
    } else {
        Route::Direct
    }
}
