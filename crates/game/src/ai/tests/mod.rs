//! Seeded positions. A shot is judged by playing it under errors that the search never saw.

mod eight_ball;
mod fouls;
mod one_pocket;
mod other_games;
mod plans;
mod players;
mod sight;
mod straight_pool;

use std::sync::atomic::AtomicBool;

use ghostball_physics::{Constants, Model};
use ghostball_rules::{BallId, GameKind, Group, Request, Ruling, Shot, Simulator, State};

use super::{
    Candidate, Computer, Level, NoPlan, Plan,
    trial::{Trial, repeated},
};
use crate::builder::{OwnState, ball, position_at};

const CHAMPION: Computer = Computer { budget: 0.4, ..Computer::new(Level::Champion) };
/// Each judgement has to hold for all of these.
const SEEDS: [u64; 3] = [1, 2, 3];

fn on_solids(spots: &[(&str, [f64; 2])]) -> State {
    position_at(GameKind::EightBall, spots).with_group(Group::Solids)
}

fn constants(state: &State) -> Constants {
    state.table.constants(Model::Realistic)
}

fn simulator(state: &State) -> Simulator {
    Simulator::new(&state.table, &constants(state)).unwrap()
}

/// What comes of `shot` without stroke error.
fn ruling(state: &State, shot: &Shot) -> Ruling {
    state.judge(shot, &simulator(state).play(state, shot))
}

fn plan(player: Computer, state: &State, seed: u64) -> Plan {
    let request = Request { state: state.clone(), constants: constants(state), seed, turn: 0 };
    player.plan(&request, &mut Default::default(), &AtomicBool::new(false)).unwrap()
}

/// The shot that `player` chooses with each of the seeds.
fn choices(player: Computer, state: &State) -> [Candidate; 3] {
    SEEDS.map(|seed| plan(player, state, seed).candidates[0])
}

/// The mean of `measure` over `count` plays of `shot` with a champion's stroke.
fn mean(state: &State, shot: &Shot, count: usize, measure: impl Fn(&Trial) -> f64) -> f64 {
    let mut simulator = simulator(state);
    let played = repeated(&mut simulator, state, shot, CHAMPION.noise_in(state), 99).take(count);
    played.map(|trial| measure(&trial)).sum::<f64>() / count as f64
}

fn share(state: &State, shot: &Shot, happens: impl Fn(&Trial) -> bool) -> f64 {
    mean(state, shot, 200, |trial| happens(trial).into())
}

fn fouls(trial: &Trial) -> bool {
    trial.ruling.foul().is_some()
}

/// The chance of the best plain pot in `state`, for a player who thinks of nothing else.
fn best_pot(state: &State) -> f64 {
    let potter = Computer { noise: Some(1.0), ..Computer::new(Level::Casual) };
    let pots = plan(potter, state, 7).candidates.into_iter().filter(|candidate| candidate.pot.is_some());
    pots.map(|candidate| candidate.chance).fold(0.0, f64::max)
}
