//! The zone for the cue ball to land in: all that is near its planned end, and serves as well.

use ghostball_rules::{BallId, State};
use glam::DVec2;

use super::{
    estimator::{Estimator, view},
    glance::Glance,
    pots::Cut,
    turned,
};

const RAYS: u32 = 32;
/// Metres: the steps along a ray, and how many there are at most.
const STEP: f64 = 0.01;
const MOST_STEPS: u32 = 40;
/// The cosine of the most by which the cut may differ from the planned one, 15°.
const SAME_ANGLE: f64 = 0.966;
/// The chance of a pot that may be lost, or be given to the opponent.
const LEEWAY: f64 = 0.1;
/// Metres. Closer than this, a cut is anyone's guess.
const CLOSEST: f64 = 0.1;

/// Where the shooter has much the same angle on `ball` for `pocket` as in `planned`, from the same side.
pub fn of_pot(estimator: &Estimator, planned: &State, (ball, pocket): (BallId, usize)) -> Vec<DVec2> {
    let glance = estimator.glance(planned);
    let lane = glance.open_lanes(ball, glance.balls).find(|(lane, _)| lane.pocket == pocket);
    let (Some((lane, _)), Some(end)) = (lane, planned.cue_spot()) else { return Vec::new() };
    let from = |cue| Cut::new(cue, glance.ghost(ball, lane), lane.onward);
    let (wanted, odds) = (from(end), |cut: &Cut| estimator.odds(lane.margin, cut.reach, cut.fullness));
    outline(&glance, end, |cue| {
        let cut = from(cue);
        cut.aim.dot(wanted.aim) >= SAME_ANGLE
            && !cut.is_opposite(&wanted)
            && cut.reach >= CLOSEST.min(wanted.reach)
            && odds(&cut) >= odds(&wanted) - LEEWAY
            && glance.is_clear(cue, cut.ghost, glance.balls - ball)
    })
}

/// Where the player who is to shoot in `planned` sees no more, and has no better pot.
pub fn of_safety(estimator: &Estimator, planned: &State) -> Vec<DVec2> {
    let (Some(end), true) = (planned.cue_spot(), planned.table.has_pockets()) else { return Vec::new() };
    let (seen, offered) = (view(planned), estimator.glance(planned).best_chance());
    outline(&estimator.glance(planned), end, |cue| {
        let mut state = planned.clone();
        state.layout.put(state.cue_ball(), cue);
        view(&state) <= seen && estimator.glance(&state).best_chance() <= offered + LEEWAY
    })
}

/// The furthest spot in each direction from `centre` up to which the cue ball has room, and `serves`.
fn outline(glance: &Glance, centre: DVec2, serves: impl Fn(DVec2) -> bool) -> Vec<DVec2> {
    let edge = DVec2::splat(glance.estimator.diameter / 2.0);
    let has_room = |spot: DVec2| {
        spot.cmpge(edge).all()
            && spot.cmple(glance.estimator.size - edge).all()
            && glance.is_clear(spot, spot, glance.balls)
    };
    let furthest = |ray: u32| {
        let step = turned(DVec2::X * STEP, 360.0 * f64::from(ray) / f64::from(RAYS));
        let spots = (1..=MOST_STEPS).map(|count| centre + step * f64::from(count));
        spots.take_while(|&spot| has_room(spot) && serves(spot)).last().unwrap_or(centre)
    };
    (0..RAYS).map(furthest).collect()
}
