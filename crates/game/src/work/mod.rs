//! Work that takes too long for a frame, as plain data, so that a thread or a browser's worker can do it.

mod coaching;
mod playing;
mod studying;
#[cfg(test)]
mod tests;
mod training;

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{coach::Survey, play::Record};

pub use coaching::{AimedShot, Grading, Mistakes, Placing, Situation, Unsolved, WinChances};
pub use playing::{Planning, PlayingOut, Rounds};
pub use studying::{FixedSteps, Matching, TrackFitting};
pub use training::{Demonstration, Drawing};

pub trait Work: Into<Task> + Send + Sync + 'static {
    type Answer: Serialize + DeserializeOwned + Send + Sync + 'static;

    /// It fails if it is cancelled, too.
    fn run(self, report: Report, cancel: &AtomicBool) -> Outcome<Self::Answer>;
}

pub type Outcome<Answer> = Result<Answer, Box<dyn std::error::Error>>;

/// What work says of itself before it ends.
#[derive(Serialize, Deserialize)]
pub enum News {
    /// From 0 to 1.
    Progress(f32),
    Played(Box<Record>),
}

pub type Report<'a> = &'a (dyn Fn(News) + Sync);

macro_rules! tasks {
    ($($kind:ident),*) => {
        /// Any work, as a page sends it to a worker.
        #[derive(Serialize, Deserialize)]
        pub enum Task {
            $($kind(Box<$kind>)),*
        }

        $(impl From<$kind> for Task {
            fn from(work: $kind) -> Self {
                Self::$kind(Box::new(work))
            }
        })*

        impl Task {
            /// The answer, or the words of its error, as JSON.
            pub fn answer(self, report: Report, cancel: &AtomicBool) -> serde_json::Result<String> {
                match self {
                    $(Self::$kind(work) => serde_json::to_string(&work.run(report, cancel).map_err(|error| error.to_string()))),*
                }
            }
        }
    };
}

tasks!(
    Planning,
    Rounds,
    PlayingOut,
    AimedShot,
    Placing,
    WinChances,
    Survey,
    Grading,
    Mistakes,
    Unsolved,
    Matching,
    FixedSteps,
    TrackFitting,
    Demonstration,
    Drawing
);
