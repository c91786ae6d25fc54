//! What a referee sees of a shot. It is gathered from the engine's events, and holds no judgement.

use ghostball_physics::{Event, EventKind, TOUCHING};
use glam::DVec2;

use super::{BallId, BallSet, Layout, Reason};
use crate::rules::{Equipment, tables::pocket_under};

/// Seconds. Contacts this close together happen at the same instant.
const SAME_INSTANT: f64 = 1e-6;
/// Metres. A ball this near a rail or another ball looks frozen to it.
pub const FROZEN: f64 = 1e-4;

#[derive(Clone, Debug, PartialEq)]
pub struct Facts {
    /// What the cue ball hit first: more than one ball if at the same instant.
    pub first_hit: BallSet,
    /// Every ball that the cue ball hit.
    pub hit: BallSet,
    /// What it drove into from touching, at the very start.
    pub pushed: BallSet,
    /// Whether it was past the head string at or before its first hit.
    pub crossed_head_string: bool,
    /// Whether it went over a ball before its first hit.
    pub jumped: bool,
    /// The cushions that it took: in all, before its first hit, and before it hit a second ball.
    pub cushions: u32,
    pub cushions_before_first: u32,
    pub cushions_before_second: Option<u32>,
    /// The balls that reached a rail at or after the first hit.
    pub to_rails: BallSet,
    pub pocketed: BallSet,
    /// Each pocketed ball's pocket, and how many balls had dropped before it.
    drops: [(u8, u8); BallId::COUNT],
    pub off_table: BallSet,
    /// Where the balls stopped.
    pub after: Layout,
    /// Why they were stopped, if they did not stop by themselves.
    pub cut_short: Option<Reason>,
}

impl Facts {
    /// A shot in which nothing was touched.
    pub fn of_nothing(after: Layout) -> Self {
        Self {
            first_hit: BallSet::NONE,
            hit: BallSet::NONE,
            pushed: BallSet::NONE,
            crossed_head_string: false,
            jumped: false,
            cushions: 0,
            cushions_before_first: 0,
            cushions_before_second: None,
            to_rails: BallSet::NONE,
            pocketed: BallSet::NONE,
            drops: [(0, 0); BallId::COUNT],
            off_table: BallSet::NONE,
            after,
            cut_short: None,
        }
    }

    /// Reads the `events` of a shot played from `before`. The engine knew the balls by their
    /// places in `ids`, with the cue ball first.
    pub fn observe(table: &Equipment, before: &Layout, ids: &[BallId], events: &[Event], after: Layout) -> Self {
        let mut facts = Self::of_nothing(after);
        let is_hit = |event: &&Event| event.ball == 0 && matches!(event.kind, EventKind::Ball(_));
        let first_time = events.iter().find(is_hit).map_or(f64::INFINITY, |event| event.time);
        let mut cue_spot = before.spot(ids[0]).unwrap_or_default();

        for (n, event) in events.iter().enumerate() {
            let ball = ids[event.ball];
            if event.ball == 0 && event.time <= first_time {
                let spot = event.position.truncate();
                facts.crossed_head_string |= spot.x >= table.head_string();
                if event.kind == EventKind::Landing || event.position.z > table.ball_radius() {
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
                    if before.spot(ball).is_some_and(|start| start.distance(event.position.truncate()) < 10.0 * FROZEN)
                    {
                        facts.pushed |= ids[other];
                    }
                    if facts.hit.len() > 1 {
                        facts.cushions_before_second.get_or_insert(facts.cushions);
                    }
                }
                EventKind::Wall(wall) if !is_still_frozen(table, before.spot(ball), wall, event, &events[..n]) => {
                    facts.cushions += u32::from(event.ball == 0);
                    if event.time >= first_time - SAME_INSTANT {
                        facts.to_rails |= ball;
                    }
                }
                EventKind::Pocket(pocket) => facts.drop(ball, pocket),
                EventKind::OffTable => facts.off_table |= ball,
                _ => {}
            }
        }
        facts
    }

    /// Notes that the balls were stopped for `reason`. One that was sinking in a pocket is down.
    pub fn stop_short(&mut self, table: &Equipment, reason: Reason) {
        self.cut_short = Some(reason);
        for (ball, spot) in self.after.clone().iter() {
            if let Some(pocket) = pocket_under(table.table(), spot) {
                self.drop(ball, pocket);
            }
        }
    }

    /// Notes that `ball` went into `pocket`, after any others so far.
    pub fn drop(&mut self, ball: BallId, pocket: usize) {
        self.drops[ball.index()] = (pocket as u8, self.pocketed.len() as u8);
        self.pocketed |= ball;
        self.after.remove(ball);
    }

    pub fn pocket_of(&self, ball: BallId) -> Option<usize> {
        self.pocketed.contains(ball).then(|| self.drops[ball.index()].0.into())
    }

    /// The first of `balls` to drop.
    pub fn first_pocketed(&self, balls: BallSet) -> Option<BallId> {
        (self.pocketed & balls).iter().min_by_key(|ball| self.drops[ball.index()].1)
    }

    /// The balls that left the table, by a pocket or over a rail.
    pub fn down(&self) -> BallSet {
        self.pocketed | self.off_table
    }
}

/// Whether the ball of `contact` began frozen to `wall` and has not been seen away from it since.
fn is_still_frozen(table: &Equipment, start: Option<DVec2>, wall: usize, contact: &Event, earlier: &[Event]) -> bool {
    let is_on_wall = |spot: DVec2| table.table().walls[wall].distance(spot) < table.ball_radius() + FROZEN;
    let own = |event: &&Event| event.ball == contact.ball;
    // A meeting of two balls gives the position of only the first. For the second, the run up to
    // the wall tells; spin that curves a ball back makes that up to four times the true distance.
    let last = || earlier.iter().rfind(|event| own(event) || event.kind == EventKind::Ball(contact.ball));
    let is_far_meeting = |event: &Event| !own(&event) && contact.speed * (contact.time - event.time) > 4.0 * FROZEN;
    start.is_some_and(is_on_wall)
        && earlier.iter().filter(own).all(|event| is_on_wall(event.position.truncate()))
        && !last().is_some_and(is_far_meeting)
}

/// Whether a flight from `from` to the place of `end` covered ground that only a jump could.
fn passes_over(table: &Equipment, before: &Layout, cue_ball: BallId, from: DVec2, end: &Event) -> bool {
    let to = end.position.truncate();
    let flight = ghostball_physics::Wall::new(from, to);
    let reach = 2.0 * table.ball_radius() - TOUCHING;
    // Coming down on the near side of a ball is not going over it.
    let is_behind = |spot: DVec2| (to - spot).dot(to - from) > 0.0;
    before.iter().any(|(ball, spot)| ball != cue_ball && flight.distance(spot) < reach && is_behind(spot))
}
