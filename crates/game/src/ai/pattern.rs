//! What a player means to do after the shot that it has chosen. It plays that shot without error, and
//! goes on with short searches.

use std::sync::atomic::AtomicBool;

use ghostball_physics::EventKind;
use ghostball_rules::{BallId, Request, Simulator, Stage, State};
use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{
    Candidate, Computer, Gauge, Idea, NoPlan, Plan, Route,
    estimator::Estimator,
    glance::TIED,
    tactics,
    trial::{Objective, Trial, route},
    zone,
};

/// The engine steps for each later shot, and the most shots that it looks at: a whole rack of 9-ball.
const STEPS: f64 = 10_000.0;
const LONGEST: usize = 9;
/// Nobody plans on a later shot that is less likely than this.
const LIKELY: f64 = 0.5;
/// Nor on how the balls will lie after a shot that moves this many.
const SCATTER: usize = 4;
/// The ease at which a ball that was tied up counts as opened.
const OPEN: f64 = 0.6;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pattern {
    /// The pots or points that it counts on, the chosen one first. It ends where a shot scatters the balls
    /// or a later one opens a cluster, since nobody knows how they will lie.
    pub run: Vec<Step>,
    /// The cue ball's way in the chosen shot: its start, each change in its motion, and its end.
    pub route: Vec<DVec2>,
    /// The outline of where the cue ball may stop and still serve. Its route's end sees all of it.
    pub zone: Vec<DVec2>,
    pub answer: Option<Answer>,
}

/// The opponent's best answer to a safety.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub shot: Candidate,
    /// Its cue ball's way to the first ball.
    pub approach: Vec<DVec2>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// The ball and the pocket. A point has neither.
    pub pot: Option<(BallId, usize)>,
    /// Where that ball lies by then, and where the cue ball stops.
    pub spot: Option<DVec2>,
    pub cue_end: Option<DVec2>,
    /// Whether it leads to the 8, or to the break ball of 14.1.
    pub is_key_ball: bool,
    /// The balls that were tied up, and that this shot frees.
    pub opens: Vec<BallId>,
}

impl Pattern {
    pub fn key_ball(&self) -> Option<BallId> {
        self.run.iter().find(|step| step.is_key_ball)?.pot.map(|(ball, _)| ball)
    }
}

impl Computer {
    /// Gives this player's `plan` for `request` its pattern.
    pub fn foresee(
        &self,
        request: &Request,
        plan: &mut Plan,
        gauge: &mut Gauge,
        cancel: &AtomicBool,
    ) -> Result<(), NoPlan> {
        let Some(chosen) = plan.candidates.first_mut() else { return Ok(()) };
        plan.pattern = self.pattern(request, chosen, gauge, cancel)?;

        Ok(())
    }

    /// After a break, and for a player who plays no position, there is only the route.
    fn pattern(
        &self,
        request: &Request,
        chosen: &mut Candidate,
        gauge: &mut Gauge,
        cancel: &AtomicBool,
    ) -> Result<Pattern, NoPlan> {
        let Request { state, constants, .. } = request;
        let mut simulator = Simulator::new(&state.table, constants)?;
        let mut trial = Trial::exact(&mut simulator, state, &chosen.shot);
        let mut pattern = Pattern { route: route(&simulator, state, &chosen.shot).collect(), ..Pattern::default() };
        if state.stage != Stage::Shot
            || !self.plays_position()
            || trial.ruling.next.winner() == Some(state.shooter.other())
        {
            return Ok(pattern);
        }
        let estimator = Estimator::new(state, constants, self.noise_in(state), gauge)?;
        let hurried = Self { budget: self.budget.min(STEPS / self.level.style().steps), ..*self };
        let mut best_in = |state: &State| {
            let plan = hurried.plan(&Request { state: state.clone(), ..*request }, gauge, cancel)?;
            Ok::<_, NoPlan>(plan.candidates.first().copied())
        };
        let first = trial.ruling.next.clone();
        if !chosen.is_to_score() {
            if first.is_shot_for(state.shooter.other()) {
                pattern.answer = best_in(&first)?.map(|shot| {
                    simulator.play_until(&first, &shot.shot, |event, _| matches!(event.kind, EventKind::Ball(_)));
                    Answer { shot, approach: route(&simulator, &first, &shot.shot).collect() }
                });
                pattern.zone = zone::of_safety(&estimator, &first);
            }
            return Ok(pattern);
        }
        let (mut before, mut shot) = (state.clone(), *chosen);
        while trial.meets(&before, Objective::Score) {
            let after = trial.ruling.next;
            let step = Step {
                pot: shot.pot,
                spot: shot.pot.and_then(|(ball, _)| before.layout.spot(ball)),
                cue_end: trial.facts.after.spot(before.cue_ball()),
                is_key_ball: tactics::of(state.game()).is_on_the_key_ball(&before),
                opens: opened(&estimator, &before, &after),
            };
            let has_moved = |&(ball, spot): &(BallId, DVec2)| before.layout.spot(ball).is_some_and(|was| was != spot);
            let is_scatter = after.layout.among(after.object_balls()).filter(has_moved).count() >= SCATTER;
            let is_doubtful = !step.opens.is_empty() || chosen.chance < LIKELY;
            let is_last = pattern.run.len() + 1 == LONGEST || is_scatter || (is_doubtful && !pattern.run.is_empty());
            // A new rack is a cluster too.
            let is_racked = after.object_balls().len() > before.object_balls().len() + 1;
            pattern.run.push(step);
            if is_last || is_racked || !after.is_shot_for(state.shooter) {
                break;
            }
            let Some(next) = best_in(&after)?.filter(|next| next.is_to_score() && next.chance >= LIKELY) else { break };
            // Nor on where a ball will lie that a later shot has nudged.
            let is_nudged = |(ball, _)| {
                let [planned, now] = [&after, &first].map(|state| state.layout.spot(ball).unwrap_or_default());
                planned.distance(now) > state.table.ball_radius()
                    && pattern.run.iter().all(|step| step.pot.unzip().0 != Some(ball))
            };
            if next.pot.is_some_and(is_nudged) {
                break;
            }
            // A combination's ball may be one that cannot be hit first, and nobody plays position on that.
            let target = next.pot.map(|(ball, _)| ball).filter(|&ball| after.balls_on().contains(ball));
            if let (1, Idea::Pot { next, .. }) = (pattern.run.len(), &mut chosen.idea) {
                *next = target.or(*next);
            }
            if let (1, Idea::Pot { route: Route::Direct, .. }, Some(pot)) = (pattern.run.len(), next.idea, next.pot) {
                pattern.zone = zone::of_pot(&estimator, &after, pot);
            }
            trial = Trial::exact(&mut simulator, &after, &next.shot);
            (before, shot) = (after, next);
        }
        Ok(pattern)
    }
}

/// The shooter's balls that have been moved into the open, or had others moved out of their way.
fn opened(estimator: &Estimator, before: &State, after: &State) -> Vec<BallId> {
    let (was, is) = (estimator.glance(before), estimator.glance(after));
    let left = was.balls & is.balls;
    let theirs = before.standing(before.shooter.other()).balls - before.standing(before.shooter).balls;
    (left - theirs).iter().filter(|&ball| was.ease(ball, left) < TIED && is.ease(ball, left) >= OPEN).collect()
}
