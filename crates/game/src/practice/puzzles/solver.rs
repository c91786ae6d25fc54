//! Finding strokes that meet a challenge, and that still do under a club player's stroke error.

use std::sync::atomic::{AtomicBool, Ordering};

use ghostball_physics::Constants;
use ghostball_rules::{Request, Shot, Simulator, State};

use crate::{
    ai::{
        Computer, Level, direct_pots,
        trial::{Trial, repeated},
    },
    play::Challenge,
};

/// A stroke is sound if it fails no more than this often in so many trials.
const MOST_FAILURES: usize = 40;
const TRIALS: usize = 200;
/// The sound strokes from each position after which it looks for a way on.
const BRANCHES: usize = 3;

pub struct Solver<'a> {
    challenge: Challenge,
    /// A professional's judgement with a club player's arm.
    player: Computer,
    simulator: Simulator,
    most_failures: usize,
    cancel: &'a AtomicBool,
}

impl<'a> Solver<'a> {
    pub fn new(state: &State, constants: &Constants, challenge: Challenge, cancel: &'a AtomicBool) -> Option<Self> {
        let safety = if challenge == Challenge::LeaveNothing { 1.0 } else { -1.0 };
        let player = Computer { noise: Some(Computer::new(Level::Club).noise()), safety, ..Computer::new(Level::Pro) };
        let simulator = Simulator::new(&state.table, constants).ok()?;
        Some(Self { challenge, player, simulator, most_failures: MOST_FAILURES, cancel })
    }

    /// One that takes any stroke which works when it is played exactly.
    pub fn lenient(self) -> Self {
        Self { most_failures: TRIALS, ..self }
    }

    /// The rest of a solution, from the `state` that `taken` shots have led to. The search does not
    /// know the challenge, so after its choices come all the shots that it passed over.
    pub fn solve(&mut self, state: &State, taken: usize) -> Option<Vec<Shot>> {
        let request = Request { state: state.clone(), constants: *self.simulator.constants(), seed: 0, turn: taken };
        let plan = self.player.plan(&request, &mut Default::default(), self.cancel).ok()?;
        let mut shots = plan.candidates.iter().map(|candidate| candidate.shot).chain(plan.attempts);
        for _ in 0..BRANCHES {
            let (shot, next) = shots.find_map(|shot| self.if_sound(state, shot, taken))?;
            let is_last = taken + 1 == self.challenge.shots() || next.is_over();
            if let Some(rest) = if is_last { Some(Vec::new()) } else { self.solve(&next, taken + 1) } {
                return Some([vec![shot], rest].concat());
            }
        }
        None
    }

    /// `shot` with its call, and the position that it leads to.
    fn if_sound(&mut self, state: &State, shot: Shot, taken: usize) -> Option<(Shot, State)> {
        let (challenge, simulator) = (self.challenge, &mut self.simulator);
        // A jump or a swerve is too much to ask, and its path does not show how it is done.
        let level = simulator.set_up(state, &Shot { stroke: shot.stroke.with_elevation(0.0), ..shot });
        if shot.stroke.elevation > level.elevation + 1.0 {
            return None;
        }
        let shot = declared(simulator, state, shot);
        let facts = simulator.play(state, &shot);
        let exact = Trial { ruling: state.judge(&shot, &facts), facts };
        if self.cancel.load(Ordering::Relaxed) || !does_its_part(challenge, taken, state, &exact) {
            return None;
        }
        let trials = repeated(simulator, state, &shot, self.player.noise_in(state), 0).take(TRIALS);
        let mut failures = trials.filter(|trial| !does_its_part(challenge, taken, state, trial));
        failures.nth(self.most_failures).is_none().then_some((shot, exact.ruling.next))
    }
}

/// Whether the shot that follows `taken` others has met `challenge`, and has left a direct pot for any that comes next.
pub fn does_its_part(challenge: Challenge, taken: usize, state: &State, trial: &Trial) -> bool {
    let next = &trial.ruling.next;
    let has_next_pot = || {
        let pots = next.cue_spot().map(|cue| direct_pots(next, cue)).unwrap_or_default();
        pots.iter().any(|pot| if let Challenge::GetOn(ball) = challenge { pot.ball == ball } else { true })
    };
    challenge.judge(taken, state, next, &trial.ruling.reasons).is_ok()
        && (taken + 1 == challenge.shots() || next.is_over() || has_next_pot())
}

/// `shot` with the call or nomination that suits what it does, since a solution holds only strokes.
pub fn declared(simulator: &mut Simulator, state: &State, shot: Shot) -> Shot {
    Shot { declaration: state.declaration_suiting(&simulator.play(state, &shot)), ..shot }
}
