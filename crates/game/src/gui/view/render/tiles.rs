//! The parts of the window that have a panel over them, to the nearest tile.

use bevy::prelude::*;
use bevy_egui::egui;

/// Pixels along a tile's side.
const TILE: u32 = 32;
/// Each way. The last stretches to the window's edge.
const TILES: u32 = u128::BITS;

/// For each row of tiles, the set that is covered.
#[derive(Clone)]
pub struct Cover([u128; TILES as usize]);

impl Default for Cover {
    fn default() -> Self {
        Self([0; _])
    }
}

impl Cover {
    /// `areas` are in pixels.
    pub fn of(areas: impl Iterator<Item = egui::Rect>) -> Self {
        let (mut cover, tile) = (Self::default(), |pixel: f32| (pixel as u32 / TILE).min(TILES - 1));
        for area in areas.filter(egui::Rect::is_positive) {
            let columns = (u128::MAX << tile(area.min.x)) & (u128::MAX >> (TILES - 1 - tile(area.max.x)));
            (tile(area.min.y)..=tile(area.max.y)).for_each(|row| cover.0[row as usize] |= columns);
        }
        cover
    }

    /// Rectangles that make up the covered part of a `window`, or else the rest of it.
    pub fn areas(&self, window: UVec2, is_covered: bool) -> Vec<URect> {
        let corner = |tiles: UVec2| UVec2::select(tiles.cmplt(UVec2::splat(TILES)), (tiles * TILE).min(window), window);
        let (mut areas, mut top) = (Vec::new(), 0);
        for rows in self.0.chunk_by(u128::eq) {
            let (mut columns, bottom) = (if is_covered { rows[0] } else { !rows[0] }, top + rows.len() as u32);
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
        let cover = Cover::of(panels.into_iter());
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
}
