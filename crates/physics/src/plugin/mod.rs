//! The event loop as Bevy systems.
//!
//! Each frame runs the [`PhysicsStep`] schedule until the frame's time is used up: predict the
//! earliest event, advance to it, resolve it, and go on with what is left. The components are
//! evaluated from each ball's last event, so the frame rate cannot change a result.

mod components;
mod mirror;
mod systems;

use bevy_app::prelude::*;
use bevy_ecs::{
    prelude::*,
    schedule::{InternedScheduleLabel, ScheduleLabel},
};
use bevy_time::Time;

use crate::{Constants, Error, Event};
pub(crate) use components::SpawnOrder;
pub use components::{Mass, OutOfPlay, Position, Radius, Spin, Velocity};
use mirror::Mirror;

/// Moves every entity that has a [`Position`] among the [`Wall`](crate::Wall),
/// [`Post`](crate::Post) and [`Pocket`](crate::Pocket) entities, by Bevy's `Time`, in
/// `PreUpdate` or [another schedule](Self::new). Each event is sent as an [`Event<Entity>`] message.
///
/// Change, spawn or despawn any of them at any time: the shot starts afresh from there.
#[non_exhaustive]
pub struct PhysicsPlugin {
    schedule: InternedScheduleLabel,
}

impl PhysicsPlugin {
    /// Runs in `schedule`, by the `Time` that holds there: in `FixedUpdate`, the fixed step.
    pub fn new(schedule: impl ScheduleLabel) -> Self {
        Self { schedule: schedule.intern() }
    }
}

impl Default for PhysicsPlugin {
    fn default() -> Self {
        Self::new(PreUpdate)
    }
}

/// The schedule that runs once for each event, and once more to finish the frame.
#[derive(ScheduleLabel, Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PhysicsStep;

/// The plugin's system sets.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PhysicsSystems {
    /// In the plugin's schedule: runs [`PhysicsStep`] for the frame.
    Run,
    /// In [`PhysicsStep`]: takes in changes from outside and finds the earliest event.
    Predict,
    /// In [`PhysicsStep`]: moves the balls to that event, or to the end of the frame.
    Advance,
    /// In [`PhysicsStep`]: carries the event out and sends its messages.
    Resolve,
}

/// The plugin's settings and status.
#[derive(Resource, Debug)]
#[non_exhaustive]
pub struct Physics {
    /// The model and its constants. A change applies at once.
    pub constants: Constants,
    /// Simulated seconds to each second of `Time`; 0 pauses.
    pub speed: f64,
    /// The clock goes no further than this many seconds.
    pub until: f64,
    clock: f64,
    moving: bool,
    error: Option<Error>,
}

impl Default for Physics {
    fn default() -> Self {
        Self {
            constants: Constants::default(),
            speed: 1.0,
            until: f64::INFINITY,
            clock: 0.0,
            moving: false,
            error: None,
        }
    }
}

impl Physics {
    /// Simulated seconds since the last change from outside.
    pub fn clock(&self) -> f64 {
        self.clock
    }

    /// Whether any ball was travelling at the end of the last run.
    pub fn is_moving(&self) -> bool {
        self.moving
    }

    /// Why the balls have been halted, if they have. The next change from outside clears it.
    pub fn error(&self) -> Option<Error> {
        self.error
    }
}

/// How far this frame has got.
#[derive(Resource, Default)]
struct Frame {
    seconds_left: f64,
    /// The time of the next event, if it falls within the frame.
    event: Option<f64>,
}

impl Message for Event<Entity> {}

impl Plugin for PhysicsPlugin {
    fn build(&self, app: &mut App) {
        use PhysicsSystems::*;
        app.init_resource::<Physics>()
            .init_resource::<Mirror>()
            .init_resource::<Frame>()
            .init_resource::<Time>()
            .add_message::<Event<Entity>>()
            .add_systems(self.schedule, run_frame.in_set(Run))
            .configure_sets(PhysicsStep, (Predict, Advance, Resolve).chain())
            .add_systems(PhysicsStep, (mirror::take_in_changes, systems::predict).chain().in_set(Predict))
            .add_systems(PhysicsStep, (systems::advance, mirror::write_balls).chain().in_set(Advance))
            .add_systems(PhysicsStep, (systems::resolve, mirror::write_balls).chain().in_set(Resolve))
            // The systems form one chain, so threads would only add hand-overs to each event.
            .edit_schedule(PhysicsStep, |schedule| {
                schedule.set_executor(bevy_ecs::schedule::SingleThreadedExecutor::new());
            });
    }
}

fn run_frame(world: &mut World) {
    let seconds = world.resource::<Time>().delta_secs_f64() * world.resource::<Physics>().speed;
    world.resource_mut::<Frame>().seconds_left = seconds.max(0.0);
    loop {
        world.run_schedule(PhysicsStep);
        if world.resource::<Frame>().event.is_none() {
            break;
        }
    }
}
