//! A break, in terms that hold on any table.

use ghostball_physics::Constants;
use ghostball_rules::{State, TOP_SPEED};
use glam::{DVec2, dvec2};

use crate::ai::search::pace;

#[derive(Clone, Copy, Debug)]
pub struct BreakShot {
    /// The cue ball's place, as shares of the way to the head string and across the table.
    pub from: DVec2,
    /// How far left of its target the cue ball is sent, in ball diameters.
    pub cut: f64,
    /// As a share of the fastest stroke, or for a safety in paces.
    pub speed: f64,
    pub side: f64,
    pub top: f64,
}

impl BreakShot {
    /// The same from the other side of the table.
    pub fn mirrored(&self) -> Self {
        Self { from: dvec2(self.from.x, 1.0 - self.from.y), cut: -self.cut, side: -self.side, ..*self }
    }

    /// m/s: what a `speed` of 1 stands for.
    pub fn unit(state: &State, constants: &Constants) -> f64 {
        if state.rules().has_hard_break() { TOP_SPEED } else { pace(&state.table, constants) }
    }

    /// The front ball, or in some games the corner ball on the side that it is played `from`.
    pub fn target(state: &State, from: DVec2) -> DVec2 {
        let outward = (from - state.table.size() / 2.0).y.signum() * DVec2::Y;
        let toward = if super::of(state.game()).breaks_off_the_corner() { outward } else { -DVec2::X };
        let spots = state.layout.among(state.balls_on()).map(|(_, spot)| spot);
        spots.max_by(|a, b| a.dot(toward).total_cmp(&b.dot(toward))).unwrap_or(state.table.foot_spot())
    }
}
