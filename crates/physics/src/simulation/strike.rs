//! A stroke on a cue ball that may be frozen to other balls.
//!
//! The tip stays on the ball several times as long as one ball does on another. So what the cue
//! ball touches goes with it, and the cue drives them as one body (Alciatore, TP A.15).

use super::Simulation;
use crate::{
    Ball, Constants, Event, EventKind, Stroke,
    impact::Contact,
    tolerance::{CLEARING_SPEED, FROZEN, WIDEST_GAP},
};

/// Seconds for which a leather tip is on the ball (Alciatore, TP B.22).
const TIP_TIME: f64 = 0.0012;

/// Working space, kept so that a shot allocates nothing.
#[derive(Clone, Default)]
pub(super) struct Driven {
    /// The cue ball and those that it may drive, and the index of each.
    balls: Vec<Ball>,
    members: Vec<usize>,
    /// Each contact among them, and the impulse that it carried.
    contacts: Vec<(Contact, f64)>,
    /// Every ball of the shot, as the stroke leaves it.
    all: Vec<Ball>,
}

impl Driven {
    fn gather(&mut self, balls: &[Ball], cue: usize, constants: &Constants) {
        self.members.clear();
        self.balls.clear();
        self.contacts.clear();
        self.members.push(cue);
        self.balls.push(balls[cue]);
        let mut member = 0;
        while member < self.members.len() && !constants.is_ideal() {
            let Ball { position, radius, .. } = self.balls[member];
            for (index, ball) in balls.iter().enumerate() {
                let reach = (1.0 + WIDEST_GAP) * radius + ball.radius + FROZEN;
                if ball.position.distance_squared(position) > reach * reach || !ball.is_at_rest() {
                    continue;
                }
                let other = self.members.iter().position(|&known| known == index).unwrap_or_else(|| {
                    self.members.push(index);
                    self.balls.push(*ball);
                    self.members.len() - 1
                });
                if other > member {
                    let distance = ball.position.distance(position) - radius - ball.radius;
                    self.contacts.push((Contact::between(&self.balls, member, other).across(distance), 0.0));
                }
            }
            member += 1;
        }
    }

    fn strike(&mut self, stroke: &Stroke, constants: &Constants) {
        let Self { balls, contacts, .. } = self;
        stroke.drive(balls, constants, |balls| {
            let mut has_pushed = false;
            for (contact, total) in contacts.iter_mut() {
                // A ball that speeds up evenly can end this fast and only just close the gap.
                let excess = contact.closing(balls) - 2.0 * contact.gap / TIP_TIME;
                if excess > CLEARING_SPEED {
                    let impulse = excess / contact.inverse_mass(balls);
                    contact.push(balls, impulse);
                    (*total, has_pushed) = (*total + impulse, true);
                }
            }
            has_pushed
        });
        contacts.retain(|&(_, impulse)| impulse > 0.0);
        for (contact, impulse) in contacts {
            contact.drag(balls, *impulse, constants);
        }
    }
}

impl Simulation {
    /// As [`start`](Self::start), with `stroke` played on the ball `cue`. The cue drives any balls
    /// that this one is frozen to as well, and the first [`events`](Self::events) then say so.
    ///
    /// Starting from each [`ball`](Self::ball) as it is at time 0 gives the same paths, which is
    /// how to hand the shot to the plugin. Panics if there is no ball `cue`.
    pub fn strike(&mut self, balls: &[Ball], cue: usize, stroke: &Stroke) {
        let mut driven = std::mem::take(&mut self.driven);
        driven.gather(balls, cue, &self.constants);
        driven.strike(stroke, &self.constants);
        driven.all.clear();
        driven.all.extend_from_slice(balls);
        for (&index, ball) in driven.members.iter().zip(&driven.balls) {
            driven.all[index] = *ball;
        }
        self.start(&driven.all);
        for &(contact, impulse) in &driven.contacts {
            let pair = [contact.ball, contact.other.unwrap_or(contact.ball)].map(|member| driven.members[member]);
            let (ball, other) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
            let speed = impulse * contact.inverse_mass(&driven.balls);
            let event = Event::new(0.0, ball, EventKind::Ball(other), balls[ball].position, speed);
            self.events.push(Event { other_position: Some(balls[other].position), ..event });
        }
        self.driven = driven;
    }
}
