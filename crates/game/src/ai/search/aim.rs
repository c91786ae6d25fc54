//! Turning a line into a shot. Squirt, swerve, throw and the cushions all bend the geometry, so
//! the aim is corrected by simulation for each speed and spin.

use ghostball_physics::{EventKind, Stroke};
use ghostball_rules::{Shot, Simulator, random::Random};
use glam::DVec2;
use rand::seq::IndexedRandom;

use super::{
    Search,
    entry::Entry,
    lines::{Approach, Line},
};

/// The hardest that a pot is played, in paces.
const HARDEST: f64 = 6.5;
/// Degrees: the first change of aim, and the largest.
const NUDGE: f64 = 0.04;
const LARGEST_CORRECTION: f64 = 3.0;
const CORRECTIONS: usize = 4;
/// Metres from the middle of the window that are near enough.
const ON_TARGET: f64 = 0.0012;

impl Search<'_> {
    /// One of `approaches`, the easier the likelier, with a random speed and spin.
    pub(super) fn pot(&self, simulator: &mut Simulator, approaches: &[Approach], random: &mut Random) -> Option<Entry> {
        let approach = approaches.choose_weighted(random, |approach| approach.odds * approach.odds).ok()?;
        let stroke = self.any_stroke([self.style.softest, HARDEST], random);
        self.aimed(simulator, approach, stroke)
    }

    /// `stroke`, aimed by the secant method so that the ball heads for the middle of its window.
    pub(super) fn aimed(&self, simulator: &mut Simulator, approach: &Approach, stroke: Stroke) -> Option<Entry> {
        let Approach { line, place, .. } = *approach;
        let stroke = self.sent_toward(stroke, line.ghost - place.or(self.state.cue_spot())?);
        let mut shot = Shot { stroke, place, ..Shot::default() };
        let (mut miss, mut change) = (self.miss(simulator, &shot, &line)?, NUDGE);
        for _ in 0..CORRECTIONS {
            if miss.abs() < ON_TARGET {
                break;
            }
            shot.stroke.angle = (shot.stroke.angle + change).rem_euclid(360.0);
            let last = std::mem::replace(&mut miss, self.miss(simulator, &shot, &line)?);
            if miss == last {
                break;
            }
            change = (change * miss / (last - miss)).clamp(-LARGEST_CORRECTION, LARGEST_CORRECTION);
        }
        self.enter(simulator, shot, Some(line))
    }

    /// The metres by which the ball to be potted will pass its target. The shot is played only
    /// until that ball is on its last straight run. Nothing if it never gets there.
    fn miss(&self, simulator: &mut Simulator, shot: &Shot, line: &Line) -> Option<f64> {
        let ball = line.pot.0;
        let (mut has_hit, mut bounce, mut is_running) = (false, None::<DVec2>, false);
        let mut chord = None;
        simulator.run_until(&self.seen, shot, |event, ids| {
            let (is_own, spot) = (ids[event.ball] == ball, event.position.truncate());
            match event.kind {
                EventKind::Ball(other) if !std::mem::replace(&mut has_hit, true) && ids[other] != line.first => {
                    return true;
                }
                EventKind::Wall(_) if !has_hit => return true,
                EventKind::Ball(other) => is_running = !line.is_bank && (is_own || ids[other] == ball),
                // A ball curves off a cushion until it rolls again.
                EventKind::Rolling if is_own => is_running = bounce.is_some(),
                EventKind::Wall(_) | EventKind::Pocket(_) if is_own => {
                    chord = bounce.replace(spot).map(|from| (from, spot - from));
                }
                _ => {}
            }
            is_running || chord.is_some()
        });
        let running = || {
            let simulation = simulator.simulation();
            let ball = simulation.ball(simulator.ids().iter().position(|&id| id == ball)?, simulation.time());
            is_running.then_some((ball.position.truncate(), ball.velocity.truncate()))
        };
        let (from, heading) = chord.or_else(running)?;
        Some(heading.try_normalize()?.perp_dot(line.target - from))
    }
}
