//! Successive halving: every shot that is still in gets the same draws, the worse
//! half drops out, and the rest share the next round's steps.

use ghostball_rules::{Simulator, StrokeError, random};

use super::{Search, draws::Draw, entry::Entry};

/// The best shot of this many ideas stays in to the end, so that there are others to show, and
/// so that variations of one lucky shot cannot crowd out the rest.
const IDEAS: usize = 3;
const MOST_TRIALS_A_ROUND: usize = 400;

impl Search<'_> {
    /// Tries `entries` for about `steps`, down to `places` and the best of the other ideas.
    pub(super) fn halve(&self, mut entries: Vec<Entry>, steps: f64, places: usize, seed: u64) -> Option<Vec<Entry>> {
        let mut random = random::generator(seed);
        let rounds = entries.len().div_ceil(places).max(2).ilog2();
        let steps_a_round = steps / f64::from(rounds);
        for round in 0..rounds {
            let cost = |entries: &[Entry]| entries.iter().map(|entry| entry.cost).sum::<u64>().max(1) as f64;
            // Two trials each is the least that tells anything, so a crowded field is thinned first.
            while entries.len() > 2 * places && 2.0 * cost(&entries) > steps_a_round && entries[0].score.trials > 0 {
                let fewer = entries.len() * 3 / 4;
                if !cut(&mut entries, fewer) {
                    break;
                }
            }
            let trials = ((steps_a_round / cost(&entries)) as usize).clamp(2, MOST_TRIALS_A_ROUND);
            let draws = self.draws(StrokeError::spread(trials, &mut random), seed.wrapping_add(round.into()));
            entries = self.each(&entries, |simulator, entry| self.tried(simulator, entry, &draws))?.0;
            let half = entries.len().div_ceil(2).max(places);
            cut(&mut entries, half);
        }
        Some(entries)
    }

    fn tried(&self, simulator: &mut Simulator, entry: &Entry, draws: &[Draw]) -> Entry {
        let mut tried = entry.clone();
        draws.iter().for_each(|draw| self.count(&mut tried, &self.trial(simulator, &entry.shot, draw)));
        tried
    }
}

/// Sorts the best to the front.
pub fn rank(entries: &mut [Entry]) {
    entries.sort_by(|a, b| b.value().total_cmp(&a.value()));
}

/// The first entry of each idea.
pub fn distinct(entries: &[Entry]) -> impl Iterator<Item = &Entry> {
    let mut seen = Vec::new();
    entries.iter().filter(move |entry| {
        let is_new = !seen.contains(&(entry.objective, entry.manner));
        seen.extend(is_new.then_some((entry.objective, entry.manner)));
        is_new
    })
}

/// Keeps the best `count` and the leaders of the best ideas, and says whether any dropped out.
pub fn cut(entries: &mut Vec<Entry>, count: usize) -> bool {
    rank(entries);
    let before = entries.len();
    let is_cut = |leader: &&Entry| entries.element_offset(leader).is_some_and(|place| place >= count);
    let spared: Vec<_> = distinct(entries).take(IDEAS).filter(is_cut).cloned().collect();
    entries.truncate(count);
    entries.extend(spared);
    entries.len() < before
}
