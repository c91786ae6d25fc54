//! The physics for the next shot.

use bevy::prelude::*;

use crate::play::Tuning;

#[derive(Resource)]
pub struct Tuned {
    pub now: Tuning,
    /// What games are played with. A drill or a layout changes only `now`.
    pub usual: Tuning,
}

impl Tuned {
    pub fn new(tuning: Tuning) -> Self {
        Self { now: tuning.clone(), usual: tuning }
    }
}
