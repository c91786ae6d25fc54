//! A stroke in the terms that a player takes to a real table.

use ghostball_physics::{Ball, Constants, EventKind, Simulation, Stroke, Table};
use ghostball_rules::{BallId, SHOT_CLOCK, Scene, Shot, State, Trajectory};
use glam::{DVec2, dvec2};
use serde::Serialize;

use crate::look::{DIAMOND_SETBACK, DIAMONDS};

/// Metres across a cue's tip.
const TIP: f64 = 0.0125;

/// Left and right are as seen from the head.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Rail {
    Head,
    Foot,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Directions {
    /// The first that is hit, and the cushions before that.
    pub ball: Option<BallId>,
    pub cushions: usize,
    /// How much of it the cue ball covers, in eighths. It is negative on the ball's left.
    pub eighths: i8,
    /// The tip's distance from the centre in its own widths, by quarters, and its way as on a clock.
    pub tips: f64,
    pub hour: u8,
    /// How far the same stroke would send a ball up and down the table.
    pub table_lengths: f64,
    /// Where the cue points. Diamonds count from the head, or on the end rails from the right.
    pub rail: Rail,
    pub diamond: f64,
    #[serde(skip)]
    pub sight: DVec2,
}

impl Directions {
    pub fn of(state: &State, constants: &Constants, shot: &Shot) -> Option<Self> {
        let scene = Scene::of_game(state, Some(shot)).with_constants(constants);
        Self::of_scene(&scene, &Trajectory::glimpse(&scene).ok()?)
    }

    /// For a `scene` with a stroke, on a table with a bed.
    pub fn of_scene(scene: &Scene, trajectory: &Trajectory) -> Option<Self> {
        let (struck, stroke, constants) = (scene.cue_ball()?, scene.shot?, &trajectory.constants);
        let cue = &scene.balls[struck];
        let hit = trajectory.first_hit(struck);
        let eighths = hit.map_or(0, |(time, ball)| {
            let before = trajectory.paths[struck].at(time - 1e-6);
            let heading = if time > 1e-6 { before.velocity_at(time).truncate() } else { stroke.direction() };
            let centres = (scene.balls[ball].position - before.position_at(time)).truncate();
            let sine = heading.normalize_or_zero().perp_dot(centres.normalize_or_zero());
            let eighths = (8.0 * (1.0 - sine.abs())).round().max(1.0);
            (if eighths < 8.0 { eighths.copysign(sine) } else { eighths }) as i8
        });
        let is_earlier =
            |&(time, kind): &_| matches!(kind, EventKind::Wall(_)) && hit.is_some_and(|(hit, _)| time < hit);
        let (rail, diamond, sight) = sighted(scene.table.bed?.size, cue.position.truncate(), stroke.direction());
        let tips = (4.0 * dvec2(stroke.side, stroke.top).length() * cue.radius / TIP).round() / 4.0;
        let hour = (libm::atan2(stroke.side, stroke.top).to_degrees() / 30.0).round() as i8;
        Some(Self {
            ball: hit.and_then(|(_, ball)| scene.ids[ball].parse().ok()),
            cushions: trajectory.contacts_of(struck).filter(is_earlier).count(),
            eighths,
            tips,
            hour: (hour - 1).rem_euclid(12) as u8 + 1,
            table_lengths: (10.0 * table_lengths(&scene.table, cue, constants, stroke.speed)?).round() / 10.0,
            rail,
            diamond: (10.0 * diamond).round() / 10.0 + 0.0,
            sight,
        })
    }

    /// Such as `3/4`, unless the hit is full.
    pub fn fraction(&self) -> Option<&'static str> {
        ["", "1/8", "1/4", "3/8", "1/2", "5/8", "3/4", "7/8"].get(usize::from(self.eighths.unsigned_abs())).copied()
    }
}

/// Where a line from the cloth crosses the diamonds: the rail, the number and the spot.
pub fn sighted(size: DVec2, from: DVec2, direction: DVec2) -> (Rail, f64, DVec2) {
    let edge = DVec2::select(direction.cmpge(DVec2::ZERO), size + DIAMOND_SETBACK, DVec2::splat(-DIAMOND_SETBACK));
    let reach = ((edge - from) / direction).abs();
    let spot = from + direction * reach.min_element();
    let DVec2 { x, y } = spot / size * DIAMONDS;
    match (reach.x < reach.y, direction.x > 0.0, direction.y > 0.0) {
        (true, true, _) => (Rail::Foot, y, spot),
        (true, false, _) => (Rail::Head, y, spot),
        (false, _, true) => (Rail::Left, x, spot),
        (false, _, false) => (Rail::Right, x, spot),
    }
}

/// How far a level centre hit at `speed` sends `ball` from the head cushion, up and down the table. A lag is 2.
pub fn table_lengths(table: &Table, ball: &Ball, constants: &Constants, speed: f64) -> Option<f64> {
    let (size, mut simulation) = (table.bed?.size, Simulation::new(table, constants).ok()?);
    let start = dvec2(1.01 * ball.radius, size.y / 2.0);
    simulation.strike(&[Ball::new(start, ball.radius, ball.mass)], 0, &Stroke::new(0.0, speed));
    simulation.run(SHOT_CLOCK).ok()?;
    let places = || simulation.events().iter().map(|event| event.position.x);
    let travel: f64 = [start.x].into_iter().chain(places()).zip(places()).map(|(from, to)| (to - from).abs()).sum();
    Some(travel / (size.x - 2.0 * ball.radius))
}

#[cfg(test)]
mod tests {
    use ghostball_physics::Model;
    use ghostball_rules::GameKind;

    use super::*;

    fn directions(ball: DVec2, stroke: Stroke) -> Directions {
        let mut state = State::<ghostball_rules::Layout>::empty(GameKind::NineBall);
        state.layout.put(BallId::CUE, dvec2(1.27, 0.3175));
        state.layout.put(BallId::NINE, ball);
        Directions::of(&state, &state.table.constants(Model::Realistic), &state.shot(stroke)).unwrap()
    }

    #[test]
    fn an_aim_at_the_edge_is_half_a_ball_on_that_side() {
        let told = |offset: f64| directions(dvec2(2.0, 0.3175 + offset), Stroke::new(0.0, 2.0));
        assert_eq!([0.028575, -0.028575, 0.0, -0.043].map(|offset| told(offset).eighths), [4, -4, 8, -2]);
        assert_eq!((told(0.0).rail, told(0.0).diamond, told(0.0).tips), (Rail::Foot, 1.0, 0.0));
    }

    #[test]
    fn a_kick_has_its_cushion_and_a_tip_its_hour() {
        let told = directions(dvec2(0.5, 0.3175), Stroke::new(0.0, 3.0).with_tip(0.0, -0.44));
        assert_eq!((told.ball, told.cushions, told.tips, told.hour), (Some(BallId::NINE), 1, 1.0, 6));
        let told = directions(dvec2(0.5, 0.3175), Stroke::new(58.8, 3.0).with_tip(-0.2, 0.0));
        assert_eq!((told.rail, told.diamond, told.hour), (Rail::Left, 6.0, 9));
    }

    #[test]
    fn a_speed_that_just_reaches_the_foot_is_one_length() {
        let state = State::new(GameKind::NineBall, 0);
        let (constants, ball) =
            (state.table.constants(Model::Realistic), state.table.ball_at(BallId::CUE, dvec2(0.03, 0.635)));
        let reaches = |&speed: &f64| {
            let mut simulation = Simulation::new(state.table.table(), &constants).unwrap();
            simulation.strike(&[ball], 0, &Stroke::new(0.0, speed));
            simulation.run(SHOT_CLOCK).unwrap();
            simulation.events().iter().any(|event| matches!(event.kind, EventKind::Wall(_)))
        };
        let speed = (1..900).map(|step| f64::from(step) / 200.0).find(reaches).unwrap();
        assert!((table_lengths(state.table.table(), &ball, &constants, speed).unwrap() - 1.0).abs() < 0.03);
    }
}
