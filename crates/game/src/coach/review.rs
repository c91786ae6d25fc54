//! Grading each shot of a game by the win chance that it gave away.
//!
//! A shot is weighed four times: the best that a search finds, the shot as it was meant, the
//! stroke as it was delivered, and what came of it. The three drops are choice, stroke and luck.

use std::sync::atomic::AtomicBool;

use ghostball_physics::{Constants, Model};
use ghostball_rules::{Shot, Side, Simulator, Stage, State, Turn};
use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::{
    adviser::{adviser, question},
    fault::{Fault, Inquest},
    intention,
    trials::{mean, trials},
};
use crate::{
    ai::{Candidate, Computer, Evaluator, Gauge, Level, NoPlan, estimator::Estimator, trial::Trial},
    play::{Record, Seat},
};

const TRIALS: usize = 96;
/// The share of the shooter's stroke error that is too fine for anyone to control. What it
/// changes is luck.
const TREMOR: f64 = 0.2;
/// Each grade but the last, and the loss that it stays under.
const GRADES: [(Grade, f64); 4] =
    [(Grade::Best, SLIGHT), (Grade::Good, 0.06), (Grade::Inaccuracy, 0.12), (Grade::Mistake, 0.22)];
/// A difference in win chance that is within the error of weighing a shot.
const SLIGHT: f64 = 0.02;
/// The chance of a pot that there is no excuse for missing.
const LIKELY: f64 = 0.75;
/// A pot has lost position if the next one's chance is so much less than the best shot leaves.
const OUT_OF_POSITION: f64 = 0.2;
/// The turning points are the largest few swings of the win chance, of at least this size.
const TURNING_POINTS: usize = 3;
const LEAST_SWING: f64 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// Where most of a loss came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    Choice,
    Stroke,
    Luck,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Levels {
    /// A human is taken to have its stroke error.
    pub human: Level,
    /// The grades are those between two such players, whoever played: against a far better
    /// opponent there would be no chance to give away.
    pub standard: Level,
    /// Those whom the win chances are for.
    pub players: [Computer; 2],
}

impl Levels {
    pub fn all(level: Level) -> Self {
        Self { human: level, standard: level, players: [Computer::new(level); 2] }
    }

    /// By the standard of the better player in `record`, who is the one to punish a mistake. It is
    /// at least a club player's, since between weaker ones hardly any miss costs anything.
    pub fn of(record: &Record, human: Level) -> Self {
        let level = |seat| match seat {
            Seat::Ai(level) if level != Level::Greedy => level,
            _ => human,
        };
        let [first, second] = record.seats().map(level);
        let players = Side::BOTH.map(|side| record.computer_on(side).unwrap_or(Computer::new(human)));
        Self { human, standard: first.max(second).max(Level::Club), players }
    }

    /// Whoever took the `turn`th turn of `record`, as a computer player.
    pub fn shooter(&self, record: &Record, turn: usize) -> Computer {
        record.author(&record.turns[turn]).computer().unwrap_or(Computer::new(self.human))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub shots: Vec<Graded>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graded {
    /// Its place among the record's turns, which also count answers to choices.
    pub turn: usize,
    pub player: Side,
    /// The shooter's, before the shot and after it.
    pub win_chance: f64,
    pub win_chance_after: f64,
    /// How far the win chance between equals ended below what the best shot leaves on average.
    pub loss: f64,
    pub grade: Grade,
    /// For an inaccuracy or worse.
    pub cause: Option<Cause>,
    /// For any but the best, if one thing is plainly to blame.
    pub fault: Option<Fault>,
    pub is_turning_point: bool,
    /// For an inaccuracy or worse, the hint's shot, if it beats the stroke as it was delivered.
    pub better: Option<Candidate>,
}

impl Review {
    /// From the grades of all a game's shots, in any order.
    pub fn of(mut shots: Vec<Graded>) -> Self {
        shots.sort_by_key(|shot| shot.turn);
        let swing = |shot: &Graded| (shot.win_chance_after - shot.win_chance).abs();
        let mut large: Vec<_> = shots.iter_mut().filter(|shot| swing(shot) >= LEAST_SWING).collect();
        large.sort_by(|a, b| swing(b).total_cmp(&swing(a)));
        large.into_iter().take(TURNING_POINTS).for_each(|shot| shot.is_turning_point = true);
        Self { shots }
    }
}

/// Grades every shot so far, and tells `progress` how many are done.
pub fn review(
    record: &Record,
    levels: Levels,
    progress: &dyn Fn(usize),
    cancel: &AtomicBool,
) -> Result<Review, NoPlan> {
    grade_turns(record, &Vec::from_iter(record.shots()), levels, progress, cancel).map(Review::of)
}

/// The same for some of the turns. No grade hangs on another, so a game's can be shared out.
pub fn grade_turns(
    record: &Record,
    turns: &[usize],
    levels: Levels,
    progress: &dyn Fn(usize),
    cancel: &AtomicBool,
) -> Result<Vec<Graded>, NoPlan> {
    // A shot that names no constants is taken to share those of the shot before it.
    let first = record.turns.iter().find_map(|turn| turn.constants());
    let mut constants = first.copied().unwrap_or(record.start.table.constants(Model::Realistic));
    let (mut shots, mut gauge) = (Vec::new(), Gauge::default());
    for (index, turn) in record.turns.iter().enumerate() {
        constants = turn.constants().copied().unwrap_or(constants);
        if let Some(shot) = turn.shot().filter(|_| turns.contains(&index) && !record.before(index).is_in_lag()) {
            shots.push(grade(record, index, shot, levels, &constants, &mut gauge, cancel)?);
            progress(shots.len());
        }
    }
    Ok(shots)
}

fn grade(
    record: &Record,
    index: usize,
    shot: &Shot,
    levels: Levels,
    constants: &Constants,
    gauge: &mut Gauge,
    cancel: &AtomicBool,
) -> Result<Graded, NoPlan> {
    let (state, turn) = (record.before(index), &record.turns[index]);
    let adviser = adviser(levels.shooter(record, index));
    let (noise, question) = (adviser.noise_in(state), question(state, constants));
    let evaluator = Evaluator::new(state, constants, Computer::new(levels.standard), gauge)?;
    let win_chance = |position: &State| evaluator.win_chance(position, state.shooter);
    let mut simulator = Simulator::new(&state.table, constants)?;
    let mut plan = adviser.plan(&question, gauge, cancel)?;
    let advice = *plan.candidates.first().ok_or(NoPlan::GameOver)?;

    let intentions = match turn.intended {
        Some(intended) => [Some(Shot { stroke: intended, ..*shot }), None],
        None => [Some(*shot), intention::corrected(&mut simulator, state, shot, turn.pot)],
    };
    let advised_trials = trials(&mut simulator, state, &advice.shot, noise, TRIALS);
    let mean_worth = |trials: &[Trial]| mean(trials, |trial| win_chance(&trial.ruling.next));
    let mut worth = |shot: &Shot, noise: f64| mean_worth(&trials(&mut simulator, state, shot, noise, TRIALS));
    let advised = mean_worth(&advised_trials);
    let meant = intentions.iter().flatten().map(|shot| worth(shot, noise)).fold(0.0, f64::max);
    let delivered = worth(shot, TREMOR * noise);
    let (best, after) = (advised.max(meant), win_chance(&turn.after));

    let loss = (best - after).max(0.0);
    // A poor choice that came off gave nothing away, but it was not the best.
    let by_chance = grade_of(loss).max(grade_of(best - meant.max(delivered)).min(Grade::Good));
    let easiest =
        || Estimator::new(state, constants, noise, gauge).map_or(0.0, |sizing| sizing.glance(state).best_chance());
    let position = if has_lost_position(state, turn, &advised_trials, &evaluator) { Grade::Good } else { Grade::Best };
    // The hint, played as it was given, leaves the player nothing to do better.
    let is_advised = (shot.stroke, shot.place) == (advice.shot.stroke, advice.shot.place) && !turn.is_foul();
    let grade =
        if is_advised { Grade::Best } else { by_chance.max(position).max(at_best(state, turn, &advice, easiest)) };
    let drops = [(Cause::Luck, delivered - after), (Cause::Stroke, meant - delivered), (Cause::Choice, best - meant)];
    let cause = drops.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(cause, _)| cause);
    let is_poor = grade > Grade::Good;
    let mut fault = None;
    if grade != Grade::Best {
        // The pattern takes as long as the search, and only a pot can have been taken out of order.
        if turn.made().is_some() {
            adviser.foresee(&question, &mut plan, gauge, cancel)?;
        }
        let inquest =
            Inquest { before: state, turn, loss, evaluator: &evaluator, advice: &advice, pattern: &plan.pattern };
        fault = inquest.fault(&mut simulator);
    }
    let shown = Evaluator::between(state, constants, levels.players, gauge)?;
    Ok(Graded {
        turn: index,
        player: state.shooter,
        win_chance: shown.win_chance(state, state.shooter),
        win_chance_after: shown.win_chance(&turn.after, state.shooter),
        loss,
        grade,
        cause: cause.filter(|_| is_poor),
        fault,
        is_turning_point: false,
        better: (is_poor && advised > delivered + SLIGHT).then_some(plan.candidates[0]),
    })
}

/// The best grade that a foul or a miss can have, however little it costs. `easiest` is the chance of the plainest pot.
fn at_best(state: &State, turn: &Turn, advice: &Candidate, easiest: impl FnOnce() -> f64) -> Grade {
    // A foul has an excuse if the best shot is likely to be one too.
    let is_needless_foul =
        turn.is_foul() && (advice.pot.is_some() || advice.chance > 0.5 || state.stage == Stage::Break);
    let is_miss = turn.pot.is_some() && turn.after.holder() != state.shooter;
    if is_needless_foul || (is_miss && easiest().max(advice.pot.map_or(0.0, |_| advice.chance)) >= LIKELY) {
        Grade::Inaccuracy
    } else if is_miss {
        Grade::Good
    } else {
        Grade::Best
    }
}

/// Such a pot is not the best, even in a game that can afford it.
fn has_lost_position(state: &State, turn: &Turn, advised: &[Trial], evaluator: &Evaluator) -> bool {
    let next_pot =
        |next: &State| next.is_shot_for(state.shooter).then(|| evaluator.estimator.glance(next).best_chance());
    let kept = Vec::from_iter(advised.iter().filter_map(|trial| next_pot(&trial.ruling.next)));
    let usual = kept.iter().sum::<f64>() / kept.len() as f64;
    state.stage == Stage::Shot && next_pot(&turn.after).is_some_and(|chance| chance < usual - OUT_OF_POSITION)
}

fn grade_of(loss: f64) -> Grade {
    GRADES.into_iter().find(|&(_, limit)| loss < limit).map_or(Grade::Blunder, |(grade, _)| grade)
}
