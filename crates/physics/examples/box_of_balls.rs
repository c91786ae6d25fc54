//! The plugin in an app of its own, without a window: three balls in a box, and a line for each
//! contact. Run it with `cargo run -p ghostball-physics --example box_of_balls`.

use std::time::Duration;

use bevy_app::{ScheduleRunnerPlugin, prelude::*};
use bevy_ecs::prelude::*;
use bevy_time::TimePlugin;
use ghostball_physics::prelude::*;
use glam::{dvec2, dvec3};

fn main() -> AppExit {
    App::new()
        .add_plugins((ScheduleRunnerPlugin::run_loop(Duration::from_millis(16)), TimePlugin, PhysicsPlugin::default()))
        .add_systems(Startup, set_up)
        .add_systems(Update, (report_contacts, exit_at_rest).chain())
        .run()
}

fn set_up(mut commands: Commands, mut physics: ResMut<Physics>) {
    physics.constants.rolling_friction = 0.03;
    let corners = [dvec2(0.0, 0.0), dvec2(1.0, 0.0), dvec2(1.0, 1.0), dvec2(0.0, 1.0)];
    for (side, name) in ["south wall", "east wall", "north wall", "west wall"].into_iter().enumerate() {
        commands.spawn((Name::new(name), Wall::new(corners[side], corners[(side + 1) % 4])));
    }
    commands.spawn((Name::new("white"), Position(dvec3(0.2, 0.5, 0.0)), Velocity(dvec3(2.5, 0.1, 0.0))));
    commands.spawn((Name::new("red"), Position(dvec3(0.6, 0.5, 0.0))));
    commands.spawn((Name::new("blue"), Position(dvec3(0.8, 0.42, 0.0))));
}

fn report_contacts(mut events: MessageReader<PhysicsEvent<Entity>>, names: Query<&Name>) -> Result {
    for event in events.read() {
        if let EventKind::Ball(other) | EventKind::Wall(other) = event.kind {
            println!(
                "{:.3} s: {} hits {} at {:.2} m/s",
                event.time,
                names.get(event.ball)?,
                names.get(other)?,
                event.speed
            );
        }
    }
    Ok(())
}

fn exit_at_rest(physics: Res<Physics>, mut exit: MessageWriter<AppExit>) {
    if !physics.is_moving() {
        exit.write(AppExit::Success);
    }
}
