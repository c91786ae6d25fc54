//! The break. The game's known breaks compete with others of their kind, tried blind with these constants.

use std::ops::Range;

use ghostball_physics::Stroke;
use ghostball_rules::{
    Facts, Shot, Simulator,
    random::{self, Random},
};
use glam::{DVec2, dvec2};
use rand::RngExt;

use super::{Pass, Search, entry::Entry, leaders::LAST_RESORT};
use crate::ai::tactics::BreakShot;

/// Shares of the budget.
const KNOWN: f64 = 0.08;
const BLIND: f64 = 0.16;
const VARIATIONS: [(f64, f64); 4] = [(0.15, 1.6), (0.15, 1.1), (0.14, 0.7), (0.14, 0.45)];
const FINAL: f64 = 0.18;
/// The break of a player who knows no better: nearly full on the front ball.
const PLAIN: BreakShot = BreakShot { from: dvec2(0.99, 0.35), cut: 0.0, speed: 0.85, side: 0.0, top: 0.0 };
/// Ball diameters from the front ball: far enough to miss it and hit the second.
const WIDEST_CUT: f64 = 1.6;
/// The cuts and the paces of a safety.
const THIN: Range<f64> = 0.35..0.95;
const SAFE_PACES: Range<f64> = 1.5..5.0;

impl Search<'_> {
    pub(super) fn best_break(&self) -> Option<Entry> {
        let (known, mut simulator) = (self.tactics.break_shots(), self.simulator.clone());
        let blind = |simulator: &mut Simulator, random: &mut Random| self.blind_break(simulator, random);
        // A search would trade one-pocket's safe break for a gamble on the corner ball, which players do not.
        if !self.style.is_cunning || self.tactics.is_defensive() {
            let mut random = random::generator(self.seed_of(Pass::LINES));
            let is_taught = self.style.plays_position || !self.is_hard_break();
            let sides = self.sides_of(if is_taught { known[0] } else { PLAIN });
            let side = sides[usize::from(!random.random::<bool>()) % sides.len()];
            let habit = self.break_shot(&roughly(side, &mut random));
            let habit = self.forced(&mut simulator, habit, None);
            if self.is_hard_break() || habit.share_made() > 0.0 {
                return Some(habit);
            }
            // On this cloth the habit is a foul.
            return Some(self.shortlist(Pass::SWEEP, LAST_RESORT, blind)?.into_iter().next().unwrap_or(habit));
        }
        let from_both_sides = known.iter().flat_map(|&known| [known, known.mirrored()]);
        let known = from_both_sides.map(|known| self.forced(&mut simulator, self.break_shot(&known), None)).collect();
        let mut leaders = self.halve(known, KNOWN * self.budget, 3, self.seed_of(Pass::POTS))?;
        leaders.extend(self.shortlist(Pass::SWEEP, BLIND * self.budget, blind)?);
        self.refine(leaders, &VARIATIONS, FINAL)?.into_iter().next()
    }

    /// From either side, or with a pocket of its own from the side across from that.
    fn sides_of(&self, known: BreakShot) -> Vec<BreakShot> {
        let (mut sides, table) = (vec![known, known.mirrored()], &self.state.table);
        let is_across =
            |shot: &BreakShot, pocket| (shot.from.y < 0.5) == (table.mouth(pocket).y > table.size().y / 2.0);
        sides.retain(|shot| self.state.own_pocket().is_none_or(|pocket| is_across(shot, pocket)));
        sides
    }

    /// Whether a safety break is the one that players know: off the back row and home to the far end, or else
    /// off the front two rows. The evaluator would settle for any scatter that happened to leave no pot.
    pub(super) fn is_break_off(&self, facts: &Facts) -> bool {
        let (state, on) = (self.state, self.state.layout.among(self.state.balls_on()));
        let back_row = on.map(|(_, spot)| spot.x).fold(0.0, f64::max) - state.table.ball_radius();
        let first = facts.first_hit.lowest().and_then(|ball| state.layout.spot(ball));
        if !self.tactics.breaks_off_the_corner() {
            return first.is_some_and(|spot| spot.x < state.table.foot_spot().x + state.table.reach());
        }
        first.is_some_and(|spot| spot.x > back_row)
            && facts.after.spot(state.cue_ball()).is_some_and(|end| end.x < state.table.head_string())
    }

    /// Any break from the head string, if it does what it is for when played without error.
    fn blind_break(&self, simulator: &mut Simulator, random: &mut Random) -> Option<Entry> {
        let Stroke { side, top, .. } = self.any_stroke([1.0; 2], random);
        let (across, aside): (f64, f64) = (random.random(), random.random_range(-1.0..1.0));
        let (cut, speed) = if !self.is_hard_break() {
            (random.random_range(THIN) * (across - 0.5).signum(), random.random_range(SAFE_PACES))
        } else {
            // Most good breaks are nearly square.
            (WIDEST_CUT * aside * aside.abs(), random.random_range(0.3..1.1))
        };
        let blind = BreakShot { from: dvec2(1.0, across), cut, speed, side, top };
        self.enter(simulator, self.break_shot(&blind), None).filter(|entry| entry.share_made() > 0.0)
    }

    fn break_shot(&self, break_shot: &BreakShot) -> Shot {
        let (state, table) = (self.state, &self.state.table);
        let wish = state.toward_area(break_shot.from * dvec2(table.head_string(), table.size().y));
        let place =
            state.ball_in_hand.map(|_| if state.check_place(wish).is_ok() { wish } else { state.default_place() });
        let from = place.or(state.cue_spot()).unwrap_or(wish);
        let toward = BreakShot::target(&self.seen, from) - from;
        let direction = toward + toward.normalize_or(DVec2::X).perp() * (break_shot.cut * 2.0 * table.ball_radius());
        let unit = BreakShot::unit(state, self.simulator.constants());
        let stroke = Stroke::new(0.0, unit * break_shot.speed).with_tip(break_shot.side, break_shot.top);
        Shot { stroke: self.sent_toward(self.within_reach(stroke), direction), place, ..Shot::default() }
    }
}

/// `habit`, never quite the same.
fn roughly(habit: BreakShot, random: &mut Random) -> BreakShot {
    let BreakShot { from, cut, speed, side, top } = habit;
    let mut near = |usual: f64, most: f64| usual + random.random_range(-most..most);
    let from = dvec2(from.x, near(from.y, 0.015));
    BreakShot {
        from,
        cut: near(cut, 0.02),
        speed: speed * near(1.0, 0.04),
        side: near(side, 0.04),
        top: near(top, 0.04),
    }
}
