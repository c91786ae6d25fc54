//! What a game is played for.

use serde::{Deserialize, Serialize};

use super::{Challenge, Rung, Task};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Terms {
    #[default]
    Casual,
    Rated(Stake),
    Puzzle(Challenge),
    Drill(Task),
}

/// A rated game's opponent. The human has the first side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stake {
    /// It stays with the game wherever that is continued, so that its result counts once.
    pub id: u64,
    /// Without one, the opponent is the [mirror](super::mirror).
    pub rung: Option<Rung>,
    /// The opponent's, when the game began.
    pub rating: f64,
}
