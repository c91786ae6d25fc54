//! Keeps each ball where the physics has it, turning.

use bevy::{math::DVec3, prelude::*};
use ghostball_physics::{OutOfPlay, Position, Radius, Spin, Velocity};

use super::{
    BallLook, Lens, frame_seconds,
    triangles::{Triangles, Vertex},
};
use crate::{
    gui::{redraw::Redraw, settings::Settings},
    look::Look,
};

/// m/s below which a ball begins to turn its number to the eye, and how fast it does so at rest, per second.
const LAST_ROLL: f64 = 0.15;
const TURNING_UP: f32 = 7.0;

/// The simulated time on show, in seconds. It may jump, go back, or start again from 0.
#[derive(Resource, Default)]
pub struct ShotClock(pub f64);

/// An octagon round the unit circle, on which the shaders draw a ball or its shadow.
pub fn patch() -> Triangles {
    let eighth = std::f32::consts::FRAC_PI_4;
    let corner = |n| Vertex::unpainted((Vec2::from_angle(n as f32 * eighth) / (eighth / 2.0).cos()).extend(0.0));
    let mut patch = Triangles::default();
    patch.add(&std::array::from_fn::<_, 8, _>(corner), (1..7).map(|n| [0, n, n + 1]));
    patch
}

/// A ball's state when it was last drawn in play.
#[derive(Component, Clone, Copy, Default)]
pub struct Drawn {
    pub position: DVec3,
    pub velocity: DVec3,
    pub spin: DVec3,
}

type Undressed = (With<BallLook>, Without<Drawn>);

pub fn dress(mut commands: Commands, balls: Query<(Entity, &Position, Has<OutOfPlay>), Undressed>) {
    for (entity, position, out_of_play) in &balls {
        commands.entity(entity).insert((
            Drawn { position: position.0, ..default() },
            Transform::from_rotation(face_up(position.0)),
            if out_of_play { Visibility::Hidden } else { Visibility::Inherited },
        ));
    }
}

type Moving<'a> = (&'a Position, &'a Velocity, &'a Spin, &'a Radius, &'a mut Drawn, &'a mut Transform);

pub fn follow(mut balls: Query<Moving, Without<OutOfPlay>>, clock: Res<ShotClock>, mut last_clock: Local<f64>) {
    let seconds = clock.0 - std::mem::replace(&mut *last_clock, clock.0);
    for (position, velocity, spin, &Radius(radius), mut drawn, mut transform) in &mut balls {
        let now = Drawn { position: position.0, velocity: velocity.0, spin: spin.0 };
        transform.set_if_neq(Transform {
            translation: now.position.with_z(now.position.z.max(radius)).as_vec3(),
            rotation: turned(transform.rotation, &drawn, &now, radius, seconds),
            scale: Vec3::splat(radius as f32),
        });
        *drawn = now;
    }
}

/// A number that faces away names nothing, so each ball comes to rest with one to the eye. Most of the
/// turn is hidden in the end of its roll.
pub fn show_numbers(
    mut balls: Query<(&BallLook, &Drawn, &mut Transform), Without<OutOfPlay>>,
    (lens, time, settings): (Res<Lens>, Res<Time<Real>>, Res<Settings>),
    mut redraw: MessageWriter<Redraw>,
) {
    for (look, drawn, mut transform) in &mut balls {
        let stillness = (1.0 - drawn.velocity.length() / LAST_ROLL) as f32;
        let facing = Transform::IDENTITY.looking_to(transform.translation - lens.eye, lens.rotation * Vec3::Y).rotation;
        let has_number = matches!(look.0, Look::Numbered(_) | Look::Valued(..));
        if stillness > 0.0 && has_number && !is_face_up(facing.inverse() * transform.rotation) {
            // There is a number on each side.
            let is_away = (transform.rotation * Vec3::Z).dot(facing * Vec3::Z) < 0.0;
            let over = Quat::from_rotation_y(if is_away { std::f32::consts::PI } else { 0.0 });
            let is_sudden = settings.reduced_motion && stillness == 1.0;
            let share = if is_sudden { 1.0 } else { 1.0 - (-TURNING_UP * stillness * frame_seconds(&time)).exp() };
            transform.rotation = transform.rotation.slerp(facing * over, share);
            redraw.write(Redraw);
        }
    }
}

fn is_face_up(rotation: Quat) -> bool {
    (rotation * Vec3::Z).z.abs() > 0.99 && (rotation * Vec3::Y).y > 0.98
}

/// A ball's rotation after it has gone from `before` to `now` while the clock advanced `seconds`.
fn turned(rotation: Quat, before: &Drawn, now: &Drawn, radius: f64, seconds: f64) -> Quat {
    let travel = (now.position - before.position).truncate();
    let at_rest = before.velocity == DVec3::ZERO && now.velocity == DVec3::ZERO;
    if at_rest && seconds <= 0.0 && travel.length() > 1e-6 {
        // One that is put down or carried about does not roll.
        return rotation;
    }
    let turn = if now.position.z < radius / 2.0 {
        // The ideal model, which has no spin.
        travel.perp().extend(0.0) / radius
    } else if seconds < 0.0 && before.velocity == DVec3::ZERO {
        // The clock has started again for a new shot.
        DVec3::ZERO
    } else {
        (before.spin + now.spin) / 2.0 * seconds
    };
    if turn == DVec3::ZERO || !turn.is_finite() {
        return rotation;
    }
    (Quat::from_scaled_axis(turn.as_vec3()) * rotation).normalize()
}

/// Number upward, and a little askew as if it had been put down by hand.
fn face_up(position: DVec3) -> Quat {
    let spot = position.as_vec3();
    let askew = |x: f32, y: f32| (spot.x * x + spot.y * y).sin();
    Quat::from_scaled_axis(vec3(0.05 * askew(91.0, 57.0), 0.05 * askew(43.0, 113.0), 0.12 * askew(71.0, 29.0)))
}

#[cfg(test)]
mod tests {
    use std::f64::consts::FRAC_PI_2;

    use bevy::math::dvec3;

    use super::*;

    const RADIUS: f64 = 0.03;

    fn rolling(x: f64, z: f64) -> Drawn {
        Drawn { position: dvec3(x, 0.0, z), velocity: DVec3::X, spin: DVec3::Y * z / (RADIUS * RADIUS) }
    }

    #[test]
    fn a_quarter_turn_brings_the_top_to_the_front_in_both_models() {
        let far = FRAC_PI_2 * RADIUS;
        for z in [RADIUS, 0.0] {
            let rotation = turned(Quat::IDENTITY, &rolling(0.0, z), &rolling(far, z), RADIUS, far);
            assert!((rotation * Vec3::Z).abs_diff_eq(Vec3::X, 1e-5));
            let undone = turned(rotation, &rolling(far, z), &rolling(0.0, z), RADIUS, -far);
            assert!(undone.abs_diff_eq(Quat::IDENTITY, 1e-5));
        }
    }

    #[test]
    fn a_new_shot_does_not_jolt_the_ball() {
        let resting = Drawn { position: DVec3::Z * RADIUS, ..default() };
        assert_eq!(turned(Quat::IDENTITY, &resting, &rolling(0.0, RADIUS), RADIUS, -7.3), Quat::IDENTITY);
    }

    #[test]
    fn a_ball_that_is_put_down_does_not_roll() {
        let [from, to] = [0.0, 1.0].map(|x| Drawn { position: dvec3(x, 0.0, RADIUS), ..default() });
        assert_eq!(turned(Quat::IDENTITY, &from, &to, RADIUS, 0.0), Quat::IDENTITY);
    }
}
