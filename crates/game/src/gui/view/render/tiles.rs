//! The window cut into tiles, so that work can be left out where no panel is, or none has changed.

use std::{hash::BuildHasher, ops::RangeInclusive};

use bevy::{platform::hash::FixedHasher, prelude::*};
use bevy_egui::egui;

/// Pixels along a tile's side.
const TILE: u32 = 32;
/// Each way. The last stretches to the window's edge.
const TILES: u32 = u128::BITS;

/// The rows and columns that an area of pixels reaches, if it is not empty.
fn reach(area: egui::Rect) -> Option<[RangeInclusive<usize>; 2]> {
    let tile = |pixel: f32| (pixel as u32 / TILE).min(TILES - 1) as usize;
    area.is_positive().then(|| [area.y_range(), area.x_range()].map(|span| tile(span.min)..=tile(span.max)))
}

/// For each tile, a hash of what is drawn on it and in what order. It is 0 for nothing.
#[derive(Clone)]
pub struct Contents(Vec<[u64; TILES as usize]>);

impl Default for Contents {
    fn default() -> Self {
        Self(vec![[0; _]; TILES as usize])
    }
}

impl Contents {
    /// `drawn` has the area of each thing, in pixels, and its hash.
    pub fn of(drawn: impl Iterator<Item = (egui::Rect, u64)>) -> Self {
        let mut contents = Self::default();
        for ([rows, columns], hash) in drawn.filter_map(|(area, hash)| Some((reach(area)?, hash))) {
            for tile in contents.0[rows].iter_mut().flat_map(|row| &mut row[columns.clone()]) {
                *tile = FixedHasher.hash_one((*tile, hash));
            }
        }
        contents
    }

    /// The tiles that hold something, and not what they held `before`.
    pub fn new_since(&self, before: &Self) -> Tiles {
        Tiles(std::array::from_fn(|row| {
            let tiles = self.0[row].iter().zip(&before.0[row]).rev();
            tiles.fold(0, |set, (&now, &before)| set << 1 | u128::from(now != 0 && now != before))
        }))
    }
}

/// A set of tiles: for each row, its columns.
#[derive(PartialEq)]
pub struct Tiles([u128; TILES as usize]);

impl Default for Tiles {
    fn default() -> Self {
        Self([0; _])
    }
}

impl Tiles {
    pub fn meet(&self, area: egui::Rect) -> bool {
        let Some([rows, columns]) = reach(area) else { return false };
        let columns = (u128::MAX << columns.start()) & (u128::MAX >> (TILES as usize - 1 - columns.end()));
        self.0[rows].iter().any(|row| row & columns != 0)
    }

    /// Rectangles that make up these tiles in a `window`, or else the rest of it.
    pub fn areas(&self, window: UVec2, is_inside: bool) -> Vec<URect> {
        let corner = |tiles: UVec2| UVec2::select(tiles.cmplt(UVec2::splat(TILES)), (tiles * TILE).min(window), window);
        let (mut areas, mut top) = (Vec::new(), 0);
        for rows in self.0.chunk_by(u128::eq) {
            let (mut columns, bottom) = (if is_inside { rows[0] } else { !rows[0] }, top + rows.len() as u32);
            while columns != 0 {
                let left = columns.trailing_zeros();
                let right = left + (columns >> left).trailing_ones();
                areas.push(URect { min: corner(uvec2(left, top)), max: corner(uvec2(right, bottom)) });
                columns &= u128::MAX.unbounded_shl(right);
            }
            top = bottom;
        }
        areas.retain(|area| !area.is_empty());
        areas
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pixel_is_in_one_area_and_those_of_a_panel_are_covered() {
        let panels = [[-9.0, -9.0, 40.0, 20.0], [500.5, 60.0, 640.5, 700.0], [4500.0, 300.0, 9000.0, 310.0]]
            .map(|[left, top, right, bottom]| egui::Rect::from_x_y_ranges(left..=right, top..=bottom));
        let cover = Contents::of(panels.into_iter().zip(1..)).new_since(&default());
        for window in [uvec2(1, 1), uvec2(1283, 721), uvec2(5120, 4200)] {
            let [covered, bare] = [true, false].map(|is_covered| cover.areas(window, is_covered));
            for pixel in (0..window.x).step_by(10).flat_map(|x| (0..window.y).step_by(11).map(move |y| uvec2(x, y))) {
                let holds = |area: &&URect| pixel.cmpge(area.min).all() && pixel.cmplt(area.max).all();
                let [covered, bare] = [&covered, &bare].map(|areas| areas.iter().filter(holds).count());
                let is_within = |margin| {
                    panels.iter().any(|panel| panel.expand(margin).contains(pixel.as_vec2().to_array().into()))
                };
                assert_eq!(covered + bare, 1, "{pixel}");
                assert!(if covered == 1 { is_within(32.0) || pixel.x >= 4064 } else { !is_within(0.0) }, "{pixel}");
            }
        }
    }

    #[test]
    fn a_tile_is_stale_when_something_on_it_changes_goes_or_swaps_places() {
        let square = |left: f32, side| egui::Rect::from_min_size(egui::pos2(left, 2.0), egui::Vec2::splat(side));
        let (card, label, far) = ((square(2.0, 90.0), 1), (square(40.0, 9.0), 2), (square(600.0, 9.0), 3));
        let before = Contents::of([card, label, far].into_iter());
        let stale = |now: &[(egui::Rect, u64)]| Contents::of(now.iter().copied()).new_since(&before);

        assert_eq!(stale(&[far, card, label]).areas(uvec2(800, 600), true), []);
        assert_eq!(stale(&[card, label]).areas(uvec2(800, 600), true), [], "nothing reads an empty tile");
        for now in [&[card, (label.0, 4), far][..], &[card, far], &[label, card, far]] {
            assert_eq!(stale(now).areas(uvec2(800, 600), true), [URect::new(32, 0, 64, 32)]);
            assert_eq!([card, label, far].map(|(area, _)| stale(now).meet(area)), [true, true, false]);
        }
    }
}
