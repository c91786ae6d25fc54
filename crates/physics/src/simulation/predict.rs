//! Finding what happens to a ball next.

use super::{Due, Meeting, Simulation, Track};
use crate::{
    Ball, Motion, Phase,
    approach::Approach,
    bounds::{Grid, Rectangle, pop},
    obstacle::time_to_sink,
    tolerance::{FEW, FOREVER, LEG},
};
use glam::DVec2;

impl Simulation {
    /// Sets a ball off on a new motion from now, and predicts its next event.
    pub(super) fn launch(&mut self, index: usize, ball: &Ball) {
        let track = &mut self.tracks[index];
        let mut duration;
        (track.motion, duration) = Motion::begin(ball, self.now, &self.constants);
        let (motion, mut due) = (&track.motion, Due::Change);
        if motion.phase == Phase::Flying
            && let Some((time, kind)) = self.obstacles.flight_out(motion, ball.radius, self.now + duration)
        {
            (duration, due) = (time - self.now, Due::Exit(kind));
        }

        let mut horizon = shorter(duration, FOREVER);
        let mut ground = Rectangle::swept(motion, horizon, ball.radius);
        let over_lip_at = std::mem::replace(&mut track.over_lip_at, f64::INFINITY);
        let is_safe = motion.phase == Phase::Still && over_lip_at > self.now;
        let grids = if is_safe { &[] } else { &self.obstacles.grids[..] };
        let phase_lasts = duration;
        for (number, grid) in grids.iter().enumerate() {
            let mut near = grid.near(ground);
            while let Some(member) = pop(&mut near) {
                let found = number * Grid::CAPACITY + member;
                let obstacle = &self.obstacles.list[found];
                let Some(mut time) = obstacle.first_contact(motion, ball.radius, horizon) else { continue };
                if obstacle.has_lip && !self.constants.is_ideal() {
                    // A bounce off a jaw does not start its fall afresh.
                    track.over_lip_at = if time == 0.0 { shorter(over_lip_at, self.now) } else { self.now + time };
                    let sunk = track.over_lip_at + time_to_sink(ball.radius, &self.constants) - self.now;
                    match obstacle.drop_time(motion, time, shorter(sunk, phase_lasts)) {
                        Some(drops) if drops <= horizon => time = drops,
                        _ => continue,
                    }
                }
                due = if obstacle.is_pocket() { Due::Exit(obstacle.kind) } else { Due::Obstacle(found) };
                (duration, horizon) = (time, time);
                // The path ends here, which rules out most of the rest.
                ground = Rectangle::swept(motion, horizon, ball.radius);
                near &= grid.near(ground);
            }
        }
        if let Some((time, kind)) = self.obstacles.rolls_out(motion, ball.radius, ground, horizon) {
            (duration, due) = (time, Due::Exit(kind));
        }
        (track.until, track.due, track.version) = (self.now + duration, due, track.version + 1);
        let until = track.until;
        self.keep_path(index);
        if self.tracks.len() > FEW {
            self.predict_leg(index, self.now);
        } else {
            self.predict_meeting(index, ground, until);
        }
    }

    /// Finds the first ball that this one meets by the time `end`, while it covers `ground`.
    #[inline(always)]
    fn predict_meeting(&mut self, index: usize, ground: Rectangle, end: f64) {
        let track = &self.tracks[index];
        let (mut first, mut meeting) = (end, None);
        let horizon = |other: usize, end: f64| shorter(shorter(end, self.tracks[other].until) - self.now, FOREVER);
        let mut try_ball = |other: usize| {
            if let Some(time) = time_to_meet(track, &self.tracks[other], self.now, horizon(other, first)) {
                (first, meeting) = (self.now + time, Some(Meeting { other, version: self.tracks[other].version }));
            }
        };
        if self.tracks.len() <= FEW && self.agenda.is_busy() {
            // Many balls are near and few are met, so sifting them first saves branches that cannot be guessed.
            let mut suspects = 0;
            self.rectangles.overlapping(ground, index, |other| {
                suspects |= u64::from(may_meet(track, &self.tracks[other], self.now, horizon(other, end))) << other;
            });
            std::iter::from_fn(|| pop(&mut suspects)).for_each(try_ball);
        } else {
            self.rectangles.overlapping(ground, index, &mut try_ball);
        }
        self.tracks[index].meeting = meeting;
        self.rectangles.set(index, ground);
        self.agenda.set(index, first);
    }

    /// The time of the next event, and the ball that it happens to.
    #[inline(always)]
    pub(super) fn find_next(&mut self) -> Option<(f64, usize)> {
        loop {
            let (time, index) = self.agenda.first()?;
            let track = &self.tracks[index];
            let is_event = match track.meeting {
                Some(meeting) => self.tracks[meeting.other].version == meeting.version,
                None => time == track.until,
            };
            if is_event {
                return Some((time, index));
            }
            self.predict_again(index, time);
        }
    }

    /// For a ball whose leg ends at `time`, or that was then to meet one that has been knocked off
    /// its course since.
    #[inline(never)]
    fn predict_again(&mut self, index: usize, time: f64) {
        if self.tracks.len() > FEW {
            return self.predict_leg(index, time);
        }
        let Track { ref motion, until, radius, .. } = self.tracks[index];
        self.predict_meeting(index, Rectangle::swept(motion, shorter(until - motion.start, FOREVER), radius), until);
    }

    /// Looks only one leg past the time `from`. In a crowd a whole path would pass near more balls
    /// the more there are, and is mostly cut short anyway.
    #[inline(never)]
    fn predict_leg(&mut self, index: usize, from: f64) {
        let Track { motion, until, radius, .. } = self.tracks[index];
        // Each leg lasts as long as all before it and more, so even an endless run takes few.
        let ahead = (from - motion.start) + LEG * radius / motion.velocity_at(from).length();
        let end = if ahead < FOREVER && from + ahead > from { shorter(from + ahead, until) } else { until };
        let onward =
            Motion { position: motion.position_at(self.now), velocity: motion.velocity_at(self.now), ..motion };
        self.predict_meeting(index, Rectangle::swept(&onward, shorter(end - self.now, FOREVER), radius), end);
    }
}

/// One instruction, where `f64::min` takes five to look for NaN.
#[inline]
fn shorter(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

#[inline(never)]
fn time_to_meet(a: &Track, b: &Track, now: f64, horizon: f64) -> Option<f64> {
    let (reach, a, b) = (a.radius + b.radius, &a.motion, &b.motion);
    if a.phase != Phase::Flying && b.phase != Phase::Flying && a.position.z == b.position.z {
        on_the_cloth(a, b, now).first_contact_with_circle(reach, horizon)
    } else {
        let [a, b] = [a, b].map(|motion| Approach::of(motion).after(now - motion.start));
        a.relative_to(b).first_contact(reach, horizon, |point| point)
    }
}

#[inline(always)]
fn may_meet(a: &Track, b: &Track, now: f64, horizon: f64) -> bool {
    let is_in_the_air = (a.motion.phase == Phase::Flying) | (b.motion.phase == Phase::Flying);
    is_in_the_air | !on_the_cloth(&a.motion, &b.motion, now).surely_misses(a.radius + b.radius, horizon)
}

/// The motion of `a` from `now` on, relative to `b` and seen from above.
#[inline(always)]
fn on_the_cloth(a: &Motion, b: &Motion, now: f64) -> Approach<DVec2> {
    let [a, b] = [a, b].map(|motion| Approach::of(motion).seen_from_above().after(now - motion.start));
    a.relative_to(b)
}
