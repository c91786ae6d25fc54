//! Between the table and the screen. The camera's projection is made from the same numbers.

use bevy::{
    math::{DVec2, DVec3},
    prelude::*,
};

/// Metres. Nothing nearer the eye than this is drawn.
const NEAR: f32 = 0.02;

/// The camera as it is this frame. Screen points are logical pixels from the window's top left.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub(super) eye: Vec3,
    pub(super) rotation: Quat,
    /// The pixels that a metre covers, a metre away.
    pub(super) focal_length: f32,
    /// The pixel that the camera looks straight at.
    pub(super) centre: Vec2,
    pub(super) window: Vec2,
}

impl Default for Lens {
    fn default() -> Self {
        let window = vec2(1280.0, 720.0);
        Self { eye: Vec3::Z * 4.0, rotation: Quat::IDENTITY, focal_length: 1000.0, centre: window / 2.0, window }
    }
}

impl Lens {
    /// Where `point` appears, unless it is behind the camera.
    pub fn to_screen(self, point: DVec3) -> Option<Vec2> {
        let seen = self.rotation.inverse() * (point.as_vec3() - self.eye);
        (-seen.z >= NEAR).then(|| self.centre + vec2(seen.x, -seen.y) * (self.focal_length / -seen.z))
    }

    /// The point at `height` above the cloth that appears at `pixel`, unless that is in the sky.
    pub fn to_table(self, pixel: Vec2, height: f64) -> Option<DVec2> {
        let offset = (pixel - self.centre) / self.focal_length;
        let (eye, ray) = (self.eye.as_dvec3(), (self.rotation * vec3(offset.x, -offset.y, -1.0)).as_dvec3());
        let reach = (height - eye.z) / ray.z;
        (reach > 0.0 && reach.is_finite()).then(|| (eye + ray * reach).truncate())
    }

    /// How far right `point` is in the window, from -1 to 1, even if it is out of sight.
    pub fn pan(self, point: DVec3) -> f32 {
        let seen = self.rotation.inverse() * (point.as_vec3() - self.eye);
        (2.0 * seen.x * self.focal_length / (seen.z.abs().max(NEAR) * self.window.x)).clamp(-1.0, 1.0)
    }

    /// Reversed depth with no far plane, shifted so that the axis passes through `centre`.
    pub(super) fn clip_from_view(self) -> Mat4 {
        let scale = 2.0 * self.focal_length / self.window;
        let shift = 2.0 * self.centre / self.window - 1.0;
        Mat4::from_cols(Vec4::X * scale.x, Vec4::Y * scale.y, vec4(-shift.x, shift.y, 0.0, -1.0), Vec4::Z * NEAR)
    }
}

#[cfg(test)]
mod tests {
    use bevy::math::dvec3;

    use super::*;

    fn slanted() -> Lens {
        Lens {
            eye: vec3(0.2, -1.0, 0.6),
            rotation: Quat::from_rotation_x(1.2),
            centre: vec2(500.0, 420.0),
            ..default()
        }
    }

    #[test]
    fn the_lens_agrees_with_the_projection_and_with_itself() {
        let (lens, point) = (slanted(), dvec3(0.5, 0.7, 0.03));
        let pixel = lens.to_screen(point).unwrap();
        let clip = lens.clip_from_view().project_point3(lens.rotation.inverse() * (point.as_vec3() - lens.eye));
        assert!(pixel.abs_diff_eq((vec2(clip.x, -clip.y) + 1.0) / 2.0 * lens.window, 1e-2));
        assert!(lens.to_table(pixel, point.z).unwrap().abs_diff_eq(point.truncate(), 1e-5));
    }

    #[test]
    fn balls_are_found_within_a_centimetre_in_pictures_from_where_a_person_stands() {
        use rand::RngExt;

        let table = ghostball_rules::Equipment::default();
        let (size, radius) = (table.size(), table.ball_radius());
        let nose = table.measure(ghostball_rules::Dimension::NoseHeight).unwrap();
        let (mut random, mut errors) = (ghostball_rules::random::generator(1), Vec::new());
        for round in 0..300 {
            let way = Vec2::from_angle(random.random_range(0.0..std::f32::consts::TAU));
            let eye = (size.as_vec2() / 2.0 + way * vec2(2.4, 2.0)).extend(random.random_range(0.8..1.3));
            let rotation =
                Transform::from_translation(eye).looking_at((size / 2.0).as_vec2().extend(0.0), Vec3::Z).rotation;
            // Every other one is off centre, as a cropped photo is.
            let (window, shift) = (vec2(2048.0, 1536.0), vec2(120.0, -80.0) * (round % 2) as f32);
            let lens = Lens {
                eye,
                rotation,
                focal_length: random.random_range(1200.0..1800.0),
                centre: window / 2.0 + shift,
                window,
            };
            let pixel = |spot: DVec2, height| lens.to_screen(spot.extend(height)).unwrap().round().as_dvec2();
            let corners = [DVec2::ZERO, size, size.with_x(0.0), size.with_y(0.0)].map(|corner| pixel(corner, nose));
            let view = crate::practice::photo::View::of(corners, window.as_dvec2(), &table, 0).unwrap();
            let spot = radius + DVec2::new(random.random(), random.random()) * (size - 2.0 * radius);
            // Which end is the head cannot be told.
            let found = view.spot(pixel(spot, radius), radius);
            errors.push(found.distance(spot).min(found.distance(size - spot)));
        }
        errors.sort_by(f64::total_cmp);
        println!("median {:.1} mm, worst {:.1} mm", 1e3 * errors[150], 1e3 * errors[299]);
        assert!(errors[299] < 0.01, "{:?}", &errors[280..]);
    }

    #[test]
    fn what_is_behind_or_in_the_sky_has_no_place() {
        assert_eq!(slanted().to_screen(dvec3(0.0, -3.0, 0.0)), None);
        assert_eq!(slanted().to_table(vec2(500.0, 0.0), 0.0), None);
    }
}
