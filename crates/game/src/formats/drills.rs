//! The drills of `assets/drills`.

use serde::Deserialize;

use super::{Problem, parse_json, scene::SceneFile};
use crate::{
    play::Tuning,
    practice::drills::{Drill, Goal},
};

macro_rules! drills {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../../../assets/drills/", $name, ".json")))),*]
    };
}

const SOURCES: &[(&str, &str)] =
    drills!["stop", "draw", "follow", "throw", "bank", "kick", "jump", "masse", "cradle", "pinball"];

impl Drill {
    pub fn names() -> impl Iterator<Item = &'static str> {
        SOURCES.iter().map(|&(name, _)| name)
    }

    pub fn load(name: &str) -> Result<Self, Problem> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct DrillFile {
            goal: Goal,
            scene: SceneFile,
        }
        let (name, text) = crate::names::look_up("drill", name, SOURCES.iter().map(|&source| (source.0, source)))
            .map_err(|cause| Problem::new("", cause))?;
        let DrillFile { goal, scene } = parse_json(name, 1, text)?;
        Ok(Self { name, goal, scene: scene.into_scene(&Tuning::default())? })
    }
}
