//! When a point on a parabola first comes within reach of a convex shape.
//!
//! The shape lies wholly behind the plane that faces the point from the shape's nearest spot,
//! so nothing can be hit before the point reaches that plane, which is a quadratic in time.
//! Stepping there and looking again closes in on the true contact from the safe side: in one
//! step for a flat face, in three or four for a ball, and without the lost grazes of a quartic
//! formula. A straight path into a circle is common and simple enough to be solved directly.

use std::ops::{Add, Mul, Sub};

use glam::{DVec2, DVec3};

use crate::{
    Motion,
    tolerance::{CONTACT_DEPTH, NOISE_SPEED, ROUNDING, TOUCHING},
};

/// The closest graze takes about 30 steps.
const MOST_STEPS: usize = 200;

/// A vector in the plane, which is all that balls on the cloth need, or in space.
pub(crate) trait Vector: Copy + Add<Output = Self> + Sub<Output = Self> + Mul<f64, Output = Self> {
    fn dot(self, other: Self) -> f64;
}

impl Vector for DVec2 {
    #[inline]
    fn dot(self, other: Self) -> f64 {
        DVec2::dot(self, other)
    }
}

impl Vector for DVec3 {
    #[inline]
    fn dot(self, other: Self) -> f64 {
        DVec3::dot(self, other)
    }
}

/// A point's motion relative to a shape.
#[derive(Clone, Copy)]
pub(crate) struct Approach<V> {
    pub position: V,
    pub velocity: V,
    pub acceleration: V,
}

impl Approach<DVec3> {
    #[inline]
    pub fn of(motion: &Motion) -> Self {
        Self { position: motion.position, velocity: motion.velocity, acceleration: motion.acceleration }
    }

    #[inline]
    pub fn seen_from_above(&self) -> Approach<DVec2> {
        Approach {
            position: self.position.truncate(),
            velocity: self.velocity.truncate(),
            acceleration: self.acceleration.truncate(),
        }
    }
}

impl Approach<DVec2> {
    /// [`first_contact`](Self::first_contact) with a circle about the origin.
    #[inline(always)]
    pub fn first_contact_with_circle(self, radius: f64, horizon: f64) -> Option<f64> {
        if self.surely_misses(radius, horizon) {
            return None;
        }
        let gaining = self.velocity.dot(self.acceleration);
        if self.velocity.perp_dot(self.acceleration).abs() <= ROUNDING * gaining.abs() {
            // A straight path that starts clear and is no graze needs no steps. These lengths are
            // all times the speed.
            let (aside, ahead) = (self.velocity.perp_dot(self.position), -self.velocity.dot(self.position));
            let speed_squared = self.velocity.length_squared();
            let half_chord_squared = radius * radius * speed_squared - aside * aside;
            let is_clear = self.position.length_squared() > (radius + TOUCHING) * (radius + TOUCHING);
            if is_clear && ahead > 0.0 && half_chord_squared > radius * TOUCHING * speed_squared {
                return time_to_close(ahead - half_chord_squared.sqrt(), -speed_squared, -gaining, horizon);
            }
        }
        self.first_contact(radius, horizon, |point| point)
    }

    /// A test of the same circle that takes no branch.
    #[inline(always)]
    pub fn surely_misses(&self, radius: f64, horizon: f64) -> bool {
        self.passes_by(radius, horizon) | self.draws_away(horizon)
    }

    /// Whether the point is leaving the origin, and does not fall back behind where it is now.
    #[inline]
    fn draws_away(&self, horizon: f64) -> bool {
        let opening = self.velocity.dot(self.position);
        (opening > 0.0) & (opening + 0.5 * self.acceleration.dot(self.position) * horizon > 0.0)
    }

    /// Whether the path surely stays to one side of a circle about the origin. A parabola only
    /// ever bends further from its first heading, so its two ends decide.
    #[inline]
    pub fn passes_by(&self, radius: f64, horizon: f64) -> bool {
        let first = self.velocity.perp_dot(self.position);
        let last = first + self.velocity.perp_dot(self.acceleration) * (0.5 * horizon * horizon);
        let clear = (radius + TOUCHING) * (radius + TOUCHING) * self.velocity.length_squared();
        (first * first > clear) & (last * last > clear) & (first * last > 0.0)
    }
}

impl<V: Vector> Approach<V> {
    #[inline]
    pub fn after(self, time: f64) -> Self {
        let position = self.position + (self.velocity + self.acceleration * (0.5 * time)) * time;
        Self { position, velocity: self.velocity + self.acceleration * time, ..self }
    }

    #[inline]
    pub fn relative_to(self, other: Self) -> Self {
        Self {
            position: self.position - other.position,
            velocity: self.velocity - other.velocity,
            acceleration: self.acceleration - other.acceleration,
        }
    }

    /// The time until the point closes to `reach` from the shape, if that is within `horizon`.
    /// `offset` gives the vector to a point from the nearest spot of the shape.
    ///
    /// A point that is already within reach hits as soon as it moves further in.
    #[inline(always)]
    pub fn first_contact(mut self, reach: f64, horizon: f64, offset: impl Fn(V) -> V) -> Option<f64> {
        let mut outward = offset(self.position);
        let mut distance = outward.dot(outward).sqrt();
        let surface = if distance < reach { distance } else { reach };
        let sunk = CONTACT_DEPTH + ROUNDING * distance;
        let (mut time, mut last_outside) = (0.0, 0.0);
        for _ in 0..MOST_STEPS {
            // Lengths along `outward` are all `distance` times too large, which saves dividing.
            let (mut gap, mut opening) = (distance - surface, self.velocity.dot(outward));
            if gap <= -0.5 * sunk {
                if opening < -NOISE_SPEED * distance {
                    // Back up to the surface itself.
                    return Some(f64::max(time - gap * distance / opening, last_outside));
                }
                (gap, opening) = (0.0, opening.max(0.0));
            }
            if gap >= 0.0 {
                last_outside = time;
            }
            let step = time_to_close((gap + sunk) * distance, opening, self.acceleration.dot(outward), horizon - time)?;
            time += step;
            self = self.after(step);
            outward = offset(self.position);
            distance = outward.dot(outward).sqrt();
        }
        Some(time)
    }
}

/// The first time at which a positive `gap` is used up, if that is within `horizon`.
#[inline]
pub(crate) fn time_to_close(gap: f64, opening: f64, acceleration: f64, horizon: f64) -> Option<f64> {
    let discriminant = opening * opening - 2.0 * acceleration * gap;
    // Most gaps stay open, and this tells so with one branch and no root.
    let ends_open = gap + (opening + 0.5 * acceleration * horizon) * horizon > 0.0;
    let dips = (opening < 0.0) & (opening + acceleration * horizon > 0.0) & (discriminant >= 0.0);
    if ends_open & !dips {
        return None;
    }
    // Each form avoids cancellation.
    let root = discriminant.sqrt();
    let time = if opening < 0.0 { 2.0 * gap / (root - opening) } else { (root + opening) / -acceleration };
    (0.0..=horizon).contains(&time).then_some(time)
}

#[cfg(test)]
mod tests {
    use glam::dvec2;

    use super::*;

    fn past_unit_circle(position: DVec2, velocity: DVec2, acceleration: DVec2) -> Option<f64> {
        Approach { position, velocity, acceleration }.first_contact(1.0, 100.0, |point| point)
    }

    #[test]
    fn a_ray_meets_a_circle_where_geometry_says() {
        let time = past_unit_circle(dvec2(-5.0, 0.6), DVec2::X, DVec2::ZERO).unwrap();
        assert!((time - 4.2).abs() < 1e-14);
    }

    #[test]
    fn a_nanometre_decides_a_graze_and_a_tangent_misses() {
        let graze = |y| past_unit_circle(dvec2(-5.0, y), DVec2::X, DVec2::ZERO);
        assert!(graze(1.0 - 1e-9).is_some());
        assert_eq!(graze(1.0), None);
        assert_eq!(graze(1.0 + 1e-9), None);
    }

    #[test]
    fn touching_hits_at_once_only_when_closing() {
        assert!(past_unit_circle(DVec2::NEG_X, DVec2::X, DVec2::ZERO).unwrap() < 1e-15);
        assert_eq!(past_unit_circle(DVec2::NEG_X, DVec2::NEG_X, DVec2::ZERO), None);
    }

    #[test]
    fn a_point_that_leaves_and_curves_back_hits() {
        let time = past_unit_circle(DVec2::NEG_X, DVec2::NEG_X, DVec2::X).unwrap();
        assert!((time - 2.0).abs() < 1e-14);
    }
}
