//! The balls' rectangles, which change at every event.

use glam::Vec4;

use super::{Grid, Rectangle, crowd::Crowd, pop};
use crate::tolerance::FEW;

/// Each of the four sides of four rectangles.
type Four = [Vec4; 4];

#[derive(Clone, Default)]
pub(crate) struct Rectangles {
    few: [Four; FEW / 4],
    rest: Crowd,
    count: usize,
}

impl Rectangles {
    /// Makes room for an empty rectangle near each of `places`.
    #[inline]
    pub fn reset(&mut self, places: impl ExactSizeIterator<Item = Rectangle>) {
        self.count = places.len();
        if self.count > FEW {
            self.rest.reset(places.skip(FEW));
        }
        self.few = [Rectangle::EMPTY.0.to_array().map(Vec4::splat); FEW / 4];
    }

    #[inline]
    pub fn set(&mut self, index: usize, rectangle: Rectangle) {
        let Some(four) = self.few.get_mut(index / 4) else { return self.rest.set(index - FEW, rectangle) };
        for (sides, side) in four.iter_mut().zip(rectangle.0.to_array()) {
            sides.as_mut()[index % 4] = side;
        }
    }

    /// Visits, in order, the index of each rectangle but `own` that overlaps `rectangle`.
    #[inline(always)]
    pub fn overlapping(&self, rectangle: Rectangle, own: usize, mut visit: impl FnMut(usize)) {
        let (mut first, mut found) = (0, self.among_few(rectangle));
        if own < FEW {
            found &= !(1 << own);
        }
        let mut next = FEW;
        loop {
            while let Some(member) = pop(&mut found) {
                visit(first + member);
            }
            if next >= self.count {
                return;
            }
            (first, found, next) = (next, self.rest.overlapping(next - FEW, rectangle), next + Grid::CAPACITY);
            if (first..next).contains(&own) {
                found &= !(1 << (own - first));
            }
        }
    }

    /// The set of the first [`FEW`] that overlap `rectangle`.
    #[inline(always)]
    fn among_few(&self, rectangle: Rectangle) -> u64 {
        let [left, bottom, right, top] = rectangle.0.to_array().map(Vec4::splat);
        let mut found = 0;
        for (number, sides) in self.few.iter().enumerate() {
            if 4 * number >= self.count {
                break;
            }
            let overlaps = sides[0].cmple(right) & sides[1].cmple(top) & left.cmple(sides[2]) & bottom.cmple(sides[3]);
            found |= u64::from(overlaps.bitmask()) << (4 * number);
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use glam::DVec2;
    use rand::{RngExt, SeedableRng};
    use rand_xoshiro::Xoshiro256PlusPlus as Dice;

    use super::*;

    /// Somewhere within `reach` of the origin.
    fn any(dice: &mut Dice, reach: f64) -> Rectangle {
        let corner = DVec2::from([(); 2].map(|()| dice.random_range(-reach..reach)));
        Rectangle::around(corner, corner + DVec2::from([(); 2].map(|()| dice.random_range(0.0..0.5))), 0.01)
    }

    #[test]
    fn it_finds_just_what_testing_each_finds_even_outside_the_first_places() {
        let (mut dice, mut rectangles, mut found_in_all) = (Dice::seed_from_u64(0), Rectangles::default(), 0);
        for count in [300, 1, 16, 17, FEW, FEW + 1, FEW + 64, FEW + 65] {
            let mut list = vec![Rectangle::EMPTY; count];
            rectangles.reset((0..count).map(|_| any(&mut dice, 1.0)));
            for _ in 0..3_000 {
                let (own, query) = (dice.random_range(0..count), any(&mut dice, 2.0));
                list[own] = if dice.random_bool(0.1) { Rectangle::EMPTY } else { any(&mut dice, 2.0) };
                rectangles.set(own, list[own]);

                let mut found = Vec::new();
                rectangles.overlapping(query, own, |index| found.push(index));
                assert!((0..count).filter(|&index| index != own && list[index].overlaps(query)).eq(found.clone()));
                found_in_all += found.len();
            }
        }
        assert!(found_in_all > 10_000);
    }
}
