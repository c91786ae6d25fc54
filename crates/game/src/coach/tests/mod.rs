//! The coach on set positions and on whole games.

mod faults;
mod forecasts;
mod heat_maps;
mod reviews;
mod shot_maps;
mod win_chances;

use std::sync::atomic::AtomicBool;

use ghostball_physics::{Constants, Model, Stroke};
use ghostball_rules::{
    Action, Area, BallId, Calls, Choice, Declaration, GameKind, Group, Named, Offer, Shot, Side, Simulator, Stage,
    State, Turn,
};
use glam::{DVec2, dvec2};

use super::*;
use crate::{
    ai::{Computer, Evaluator, Level, NoPlan, angle_of},
    builder::OwnState,
    formats::{position, scene},
    play::{Match, Record, Seat},
};

const CLUBS: [Level; 2] = [Level::Club; 2];
/// The corner at the foot, on the far side from the origin.
const CORNER: usize = 3;

static GO_ON: AtomicBool = AtomicBool::new(false);

fn constants() -> Constants {
    Constants::default()
}

fn position(game: GameKind, spots: &[(&str, DVec2)]) -> State {
    let layout = spots.iter().map(|&(name, spot)| (name.parse().unwrap(), spot)).collect();
    State { layout, ..State::empty(game) }
}

/// The spot that many metres from the corner, on its diagonal.
fn out(metres: f64) -> DVec2 {
    ghostball_rules::Equipment::default().mouth(CORNER) - DVec2::ONE.normalize() * metres
}

/// 8-ball: the first player has a straight 8 to win, and the second an easy stripe to follow.
fn on_the_eight() -> State {
    let spots = [("cue", out(0.8)), ("8", out(0.4)), ("9", dvec2(2.3, 0.25))];
    position(GameKind::EightBall, &spots).with_group(Group::Solids)
}

/// A stop shot along the diagonal, `off` degrees from true.
fn at_the_eight(off: f64) -> Shot {
    let stroke = Stroke::new(45.0 + off, 1.8).with_tip(0.0, -0.3);
    Shot { stroke, place: None, declaration: Declaration::Call { ball: BallId::EIGHT, pocket: CORNER } }
}

fn in_hand(mut state: State, area: Area) -> State {
    state.give_ball_in_hand(area);
    state
}

fn one_shot(state: &State, shot: Shot, constants: &Constants) -> Record {
    let mut play = Match::new(Record::new(state.clone(), [Seat::Human; 2], 1));
    play.act(Action::Shoot(shot), constants).unwrap();
    play.record().clone()
}

fn reviewed(record: &Record) -> Vec<Graded> {
    review(record, Levels::all(Level::Club), &|_| (), &GO_ON).unwrap().shots
}

fn graded(state: &State, shot: Shot) -> Graded {
    reviewed(&one_shot(state, shot, &constants()))[0]
}

/// Up to `turns` of a game between hurried players.
fn played(game: GameKind, levels: [Level; 2], seed: u64, turns: usize) -> Record {
    let mut play = Match::new(Record::new(State::new(game, seed), levels.map(Seat::Ai), seed));
    while !play.state().is_over() && play.record().turns.len() < turns {
        play.let_play(Computer { budget: 0.05, ..Computer::new(levels[play.state().shooter.index()]) });
    }
    play.record().clone()
}

fn chance(state: &State, levels: [Level; 2]) -> f64 {
    Evaluator::between(state, &constants(), levels.map(Computer::new), &mut Default::default())
        .unwrap()
        .win_chance(state, Side::First)
}

#[test]
fn balls_that_never_slow_down_get_answers() {
    for model in [Model::Realistic, Model::Ideal] {
        let mut ice = Constants::new(model);
        (ice.sliding_friction, ice.rolling_friction, ice.spin_deceleration) = (0.0, 0.0, 0.0);
        let (state, shot) = (on_the_eight(), at_the_eight(2.0));
        let graded = reviewed(&one_shot(&state, shot, &ice))[0];
        let map = heat_map(&in_hand(state.clone(), Area::Anywhere), Level::Club, &ice, &GO_ON).unwrap();
        let chances = [forecast(&state, &shot, Level::Club, &ice).unwrap().chance, graded.win_chance, graded.loss];
        assert!(map.spots.iter().map(|spot| spot.1).chain(chances).all(|share| (0.0..=1.0).contains(&share)));
    }
}
