//! A blow that several contacts share.
//!
//! A hard blow squeezes two balls by nearly a millimetre, so it closes every smaller gap while it
//! lasts. Taking such contacts in pairs would pass it along as in a Newton's cradle, and leave the
//! middle of a rack standing. So each becomes a Hertz spring, whose force goes as compression to
//! the power 3/2, and which starts at minus its gap. All are integrated together until they let
//! go (as in Alciatore's TP B.29). Only velocities change: it takes no time, and moves nothing.

use glam::DVec3;

use super::{Contact, kinetic_energy, lasting};
use crate::{
    Ball, Constants,
    tolerance::{GENTLE_SPEED, NOISE_SPEED},
};

/// How long a lone impact lasts, in its [`time_unit`].
const DURATION: f64 = 3.218;
/// In the same unit: about 27 steps to an impact.
const STEP: f64 = 0.12;
/// A pack has more contacts than this, and gets longer steps. They put its balls' speeds out by
/// about 1% of the blow's, which is far less than its gaps do.
const FEW_CONTACTS: usize = 8;
const PACK_STEP: f64 = 0.27;
/// A cushion's stiffness beside a ball's. An impact on it lasts five times as long.
const CUSHION_STIFFNESS: f64 = 0.02;
/// Contacts still compressed after this many steps, and some more for each ball, are stuck.
const BASE_STEPS: usize = 600;
const STEPS_PER_BALL: usize = 40;
/// Further steps, shared among the contacts. A narrow wedge takes long to turn a ball round, and
/// has so few contacts that waiting is cheap.
const WEDGE_STEPS: usize = 10_000;
/// The contacts on one ball all rub at once, so each may end only this share of its slip.
const SLIP_SHARE: f64 = 0.25;
/// m/s. A spring that cannot change a speed by this much is spent; what is left is a push.
const SPENT_SPEED: f64 = 0.05 * GENTLE_SPEED;

/// Seconds. Scaling time by this makes every lone impact of two balls the same.
fn time_unit(inverse_mass: f64, closing: f64, stiffness: f64) -> f64 {
    libm::pow(inverse_mass * stiffness * closing.sqrt(), -0.4)
}

impl Contact {
    /// Its stiffness beside that between two balls.
    fn hardness(&self) -> f64 {
        if self.other.is_some() { 1.0 } else { CUSHION_STIFFNESS }
    }

    /// The seconds that an impact on this contact alone lasts.
    pub fn duration(&self, balls: &[Ball], constants: &Constants) -> f64 {
        let stiffness = self.hardness() * constants.ball_stiffness;
        DURATION * time_unit(self.inverse_mass(balls), self.closing(balls), stiffness)
    }
}

#[derive(Clone, Copy, Default)]
struct Spring {
    /// Negative while there is a gap.
    compression: f64,
    stiffness: f64,
    mass: f64,
    /// The fastest that it has been squeezed.
    peak: f64,
    /// The share of its force that it gives back. The restitution squared makes a lone
    /// impact come out at just that restitution.
    rebound: f64,
    impulse: f64,
    friction: DVec3,
}

/// Working space, kept so that a shot allocates nothing.
#[derive(Clone, Default)]
pub(crate) struct Cluster {
    springs: Vec<Spring>,
    /// The springs that push in this step.
    pushing: Vec<usize>,
    before: Vec<Ball>,
}

impl Cluster {
    /// Shares an impact among `contacts`, and returns how many times it went over them.
    pub fn collide(&mut self, balls: &mut [Ball], contacts: &[Contact], constants: &Constants) -> usize {
        let fastest = contacts.iter().map(|contact| contact.closing(balls)).fold(0.0, f64::max);
        let inverse_mass = contacts.iter().map(|contact| contact.inverse_mass(balls)).fold(0.0, f64::max);
        let per_unit = 1.0 / time_unit(inverse_mass, fastest, constants.ball_stiffness);
        let stiffness = 1.0 / (inverse_mass * fastest.sqrt());
        self.springs.clear();
        self.springs.extend(contacts.iter().map(|contact| Spring {
            compression: -contact.gap * per_unit,
            stiffness: contact.hardness() * stiffness,
            mass: 1.0 / contact.inverse_mass(balls),
            ..Spring::default()
        }));
        self.before.clear();
        self.before.extend_from_slice(balls);

        let step = if contacts.len() <= FEW_CONTACTS || constants.is_ideal() { STEP } else { PACK_STEP };
        let most_steps = BASE_STEPS + STEPS_PER_BALL * balls.len() + WEDGE_STEPS / contacts.len();
        let steps = (1..=most_steps).find(|_| !self.step(step, balls, contacts, constants));
        let is_elastic = |contact: &Contact| contact.restitution(fastest, constants) == 1.0;
        let lossless = steps.is_some() && constants.is_ideal() && contacts.iter().all(is_elastic);
        if lossless || kinetic_energy(balls) > kinetic_energy(&self.before) {
            self.restore_energy(balls);
        }
        steps.unwrap_or_else(|| most_steps + lasting::stop_closing(balls, contacts))
    }

    /// How fast the last impact squeezed a contact, if that carried any of it.
    pub fn peak_speed(&self, contact: usize) -> Option<f64> {
        Some(self.springs[contact].peak).filter(|&peak| peak > NOISE_SPEED)
    }

    /// Advances every spring, and says whether any has more to do.
    fn step(&mut self, step: f64, balls: &mut [Ball], contacts: &[Contact], constants: &Constants) -> bool {
        let mut is_busy = false;
        self.pushing.clear();
        // All forces are found before any is applied, which keeps a symmetric hit symmetric.
        for (index, (spring, contact)) in self.springs.iter_mut().zip(contacts).enumerate() {
            let closing = contact.closing(balls);
            spring.compression += closing * step;
            if spring.compression <= 0.0 {
                continue;
            }
            if closing > spring.peak {
                let restitution = contact.restitution(closing, constants);
                (spring.peak, spring.rebound) = (closing, restitution * restitution);
            }
            let force = spring.stiffness * spring.compression * spring.compression.sqrt();
            // A spring that turns round within the step is at full force only until it does.
            spring.impulse = (closing * spring.mass).max(force * step * spring.rebound).min(force * step);
            if !constants.is_ideal() {
                spring.friction = contact.friction(balls, spring.impulse, SLIP_SHARE, constants);
            }
            // A dead spring stays compressed for ever, with nothing to give back.
            let stored = spring.rebound * force * spring.compression;
            is_busy |= closing > SPENT_SPEED || stored > spring.mass * SPENT_SPEED * SPENT_SPEED;
            self.pushing.push(index);
        }
        for &index in &self.pushing {
            contacts[index].push(balls, self.springs[index].impulse);
            contacts[index].rub(balls, self.springs[index].friction);
        }
        is_busy
    }

    /// Scales every impulse alike, which keeps momentum, to cancel the integration's error in
    /// energy. The energy is a quadratic in that scale, and is unchanged at 0.
    fn restore_energy(&self, balls: &mut [Ball]) {
        let change = |(after, before): (&Ball, &Ball)| {
            let (velocity, spin) = (after.velocity - before.velocity, after.spin - before.spin);
            Ball { velocity, spin, ..*after }.kinetic_energy()
        };
        let squared_term: f64 = balls.iter().zip(&self.before).map(change).sum();
        let gain = kinetic_energy(balls) - kinetic_energy(&self.before);
        let scale = (1.0 - gain / squared_term).max(0.0);
        for (ball, before) in balls.iter_mut().zip(&self.before) {
            ball.velocity = before.velocity.lerp(ball.velocity, scale);
            ball.spin = before.spin.lerp(ball.spin, scale);
        }
    }
}
