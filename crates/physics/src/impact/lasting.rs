//! Lasting contact: pushes and jams.
//!
//! Left alone, things that are pressed together would make endless ever smaller bounces. The
//! rule is that they part at 1 mm/s, so each bounce takes a bounded time, and pay for that out
//! of their own motion. Where there is no room to part, the balls are jammed, and lose their
//! motion along the jam.

use glam::DVec3;

use super::{Contact, kinetic_energy};
use crate::{
    Ball, Constants,
    motion::SLIP_TO_VELOCITY,
    tolerance::{CLEARING_SPEED, GENTLE_SPEED, NOISE_SPEED, PARTING_SPEED},
};

/// Passes over the contacts. A row of 40 balls settles in about 2,000.
const MOST_SWEEPS: usize = 2_000;

/// Working space, kept so that a shot allocates nothing.
#[derive(Clone, Default)]
pub(crate) struct Pushes {
    parting: Vec<f64>,
    before: Vec<Ball>,
}

impl Pushes {
    /// Makes every contact part if there is room to, and returns how many times it went over them.
    /// A lone contact keeps its `restitution`.
    pub fn part(&mut self, balls: &mut [Ball], contacts: &[Contact], restitution: f64, constants: &Constants) -> usize {
        let parting = |contact: &Contact| {
            let closing = contact.closing(balls);
            // What is already parting goes on doing so, or two contacts could undo each other for ever.
            let least = if contact.pressed { PARTING_SPEED } else { (-closing).min(PARTING_SPEED) };
            let bounce = if contacts.len() == 1 { restitution * closing } else { 0.0 };
            least.max(bounce).max(CLEARING_SPEED)
        };
        self.parting.clear();
        self.parting.extend(contacts.iter().map(parting));
        self.before.clear();
        self.before.extend_from_slice(balls);

        let sweeps = relax(balls, contacts, |index| self.parting[index], 0.5 * CLEARING_SPEED);
        // A narrow wedge can be left only by moving much faster than its walls part.
        let gentle = balls.iter().map(|ball| 0.5 * ball.mass * GENTLE_SPEED * GENTLE_SPEED);
        let (allowance, floor) = (gentle.clone().sum::<f64>(), gentle.fold(f64::INFINITY, f64::min));
        let before = kinetic_energy(&self.before);
        if let Some(sweeps) = sweeps.filter(|_| kinetic_energy(balls) <= before + allowance) {
            // Only balls that are all but still get their parting for nothing.
            slow_to(balls, before.max(floor));
            return sweeps;
        }
        balls.copy_from_slice(&self.before);
        let more_sweeps = jam(balls, contacts, constants);
        // A ball that the jam sets rolling must not get its spin for nothing.
        slow_to(balls, before);
        sweeps.unwrap_or(MOST_SWEEPS) + more_sweeps
    }
}

/// Slows all the balls alike, which keeps them parting, until they have at most `energy`.
fn slow_to(balls: &mut [Ball], energy: f64) {
    let scale = (energy / kinetic_energy(balls)).sqrt().min(1.0);
    for ball in balls {
        (ball.velocity, ball.spin) = (ball.velocity * scale, ball.spin * scale);
    }
}

/// Ends the slip that drives balls into a jam, then the motion along it. Returns the sweeps taken.
fn jam(balls: &mut [Ball], contacts: &[Contact], constants: &Constants) -> usize {
    let rolls = |ball: &&mut Ball| !constants.is_ideal() && ball.is_grounded();
    for ball in balls.iter_mut().filter(rolls) {
        ball.drag_on_cloth(-SLIP_TO_VELOCITY * ball.slip());
    }
    let sweeps = stop_closing(balls, contacts);
    balls.iter_mut().filter(rolls).for_each(Ball::match_spin_to_velocity);
    sweeps
}

/// Takes away all closing motion, as contacts without any bounce would. Returns the sweeps taken.
pub(super) fn stop_closing(balls: &mut [Ball], contacts: &[Contact]) -> usize {
    relax(balls, contacts, |_| 0.0, 0.5 * NOISE_SPEED).unwrap_or(MOST_SWEEPS)
}

/// Pushes on each contact in turn until all part at their speed, to within `tolerance`. Returns the
/// sweeps that this took, if it was done.
fn relax(balls: &mut [Ball], contacts: &[Contact], parting: impl Fn(usize) -> f64, tolerance: f64) -> Option<usize> {
    (1..=MOST_SWEEPS).find(|_| {
        let mut settled = true;
        for (index, contact) in contacts.iter().enumerate() {
            let shortfall = parting(index) + contact.closing(balls);
            if shortfall > tolerance {
                settled = false;
                widen(balls, contact, shortfall);
            }
        }
        settled
    })
}

/// Raises a contact's parting speed by `amount`. A push this soft lifts no ball off the cloth.
fn widen(balls: &mut [Ball], contact: &Contact, amount: f64) {
    let response =
        |ball: &Ball| if ball.is_grounded() { contact.normal.with_z(0.0) } else { contact.normal } / ball.mass;
    let own = response(&balls[contact.ball]);
    let others = contact.other.map_or(DVec3::ZERO, |other| response(&balls[other]));
    let impulse = amount / (own + others).dot(contact.normal);
    balls[contact.ball].velocity += own * impulse;
    if let Some(other) = contact.other {
        balls[other].velocity -= others * impulse;
    }
}
