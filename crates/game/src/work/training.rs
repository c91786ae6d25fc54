//! A drill's demonstration, and pictures.

use std::sync::{Arc, atomic::AtomicBool};

use base64::{Engine, prelude::BASE64_STANDARD};
use ghostball_rules::{Request, Scene, Shot, Trajectory};
use serde::{Deserialize, Serialize};

use super::{Outcome, Report, Work};
use crate::{
    ai::{Computer, Level},
    coach::adviser,
    formats::picture::{self, Clip},
    play::Task,
    practice::course::demonstrate,
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Demonstration(pub Task, pub Request);

impl Work for Demonstration {
    type Answer = Option<Shot>;

    fn run(self, _: Report, cancel: &AtomicBool) -> Outcome<Option<Shot>> {
        let Self(task, Request { state, constants, turn, .. }) = &self;
        Ok(demonstrate(task, *turn, (state, constants), &adviser(Computer::new(Level::Pro)), cancel))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Drawing {
    pub scene: Scene,
    pub trajectory: Trajectory,
    pub is_clip: bool,
}

impl Drawing {
    /// Without a trajectory it is the position alone.
    pub fn new(scene: &Scene, trajectory: Option<&Arc<Trajectory>>, is_clip: bool) -> Option<Self> {
        let scene = Scene { shot: trajectory.and(scene.shot), ..scene.clone() };
        let trajectory =
            trajectory.map_or_else(|| Trajectory::shoot(&scene, 0.0).ok(), |kept| Some(Trajectory::clone(kept)))?;
        Some(Self { scene, trajectory, is_clip })
    }
}

impl Work for Drawing {
    /// A PNG or a GIF, in Base64.
    type Answer = String;

    fn run(self, _: Report, _: &AtomicBool) -> Outcome<String> {
        let Self { scene, trajectory, is_clip } = &self;
        let bytes = if *is_clip {
            Clip::new(scene, trajectory)?.gif()
        } else {
            picture::png(&picture::diagram(scene, trajectory))
        };
        Ok(BASE64_STANDARD.encode(bytes?))
    }
}
