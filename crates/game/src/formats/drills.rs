//! The drills of `assets/drills`, and the lessons of `assets/lessons`.

use ghostball_rules::{Tuning, names::look_up};
use serde::Deserialize;

use super::{Problem, parse_json, scene::SceneFile};
use crate::practice::drills::{Drill, Exhibit, Goal, Purpose};

/// Each one's name and text.
type Sources = &'static [(&'static str, &'static str)];

macro_rules! sources {
    ($folder:literal: $($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../../../assets/", $folder, "/", $name, ".json")))),*]
    };
}

const DRILLS: Sources =
    sources!["drills": "stop", "draw", "follow", "throw", "bank", "kick", "jump", "masse", "cradle", "pinball"];

/// Each lesson's name and steps.
pub const LESSONS: [(&str, Sources); 7] = [
    ("collisions", sources!["lessons": "elastic", "partly-elastic", "inelastic"]),
    ("masses", sources!["lessons": "heavy-on-light", "light-on-heavy", "heavy-inelastic"]),
    ("tunnelling", sources!["lessons": "late-contact", "tunnel"]),
    ("angles", sources!["lessons": "ninety", "thirty"]),
    ("cushions", sources!["lessons": "slow-rebound", "fast-rebound", "running-side", "check-side"]),
    ("rays", sources!["lessons": "grown-circle", "ray"]),
    ("diamonds", sources!["lessons": "mirror", "plus-two", "corner-five"]),
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DrillFile {
    goal: Goal,
    scene: SceneFile,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StepFile {
    exhibit: Exhibit,
    scene: SceneFile,
}

impl Drill {
    /// Those that have a goal.
    pub fn names() -> impl Iterator<Item = &'static str> {
        DRILLS.iter().map(|&(name, _)| name)
    }

    /// The lessons' steps and then the drills, in the order in which one leads to the next.
    pub fn course() -> impl Iterator<Item = &'static str> {
        all_sources().map(|(name, _)| name)
    }

    /// The name of the one that comes so many `places` later in the course.
    pub fn neighbour(&self, places: isize) -> Option<&'static str> {
        Self::course().nth(Self::course().position(|name| name == self.name)?.checked_add_signed(places)?)
    }

    pub fn load(name: &str) -> Result<Self, Problem> {
        let (name, text) = look_up("drill", name, all_sources().map(|source| (source.0, source)))
            .map_err(|cause| Problem::new("", cause))?;
        let place = |&(lesson, steps): &(&'static str, Sources)| {
            Some((lesson, 1 + steps.iter().position(|step| step.0 == name)?, steps.len()))
        };
        let (purpose, scene) = if let Some((lesson, step, steps)) = LESSONS.iter().find_map(place) {
            let StepFile { exhibit, scene } = parse_json(name, 1, text)?;
            (Purpose::Lesson { name: lesson, step, steps, exhibit }, scene)
        } else {
            let DrillFile { goal, scene } = parse_json(name, 1, text)?;
            (Purpose::Goal(goal), scene)
        };
        Ok(Self { name, purpose, scene: scene.into_scene(&Tuning::default())? })
    }
}

fn all_sources() -> impl Iterator<Item = (&'static str, &'static str)> + Clone {
    LESSONS.into_iter().flat_map(|(_, steps)| steps).chain(DRILLS).copied()
}
