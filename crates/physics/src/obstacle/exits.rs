//! The ways out of play: down a pocket, over a rail, and past the back of the cushions.

use glam::DVec2;

use super::{Obstacle, Obstacles};
use crate::{
    Bed, Constants, EventKind, Motion, Phase, approach::time_to_close, bounds::Rectangle, equipment::CUSHION_DEPTH,
};

/// Ball radii. A ball that has fallen this far into a pocket cannot climb out over its lip. It is
/// fitted to a side pocket's width for fast balls, in Alciatore's TP 3.7.
const SUNK: f64 = 0.22;

/// The seconds from passing a pocket's lip until a ball is down for good.
pub(crate) fn time_to_sink(radius: f64, constants: &Constants) -> f64 {
    (2.0 * SUNK * radius / constants.gravity).sqrt()
}

impl Obstacle {
    /// When `motion` drops into this pocket, if it does: it is over the hole from `entry`, and has
    /// to be there still when it has `sunk`. All three count from the motion's start.
    pub fn drop_time(&self, motion: &Motion, entry: f64, sunk: f64) -> Option<f64> {
        if sunk <= entry || matches!(motion.phase, Phase::Flying | Phase::Still) {
            return Some(entry);
        }
        (motion.position_at(motion.start + sunk).truncate().distance(self.origin) <= self.radius).then_some(sunk)
    }
}

impl Obstacles {
    fn pocket_near(&self, spot: DVec2, margin: f64) -> Option<EventKind> {
        let is_near = |hole: &&Obstacle| hole.is_pocket() && spot.distance(hole.origin) < hole.radius + margin;
        self.list.iter().find(is_near).map(|hole| hole.kind)
    }

    /// When and how a flight that would land at `landing` ends outside the bed, if it does:
    /// in a pocket if it comes down over one, and otherwise off the table.
    pub fn flight_out(&self, flight: &Motion, radius: f64, landing: f64) -> Option<(f64, EventKind)> {
        let bed = self.bed?;
        let outside = |time: f64| Some(flight.position_at(time).truncate()).filter(|&spot| !bed.contains(spot));
        if let Some(time) = flight.falls_to(bed.rail_height + radius).filter(|&time| time >= flight.start)
            && let Some(spot) = outside(time)
        {
            return Some((time, self.pocket_near(spot, radius).unwrap_or(EventKind::OffTable)));
        }
        // A low hop can leave the bed only between jaws, where there is a shelf to land on.
        self.pocket_near(outside(landing)?, 2.0 * radius).is_none().then_some((landing, EventKind::OffTable))
    }

    /// How long after its start a `motion` on the cloth passes the back of the cushions, if within
    /// `horizon`, in which it covers `ground`. Nothing turns a ball back from there, so it is in
    /// the pocket that it came by, even if it is small enough to have missed the hole.
    #[inline]
    pub fn rolls_out(&self, motion: &Motion, radius: f64, ground: Rectangle, horizon: f64) -> Option<(f64, EventKind)> {
        if self.cloth?.contains(ground) || motion.phase == Phase::Flying {
            return None;
        }
        let time = time_to_leave(self.bed?, motion, horizon)?;
        let spot = motion.position_at(motion.start + time).truncate();
        Some((time, self.pocket_near(spot, CUSHION_DEPTH + radius).unwrap_or(EventKind::OffTable)))
    }
}

#[inline(never)]
fn time_to_leave(bed: Bed, motion: &Motion, horizon: f64) -> Option<f64> {
    let sides = [(DVec2::X, 0.0), (DVec2::Y, 0.0), (DVec2::NEG_X, bed.size.x), (DVec2::NEG_Y, bed.size.y)];
    let times = sides.into_iter().filter_map(|(inward, offset)| {
        let [position, opening, acceleration] =
            [motion.position, motion.velocity, motion.acceleration].map(|vector| vector.truncate().dot(inward));
        let gap = position + offset + CUSHION_DEPTH;
        if gap <= 0.0 { Some(0.0) } else { time_to_close(gap, opening, acceleration, horizon) }
    });
    times.reduce(f64::min)
}
