//! Arrows for a ball's velocity and spin, to look at and to drag.

use ghostball_physics::Ball;
use glam::{DVec2, DVec3, Vec2};

use super::{canvas::Canvas, theme};

/// An arrow reaches as far as its velocity would go in this many seconds.
const SECONDS: f64 = 0.25;
/// What a dragged arrow snaps to: m/s, and degrees.
const SPEED_STEP: f64 = 0.05;
const ANGLE_STEP: f64 = 1.0;
/// m/s.
pub const FASTEST: f64 = 10.0;

/// The velocity at which the ball's spin would roll it. It rolls when the two arrows are one.
fn roll_of(ball: &Ball) -> DVec2 {
    -ball.spin.truncate().perp() * ball.radius
}

/// The spin that gives `ball` this `roll`, and leaves its side spin alone.
pub fn spin_for(ball: &Ball, roll: DVec2) -> DVec3 {
    (roll.perp() / ball.radius).extend(ball.spin.z)
}

/// The velocity whose arrow from `ball` ends at `spot`. Within the ball there is none.
pub fn dragged_to(ball: &Ball, spot: DVec2) -> DVec2 {
    let (reach, snap) = (spot - ball.position.truncate(), |value: f64, step: f64| (value / step).round() * step);
    let speed = snap((reach.length() - ball.radius) / SECONDS, SPEED_STEP).clamp(0.0, FASTEST);
    let (sin, cos) = libm::sincos(snap(crate::ai::angle_of(reach), ANGLE_STEP).to_radians());
    DVec2::new(cos, sin) * speed
}

/// An arrow from the ball's edge for its velocity, a thinner one for its top or back spin, and an
/// arc for its side spin.
pub fn draw(canvas: &Canvas, ball: &Ball) {
    let (centre, sky) = (ball.position.truncate(), theme::SKY);
    for (velocity, width, colour) in [(ball.velocity.truncate(), 3.5, theme::IVORY), (roll_of(ball), 1.6, sky)] {
        let edge = centre + velocity.normalize_or_zero() * ball.radius;
        canvas.arrow(edge, edge + velocity * SECONDS, width, colour);
    }
    let radians = (0.1 * ball.spin.z).clamp(-5.5, 5.5) as f32;
    if radians.abs() > 0.2 {
        let round = |radians: f32| centre + Vec2::from_angle(radians).as_dvec2() * 1.7 * ball.radius;
        canvas.line((0..=16u8).map(|n| round(radians * f32::from(n) / 16.0).extend(0.0)), 1.6, sky);
        canvas.arrow(round(radians), round(radians + 0.5 * radians.signum()), 1.6, sky);
    }
}

/// A faint arrow for the velocity that a ball came with. It ends at the ball, clear of the one that it leaves with.
pub fn draw_arrival(canvas: &Canvas, ball: &Ball) {
    let velocity = ball.velocity.truncate();
    let edge = ball.position.truncate() - velocity.normalize_or_zero() * ball.radius;
    canvas.arrow(edge - velocity * SECONDS, edge, 3.5, theme::IVORY.gamma_multiply(0.5));
}
