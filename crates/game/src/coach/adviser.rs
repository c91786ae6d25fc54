//! The one search behind a hint, the Search tab and a review, so that they never disagree.

use ghostball_physics::Constants;
use ghostball_rules::{Request, State};

use crate::ai::{Computer, Level};

/// Short enough for a hint not to keep a browser waiting, and for a review to search every shot.
const BUDGET: f64 = 0.2;

/// The best judgement there is, with the arm and the doubt of `shooter`. So it asks for nothing that the shooter could not do.
pub fn adviser(shooter: Computer) -> Computer {
    Computer { noise: Some(shooter.noise()), doubt: shooter.doubt, budget: BUDGET, ..Computer::new(Level::Champion) }
}

/// What an adviser is asked. Its answer hangs on the position alone, and not on the game that led there.
pub fn question(state: &State, constants: &Constants) -> Request {
    Request { state: state.clone(), constants: *constants, seed: 0, turn: 0 }
}
