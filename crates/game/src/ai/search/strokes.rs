//! The strokes that a player can make, and small changes to them.

use ghostball_physics::{Constants, Model, Stroke};
use ghostball_rules::{BallId, Equipment, Shot, Simulator, TIP_ERROR, TOP_SPEED, random::Random};
use glam::{DVec2, dvec2};
use rand::RngExt;
use rand_distr::StandardNormal;

use super::{Search, entry::Entry};
use crate::ai::{angle_of, turned};

/// Standard deviations of tip error to keep between the tip and a miscue.
const MISCUE_ROOM: f64 = 3.0;
/// The share of strokes that are tried without side.
const ON_THE_CENTRE_LINE: f64 = 0.5;

/// m/s. The stroke that rolls a ball the length of `table`, kept to where a range of strokes
/// around it can be played.
pub fn pace(table: &Equipment, constants: &Constants) -> f64 {
    let rolling = (2.0 * constants.rolling_friction * constants.gravity * table.size().x).sqrt();
    let struck = Stroke::new(0.0, 1.0).strike(&table.ball_at(BallId::CUE, DVec2::ZERO), constants).velocity.length();
    let kept = if constants.model == Model::Ideal { 1.0 } else { 5.0 / 7.0 };
    (rolling / (struck * kept)).clamp(0.2, TOP_SPEED / 2.0)
}

/// A number from `least` to `most`, as likely to double as to halve.
fn log_uniform([least, most]: [f64; 2], random: &mut Random) -> f64 {
    least * libm::pow(most / least, random.random())
}

impl Search<'_> {
    /// An unaimed stroke with a speed within `paces`, and any spin that this player uses.
    pub(super) fn any_stroke(&self, paces: [f64; 2], random: &mut Random) -> Stroke {
        let speeds = paces.map(|paces| (paces * self.pace).min(TOP_SPEED));
        let tip = DVec2::from([(); 2].map(|()| random.random_range(-1.0..1.0))) * self.most_spin();
        // Three-cushion is played with side. Other games seldom need it.
        let side = if self.has_pockets() && random.random_bool(ON_THE_CENTRE_LINE) { 0.0 } else { tip.x };
        self.within_reach(Stroke::new(0.0, log_uniform(speeds, random)).with_tip(side, tip.y))
    }

    fn most_spin(&self) -> DVec2 {
        let is_ideal = self.simulator.constants().model == Model::Ideal;
        if is_ideal { DVec2::ZERO } else { dvec2(self.style.side, self.style.top) }
    }

    pub(super) fn may_raise_the_cue(&self) -> bool {
        self.style.is_cunning && self.most_spin() != DVec2::ZERO
    }

    /// The nearest stroke that this player would try, and the referee accept.
    pub(super) fn within_reach(&self, stroke: Stroke) -> Stroke {
        let safe =
            Stroke::MISCUE_OFFSET - MISCUE_ROOM * self.noise * TIP_ERROR / self.state.table.radius_of(BallId::CUE);
        let tip = dvec2(stroke.side, stroke.top).clamp(-self.most_spin(), self.most_spin());
        let tip = tip.clamp_length_max(safe.max(0.0));
        Stroke::new(stroke.angle, stroke.speed.clamp(0.01, TOP_SPEED))
            .with_tip(tip.x, tip.y)
            .with_elevation(stroke.elevation.clamp(0.0, Stroke::MOST_ELEVATION))
    }

    /// `stroke` aimed so that the cue ball sets off along `direction`, allowing for squirt.
    pub(super) fn sent_toward(&self, mut stroke: Stroke, direction: DVec2) -> Stroke {
        stroke.angle = 0.0;
        let struck = stroke.strike(&self.state.table.ball_at(BallId::CUE, DVec2::ZERO), self.simulator.constants());
        stroke.angle = angle_of(dvec2(struck.velocity.x, -struck.velocity.y).rotate(direction));
        stroke
    }

    /// A shot near that of `entry`; `reach` scales how near.
    pub(super) fn vary(
        &self,
        simulator: &mut Simulator,
        entry: &Entry,
        reach: f64,
        random: &mut Random,
    ) -> Option<Entry> {
        let reach = reach * log_uniform([0.3, 1.5], random);
        let mut change = |size: f64| reach * size * random.sample::<f64, _>(StandardNormal);
        let Shot { stroke, place, declaration } = entry.shot;
        let old = stroke.with_elevation(entry.chosen_elevation);
        let speed = (old.speed * (1.0 + change(0.12))).max(old.speed.min(self.style.softest * self.pace));
        let stroke = Stroke::new(old.angle, speed)
            .with_tip(if old.side == 0.0 { 0.0 } else { old.side + change(0.1) }, old.top + change(0.1))
            .with_elevation(if old.elevation > 0.0 { old.elevation + change(3.0) } else { 0.0 });
        let stroke = self.within_reach(stroke);
        let moved = place.map(|spot| self.state.toward_area(spot + dvec2(change(0.03), change(0.03))));
        if let Some(line) = entry.line {
            return self.aimed(simulator, &self.approach(line, moved)?, stroke);
        }
        // From a new place it aims at the same point, as far off as the ball that it hit.
        let struck = old.strike(&self.state.table.ball_at(BallId::CUE, DVec2::ZERO), self.simulator.constants());
        let mut direction = struck.velocity.truncate().normalize_or(DVec2::X);
        if let (Some(from), Some(to)) = (place, moved) {
            self.state.check_place(to).ok()?;
            let ball = entry.manner.0.and_then(|ball| self.state.layout.spot(ball));
            direction = from + direction * ball.map_or(1.0, |ball| ball.distance(from)) - to;
        }
        let stroke = self.sent_toward(stroke, turned(direction, change(0.4)));
        self.enter(simulator, Shot { stroke, place: moved, declaration }, None)
    }
}
