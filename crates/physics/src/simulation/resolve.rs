//! Carrying out the event that is due.

use glam::DVec3;

use super::{Due, Simulation, gather::Struck};
use crate::{
    Ball, Event, EventKind, Motion, Phase,
    bounds::Rectangle,
    motion::land,
    tolerance::{
        GENTLE_SPEED, LASTING, MOST_WORK_PERCHED, NOISE_SPEED, RATTLES_TO_DEADEN, RATTLES_TO_STOP, VISITS_PER_EVENT,
    },
};

impl Simulation {
    #[inline]
    pub(super) fn resolve(&mut self, index: usize) {
        let track = &self.tracks[index];
        match (track.meeting, track.due) {
            (Some(meeting), _) => self.collide(index, Struck::Ball(meeting.other)),
            (None, Due::Obstacle(obstacle)) => self.collide(index, Struck::Obstacle(obstacle)),
            (None, Due::Exit(kind)) => self.remove(index, kind),
            (None, Due::Change) => self.change_phase(index),
        }
    }

    /// Ends a phase exactly, so that no rounding is left over to begin another.
    fn change_phase(&mut self, index: usize) {
        let mut ball = self.ball(index, self.now);
        let (kind, speed) = match self.tracks[index].motion.phase {
            Phase::Flying => {
                let falling = -ball.velocity.z;
                land(&mut ball, &self.constants);
                (EventKind::Landing, falling)
            }
            Phase::Sliding if ball.velocity.length_squared() > NOISE_SPEED * NOISE_SPEED => {
                (EventKind::Rolling, ball.velocity.length())
            }
            _ => {
                ball.velocity = DVec3::ZERO;
                (EventKind::Stop, 0.0)
            }
        };
        if kind != EventKind::Landing {
            ball.match_spin_to_velocity();
        }
        self.events.push(Event::new(self.now, index, kind, ball.position, speed));
        self.launch(index, &ball);
    }

    fn remove(&mut self, index: usize, kind: EventKind) {
        let Ball { position, velocity, .. } = self.ball(index, self.now);
        self.events.push(Event::new(self.now, index, kind, position, velocity.length()));
        let track = &mut self.tracks[index];
        track.motion = Motion { start: self.now, phase: Phase::Gone, position, ..Motion::default() };
        (track.exit, track.version) = (kind.exit(), track.version + 1);
        self.agenda.set(index, f64::INFINITY);
        self.rectangles.set(index, Rectangle::EMPTY);
        self.keep_path(index);
    }

    #[inline(always)]
    fn collide(&mut self, index: usize, struck: Struck) {
        if !self.bounce_alone(index, struck) {
            self.collide_together(index, struck);
        }
    }

    #[inline(never)]
    fn collide_together(&mut self, index: usize, struck: Struck) {
        self.gather(index, struck);
        let rattles = self.count_rattles();
        // The contact that came due may be the softest of several.
        let closing =
            self.gathering.touches.iter().fold(0.0, |most, touch| if touch.1 > most { touch.1 } else { most });
        let is_push = closing < GENTLE_SPEED || rattles > RATTLES_TO_DEADEN;
        if self.constants.is_ideal() && !is_push {
            // In the textbook a blow passes from ball to ball, as in a perfect Newton's cradle.
            self.gathering.keep_closing();
        }

        let (balls, contacts) = (&mut self.gathering.balls, &self.gathering.contacts);
        let passes = if is_push {
            let restitution =
                if rattles > RATTLES_TO_DEADEN { 0.0 } else { contacts[0].restitution(closing, &self.constants) };
            self.pushes.part(balls, contacts, restitution, &self.constants)
        } else if let [contact] = contacts[..] {
            contact.bounce(balls, &self.constants);
            0
        } else {
            self.cluster.collide(balls, contacts, &self.constants)
        };
        self.extra_work += (passes * contacts.len()) as u64 / VISITS_PER_EVENT + balls.len().saturating_sub(2) as u64;
        self.report_contacts(is_push);
        self.relaunch((passes as u64 / VISITS_PER_EVENT) as u32);
    }

    /// Counts this contact for the one or two balls that made it, and returns the higher count.
    #[inline]
    fn count_rattles(&mut self) -> u32 {
        let (makers, work) = (self.gathering.makers(), self.work());
        let mut most = 0;
        for (member, (&index, ball)) in self.gathering.members.iter().zip(&self.gathering.balls).enumerate() {
            let track = &mut self.tracks[index];
            if track.has_run_free(ball, self.now) {
                (track.rattles, track.free_at) = (0, work);
            }
            track.touched_at = self.now;
            if member < makers {
                track.rattles += 1;
                most = most.max(track.rattles);
            }
        }
        most
    }

    /// Reports the contact that was due, and each other one that closed or was loaded through.
    #[inline(always)]
    fn report_contacts(&mut self, is_push: bool) {
        for n in 0..self.gathering.contacts.len() {
            let (contact, (kind, closing)) = (&self.gathering.contacts[n], self.gathering.touches[n]);
            let speed = if n == 0 {
                Some(closing.max(0.0))
            } else if is_push {
                (closing > NOISE_SPEED && contact.gap == 0.0).then_some(closing)
            } else {
                self.cluster.peak_speed(n)
            };
            let Some(speed) = speed else { continue };
            let index = self.gathering.members[contact.ball];
            let (ball, kind, member, other) = match (kind, contact.other) {
                (EventKind::Ball(other), Some(member)) if other < index => {
                    (other, EventKind::Ball(index), member, Some(contact.ball))
                }
                _ => (index, kind, contact.ball, contact.other),
            };
            let position = self.gathering.balls[member].position;
            let other_position = other.map(|member| self.gathering.balls[member].position);
            let event = Event { time: self.now, ball, kind, position, other_position, speed };
            if !is_push || self.is_new_push(event) {
                self.events.push(event);
            }
        }
    }

    fn is_new_push(&mut self, push: Event) -> bool {
        self.pushing.retain(|earlier| push.time - earlier.time < LASTING);
        match self.pushing.iter_mut().find(|earlier| (earlier.ball, earlier.kind) == (push.ball, push.kind)) {
            Some(earlier) => {
                earlier.time = push.time;
                false
            }
            None => {
                self.pushing.push(push);
                true
            }
        }
    }

    /// Sets the gathered balls off again.
    #[inline(always)]
    fn relaunch(&mut self, extra_rattles: u32) {
        let work = self.work();
        for member in 0..self.gathering.members.len() {
            let (index, mut ball) = (self.gathering.members[member], self.gathering.balls[member]);
            let track = &mut self.tracks[index];
            track.rattles += extra_rattles;
            let perched = !ball.is_on_cloth() && track.rattles > RATTLES_TO_DEADEN;
            if track.rattles > RATTLES_TO_STOP || (perched && work - track.free_at > MOST_WORK_PERCHED) {
                if !ball.is_on_cloth() {
                    self.remove(index, EventKind::OffTable);
                    continue;
                }
                ball.stop();
            }
            self.launch(index, &ball);
        }
    }
}
