//! Which kinds of shot a player considers: pots, safeties, and at the last a foul.

use ghostball_rules::{
    Simulator,
    random::{self, Random},
};

use super::{Pass, Search, entry::Entry, lines::Line};

/// Shares of the budget. Safeties get less when a pot is nearly sure.
const POTS: f64 = 0.35;
const SWEEP: f64 = 0.45;
const SWEEP_BESIDE_A_SURE_POT: f64 = 0.08;
const SURE: f64 = 0.93;
/// The chance of a pot that even a player with the greatest taste for safety takes on.
const LIKELY: f64 = 0.85;
/// The steps that even the most hurried player spends looking for a legal hit, and then for a cheap foul.
pub const LAST_RESORT: f64 = 3_000.0;

impl Search<'_> {
    /// The best of the planned pots, and of a sweep for everything else. There is always one.
    pub(super) fn first_leaders(&self) -> Option<Vec<Entry>> {
        let mut leaders = self.planned_pots(Pass::POTS, |_| true)?;
        let sweep = |simulator: &mut Simulator, random: &mut Random| self.sweep(simulator, random);
        if leaders.is_empty() || self.style.is_cunning || (self.style.plays_position && self.tactics.is_defensive()) {
            let is_sure = leaders.first().is_some_and(|best| best.share_made() >= SURE);
            let share = if is_sure { SWEEP_BESIDE_A_SURE_POT } else { SWEEP };
            let share = if self.has_pockets() { share } else { self.style.carom_sweep };
            let wanted = |simulator: &mut Simulator, random: &mut Random| {
                sweep(simulator, random).filter(|entry| !(self.always_attacks() && entry.is_safety()))
            };
            leaders.extend(self.shortlist(Pass::SWEEP, share * self.budget, wanted)?);
        }
        if leaders.is_empty() {
            leaders = self.shortlist(Pass::LAST_RESORT, LAST_RESORT, sweep)?;
        }
        if leaders.is_empty() {
            leaders =
                self.shortlist(Pass::FOULS, LAST_RESORT, |simulator, random| Some(self.way_out(simulator, random)))?;
        }
        Some(leaders)
    }

    /// At three-cushion a player who knows position defends with what a miss leaves, and not by giving a point up.
    pub(super) fn always_attacks(&self) -> bool {
        self.style.plays_position && !self.has_pockets()
    }

    fn planned_pots(&self, pass: Pass, wanted: fn(&Line) -> bool) -> Option<Vec<Entry>> {
        let lines = self.lines(wanted, &mut random::generator(self.seed_of(Pass::LINES)));
        if lines.is_empty() {
            return Some(Vec::new());
        }
        self.shortlist(pass, POTS * self.budget, |simulator, random| self.pot(simulator, &lines, random))
    }

    /// A banker takes any fair bank. A careful player turns down a doubtful pot or point, and a bold one the safety.
    pub(super) fn to_taste(&self, mut leaders: Vec<Entry>) -> Option<Vec<Entry>> {
        let taste = &self.player;
        if taste.banks > 0.0 {
            let mut banks = self.planned_pots(Pass::BANKS, |line| line.is_bank)?;
            banks.retain(|bank| 1.0 - bank.share_made() < taste.banks);
            if !banks.is_empty() {
                return Some(banks);
            }
        }
        let likeliest = leaders.iter().filter(|entry| !entry.is_safety()).map(Entry::share_made).reduce(f64::max);
        match likeliest {
            Some(chance) if chance < LIKELY * taste.safety => {
                let safety = |simulator: &mut Simulator, random: &mut Random| {
                    self.sweep(simulator, random).filter(Entry::is_safety)
                };
                let safeties = self.shortlist(Pass::SAFETIES, SWEEP * self.budget, safety)?;
                return Some(if safeties.is_empty() { leaders } else { safeties });
            }
            Some(chance) if taste.safety < 0.0 && chance >= LIKELY * (1.0 + taste.safety) => {
                leaders.retain(|entry| !entry.is_safety())
            }
            _ => leaders.retain(|entry| entry.is_safety() || entry.share_made() >= LIKELY * taste.safety),
        }
        Some(leaders)
    }
}
