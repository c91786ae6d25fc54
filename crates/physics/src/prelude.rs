//! What most programs need, safe to import with `*` beside Bevy's prelude.
//!
//! Bevy has an `Event` of its own, so ours is [`PhysicsEvent`] here.

pub use crate::{
    Ball, Bed, Constants, Event as PhysicsEvent, EventKind, Exit, Mass, Model, OutOfPlay, Physics, PhysicsPlugin,
    PhysicsSystems, Pocket, Position, Post, Radius, Simulation, Spin, Stroke, Table, Velocity, Wall, WallKind,
};
