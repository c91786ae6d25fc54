//! Stroke error, as in the Computer Olympiad's pool tournaments.

use ghostball_physics::Stroke;

use glam::dvec2;
use rand::{RngExt, seq::SliceRandom};
use rand_distr::StandardNormal;

use crate::{
    BallId, Equipment, State, TOP_SPEED,
    random::{self, Random, Stream},
};

/// Standard deviations at noise 1: degrees, m/s, metres and degrees.
pub const ANGLE_ERROR: f64 = 0.125;
const SPEED_ERROR: f64 = 0.075;
pub const TIP_ERROR: f64 = 0.0005;
const ELEVATION_ERROR: f64 = 0.1;

/// One draw of the five errors, in standard deviations.
#[derive(Clone, Copy, Debug, Default)]
pub struct StrokeError([f64; 5]);

impl StrokeError {
    pub fn draw(random: &mut Random) -> Self {
        Self([(); 5].map(|()| random.sample(StandardNormal)))
    }

    /// `count` draws that cover each error's range evenly (a Latin hypercube), so that a few
    /// rank shots as well as many independent ones would.
    pub fn spread(count: usize, random: &mut Random) -> Vec<Self> {
        // Tukey's lambda distribution at 0.14 has very nearly the normal one's shape.
        let quantile = |share: f64| libm::pow(share, 0.14) - libm::pow(1.0 - share, 0.14);
        let mut steps: Vec<_> = (0..count).map(|n| quantile((n as f64 + 0.5) / count as f64)).collect();
        let deviation = (steps.iter().map(|step| step * step).sum::<f64>() / count as f64).sqrt().max(1e-9);
        let mut draws = vec![Self::default(); count];
        for part in 0..5 {
            steps.shuffle(random);
            draws.iter_mut().zip(&steps).for_each(|(draw, step)| draw.0[part] = step / deviation);
        }
        draws
    }

    /// `stroke` with this error at `noise` times the tournament's size. It stays a stroke that
    /// the referee accepts.
    pub fn apply(&self, stroke: Stroke, noise: f64, table: &Equipment) -> Stroke {
        let [angle, speed, side, top, elevation] = self.0.map(|deviations| deviations * noise);
        let tip = (dvec2(stroke.side, stroke.top) + dvec2(side, top) * (TIP_ERROR / table.radius_of(BallId::CUE)))
            .clamp_length_max(0.99);
        Stroke::new(stroke.angle + angle * ANGLE_ERROR, (stroke.speed + speed * SPEED_ERROR).clamp(0.0, TOP_SPEED))
            .with_tip(tip.x, tip.y)
            .with_elevation((stroke.elevation + elevation * ELEVATION_ERROR).clamp(0.0, Stroke::MOST_ELEVATION))
    }
}

impl State {
    /// `stroke` as an arm with `noise` times the tournament's error delivers it, in this `turn` of the game of `seed`.
    pub fn with_error(&self, stroke: Stroke, noise: f64, seed: u64, turn: usize) -> Stroke {
        let mut random = random::generator(random::derive(seed, Stream::StrokeError, turn as u64));
        StrokeError::draw(&mut random).apply(stroke, noise * self.rules().error_scale(), &self.table)
    }
}
