//! Finding a stroke that meets a drill's task, and forgives error.

use std::sync::atomic::{AtomicBool, Ordering};

use ghostball_physics::{Constants, Stroke};
use ghostball_rules::{Action, Shot, Simulator, State, StrokeError, random};
use rand::RngExt;

use crate::{
    ai::{Computer, angle_of, direct_pots},
    play::{Goal, Task},
};

/// The strokes that are tried, and of those that work the most that are compared.
const STROKES: usize = 30_000;
const FINALISTS: usize = 128;
/// Each round keeps a quarter of them, by this many deliveries of each.
const ROUNDS: [usize; 3] = [12, 40, 160];

/// What `player` would play for `task` in `state`, which follows `taken` shots of the try.
pub fn demonstrate(
    task: &Task,
    taken: usize,
    (state, constants): (&State, &Constants),
    player: &Computer,
    cancel: &AtomicBool,
) -> Option<Shot> {
    let is_plain = *task == Task { goal: task.goal, ..Task::default() };
    if taken > 0 || task.goal == Goal::Break || (is_plain && matches!(task.goal, Goal::Pot | Goal::RunOut)) {
        let plan = Computer { safety: -1.0, ..*player }.think(state, constants, 0, taken, cancel).ok()?;
        return if let Action::Shoot(shot) = plan.action { Some(shot) } else { None };
    }
    let (mut simulator, mut random) = (Simulator::new(&state.table, constants).ok()?, random::generator(0));
    let mut works = |shot: &mut Shot, is_meant: bool| {
        let facts = simulator.play(state, shot);
        if is_meant {
            (shot.declaration, shot.stroke) = (state.declaration_suiting(&facts), simulator.set_up(state, shot));
        }
        let ruling = state.judge(shot, &facts);
        task.judge(0, state, &ruling.next, &ruling.reasons, simulator.simulation().events()).is_ok()
    };

    let (plain, aims) = (state.shot(Stroke::default()), aims(task, state));
    let tried = (0..STROKES).take_while(|_| !cancel.load(Ordering::Relaxed)).filter_map(|number| {
        let (middle, spread) = aims[number % aims.len()];
        let side = if number / aims.len() % 3 == 0 { random.random_range(-0.3..0.3) } else { 0.0 };
        let speed = 0.3 * libm::pow(20.0, random.random());
        let stroke = Stroke::new(middle + random.random_range(-spread..spread), speed);
        let mut shot = Shot { stroke: stroke.with_tip(side, random.random_range(-0.39..0.39)), ..plain };
        works(&mut shot, true).then_some(shot)
    });
    let mut shots = Vec::from_iter(tried.take(FINALISTS));
    for deliveries in ROUNDS {
        let (errors, noise) = (StrokeError::spread(deliveries, &mut random), player.noise_in(state));
        let misses = |shot: &Shot| {
            let delivered =
                errors.iter().map(|error| Shot { stroke: error.apply(shot.stroke, noise, &state.table), ..*shot });
            delivered.filter(|&(mut shot)| !works(&mut shot, false)).count()
        };
        shots.sort_by_cached_key(misses);
        shots.truncate(shots.len().div_ceil(4));
    }
    shots.first().copied()
}

/// The middles of the ranges of angle that are worth trying, and how far each goes either way.
fn aims(task: &Task, state: &State) -> Vec<(f64, f64)> {
    let cue = state.cue_spot().unwrap_or_else(|| state.default_place());
    let width = |spot: glam::DVec2| libm::atan2(state.table.reach(), spot.distance(cue)).to_degrees();
    let is_direct = matches!(task.goal, Goal::Pot | Goal::RunOut) && !task.is_bank;
    let pots = direct_pots(state, cue)
        .into_iter()
        .filter(|pot| is_direct && task.pocket.is_none_or(|pocket| pocket == pot.pocket));
    let pots = Vec::from_iter(pots.map(|pot| (angle_of(pot.ghost - cue), 0.2 * width(pot.ghost))));
    let open = state
        .layout
        .among(state.balls_on())
        .filter(|&(ball, spot)| state.is_clear(cue, spot, state.object_balls() - ball));
    let balls = Vec::from_iter(open.map(|(_, spot)| (angle_of(spot - cue), width(spot))));
    [pots, balls].into_iter().find(|aims| !aims.is_empty() && task.cushions == 0).unwrap_or(vec![(180.0, 180.0)])
}
