//! Who plays, and for what: players, matches and tournaments. The commands and the window share them.

mod challenge;
mod form;
mod knockout;
#[cfg(test)]
mod knockout_tests;
mod ladder;
mod matches;
#[cfg(test)]
mod moment_tests;
mod online;
mod player;
mod race;
#[cfg(test)]
mod rated_tests;
mod ratings;
mod record;
mod standings;
mod task;
mod terms;
#[cfg(test)]
mod tests;
mod tournament;

pub use challenge::{Challenge, Lapse};
pub use form::{Figure, Form, Share};
pub use knockout::{Bracket, Entrant, Knockout, Tie};
#[cfg(any(test, feature = "tools"))]
pub use ladder::Showing;
pub use ladder::{Rung, Speciality, mirror, rated_points};
pub use matches::{Match, Unplayed};
pub use player::{Bots, Participant, Player, Seat};
pub use race::Race;
pub use record::{Record, Summary};
#[cfg(any(test, feature = "tools"))]
pub use standings::Z_95;
pub use standings::{Placing, Standings, interval};
pub use task::{Goal, Task, Zone};
pub use terms::{Stake, Terms};
pub use tournament::{Played, Results, Tournament};
