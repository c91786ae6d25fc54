//! The break in pool. No single trial says much about a break, so a few are tried at length: the
//! game's known ones, and variations on them for this rack and these constants.

use ghostball_physics::Stroke;
use glam::{DVec2, dvec2};
use rand::RngExt;

use super::{Pass, Search, entry::Entry};
use crate::{
    ai::tactics::BreakShot,
    random::{self, Random},
    rules::{Shot, TOP_SPEED},
};

/// A break takes some fifteen times the steps of another shot, and decides more.
const BUDGET: f64 = 4.0;
/// The steps that it takes to tell one more break from the others.
const STEPS_EACH: f64 = 35_000.0;
/// The break of a player who knows no better: nearly full on the front ball.
const PLAIN: BreakShot = BreakShot { from: dvec2(0.99, 0.35), cut: 0.0, speed: 0.85, side: 0.0, top: 0.0 };

impl Search<'_> {
    pub(super) fn best_break(&self) -> Option<Vec<Entry>> {
        let (budget, seed) = (BUDGET * self.budget, self.seed_of(Pass::Sweep));
        let known = if self.style.plays_position { self.tactics.break_shots() } else { &[PLAIN] };
        let mut random = random::generator(seed);
        let entry = |(n, break_shot)| {
            let reach = if n < known.len() && self.style.is_cunning { 0.0 } else { 1.0 };
            self.forced(&mut self.simulator.clone(), self.break_shot(break_shot, reach, &mut random), None)
        };
        let entries = known.iter().cycle().enumerate().take(1 + (budget / STEPS_EACH) as usize).map(entry).collect();
        self.halve(entries, budget, 1, self.seed_of(Pass::Final))
    }

    /// `break_shot` from either side of the table, changed by up to `reach`.
    fn break_shot(&self, break_shot: &BreakShot, reach: f64, random: &mut Random) -> Shot {
        let (state, table) = (self.state, self.state.table);
        let hand = if random.random() { 1.0 } else { -1.0 };
        let mut change = |most: f64| reach * random.random_range(-most..most);
        let across = 0.5 + hand * (break_shot.from.y + change(0.015) - 0.5);
        let wish = state.toward_area(dvec2(break_shot.from.x * table.head_string(), across * table.size().y));
        let place =
            state.ball_in_hand.map(|_| if state.check_place(wish).is_ok() { wish } else { state.default_place() });
        let cue = place.or(state.cue_spot()).unwrap_or(wish);

        let front = state.layout.among(state.balls_on()).map(|(_, spot)| spot).min_by(|a, b| a.x.total_cmp(&b.x));
        let toward = front.unwrap_or(table.foot_spot()) - cue;
        let aside = hand * (break_shot.cut + change(0.06)) * 2.0 * table.ball_radius();
        let stroke = Stroke::new(0.0, TOP_SPEED * (break_shot.speed + change(0.06)))
            .with_tip(hand * (break_shot.side + change(0.08)), break_shot.top + change(0.08));
        let direction = toward + toward.normalize_or(DVec2::X).perp() * aside;
        Shot { stroke: self.sent_toward(self.within_reach(stroke), direction), place, ..Shot::default() }
    }
}
