//! What the practice table, the puzzles and the lab work out, apart from showing it.

pub mod course;
pub mod diamonds;
pub mod drills;
#[cfg(feature = "gui")]
pub mod fit;
#[cfg(feature = "gui")]
pub mod fixed_step;
#[cfg(test)]
mod layout_tests;
#[cfg(all(test, feature = "gui"))]
mod lesson_tests;

#[cfg(feature = "gui")]
pub mod photo;
pub mod puzzles;
pub mod rebound;
#[cfg(feature = "gui")]
pub mod refereed;
pub mod tracks;
