//! The coach: the chance of the shot being aimed, good spots for ball in hand, the chance of
//! winning, and the review of a game. `docs/ai.md` has the methods and their measured figures.

pub mod features;
mod forecast;
mod heat_map;
mod intention;
mod review;
mod run_out;
#[cfg(test)]
mod tests;
mod trials;
pub mod win_chance;

pub use forecast::{Forecast, forecast};
pub use heat_map::{HeatMap, heat_map};
pub use review::{Cause, Grade, Graded, Levels, Review, can_review, review};
pub use win_chance::win_chance;
