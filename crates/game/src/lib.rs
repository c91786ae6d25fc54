//! Ghostball without its window: [`scenes`], [`records`], [`players`], [`programs`], [`suggest`] and [`review`].
//!
//! ```
//! use ghostball::{players::{Computer, Level}, scenes};
//!
//! let text = r#"{"balls": [{"id": "cue", "position": [1.9, 0.6]}, {"id": 9, "position": [2.3, 0.23]}],
//!                "game": {"name": "9-ball"}}"#;
//! let scene = scenes::parse("example", 1, text, &Default::default())?;
//! let plan = ghostball::suggest(&scenes::position(&scene)?, &scene.constants(), &Computer::new(Level::Club), 0)?;
//! assert_eq!(plan.candidates[0].pot, Some(("9".parse()?, 2)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The games themselves are in `ghostball_rules`. The commands use what is public here, and nothing behind it.

mod ai;
#[cfg(test)]
#[allow(dead_code, reason = "the rules' own tests use the rest")]
#[path = "../../rules/src/tests/builder.rs"]
mod builder;
#[cfg(feature = "gui")]
mod career;
mod coach;
mod formats;
#[cfg(feature = "gui")]
mod gui;
mod look;
#[cfg(target_family = "wasm")]
mod page;
mod platform;
mod play;
mod practice;
pub mod programs;
#[cfg(any(test, feature = "tools"))]
#[doc(hidden)]
pub mod tools;
#[cfg(feature = "gui")]
mod work;

pub use ai::suggest;
pub use coach::review;
pub use formats::{Problem, Source, Subject, store::write_whole};
pub use platform::files::data_folder;
#[cfg(feature = "gui")]
pub use {
    gui::{run as open_window, run_in_page as open_page},
    work::Task,
};

/// Balls on a table, as files hold them, and what is told of their shots.
pub mod scenes {
    pub use crate::{
        formats::{
            Version,
            advice::{Advice, Outlook, RunStep, Suggestion, advise, intent, suggestion},
            events::EventEntry,
            impacts::ImpactEntry,
            link::{Link, is_link, read as from_link, write as to_link},
            picture::{Clip, diagram, png},
            pinball::{Board, Boards},
            position::of as position,
            scene::{Scenes, parse, read, to_bytes, to_json},
            sheets::{contacts, paths},
            shelf::name_of,
            shot_report::{Detail, Sample, ShotReport, simulate},
            stroke::StrokeEntry,
        },
        practice::{course::Progression, drills::Drill},
    };
}

/// Constants and tables, as files hold them.
pub mod presets {
    pub use crate::formats::{
        presets::{find, locate, to_toml},
        tuning::{read, serialize},
    };
}

/// Games, matches and tournaments, and the folders that keep them.
pub mod records {
    pub use crate::{
        formats::{
            library::{Entry, Library},
            slot::Slot,
        },
        platform::{fresh_id, fresh_seed},
        play::{
            Bracket, Entrant, Knockout, Match, Placing, Race, Record, Results, Summary, Tie, Tournament, Unplayed,
            interval,
        },
    };
}

/// Who plays, and what a computer player decides on.
pub mod players {
    pub use crate::{
        ai::{
            Answer, Candidate, Computer, Gauge, Idea, Level, NoPlan, Pattern, Plan, Route, Settings, Shortfall, Step,
            Thinker,
        },
        play::{Bots, Figure, Form, Player, Rung, Seat, Share, Speciality, mirror, rated_points},
    };
}

/// What a [`review`] finds, the puzzles that mistakes make, and the coach's other sums.
pub mod coaching {
    pub use crate::{
        coach::{
            Cause, Directions, Fault, Forecast, Grade, Graded, HeatMap, Levels, Review, ShotMap, Survey, forecast,
            heat_map,
        },
        formats::PUZZLES,
        practice::puzzles::{MOST_PUZZLES, Puzzle, from_mistakes, mistakes},
    };
}

/// Strokes and constants from paths that were tracked in a video.
pub mod fitting {
    pub use crate::{
        formats::{
            picture::comparison,
            tracks::{TrackFile, read},
        },
        practice::tracks::{
            ConstantFit, Estimate, FEWEST_SAMPLES, FitError, FittedShot, MOST_NUDGE, Omission, Scope, TableFit, fit,
        },
    };
}
