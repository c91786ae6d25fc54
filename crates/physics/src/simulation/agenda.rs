//! Which ball's event comes first.

use std::hint::select_unpredictable;

use crate::{bounds::pop, tolerance::FEW};

/// A time and its ball. Times are never negative, so their bits sort as they do, and integers
/// need no branch.
type Entry = (u64, usize);

const NEVER: Entry = (f64::INFINITY.to_bits(), 0);

/// The time of each ball's next event.
#[derive(Clone, Default)]
pub(super) struct Agenda {
    few: [u64; FEW],
    /// The set of those that have an event. Most have none, and cost nothing to search.
    due: u64,
    /// The rest, in its second half. Entry n is the earlier of 2n and 2n + 1, so entry 1 is first.
    tournament: Vec<Entry>,
}

impl Agenda {
    /// Makes room for `count` balls, with nothing due.
    pub fn reset(&mut self, count: usize) {
        self.due = 0;
        self.tournament.clear();
        self.tournament.resize(2 * count.saturating_sub(FEW), NEVER);
    }

    #[inline]
    pub fn set(&mut self, index: usize, time: f64) {
        let Some(known) = self.few.get_mut(index) else { return self.enter((time.to_bits(), index)) };
        *known = time.to_bits();
        self.due = self.due & !(1 << index) | u64::from(time < f64::INFINITY) << index;
    }

    #[inline(never)]
    fn enter(&mut self, mut entry: Entry) {
        let mut place = self.tournament.len() / 2 + entry.1 - FEW;
        while place > 1 {
            self.tournament[place] = entry;
            (entry, place) = (entry.min(self.tournament[place ^ 1]), place / 2);
        }
        self.tournament[1] = entry;
    }

    /// Whether more balls move than in a usual shot.
    #[inline]
    pub fn is_busy(&self) -> bool {
        self.due.count_ones() > 5
    }

    /// The earliest time, and whose it is. Ties go to the first ball in the list.
    #[inline]
    pub fn first(&self) -> Option<(f64, usize)> {
        let (mut first, mut due) = (NEVER, self.due);
        while let Some(index) = pop(&mut due) {
            let time = self.few[index % FEW];
            first = select_unpredictable(time < first.0, (time, index), first);
        }
        if let Some(&winner) = self.tournament.get(1) {
            first = first.min(winner);
        }
        (first.0 < NEVER.0).then(|| (f64::from_bits(first.0), first.1))
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_xoshiro::Xoshiro256PlusPlus as Dice;

    use super::*;

    #[test]
    fn the_earliest_comes_first_and_a_tie_goes_to_the_first_ball() {
        let (mut dice, mut agenda) = (Dice::seed_from_u64(0), Agenda::default());
        for count in [300, 1, FEW, FEW + 1, FEW + 2, FEW + 7] {
            agenda.reset(count);
            let mut times: Vec<_> = (0..count).map(|_| f64::from(dice.random_range(0..20))).collect();
            times.iter().enumerate().for_each(|(index, &time)| agenda.set(index, time));
            while let Some((index, &time)) =
                times.iter().enumerate().filter(|(_, time)| time.is_finite()).min_by(|a, b| a.1.total_cmp(b.1))
            {
                assert_eq!(agenda.first(), Some((time, index)));
                times[index] =
                    if dice.random_bool(0.1) { f64::INFINITY } else { time + f64::from(dice.random_range(0..9)) };
                agenda.set(index, times[index]);
            }
            assert_eq!(agenda.first(), None);
        }
    }
}
