//! Collecting every ball and obstacle that shares a blow: those that touch, and those whose gaps
//! it would close.

use crate::impact::cluster::fifth_power;
use glam::DVec3;

use super::{Simulation, Track};
use crate::{
    Ball, Constants, EventKind,
    bounds::Rectangle,
    impact::Contact,
    obstacle::Obstacle,
    tolerance::{FROZEN, GENTLE_SPEED, NOISE_SPEED, WIDEST_GAP},
};

/// Two obstacles whose normals agree this well are one surface, as at a joint between walls.
const SAME_NORMAL: f64 = 1.0 - 1e-8;

/// The balls and contacts of one impact. The contact that came due is the first.
#[derive(Clone, Default)]
pub(super) struct Gathering {
    /// Each ball's index in the simulation.
    pub members: Vec<usize>,
    pub balls: Vec<Ball>,
    pub contacts: Vec<Contact>,
    /// What each contact's ball touches, and how fast they were closing.
    pub touches: Vec<(EventKind, f64)>,
    blow: Blow,
}

/// The impact on the first contact, as it would go alone.
#[derive(Clone, Copy, Default)]
struct Blow {
    /// It is 0 where only things that touch share the blow.
    duration_to_the_fifth: f64,
    /// What it adds on average, while it lasts, to the velocity of each of its one or two balls.
    kicks: [DVec3; 2],
    /// m/s: the larger of those.
    speed: f64,
}

impl Blow {
    fn on(contact: &Contact, balls: &[Ball], constants: &Constants) -> Self {
        let closing = contact.closing(balls);
        if constants.is_ideal() || closing < GENTLE_SPEED {
            return Self::default();
        }
        let impulse = closing / contact.inverse_mass(balls);
        let speeds =
            [Some(contact.ball), contact.other].map(|ball| ball.map_or(0.0, |ball| impulse / balls[ball].mass));
        Self {
            duration_to_the_fifth: contact.duration_to_the_fifth(balls, constants),
            kicks: [contact.normal * speeds[0], contact.normal * -speeds[1]],
            speed: speeds[0].max(speeds[1]),
        }
    }

    /// Whether a `gap` that closes at `speed` is gone before the blow is over.
    fn outlasts(&self, gap: f64, speed: f64) -> bool {
        fifth_power(gap) <= self.duration_to_the_fifth * fifth_power(speed.max(0.0))
    }
}

impl Gathering {
    /// How many of the members made the first contact.
    #[inline]
    pub fn makers(&self) -> usize {
        1 + usize::from(self.contacts[0].other.is_some())
    }

    #[inline]
    fn admit(&mut self, index: usize, ball: Ball) -> usize {
        self.members.push(index);
        self.balls.push(ball);
        self.members.len() - 1
    }

    #[inline(always)]
    fn add(&mut self, mut contact: Contact, kind: EventKind, tracks: &[Track]) {
        let acceleration = |member: usize| tracks[self.members[member]].motion.acceleration;
        let relative = acceleration(contact.ball) - contact.other.map_or(DVec3::ZERO, acceleration);
        contact.pressed = relative.dot(contact.normal) < -NOISE_SPEED;
        self.touches.push((kind, contact.closing(&self.balls)));
        self.contacts.push(contact);
    }

    /// Whether the blow could close a `gap` that is already `closing`, were it passed on whole.
    fn could_close(&self, gap: f64, closing: f64) -> bool {
        gap <= FROZEN || self.blow.outlasts(gap, self.blow.speed + closing.max(0.0))
    }

    /// Whether the first contact's impact is over before any other gap has closed.
    fn is_lone(&self) -> bool {
        let kick = |member: usize| if member < self.makers() { self.blow.kicks[member] } else { DVec3::ZERO };
        self.contacts.iter().zip(&self.touches).skip(1).all(|(contact, (_, closing))| {
            let added = (contact.other.map_or(DVec3::ZERO, kick) - kick(contact.ball)).dot(contact.normal);
            !self.blow.outlasts(contact.gap, closing + added.max(0.0))
        })
    }

    #[inline(never)]
    fn add_ball_if_near(&mut self, member: usize, index: usize, tracks: &[Track], now: f64) {
        let (ball, track) = (&self.balls[member], &tracks[index]);
        let Some(offset) = track.near(ball, now) else { return };
        let (distance, radii) = (offset.length(), ball.radius + track.radius);
        let closing = (track.motion.velocity_at(now) - ball.velocity).dot(offset) / distance;
        if self.could_close(distance - radii, closing) {
            let known = self.members.iter().position(|&known| known == index);
            let other = known.unwrap_or_else(|| self.admit(index, track.ball_at(now)));
            let contact = Contact::between(&self.balls, member, other).across(distance - radii);
            self.add(contact, EventKind::Ball(index), tracks);
        }
    }

    #[inline(never)]
    fn add_obstacle_if_near(&mut self, member: usize, obstacle: &Obstacle, tracks: &[Track]) {
        let Ball { radius, velocity, .. } = self.balls[member];
        let (gap, normal) = obstacle.gap_to(&self.balls[member]);
        if gap > FROZEN + WIDEST_GAP * radius {
            return;
        }
        // A cushion and its jaw are one surface, of which only the nearer part can be met.
        let is_own = |known: &Contact| known.ball == member && known.other.is_none();
        let is_behind = |known: &Contact, far: f64, near: f64| {
            is_own(known) && (radius + far) * known.normal.dot(normal) > (radius + near) * SAME_NORMAL
        };
        if self.contacts.iter().any(|known| is_behind(known, gap.max(0.0), known.gap))
            || !self.could_close(gap, -velocity.dot(normal))
        {
            return;
        }
        let contact = Contact::fixed(&self.balls, member, normal, obstacle).across(gap);
        let hidden = |known: &Contact| known.gap > 0.0 && is_behind(known, known.gap + FROZEN, contact.gap);
        if let Some(place) = self.contacts.iter().position(hidden) {
            self.contacts.remove(place);
            self.touches.remove(place);
        }
        self.add(contact, obstacle.kind, tracks);
    }

    /// Drops the contacts that are not closing, except the first.
    pub fn keep_closing(&mut self) {
        let mut closing = self.touches.iter().enumerate().map(|(n, touch)| n == 0 || touch.1 > NOISE_SPEED);
        self.contacts.retain(|_| closing.next() == Some(true));
        let mut first = true;
        self.touches.retain(|touch| std::mem::take(&mut first) || touch.1 > NOISE_SPEED);
    }

    #[inline]
    fn truncate(&mut self, members: usize, contacts: usize) {
        self.members.truncate(members);
        self.balls.truncate(members);
        self.contacts.truncate(contacts);
        self.touches.truncate(contacts);
    }
}

/// What a ball has just run into.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Struck {
    Ball(usize),
    Obstacle(usize),
}

impl Simulation {
    /// Gathers the contact that is due, as the first, and then all that share its blow.
    #[inline]
    pub(super) fn gather(&mut self, index: usize, struck: Struck) {
        let Self { gathering, tracks, obstacles, rectangles, now, constants, .. } = self;
        gathering.truncate(0, 0);

        let ball = tracks[index].ball_at(*now);
        gathering.admit(index, ball);
        match struck {
            Struck::Ball(other) => {
                gathering.admit(other, tracks[other].ball_at(*now));
                gathering.add(Contact::between(&gathering.balls, 0, 1), EventKind::Ball(other), tracks);
            }
            Struck::Obstacle(obstacle) => {
                let obstacle = &obstacles.list[obstacle];
                let contact = Contact::fixed(&gathering.balls, 0, obstacle.gap_to(&ball).1, obstacle);
                gathering.add(contact, obstacle.kind, tracks);
            }
        }

        gathering.blow = Blow::on(&gathering.contacts[0], &gathering.balls, constants);
        let (mut member, makers) = (0, gathering.members.len());
        while member < gathering.members.len() {
            let (own_index, around) =
                (gathering.members[member], Rectangle::within_a_blow_of(&gathering.balls[member]));
            let is_first = |found: Struck| member == 0 && found == struck;
            obstacles.near(around, |found| {
                if !is_first(Struck::Obstacle(found)) && !obstacles.list[found].is_pocket() {
                    gathering.add_obstacle_if_near(member, &obstacles.list[found], tracks);
                }
            });
            rectangles.overlapping(around, own_index, |found| {
                if !is_first(Struck::Ball(found)) {
                    gathering.add_ball_if_near(member, found, tracks, *now);
                }
            });
            // No later member needs to find this one, and until it sets off again nothing may meet it on its old motion.
            rectangles.set(own_index, Rectangle::EMPTY);
            member += 1;
            if member == makers && gathering.is_lone() {
                gathering.truncate(makers, 1);
            }
        }
    }
}
