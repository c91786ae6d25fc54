//! The cue. Its shape is turned here, and `cue.wgsl` paints it.

use std::f32::consts::TAU;

use bevy::{
    asset::RenderAssetUsages,
    math::DVec3,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};
use ghostball_physics::Stroke;

use super::material::{DrawLayer, TableMaterials};

/// Metres. The same cue that the physics raises to clear the rail.
const LENGTH: f32 = 1.45;
const TIP_RADIUS: f32 = 0.0065;
const BUTT_RADIUS: f32 = 0.0138;
/// The radius of the tip's dome.
const DOME: f32 = 0.0105;

pub fn plugin(app: &mut App) {
    app.init_resource::<CuePose>().add_systems(Startup, spawn);
}

/// Where the cue is, if it is on show.
#[derive(Resource, Default)]
pub struct CuePose(pub Option<Pose>);

/// A cue addressing a ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The ball's centre.
    pub ball: DVec3,
    /// The ball's radius.
    pub radius: f64,
    pub stroke: Stroke,
    /// Metres from the ball back to the tip; negative in the follow-through.
    pub pull: f64,
}

impl Pose {
    /// From the cue's own axes: x runs from the tip to the butt, and z is up.
    fn transform(&self) -> Transform {
        let Self { ball, radius, stroke, pull } = *self;
        let rotation = Quat::from_rotation_z((stroke.angle + 180.0).to_radians() as f32)
            * Quat::from_rotation_y(-stroke.elevation.to_radians() as f32);
        let offset = vec2(stroke.side as f32, stroke.top as f32).clamp_length_max(1.0);
        let contact = vec3((1.0 - offset.length_squared()).max(0.0).sqrt(), offset.x, offset.y);
        // The dome touches the ball off its own centre, so the cue's axis lies further out.
        let tip = contact * (radius as f32 + DOME) + Vec3::X * (pull as f32 - DOME);
        Transform::from_translation(ball.with_z(ball.z.max(radius)).as_vec3() + rotation * tip).with_rotation(rotation)
    }
}

#[derive(Component)]
pub struct Cue;

fn spawn(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>, palette: Res<TableMaterials>) {
    let strip = Plane3d::new(Vec3::Z, vec2(LENGTH / 2.0, 1.0)).mesh().subdivisions(7).build();
    let shadow = palette.draw(DrawLayer::CueShadow, meshes.add(strip.translated_by(Vec3::X * LENGTH / 2.0)));
    commands.spawn((Cue, palette.draw(DrawLayer::Cue, meshes.add(turn())), Visibility::Hidden, children![shadow]));
}

pub fn hold(pose: Res<CuePose>, cue: Single<(&mut Transform, &mut Visibility), With<Cue>>) {
    let (mut transform, mut visibility) = cue.into_inner();
    visibility.set_if_neq(if pose.0.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    if let Some(pose) = &pose.0 {
        transform.set_if_neq(pose.transform());
    }
}

fn turn() -> Mesh {
    const SIDES: u32 = 24;
    // Metres from the tip, the radius there, and how far the surface faces the butt.
    let profile = [
        (0.0, 0.0, -1.0),
        (0.0006, 0.0035, -0.94),
        (0.0022, TIP_RADIUS, -0.6),
        (0.003, TIP_RADIUS, 0.0),
        (0.3, 0.0074, 0.0),
        (0.72, 0.0102, 0.0),
        (LENGTH - 0.008, BUTT_RADIUS, 0.0),
        (LENGTH, 0.01, 0.8),
        (LENGTH, 0.0, 1.0),
    ];
    let (mut positions, mut normals, mut uvs) = (Vec::new(), Vec::new(), Vec::new());
    for (x, radius, lean) in profile {
        for side in 0..=SIDES {
            let turns = side as f32 / SIDES as f32;
            let outward = Vec2::from_angle(turns * TAU).extend(0.0).zxy();
            positions.push(Vec3::X * x + outward * radius);
            normals.push(Vec3::X * lean + outward * f32::sqrt(1.0 - lean * lean));
            uvs.push(vec2(turns, if x < LENGTH / 2.0 { radius.max(TIP_RADIUS) } else { radius.max(0.01) }));
        }
    }
    let ring = SIDES + 1;
    let corners = (0..profile.len() as u32 - 1).flat_map(|row| (0..SIDES).map(move |side| row * ring + side));
    let indices = corners.flat_map(|at| [at, at + 1, at + ring, at + 1, at + ring + 1, at + ring]).collect();
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
        .with_inserted_indices(Indices::U32(indices))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tip_touches_the_ball_where_the_stroke_says() {
        let stroke = Stroke::new(90.0, 1.0).with_tip(0.3, -0.4);
        let cue = Pose { ball: DVec3::ZERO, radius: 0.03, stroke, pull: 0.0 }.transform();
        let to_dome = cue.transform_point(Vec3::X * DOME) - Vec3::Z * 0.03;
        assert!((to_dome.length() - 0.03 - DOME).abs() < 1e-6);
        assert!(to_dome.normalize().abs_diff_eq(vec3(0.3, -0.75f32.sqrt(), -0.4), 1e-5));
    }

    #[test]
    fn elevation_raises_the_butt() {
        let stroke = Stroke::new(0.0, 1.0).with_elevation(30.0);
        let cue = Pose { ball: DVec3::ZERO, radius: 0.03, stroke, pull: 0.1 }.transform();
        assert!((cue.rotation * Vec3::X).abs_diff_eq(vec3(-0.75f32.sqrt(), 0.0, 0.5), 1e-5));
    }
}
