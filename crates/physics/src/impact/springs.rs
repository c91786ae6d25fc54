//! The springs of a [shared blow](super::cluster), stepped four at a time with vector instructions.
//!
//! They work in `f32`, on the changes that the blow has made so far, so rounding is a ten-millionth of the blow.
//! Only the five basic operations are used, which give the same bits on every processor.

use glam::{DVec3, Mat4, Vec4};

use super::{Contact, cling};
use crate::{Ball, Constants, ball::INERTIA, tolerance::GENTLE_SPEED};

/// The contacts on one ball all rub at once, so each may end only this share of its slip.
const SLIP_SHARE: f32 = 0.25;
/// m/s. A spring that cannot change a speed by this much is spent; what is left is a push.
const SPENT_SPEED: f32 = 0.05 * GENTLE_SPEED as f32;
/// (m/s)². It keeps a slip of nothing from being divided by.
const LEAST_SLIP_SQUARED: f32 = 1e-24;

/// The x, y and z of four vectors.
#[derive(Clone, Copy, Default)]
struct Vectors([Vec4; 3]);

impl Vectors {
    #[inline(always)]
    fn of(vectors: [Vec4; 4]) -> Self {
        let [a, b, c, d] = vectors;
        let parts = Mat4::from_cols(a, b, c, d).transpose();
        Self([parts.x_axis, parts.y_axis, parts.z_axis])
    }

    #[inline(always)]
    fn each(self) -> [Vec4; 4] {
        let vectors = Mat4::from_cols(self.0[0], self.0[1], self.0[2], Vec4::ZERO).transpose();
        [vectors.x_axis, vectors.y_axis, vectors.z_axis, vectors.w_axis]
    }

    fn set(&mut self, lane: usize, vector: DVec3) {
        (0..3).for_each(|axis| self.0[axis].as_mut()[lane] = vector[axis] as f32);
    }

    #[inline(always)]
    fn plus(self, Self([x, y, z]): Self) -> Self {
        Self([self.0[0] + x, self.0[1] + y, self.0[2] + z])
    }

    #[inline(always)]
    fn times(self, scale: Vec4) -> Self {
        Self([self.0[0] * scale, self.0[1] * scale, self.0[2] * scale])
    }

    #[inline(always)]
    fn dot(self, Self([x, y, z]): Self) -> Vec4 {
        self.0[0] * x + self.0[1] * y + self.0[2] * z
    }

    #[inline(always)]
    fn cross(self, Self([x, y, z]): Self) -> Self {
        let [a, b, c] = self.0;
        Self([b * z - c * y, c * x - a * z, a * y - b * x])
    }

    #[inline(always)]
    fn with_z_times(self, scale: Vec4) -> Self {
        Self([self.0[0], self.0[1], self.0[2] * scale])
    }
}

/// Four contacts. A lane that is not [set](Self::set) does nothing.
#[derive(Clone, Copy, Default)]
pub(super) struct Springs {
    /// Places among the velocities and spins, of which the first stands for all that is fixed.
    balls: [usize; 4],
    others: [usize; 4],
    /// The inverse masses of the balls, and of the others.
    lightness: [[Vec4; 2]; 4],
    normal: Vectors,
    inward: Vectors,
    /// Before the blow.
    first_closing: Vec4,
    first_slip: Vectors,
    closing: Vec4,
    /// 0 where the slate takes the vertical part of the friction, and otherwise 1.
    free: Vec4,
    /// The friction is the first of these, and the second times that of clean balls.
    grip: Vec4,
    cling: Vec4,
    mass: Vec4,
    stiffness: Vec4,
    /// Negative while there is a gap.
    pub compression: Vec4,
    /// The share of its force that it gives back. The restitution squared makes a lone
    /// impact come out at just that restitution.
    rebound: Vec4,
    /// The set of lanes in which that depends on the `peak`.
    fading: u32,
    /// The fastest that it has been squeezed.
    pub peak: Vec4,
    /// Since the last rub, and in all.
    unrubbed: Vec4,
    impulse: Vec4,
    friction: Vectors,
}

impl Springs {
    pub fn set(&mut self, lane: usize, contact: &Contact, balls: &[Ball], constants: &Constants, spring: [f64; 2]) {
        let ([stiffness, compression], restitution) = (spring, contact.restitution(0.0, constants));
        (self.balls[lane], self.others[lane]) = (contact.ball + 1, contact.other.map_or(0, |other| other + 1));
        self.lightness[lane] = [Some(contact.ball), contact.other]
            .map(|ball| Vec4::splat(ball.map_or(0.0, |ball| 1.0 / balls[ball].mass) as f32));
        self.normal.set(lane, contact.normal);
        self.inward.set(lane, contact.inward);
        self.first_slip.set(lane, contact.slip(balls) * contact.bite(constants));
        self.fading |= u32::from(contact.other.is_none()) << lane;
        let (grip, cling) = match contact.other {
            Some(_) => (0.0, constants.ball_friction),
            None => (contact.cushion_grip(constants), 0.0),
        };
        for (lanes, value) in [
            (&mut self.first_closing, contact.closing(balls)),
            (&mut self.free, if contact.held_down { 0.0 } else { 1.0 }),
            (&mut self.grip, grip),
            (&mut self.cling, cling),
            (&mut self.mass, 1.0 / contact.inverse_mass(balls)),
            (&mut self.stiffness, stiffness),
            (&mut self.compression, compression),
            (&mut self.rebound, restitution * restitution),
        ] {
            lanes.as_mut()[lane] = value as f32;
        }
    }

    /// The normal impulse and the friction that one has carried.
    pub fn carried(&self, lane: usize) -> (f64, DVec3) {
        (self.impulse.as_ref()[lane].into(), self.friction.0.map(|part| part.as_ref()[lane].into()).into())
    }

    /// Squeezes them for a `step`, with what the blow has added to the `velocities` so far, and says whether any is pressed.
    #[inline(always)]
    pub fn squeeze(&mut self, step: Vec4, velocities: &[Vec4]) -> bool {
        self.closing = self.first_closing - self.relative_velocity(velocities).dot(self.normal);
        self.compression += self.closing * step;
        self.compression.cmpgt(Vec4::ZERO).any()
    }

    /// Adds their push over a `step` to those, and says whether any has more to do.
    #[inline(always)]
    pub fn push(&mut self, step: Vec4, velocities: &mut [Vec4], restitution: impl Fn(usize, f64) -> f64) -> bool {
        let (closing, is_pressed) = (self.closing, self.compression.cmpgt(Vec4::ZERO));
        let is_fastest = is_pressed & closing.cmpgt(self.peak);
        self.peak = Vec4::select(is_fastest, closing, self.peak);
        if is_fastest.bitmask() & self.fading != 0 {
            let rebound = |lane| restitution(lane, self.peak[lane].into()) as f32;
            (0..4)
                .filter(|lane| self.fading >> lane & 1 == 1)
                .for_each(|lane| self.rebound[lane] = rebound(lane) * rebound(lane));
        }
        let depth = self.compression.max(Vec4::ZERO);
        let force = self.stiffness * depth * depth.map(f32::sqrt);
        // A spring that turns round within the step is at full force only until it does.
        let impulse = (closing * self.mass).max(force * step * self.rebound).min(force * step);
        (self.impulse, self.unrubbed) = (self.impulse + impulse, self.unrubbed + impulse);
        self.share(self.normal.times(impulse), -1.0, velocities);
        // A dead spring stays compressed for ever, with nothing to give back.
        let has_energy = (self.rebound * force * depth).cmpgt(self.mass * (SPENT_SPEED * SPENT_SPEED));
        (is_pressed & (closing.cmpgt(Vec4::splat(SPENT_SPEED)) | has_energy)).any()
    }

    /// Adds the friction that goes with the pushes since the last call: [`Contact::friction`], in small parts.
    #[inline(always)]
    pub fn rub(&mut self, [velocities, spins]: [&[Vec4]; 2], next: [&mut [Vec4]; 2], constants: &Constants) {
        let impulse = std::mem::take(&mut self.unrubbed);
        if !impulse.cmpgt(Vec4::ZERO).any() {
            return;
        }
        let spins = Vectors::of(std::array::from_fn(|lane| spins[self.balls[lane]] + spins[self.others[lane]]));
        let added = self.relative_velocity(velocities).with_z_times(self.free).plus(self.inward.cross(spins));
        let slip = self.first_slip.plus(added).plus(self.inward.times(-added.dot(self.inward)));
        let speed_squared = slip.dot(slip) + LEAST_SLIP_SQUARED;
        let speed = speed_squared.map(f32::sqrt);
        let clean =
            cling(speed, |number| Vec4::splat(number as f32)).max(Vec4::splat(constants.ball_friction_floor as f32));
        let sliding = (self.grip + self.cling * clean) * impulse / speed;
        let give = speed_squared * (1.0 + 1.0 / INERTIA) as f32 - (1.0 - self.free) * slip.0[2] * slip.0[2];
        let friction = slip.times(-sliding.min(self.mass * SLIP_SHARE * speed_squared / give));
        self.friction = self.friction.plus(friction);
        self.share(friction.with_z_times(self.free), -1.0, next[0]);
        let turn = friction.cross(self.inward).times(Vec4::splat((1.0 / INERTIA) as f32));
        self.share(turn, 1.0, next[1]);
    }

    #[inline(always)]
    fn relative_velocity(&self, velocities: &[Vec4]) -> Vectors {
        Vectors::of(std::array::from_fn(|lane| velocities[self.balls[lane]] - velocities[self.others[lane]]))
    }

    /// Gives each contact's ball its impulse, and the other the same times `sign`.
    #[inline(always)]
    fn share(&self, impulses: Vectors, sign: f32, changes: &mut [Vec4]) {
        for (lane, impulse) in impulses.each().into_iter().enumerate() {
            changes[self.balls[lane]] += impulse * self.lightness[lane][0];
            changes[self.others[lane]] += impulse * self.lightness[lane][1] * sign;
        }
    }
}
