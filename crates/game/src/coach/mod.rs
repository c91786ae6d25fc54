//! The coach: the chance of the shot being aimed, good spots for ball in hand, a map of all
//! strokes, and the review of a game. `docs/ai.md` has the methods and their measured figures.

mod adviser;
mod directions;
mod fault;
mod forecast;
mod heat_map;
mod intention;
mod review;
mod shot_map;
#[cfg(test)]
mod tests;
mod trials;

#[cfg(feature = "gui")]
pub use adviser::{adviser, question};
#[cfg(feature = "gui")]
pub use directions::table_lengths;
pub use directions::{Directions, Rail, sighted};
pub use fault::Fault;
pub use forecast::{Forecast, forecast};
pub use heat_map::{HeatMap, heat_map};
#[cfg(any(feature = "gui", test))]
pub use review::grade_turns;
pub use review::{Cause, Grade, Graded, Levels, Review, review};
pub use shot_map::{ShotMap, Survey};
