//! Where a drill's balls lie.

use ghostball_rules::{Area, BallId, BallSet, Layout, Stage, State, random};
use glam::{DVec2, dvec2};
use rand::RngExt;

use super::{LEVELS, Pattern, Progression};
use crate::play::{Task, Zone};

/// Ball widths that a scattered ball keeps from the cushions and from the others.
const ELBOW_ROOM: f64 = 2.5;

impl Progression {
    pub fn attempt(&self, level: u8, seed: u64) -> (State, Task) {
        let share = f64::from(level - LEVELS.start()) / f64::from(LEVELS.end() - LEVELS.start());
        let mut state = self.start.with_layout(Layout::default());
        match &self.pattern {
            Pattern::Spots(balls) => {
                balls.iter().for_each(|&(ball, [a, b])| put_near(&mut state, ball, a + (b - a) * share))
            }
            &Pattern::Scatter([fewest, most]) => {
                scatter(&mut state, (fewest as f64 + (most as f64 - fewest as f64) * share).round() as usize, seed);
            }
            Pattern::Ghost => state = state.new_game(seed, state.shooter),
            Pattern::LineUp => line_up(&mut state),
        }
        state.ball_in_hand.into_iter().for_each(|area| state.give_ball_in_hand(area));
        let between = |(a, b): (Zone, Zone)| Zone {
            centre: a.centre.lerp(b.centre, share),
            radius: a.radius + (b.radius - a.radius) * share,
        };
        (state, Task { zone: self.task.zone.zip(self.hardest_zone).map(between), ..self.task })
    }
}

/// On its way from one spot to the other, a ball may meet another or a pocket.
fn put_near(state: &mut State, ball: BallId, wish: DVec2) {
    let (table, radius) = (&state.table, state.table.radius_of(ball));
    let scene = ghostball_rules::Scene::bare(table.kind, &ghostball_rules::Tuning::default().with_table(table.clone()));
    let is_free = |&spot: &DVec2| {
        let is_clear = |(other, at): (BallId, DVec2)| {
            at.distance(spot) > radius + table.radius_of(other) - ghostball_physics::TOUCHING
        };
        scene.misplacement(&table.ball_at(ball, spot), true).is_none() && state.layout.iter().all(is_clear)
    };
    let spiral = (0..4000)
        .map(f64::from)
        .map(|n| wish + dvec2(libm::cos(2.4 * n), libm::sin(2.4 * n)) * 0.2 * radius * n.sqrt());
    spiral.into_iter().find(is_free).into_iter().for_each(|spot| state.layout.put(ball, spot));
}

/// The game's last balls.
fn scatter(state: &mut State, count: usize, seed: u64) {
    let (mut random, room) = (random::generator(seed), ELBOW_ROOM * state.table.reach());
    let balls = Vec::from_iter((state.rules().balls() - state.cue_ball()).iter());
    for &ball in balls.iter().rev().take(count) {
        let spots = std::iter::repeat_with(|| {
            room + dvec2(random.random(), random.random()) * (state.table.size() - 2.0 * room)
        });
        let spot = spots.take(1000).find(|&spot| state.layout.within(room, spot).is_empty());
        spot.into_iter().for_each(|spot| state.layout.put(ball, spot));
    }
    state.ball_in_hand = Some(Area::Anywhere);
}

/// The colours on their spots, and the reds down the middle: two behind the black, five to the pink, and eight to the blue.
fn line_up(state: &mut State) {
    let rack = state.new_game(0, state.shooter);
    rack.layout.among(BallSet::COLOURS).for_each(|(ball, spot)| state.layout.put(ball, spot));
    let (size, spot) = (state.table.size(), |ball| rack.layout.spot(ball).unwrap_or_default());
    let ends = [dvec2(size.x, size.y / 2.0), spot(BallId::BLACK), spot(BallId::PINK), size / 2.0];
    let row = |(ends, count): (&[DVec2], u32)| {
        Vec::from_iter((1..=count).map(|n| ends[0].lerp(ends[1], f64::from(n) / f64::from(count + 1))))
    };
    let reds = rack.object_balls() - BallSet::COLOURS;
    reds.iter().zip(ends.windows(2).zip([2, 5, 8]).flat_map(row)).for_each(|(red, spot)| put_near(state, red, spot));
    (state.stage, state.ball_in_hand) = (Stage::Shot, Some(Area::Anywhere));
}
