//! The components of a ball.

use std::sync::atomic::{AtomicU64, Ordering};

use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use glam::DVec3;

use crate::{
    Ball, Exit,
    table::{POOL_BALL_MASS, POOL_BALL_RADIUS},
};

/// A ball's centre, in metres. It makes an entity a ball: at rest and of pool size, unless the
/// other components say otherwise.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq)]
#[require(Velocity, Spin, Radius, Mass, SpawnOrder)]
pub struct Position(pub DVec3);

/// m/s.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq)]
pub struct Velocity(pub DVec3);

/// rad/s.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq)]
pub struct Spin(pub DVec3);

/// Metres.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
pub struct Radius(pub f64);

impl Default for Radius {
    fn default() -> Self {
        Self(POOL_BALL_RADIUS)
    }
}

/// Kilograms.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
pub struct Mass(pub f64);

impl Default for Mass {
    fn default() -> Self {
        Self(POOL_BALL_MASS)
    }
}

/// Put on a ball that is pocketed or off the table. Remove it to bring the ball back.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(opaque)]
pub struct OutOfPlay(pub Exit<Entity>);

/// Breaks ties between events. Queries and entity ids have no stable order.
#[derive(Component, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SpawnOrder(u64);

impl Default for SpawnOrder {
    fn default() -> Self {
        static SPAWNED: AtomicU64 = AtomicU64::new(0);
        Self(SPAWNED.fetch_add(1, Ordering::Relaxed))
    }
}

impl Ball {
    /// The components that make an entity this ball.
    pub fn bundle(&self) -> impl Bundle + use<> {
        (Position(self.position), Velocity(self.velocity), Spin(self.spin), Radius(self.radius), Mass(self.mass))
    }
}
