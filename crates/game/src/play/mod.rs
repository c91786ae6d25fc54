//! Balls on a table, the constants that they obey, and playing one shot: its facts and its film.

mod film;
mod impacts;
mod look;
mod scene;
mod simulator;
mod tuning;

pub use film::{Film, Path};
pub use impacts::{Impact, Struck, degrees_between};
pub use look::{Cloth, Look};
pub use scene::{MOST_BALLS, MOST_FIXTURES, Misplacement, Scene};
pub use simulator::{SHOT_CLOCK, Simulator};
pub use tuning::{ByModel, Tuning};
