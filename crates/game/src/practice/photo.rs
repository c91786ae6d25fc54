//! From a photo of a table to places on it.

use ghostball_rules::{Dimension, Equipment};
use glam::{DMat3, DVec2, DVec3, dvec2};

/// The focal length of a phone's main camera, in the picture's longer sides.
const USUAL_LENS: f64 = 0.8;
/// Metres.
const RAIL_OVER_NOSE: f64 = 0.006;

/// The camera that took a photo. Pixels are from the picture's top left.
#[derive(Clone, Copy, Debug)]
pub struct View {
    /// Where the table's x, y and origin go in the picture, at the height of the cushions' noses.
    plane: DMat3,
    /// Where a step upward goes.
    up: DVec3,
    nose: f64,
    /// How far the table's corners are from those of its rectangle, with that camera.
    strain: f64,
}

impl View {
    /// `corners` are where the lines of the cushions' noses meet, in any order. The table lies in the likeliest
    /// way, and then has so many quarter `turns`. Nothing unless they make a convex shape.
    pub fn of(mut corners: [DVec2; 4], picture: DVec2, table: &Equipment, turns: usize) -> Option<Self> {
        let middle = corners.iter().sum::<DVec2>() / 4.0;
        // Anticlockwise as they are seen, from the bottom left.
        corners.sort_by(|a, b| bearing(*a - middle).total_cmp(&bearing(*b - middle)));
        let is_convex =
            (0..4).all(|n| (corners[(n + 1) % 4] - corners[n]).perp_dot(corners[(n + 2) % 4] - corners[n]) < -1.0);
        let turned = |turns: usize| Self::through(std::array::from_fn(|n| corners[(n + turns) % 4]), picture, table);
        let long_way = usize::from(turned(1).strain < turned(0).strain);
        // The head is taken to be the nearer end, or else the one on the left.
        let [head, foot] =
            [0, 1].map(|end| (corners[(long_way + end) % 4] + corners[(long_way + 3 - end) % 4]).dot(dvec2(-0.3, 1.0)));
        is_convex.then(|| turned(long_way + 2 * usize::from(foot > head) + turns))
    }

    fn through(corners: [DVec2; 4], picture: DVec2, table: &Equipment) -> Self {
        let size = table.size();
        let plane = basis(corners) * basis([DVec2::ZERO, size.with_y(0.0), size, size.with_x(0.0)]).inverse();
        let plane = plane * (plane * (size / 2.0).extend(1.0)).z.signum();
        let nose = table.measure(Dimension::NoseHeight).unwrap_or(table.ball_radius());
        let with_lens = |zoom: f64| {
            let focal = zoom * USUAL_LENS * picture.max_element();
            let lens = DMat3::from_cols(DVec3::X * focal, DVec3::Y * focal, (picture / 2.0).extend(1.0));
            let [x, y] = [plane.x_axis, plane.y_axis].map(|axis| lens.inverse() * axis);
            let scale = (x.length() * y.length()).sqrt();
            // From straight above any lens fits, and the usual one is taken.
            let strain = libm::hypot(x.dot(y) / (scale * scale), libm::log(x.length() / y.length()))
                + 0.01 * libm::log(zoom).abs();
            Self { plane, up: lens * x.cross(y).normalize_or_zero() * scale, nose, strain }
        };
        let views = (-60..=120).map(|step| with_lens(libm::pow(2.0, f64::from(step) / 50.0)));
        views.min_by(|a, b| a.strain.total_cmp(&b.strain)).unwrap_or_else(|| with_lens(1.0))
    }

    /// The pixel of a spot at the height of the noses.
    pub fn on_noses(&self, spot: DVec2) -> DVec2 {
        let seen = self.plane * spot.extend(1.0);
        seen.truncate() / seen.z
    }

    /// The pixel of a spot on top of the rails.
    pub fn on_rails(&self, spot: DVec2) -> DVec2 {
        let seen = self.plane * spot.extend(1.0) + self.up * RAIL_OVER_NOSE;
        seen.truncate() / seen.z
    }

    /// The spot under whatever is at `height` above the cloth, and appears at `pixel`.
    pub fn spot(&self, pixel: DVec2, height: f64) -> DVec2 {
        let raised = DMat3 { z_axis: self.plane.z_axis + self.up * (height - self.nose), ..self.plane };
        let spot = raised.inverse() * pixel.extend(1.0);
        spot.truncate() / spot.z
    }
}

fn bearing(offset: DVec2) -> f64 {
    let DVec2 { x, y } = offset * dvec2(1.0, -1.0);
    libm::atan2(y, x)
}

/// The projective map that takes the axes, and their sum, to these four points.
fn basis(points: [DVec2; 4]) -> DMat3 {
    let [a, b, c, d] = points.map(|point| point.extend(1.0));
    DMat3::from_cols(a, b, c) * DMat3::from_diagonal(DMat3::from_cols(a, b, c).inverse() * d)
}
