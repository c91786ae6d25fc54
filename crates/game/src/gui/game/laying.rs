//! Handing each position to the table, with a stroke for a human to start from.

use bevy::prelude::*;
use ghostball_rules::{BallSet, Scene, Shot, Stage, State, Turn};
use glam::DVec2;

use super::{Game, Phase};
use crate::{
    ai::direct_targets,
    gui::{aim::Aim, table::Order},
    play::{Record, Seat},
};

/// Metres. A full hit on a ball that is nearer than this may be a double hit.
const FOLLOW_THROUGH: f64 = 0.08;

pub fn lay(mut game: ResMut<Game>, mut orders: MessageWriter<Order>) {
    if game.phase != Phase::Laying {
        return;
    }
    (game.phase, game.plan) = (Phase::Waiting, None);
    let state = game.state();
    let is_humans = game.seat() == Seat::Human && state.awaits_shot() && !game.has_ended();
    let of_puzzle = game.solving.as_ref().and_then(|solving| solving.offer(state));
    let offered = game.play.taken_back().and_then(Turn::shot).or(of_puzzle).filter(|_| is_humans);
    let stopped = (game.is_solo() && game.has_ended()).then(|| as_stopped(game.record()));
    let left = Shot { place: left_lying(&game), ..default() };
    let scene = Scene { shot: None, ..Scene::of_game(stopped.as_ref().unwrap_or(state), offered.or(Some(&left))) };
    // A puzzle opens with the cue along the table, since the nearest ball is often its answer.
    let opens_puzzle = game.solving.is_some() && game.shown() == 0;
    let mut along_table = Aim::default();
    along_table.is_untouched = true;
    let usual = || if opens_puzzle { along_table } else { first_aim(state, &scene) };
    let aim = is_humans.then(|| offered.map_or_else(usual, Aim::of_shot));
    orders.write(Order::Lay { scene, aim, position: is_humans.then(|| Box::new(state.clone())) });
}

/// Where a cue ball that is now in hand has stopped, if it may be played from there.
fn left_lying(game: &Game) -> Option<DVec2> {
    let trajectory = game.record().turns[..game.shown()].last()?.trajectory.as_ref()?;
    let spot = trajectory.end(0)?.truncate();
    (game.state().stage == Stage::Shot && game.state().check_place(spot).is_ok()).then_some(spot)
}

/// The last position with the cue ball where it stopped, and not in the hand of an opponent who will never play.
fn as_stopped(record: &Record) -> State {
    let mut state = State { ball_in_hand: None, ..record.state().clone() };
    let end = record.turns.last().and_then(|turn| turn.trajectory.as_ref()?.end(0));
    end.into_iter().for_each(|end| state.layout.put(record.start.cue_ball(), end.truncate()));
    state
}

fn first_aim(state: &State, scene: &Scene) -> Aim {
    let mut aim = Aim::default();
    let Some(cue) = scene.cue_spot() else { return aim };
    let targets = direct_targets(state);
    let spots = state.layout.among(targets).map(|(_, spot)| spot);
    // One that can be reached without a foul comes before a nearer one that cannot.
    let fair = targets - state.layout.within(state.table.reach() + FOLLOW_THROUGH, cue);
    aim.point_at(cue, spots, |spot| (!fair.meets(first_in_the_way(state, cue, spot)), spot.distance(cue)));
    if state.stage == Stage::Break && state.rules().has_hard_break() {
        aim.set_power(0.95);
    } else if let Some(ghost) = soft_break(state, cue) {
        aim.point_at(cue, std::iter::once(ghost), |_| 0);
    }
    aim
}

/// Where to send the cue ball to clip the pack, in a game that opens with a safety: its back corner, or else its front ball.
fn soft_break(state: &State, cue: DVec2) -> Option<DVec2> {
    let pack = Some(state.balls_on()).filter(|_| state.stage == Stage::Break && state.rules().has_pack())?;

    let outward = DVec2::Y * (cue.y - state.table.foot_spot().y).signum();
    if state.own_pocket().is_some() {
        return Some(state.table.foot_spot() + 0.75 * state.table.reach() * outward);
    }
    let corner =
        state.layout.among(pack).map(|(_, spot)| spot).max_by(|a, b| a.dot(outward).total_cmp(&b.dot(outward)))?;
    Some(corner + 0.6 * state.table.reach() * outward).filter(|&ghost| pack.meets(first_in_the_way(state, cue, ghost)))
}

/// The ball that the cue ball would meet first on a straight line from `from` to `to`.
fn first_in_the_way(state: &State, from: DVec2, to: DVec2) -> BallSet {
    let line = ghostball_physics::Wall::new(from, to);
    let near_line =
        state.layout.among(state.object_balls()).filter(|&(_, spot)| line.distance(spot) < state.table.reach());
    near_line
        .min_by(|a, b| a.1.distance(from).total_cmp(&b.1.distance(from)))
        .map(|(ball, _)| ball)
        .into_iter()
        .collect()
}
