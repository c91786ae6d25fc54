//! A blow that several contacts share.
//!
//! A hard blow squeezes two balls by nearly a millimetre, so it closes every smaller gap while it
//! lasts. Taking such contacts in pairs would pass it along as in a Newton's cradle, and leave the
//! middle of a rack standing. So each becomes a Hertz spring, whose force goes as compression to
//! the power 3/2, and which starts at minus its gap. All are integrated together until they let
//! go (as in Alciatore's TP B.29). Only velocities change: it takes no time, and moves nothing.

use glam::Vec4;

use super::{Contact, kinetic_energy, lasting, springs::Springs};
use crate::{Ball, Constants, tolerance::NOISE_SPEED};

/// How long a lone impact lasts, in its [`time_unit`].
const DURATION: f64 = 3.218;
/// In the same unit: about 27 steps to an impact.
const STEP: f32 = 0.12;
/// A pack has more contacts than this, and gets longer steps. They put its balls' speeds out by
/// about 1% of the blow's, which is far less than its gaps do.
const FEW_CONTACTS: usize = 8;
const PACK_STEP: f32 = 0.27;
/// As the blow dies away its springs get softer, and a pack's step grows with their period, up to this many times.
const LONGEST_STEP: f32 = 2.0;
/// Friction is a twentieth of the push, so in a pack it is added up over this many steps.
const PACK_STEPS_TO_A_RUB: usize = 3;
/// A cushion's stiffness beside a ball's. An impact on it lasts five times as long.
const CUSHION_STIFFNESS: f64 = 0.02;
/// Contacts still compressed after this many steps, and some more for each ball, are stuck.
const BASE_STEPS: usize = 600;
const STEPS_PER_BALL: usize = 40;
/// Further steps, shared among the contacts. A narrow wedge takes long to turn a ball round, and
/// has so few contacts that waiting is cheap.
const WEDGE_STEPS: usize = 10_000;

/// Seconds. Scaling time by this makes every lone impact of two balls the same.
fn time_unit(inverse_mass: f64, closing: f64, stiffness: f64) -> f64 {
    libm::pow(inverse_mass * stiffness * closing.sqrt(), -0.4)
}

impl Contact {
    /// Its stiffness beside that between two balls.
    fn hardness(&self) -> f64 {
        if self.other.is_some() { 1.0 } else { CUSHION_STIFFNESS }
    }

    /// The fifth power of the seconds that an impact on this contact alone lasts. Its root takes long to find.
    pub fn duration_to_the_fifth(&self, balls: &[Ball], constants: &Constants) -> f64 {
        let rate = self.inverse_mass(balls) * self.hardness() * constants.ball_stiffness;
        fifth_power(DURATION) / (rate * rate * self.closing(balls))
    }
}

/// Working space, kept so that a shot allocates nothing.
#[derive(Clone, Default)]
pub(crate) struct Cluster {
    springs: Vec<Springs>,
    /// Those of them that push in this step.
    pressed: Vec<usize>,
    /// What the blow has added to the velocity of all that is fixed and of each ball, and then to each spin times its radius.
    changes: Vec<Vec4>,
    /// The changes as they were before a rub.
    unrubbed: Vec<Vec4>,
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
        self.springs.resize(contacts.len().div_ceil(4), Springs::default());
        for (index, contact) in contacts.iter().enumerate() {
            let spring = [contact.hardness() * stiffness, -contact.gap * per_unit];
            self.springs[index / 4].set(index % 4, contact, balls, constants, spring);
        }
        self.changes.clear();
        self.changes.resize(2 * (1 + balls.len()), Vec4::ZERO);
        self.before.clear();
        self.before.extend_from_slice(balls);

        let most_steps = BASE_STEPS + STEPS_PER_BALL * balls.len() + WEDGE_STEPS / contacts.len();
        let steps = self.integrate(most_steps, contacts, constants);
        // Applied in full precision, each impulse keeps the momentum.
        for (index, contact) in contacts.iter().enumerate() {
            let (impulse, friction) = self.springs[index / 4].carried(index % 4);
            contact.push(balls, impulse);
            contact.rub(balls, friction);
        }
        let is_elastic = |contact: &Contact| contact.restitution(fastest, constants) == 1.0;
        let lossless = steps.is_some() && constants.is_ideal() && contacts.iter().all(is_elastic);
        if lossless || kinetic_energy(balls) > kinetic_energy(&self.before) {
            self.restore_energy(balls);
        }
        for (index, contact) in contacts.iter().enumerate().filter(|(_, contact)| contact.other.is_none()) {
            self.peak_speed(index).inspect(|&closing| contact.dent(balls, closing, constants));
        }
        steps.unwrap_or_else(|| most_steps + lasting::stop_closing(balls, contacts))
    }

    /// How fast the last impact squeezed a contact, if that carried any of it.
    pub fn peak_speed(&self, contact: usize) -> Option<f64> {
        Some(self.springs[contact / 4].peak[contact % 4].into()).filter(|&peak| peak > NOISE_SPEED)
    }

    /// Steps the springs until all have let go, and returns how many steps that took, if they did.
    #[inline(never)]
    fn integrate(&mut self, most_steps: usize, contacts: &[Contact], constants: &Constants) -> Option<usize> {
        let is_pack = contacts.len() > FEW_CONTACTS && !constants.is_ideal();
        let (shortest, steps_to_a_rub) = if is_pack { (PACK_STEP, PACK_STEPS_TO_A_RUB) } else { (STEP, 1) };
        let (springs, count) = (&mut self.springs[..], self.changes.len() / 2);
        let (velocities, spins) = self.changes[..2 * count].split_at_mut(count);
        let (mut step, mut deepest) = (Vec4::splat(shortest), 0.0);
        for steps in 1..=most_steps {
            // All forces are found before any is applied, which keeps a symmetric hit symmetric.
            self.pressed.clear();
            self.pressed.extend((0..springs.len()).filter(|&four| springs[four].squeeze(step, velocities)));
            let mut is_busy = false;
            for &four in &self.pressed {
                let restitution = |lane: usize, closing| contacts[4 * four + lane].restitution(closing, constants);
                is_busy |= springs[four].push(step, velocities, restitution);
            }
            if !constants.is_ideal() && (steps % steps_to_a_rub == 0 || !is_busy) {
                self.unrubbed.clear();
                self.unrubbed.extend_from_slice(velocities);
                self.unrubbed.extend_from_slice(spins);
                let unrubbed = self.unrubbed[..2 * count].split_at(count).into();
                springs.iter_mut().for_each(|four| four.rub(unrubbed, [velocities, spins], constants));
                if is_pack {
                    let depth =
                        springs.iter().fold(Vec4::ZERO, |depth, four| depth.max(four.compression)).max_element();
                    deepest = depth.max(deepest);
                    step = Vec4::splat(shortest * (deepest / depth).sqrt().sqrt().min(LONGEST_STEP));
                }
            }
            if !is_busy {
                return Some(steps);
            }
        }
        None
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

pub(crate) fn fifth_power(number: f64) -> f64 {
    (number * number) * (number * number) * number
}
