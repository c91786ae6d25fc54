//! Balls that have left play drop into a pocket or over the rail, and vanish.

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};
use ghostball_physics::{Exit, OutOfPlay, Position, Radius};

use super::{ShownTable, ball::Drawn, frame_seconds};
use crate::gui::redraw::Redraw;

/// m/s². Less than the real one, so that the eye can follow the drop.
const GRAVITY: f32 = 4.5;

pub fn animate() -> ScheduleConfigs<ScheduleSystem> {
    (bring_back, start_falling, fall).chain()
}

#[derive(Component)]
struct Fall {
    velocity: Vec3,
    /// The middle of the pocket, or none for a ball that is going over the rail.
    pocket: Option<Vec2>,
}

fn bring_back(
    mut commands: Commands,
    mut returned: RemovedComponents<OutOfPlay>,
    mut balls: Query<&mut Visibility, (With<Drawn>, Without<OutOfPlay>)>,
) {
    for entity in returned.read() {
        if let Ok(mut visibility) = balls.get_mut(entity) {
            *visibility = Visibility::Inherited;
            commands.entity(entity).remove::<Fall>();
        }
    }
}

type Leaving<'a> = (Entity, &'a OutOfPlay, &'a Position, &'a Radius, &'a Drawn, &'a mut Transform, &'a mut Visibility);

fn start_falling(mut commands: Commands, mut balls: Query<Leaving, Added<OutOfPlay>>, shown: Res<ShownTable>) {
    for (entity, exit, &Position(position), &Radius(radius), drawn, mut transform, mut visibility) in &mut balls {
        if *visibility == Visibility::Hidden {
            continue;
        }
        transform.translation = position.with_z(position.z.max(radius)).as_vec3();
        let (spot, velocity) = (position.truncate(), drawn.velocity.as_vec3().with_z(0.0));
        let pockets = shown.table.pockets.iter().map(|pocket| (pocket.center.distance(spot) - pocket.radius, pocket));
        match (exit.0, pockets.min_by(|a, b| a.0.total_cmp(&b.0))) {
            (Exit::OffTable, _) => {
                let outward = (spot.as_vec2() - shown.cloth_area().center()).extend(0.0);
                let velocity = velocity.normalize_or(outward.normalize_or(Vec3::X)) * velocity.length().clamp(0.8, 3.0);
                commands.entity(entity).insert(Fall { velocity, pocket: None });
            }
            (_, Some((gap, pocket))) if gap < 4.0 * radius => {
                commands.entity(entity).insert(Fall { velocity, pocket: Some(pocket.center.as_vec2()) });
            }
            // Taken off the table by hand, or by a jump in a replay.
            _ => *visibility = Visibility::Hidden,
        }
    }
}

fn fall(
    mut commands: Commands,
    mut balls: Query<(Entity, &mut Fall, &mut Transform, &mut Visibility)>,
    shown: Res<ShownTable>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<Redraw>,
) {
    let seconds = frame_seconds(&time);
    for (entity, mut fall, mut transform, mut visibility) in &mut balls {
        redraw.write(Redraw);
        let (from, radius) = (transform.translation, transform.scale.x);
        fall.velocity.z -= GRAVITY * seconds;
        let mut to = from + fall.velocity * seconds;
        if let Some(pocket) = fall.pocket {
            let rate = 9.0 + fall.velocity.truncate().length() / (2.0 * radius);
            to = pocket.lerp(from.truncate(), (-rate * seconds).exp()).extend(to.z);
        } else if to.z < shown.top() + radius && shown.outline().contains(to.truncate()) {
            (to.z, fall.velocity.z) = (shown.top() + radius, 0.0);
        }
        transform.rotate(Quat::from_scaled_axis(Vec3::Z.cross(to - from) / radius));
        transform.translation = to;
        if to.z < -4.0 * radius || !to.is_finite() {
            *visibility = Visibility::Hidden;
            commands.entity(entity).remove::<Fall>();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use bevy::math::{DVec3, dvec3};
    use ghostball_physics::Table;

    use super::*;

    /// Takes a ball out of play at `position`, and returns where it was seen until it vanished.
    fn watch(position: DVec3, exit: Exit<Entity>) -> Vec<Vec3> {
        let (mut app, mut time) = (App::new(), Time::<Real>::default());
        time.advance_by(Duration::from_millis(20));
        let shown = ShownTable { table: Table::pool_9ft(), ..default() };
        app.add_systems(Update, animate()).add_message::<Redraw>().insert_resource(time).insert_resource(shown);
        let drawn = (Drawn::default(), Transform::from_scale(Vec3::splat(0.028)), Visibility::Inherited);
        let ball = app.world_mut().spawn((Position(position), OutOfPlay(exit), drawn)).id();
        let step = |_| {
            app.update();
            let ball = app.world().entity(ball);
            (ball.get() != Some(&Visibility::Hidden)).then(|| ball.get::<Transform>().unwrap().translation)
        };
        let path: Vec<_> = (0..100).map_while(step).collect();
        assert!(path.len() < 100, "it never vanished");

        app.world_mut().entity_mut(ball).remove::<OutOfPlay>();
        app.update();
        assert_eq!(app.world().get(ball), Some(&Visibility::Inherited));
        path
    }

    #[test]
    fn a_potted_ball_sinks_in_the_nearest_pocket() {
        let path = watch(dvec3(1.27, -0.005, 0.0), Exit::Pocket(Entity::PLACEHOLDER));
        assert!(path.len() > 10 && path.is_sorted_by(|a, b| a.z > b.z));
        assert!(path[path.len() - 1].truncate().distance(vec2(1.27, -0.065)) < 0.01);
    }

    #[test]
    fn a_ball_off_the_table_clears_the_rail_before_it_falls() {
        let path = watch(dvec3(2.56, 0.6, 0.07), Exit::OffTable);
        assert!(path.iter().all(|point| point.z > 0.06 || point.x > 2.7));
        assert!(path.iter().any(|point| point.z < 0.0));
    }

    #[test]
    fn a_ball_taken_from_open_cloth_just_vanishes() {
        assert!(watch(dvec3(1.0, 0.6, 0.0), Exit::Pocket(Entity::PLACEHOLDER)).is_empty());
    }
}
