//! The search for a shot: propose many, try them under stroke error, vary the leaders and try
//! again. Every random number is fixed by its place in that order, and the budget is counted in
//! engine steps, so threads and machines make no difference.

mod aim;
mod break_shot;
mod draws;
mod entry;
mod explain;
mod halving;
mod leaders;
mod lines;
mod penalty;
mod strokes;
mod sweep;

use std::sync::{
    Mutex, PoisonError,
    atomic::{AtomicBool, AtomicU64, Ordering},
};

use ghostball_physics::{Constants, Error};
use ghostball_rules::{
    Action, BallId, Shot, Simulator, Stage, State,
    random::{self, Random, Stream},
};
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::{
    Candidate, Computer, Evaluator, Gauge, Level, Plan, greedy,
    sight::Sight,
    style::Style,
    tactics::{self, Tactics},
};

use entry::{Entry, Score};
pub use strokes::pace;

/// Shares of the budget: for each round of variation, with its reach, and for the final.
const VARIATIONS: [(f64, f64); 2] = [(0.2, 1.0), (0.15, 0.45)];
const FINAL: f64 = 0.12;
/// The shots that go on from one round of variation to the next.
const LEADERS: usize = 8;

/// The stages of a search, each with random numbers of its own.
#[derive(Clone, Copy)]
struct Pass(u64);

impl Pass {
    const LINES: Self = Self(0);
    const POTS: Self = Self(1);
    const SWEEP: Self = Self(2);
    const LAST_RESORT: Self = Self(3);
    const FINAL: Self = Self(4);
    const CHANCES: Self = Self(5);
    const FOULS: Self = Self(6);
    /// Each later round of variation has the next number.
    const VARIATION: Self = Self(7);
    const BANKS: Self = Self(u64::MAX - 1);
    const SAFETIES: Self = Self(u64::MAX);
}

pub struct Search<'a> {
    state: &'a State,
    sight: Sight<'a>,
    /// The position as it takes it to be, for the shots that it plays without error.
    seen: State,
    player: Computer,
    style: Style,
    tactics: &'static dyn Tactics,
    evaluator: Evaluator,
    simulator: Simulator,
    noise: f64,
    /// m/s. The stroke that rolls a ball the length of the table, on this cloth.
    pace: f64,
    /// The win chance that one unit of penalty costs, in this position.
    small_difference: f64,
    is_decided: bool,
    detours: Vec<(BallId, f64)>,
    /// Engine steps.
    budget: f64,
    seed: u64,
    cancel: &'a AtomicBool,
    /// What it has done so far, to show.
    attempts: Mutex<Vec<Shot>>,
    shots_tried: AtomicU64,
}

impl<'a> Search<'a> {
    /// Fails only for constants that the engine refuses.
    pub fn new(
        player: &Computer,
        state: &'a State,
        constants: &Constants,
        seed: u64,
        gauge: &mut Gauge,
        cancel: &'a AtomicBool,
    ) -> Result<Self, Error> {
        let (style, noise) = (player.level.style(), player.noise_in(state));
        let tactics = tactics::of(state.game());
        let steps = if is_racked(state, tactics) { style.break_steps } else { style.steps };
        let evaluator = Evaluator::new(state, constants, *player, gauge)?;
        let sight = Sight::of(state);
        Ok(Self {
            state,
            seen: sight.guess(&mut random::generator(random::derive(seed, Stream::Sight, 0))),
            sight,
            player: *player,
            style,
            tactics,
            small_difference: tactics.small_difference(evaluator.win_chance(state, state.shooter)),
            evaluator,
            detours: tactics.detours(state),
            is_decided: tactics.is_decided(state),
            simulator: Simulator::new(&state.table, constants)?,
            noise,
            pace: pace(&state.table, constants),
            budget: steps * player.budget,
            seed,
            cancel,
            attempts: Mutex::default(),
            shots_tried: AtomicU64::new(0),
        })
    }

    pub fn plan(self) -> Option<Plan> {
        let candidates = self.best_shots()?;
        let attempts = self.attempts.into_inner().unwrap_or_else(PoisonError::into_inner);
        let (action, shots_tried) = (Action::Shoot(candidates[0].shot), self.shots_tried.into_inner());
        Some(Plan { attempts, shots_tried, ..Plan::of(action, candidates) })
    }

    /// The best distinct shots, at least one, unless the search is cancelled.
    pub fn best_shots(&self) -> Option<Vec<Candidate>> {
        if self.player.level == Level::Greedy {
            let (shot, pot) = greedy::search(self.state, &self.simulator, self.cancel)?;
            self.shots_tried.fetch_add(greedy::SHOTS as u64, Ordering::Relaxed);
            return self.explain(&[self.forced(&mut self.simulator.clone(), shot, pot)]);
        }
        if is_racked(self.state, self.tactics) {
            return self.explain(&[self.best_break()?]);
        }
        let finalists = self.refine(self.to_taste(self.first_leaders()?)?, &VARIATIONS, FINAL)?;
        let mut shots = self.explain(&halving::distinct(&finalists).take(3).cloned().collect::<Vec<_>>())?;
        let chosen = shots[0];
        shots.retain(|shot| *shot == chosen || shot.is_worth_weighing(&chosen));
        Some(shots)
    }

    /// Varies `leaders` once for each share of the budget and reach in `variations`, and ranks the
    /// survivors in a final.
    fn refine(&self, mut leaders: Vec<Entry>, variations: &[(f64, f64)], final_share: f64) -> Option<Vec<Entry>> {
        for (pass, &(share, reach)) in (Pass::VARIATION.0..).zip(variations) {
            halving::rank(&mut leaders);
            let vary = |simulator: &mut Simulator, random: &mut Random| {
                let leader = leaders[..leaders.len().min(4)].choose(random)?;
                let keeps_its_kind = self.player.safety != 0.0 || self.always_attacks();
                let is_to_taste = |new: &Entry| !keeps_its_kind || new.is_safety() == leader.is_safety();
                self.vary(simulator, leader, reach, random).filter(is_to_taste)
            };
            let varied = self.shortlist(Pass(pass), share * self.budget, vary)?;
            leaders.extend(varied);
            halving::cut(&mut leaders, LEADERS);
        }
        // The leaders were lucky in their heats, each in its own way, so the final starts level.
        leaders.iter_mut().for_each(|leader| leader.score = Score::default());
        self.halve(leaders, final_share * self.budget, 2, self.seed_of(Pass::FINAL))
    }

    /// Spends half of `steps` on proposals and half on trying them, and returns the best few.
    fn shortlist(
        &self,
        pass: Pass,
        steps: f64,
        propose: impl Fn(&mut Simulator, &mut Random) -> Option<Entry> + Sync,
    ) -> Option<Vec<Entry>> {
        let seed = self.seed_of(pass);
        let (mut entries, mut proposed, mut spent) = (Vec::new(), 0, 0);
        while proposed == 0 || (spent as f64) < steps / 2.0 {
            let batch: Vec<u64> = (proposed..proposed + (proposed / 4).clamp(6, 512)).collect();
            let (found, cost) = self.each(&batch, |simulator, &index| {
                propose(simulator, &mut random::generator(random::derive(seed, Stream::Thought, index)))
            })?;
            entries.extend(found.into_iter().flatten());
            (proposed, spent) = (proposed + batch.len() as u64, spent + cost);
        }
        let attempts = entries.iter().map(|entry| entry.shot);
        self.attempts.lock().unwrap_or_else(PoisonError::into_inner).extend(attempts);
        self.halve(entries, steps / 2.0, 4, seed)
    }

    /// Does `work` for each item on all cores, and counts the steps. Nothing if cancelled.
    fn each<T: Sync, U: Send>(
        &self,
        items: &[T],
        work: impl Fn(&mut Simulator, &T) -> U + Sync,
    ) -> Option<(Vec<U>, u64)> {
        let counted = |simulator: &mut Simulator, item: &T| {
            let (shots, steps) = (simulator.shots(), simulator.steps());
            let result = (!self.cancel.load(Ordering::Relaxed)).then(|| work(simulator, item))?;
            self.shots_tried.fetch_add(simulator.shots() - shots, Ordering::Relaxed);
            // An item that plays nothing still costs a step, so that every budget runs out.
            Some((result, 1 + simulator.steps() - steps))
        };
        let done: Vec<_> = items.par_iter().map_init(|| self.simulator.clone(), counted).collect::<Option<_>>()?;
        let steps = done.iter().map(|(_, steps)| steps).sum();
        Some((done.into_iter().map(|(result, _)| result).collect(), steps))
    }

    fn seed_of(&self, Pass(index): Pass) -> u64 {
        random::derive(self.seed, Stream::Thought, index)
    }

    fn is_hard_break(&self) -> bool {
        is_racked(self.state, self.tactics) && self.state.rules().has_hard_break()
    }

    fn has_pockets(&self) -> bool {
        self.evaluator.estimator.pockets.count() > 0
    }
}

fn is_racked(state: &State, tactics: &dyn Tactics) -> bool {
    state.stage == Stage::Break && !tactics.break_shots().is_empty()
}
