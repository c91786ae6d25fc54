//! What a referee sees of a shot. It is gathered from the engine's events, and holds no judgement.

use ghostball_physics::{Event, EventKind, LOOKS_FROZEN, TOUCHING};
use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::{BallId, BallSet, Equipment, Layout, Reason, tables::pocket_under};

/// Seconds. Contacts this close together happen at the same instant.
const SAME_INSTANT: f64 = 1e-6;
/// Seconds. A cue ball that touches a cushion and meets it this soon was played into it, and not along it.
const AT_ONCE: f64 = 0.02;
/// Metres of a ball that the cue ball has to be over, as it hits it, in order to clip it.
const LEAST_CLIP: f64 = 1e-3;
/// Metres. A ball that meets a wall this nearly a radius from an end of the table has met that end's cushion.
const AT_THE_END: f64 = 3e-3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Facts {
    /// What the cue ball hit first: more than one ball if at the same instant.
    pub first_hit: BallSet,
    /// Every ball that the cue ball hit.
    pub hit: BallSet,
    /// What it drove into from touching, at the very start.
    pub pushed: BallSet,
    /// Whether the cue hit it twice, or pushed it into a ball that it was not touching.
    pub double_hit: bool,
    /// Whether it was past the head string at or before its first hit.
    pub crossed_head_string: bool,
    /// Whether it was at any time.
    pub left_kitchen: bool,
    /// Whether it went over a ball before its first hit.
    pub jumped: bool,
    /// Whether it hit its first ball from the air, and came down beyond it.
    pub clipped: bool,
    /// Whether it was played straight into a cushion that it was touching.
    pub into_cushion: bool,
    /// The balls that were seen behind the head string, and in the head half of the table, before they stopped.
    pub behind_line: BallSet,
    pub behind_middle: BallSet,
    /// The cushions that it took: in all, before its first hit, and before it hit a second ball.
    pub cushions: u32,
    pub cushions_before_first: u32,
    pub cushions_before_second: Option<u32>,
    /// Those of them that were the foot cushion, and the head cushion.
    pub foot_cushions: u32,
    pub head_cushions: u32,
    /// The balls that reached a rail at or after the first hit.
    pub to_rails: BallSet,
    pub pocketed: BallSet,
    /// The same in the order in which they dropped, each with its pocket.
    drops: Vec<(BallId, usize)>,
    pub off_table: BallSet,
    /// Where the balls stopped.
    pub after: Layout,
    /// Why they were stopped, if they did not stop by themselves.
    pub cut_short: Option<Reason>,
}

impl Facts {
    /// A shot in which nothing was touched.
    pub fn of_nothing(after: Layout) -> Self {
        Self { after, ..Self::default() }
    }

    /// Reads the `events` of a shot played from `before`. The engine knew the balls by their
    /// places in `ids`, with the cue ball first.
    pub fn observe(table: &Equipment, before: &Layout, ids: &[BallId], events: &[Event], after: Layout) -> Self {
        let mut facts = Self::of_nothing(after);
        let is_hit = |event: &Event| event.ball == 0 && matches!(event.kind, EventKind::Ball(_));
        let first_hit = events.iter().position(is_hit);
        let first_time = first_hit.map_or(f64::INFINITY, |n| events[n].time);
        facts.clipped = first_hit.is_some_and(|n| lands_beyond(table, before, ids, &events[n..]));
        let (line, middle) = (table.head_string(), table.size().x / 2.0);
        let mut cue_spot = before.spot(ids[0]).unwrap_or_default();
        facts.left_kitchen = facts.after.spot(ids[0]).is_some_and(|spot| spot.x >= line)
            || events.iter().any(|event| event.ball == 0 && event.position.x >= line);

        for (n, event) in events.iter().enumerate() {
            let (ball, spot) = (ids[event.ball], event.position.truncate());
            facts.behind_line |= if spot.x < line { ball.into() } else { BallSet::NONE };
            facts.behind_middle |= if spot.x < middle { ball.into() } else { BallSet::NONE };
            if event.ball == 0 && event.time <= first_time {
                facts.crossed_head_string |= spot.x >= line;
                if event.kind == EventKind::Landing || event.position.z > table.radius_of(ball) {
                    facts.jumped |= passes_over(table, before, ids[0], cue_spot, event);
                }
                cue_spot = spot;
            }
            match event.kind {
                EventKind::Ball(other) if event.ball == 0 => {
                    facts.hit |= ids[other];
                    if event.time <= first_time + SAME_INSTANT {
                        facts.first_hit |= ids[other];
                        facts.cushions_before_first = facts.cushions;
                    }
                    if before.spot(ball).is_some_and(|start| start.distance(spot) < 10.0 * LOOKS_FROZEN) {
                        facts.pushed |= ids[other];
                    }
                    if facts.hit.len() > 1 {
                        facts.cushions_before_second.get_or_insert(facts.cushions);
                    }
                }
                EventKind::Wall(wall) if is_still_frozen(table, before, ball, wall, event, &events[..n]) => {
                    facts.into_cushion |= event.ball == 0 && event.time < first_time.min(AT_ONCE);
                }
                EventKind::Wall(_) => {
                    if event.ball == 0 {
                        let is_at_end = |room: f64| u32::from((room - table.radius_of(ball)).abs() < AT_THE_END);
                        facts.cushions += 1;
                        facts.foot_cushions += is_at_end(table.size().x - spot.x);
                        facts.head_cushions += is_at_end(spot.x);
                    }
                    if event.time >= first_time - SAME_INSTANT {
                        facts.to_rails |= ball;
                    }
                }
                EventKind::Pocket(pocket) => facts.drop(ball, pocket),
                EventKind::OffTable => facts.off_table |= ball,
                EventKind::DoubleHit => facts.double_hit = true,
                _ => {}
            }
        }
        facts
    }

    /// Notes that the balls were stopped for `reason`. One that was sinking in a pocket is down, and one in the
    /// air with no free cloth below it is off the table. `height` is given each one's place in `ids`.
    pub fn stop_short(&mut self, table: &Equipment, reason: Reason, ids: &[BallId], height: impl Fn(usize) -> f64) {
        self.cut_short = Some(reason);
        for (ball, spot) in self.after.clone().iter() {
            if let Some(pocket) = pocket_under(table.table(), spot) {
                self.drop(ball, pocket);
            }
        }

        for (index, &ball) in ids.iter().enumerate() {
            let Some(spot) = self.after.spot(ball) else { continue };
            let radius = table.radius_of(ball);
            let is_over_a_ball = self
                .after
                .iter()
                .any(|(other, at)| other != ball && at.distance(spot) < radius + table.radius_of(other));
            if height(index) > radius && (is_over_a_ball || !table.has_room_for(ball, spot)) {
                self.off_table |= ball;
                self.after.remove(ball);
            }
        }
    }

    /// Notes that `ball` went into `pocket`, after any others so far.
    pub fn drop(&mut self, ball: BallId, pocket: usize) {
        self.drops.push((ball, pocket));
        self.pocketed |= ball;
        self.after.remove(ball);
    }

    pub fn pocket_of(&self, ball: BallId) -> Option<usize> {
        self.pots(ball.into()).next().map(|(_, pocket)| pocket)
    }

    /// The first of `balls` to drop.
    pub fn first_pocketed(&self, balls: BallSet) -> Option<BallId> {
        self.pots(balls).next().map(|(ball, _)| ball)
    }

    /// Those of `balls` that dropped, in order, with their pockets.
    pub fn pots(&self, balls: BallSet) -> impl Iterator<Item = (BallId, usize)> {
        self.drops.iter().copied().filter(move |&(ball, _)| balls.contains(ball))
    }

    /// The object balls that got to the head side of `x`: those `seen` there, and those that stopped there.
    pub fn passed(&self, seen: BallSet, x: f64) -> BallSet {
        let stopped = self.after.iter().filter(|(_, spot)| spot.x < x).map(|(ball, _)| ball);
        (seen | stopped.collect::<BallSet>()) - BallId::CUE
    }

    /// The balls that left the table, by a pocket or over a rail.
    pub fn down(&self) -> BallSet {
        self.pocketed | self.off_table
    }
}

/// Whether the ball of `contact` began frozen to `wall` and has not been seen away from it since.
fn is_still_frozen(
    table: &Equipment,
    before: &Layout,
    ball: BallId,
    wall: usize,
    contact: &Event,
    earlier: &[Event],
) -> bool {
    let is_on_wall = |spot: DVec2| table.table().walls[wall].distance(spot) < table.radius_of(ball) + LOOKS_FROZEN;
    let own = |event: &&Event| event.ball == contact.ball;
    // A meeting of two balls gives the position of only the first. For the second, the run up to
    // the wall tells; spin that curves a ball back makes that up to four times the true distance.
    let last = || earlier.iter().rfind(|event| own(event) || event.kind == EventKind::Ball(contact.ball));
    let is_far_meeting =
        |event: &Event| !own(&event) && contact.speed * (contact.time - event.time) > 4.0 * LOOKS_FROZEN;
    before.spot(ball).is_some_and(is_on_wall)
        && earlier.iter().filter(own).all(|event| is_on_wall(event.position.truncate()))
        && !last().is_some_and(is_far_meeting)
}

/// Whether a flight from `from` to the place of `end` covered ground that only a jump could.
fn passes_over(table: &Equipment, before: &Layout, cue_ball: BallId, from: DVec2, end: &Event) -> bool {
    let to = end.position.truncate();
    let flight = ghostball_physics::Wall::new(from, to);
    let reach = table.reach() - TOUCHING;
    // Coming down on the near side of a ball is not going over it.
    let is_behind = |spot: DVec2| (to - spot).dot(to - from) > 0.0;
    before.iter().any(|(ball, spot)| ball != cue_ball && flight.distance(spot) < reach && is_behind(spot))
}

/// Whether the cue ball, in the hit that `events` begin with, was over part of the other ball, and
/// then landed on the far side of where that had got to.
fn lands_beyond(table: &Equipment, before: &Layout, ids: &[BallId], events: &[Event]) -> bool {
    let (hit, later) = (&events[0], &events[1..]);
    let EventKind::Ball(other) = hit.kind else { return false };
    let Some(spot) = before.spot(ids[other]) else { return false };
    let (toward, distance) = (spot - hit.position.truncate()).normalize_and_length();
    if distance > table.reach() - LEAST_CLIP {
        return false;
    }
    let Some(landing) = later.iter().find(|event| event.ball == 0 && event.kind == EventKind::Landing) else {
        return false;
    };
    // The ball is taken to run evenly to wherever it is next seen.
    let seen = later.iter().find(|event| event.ball == other && event.time >= landing.time);
    let share = |seen: &Event| (landing.time - hit.time) / (seen.time - hit.time).max(SAME_INSTANT);
    let then = seen.map_or(spot, |seen| spot.lerp(seen.position.truncate(), share(seen)));
    (landing.position.truncate() - then).dot(toward) > 0.0
}
