//! What a human meant to play, which no record holds: the same stroke, aimed so that it pots.

use ghostball_rules::{BallId, Declaration, Shot, Simulator, Stage, State};
use glam::DVec2;

use crate::ai::{direct_pots, widest_window};

/// How far a stroke may be off, as ball radii across the line at the ball and at least in degrees,
/// and still have been meant for a pot. One radius turns a straight pot into a cut of 30°.
const WIDEST_MISS: f64 = 1.0;
const LEAST_SPAN: f64 = 1.5;
const AIMS_EACH_SIDE: i32 = 60;

/// `shot` aimed at the middle of the widest range of nearby aims that make its pot: the `known`
/// one, or else the evident one. Nothing if it was no attempt at a pot, or no such aim makes it.
pub fn corrected(
    simulator: &mut Simulator,
    state: &State,
    shot: &Shot,
    known: Option<(BallId, usize)>,
) -> Option<Shot> {
    if state.stage == Stage::Break || matches!(shot.declaration, Declaration::Safety | Declaration::PushOut) {
        return None;
    }
    let cue = shot.place.or(state.cue_spot())?;
    let (ball, pocket) = known.or_else(|| evident_pot(state, cue, shot.stroke.direction()))?;
    let reach = state.layout.spot(ball)?.distance(cue);
    let span = (WIDEST_MISS * state.table.ball_radius() / reach).to_degrees().max(LEAST_SPAN);
    let aimed = |aim: f64| {
        let mut shot = *shot;
        shot.stroke.angle += span * aim / f64::from(AIMS_EACH_SIDE);
        shot
    };
    let pots = |aim| simulator.play(state, &aimed(aim)).pocket_of(ball) == Some(pocket);
    let (middle, width) = widest_window(AIMS_EACH_SIDE, pots);
    (width > 0.0).then(|| aimed(middle))
}

/// The direct pot whose line is nearest to `aim`.
pub fn evident_pot(state: &State, cue: DVec2, aim: DVec2) -> Option<(BallId, usize)> {
    let nearness = |ghost: DVec2| (ghost - cue).normalize_or_zero().dot(aim);
    let nearest = direct_pots(state, cue).into_iter().max_by(|a, b| nearness(a.ghost).total_cmp(&nearness(b.ghost)));
    nearest.map(|pot| (pot.ball, pot.pocket))
}
