//! What the balls are worth.

use super::Snooker;
use crate::rules::{BallId, BallSet, Side, State};

/// 1 for a red, and 2 to 7 for yellow to black. Any other ball is worth nothing.
pub fn value(ball: BallId) -> u32 {
    if BallSet::COLOURS.contains(ball) {
        (ball.index() - BallId::YELLOW.index()) as u32 + 2
    } else {
        BallSet::REDS.contains(ball).into()
    }
}

impl Snooker {
    /// The most that `side` could score by clearing the table.
    pub fn points_remaining(&self, state: &State, side: Side) -> u32 {
        let (reds, colours) = (state.layout.up() & BallSet::REDS, state.layout.up() & BallSet::COLOURS);
        let best = colours.highest().map_or(0, value);
        let extra = if side != state.shooter {
            0
        } else if self.on_colour {
            best
        } else if !self.has_free_ball() {
            0
        } else if reds.is_empty() {
            self.due(state).lowest().map_or(0, value)
        } else {
            1 + best
        };
        reds.len() as u32 * (1 + best) + colours.iter().map(value).sum::<u32>() + extra
    }

    /// Whether `side` would lose even after clearing the table.
    pub fn needs_snookers(&self, state: &State, side: Side) -> bool {
        self.scores[side.other().index()] - self.scores[side.index()] > self.points_remaining(state, side).cast_signed()
    }
}
