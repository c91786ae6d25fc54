//! What a player's thinking comes to.

use crate::rules::{Action, BallId, Shot};

/// What a player has decided to do, before any stroke error.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub action: Action,
    /// Up to three shots that differ in ball, pocket or idea, the chosen one first. Empty when
    /// answering a choice.
    pub candidates: Vec<Candidate>,
}

/// A shot that a search rates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate {
    /// With the cue raised as far as it has to be.
    pub shot: Shot,
    /// The ball that it means to pot, and the pocket.
    pub pot: Option<(BallId, usize)>,
    /// Of making the pot or the point without a foul; for a pool break, of keeping the table; for
    /// any other shot, of no foul. It comes from strokes that had no part in choosing the shot.
    pub chance: f64,
    /// The search's own score, from 0 for a lost game to 1 for a won one.
    pub value: f64,
    pub idea: Idea,
}

/// What a shot is for, read from how it goes without stroke error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    Break,
    /// `next` is the ball that it plays position for.
    Pot {
        route: Route,
        next: Option<BallId>,
    },
    /// `behind` is the ball that it hides behind.
    Safety {
        behind: Option<BallId>,
    },
    /// Out of a snooker.
    Escape,
    PushOut,
    /// A three-cushion point, with the cushions taken before the second ball.
    Point {
        cushions: u32,
    },
}

/// How a ball gets to its pocket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Direct,
    /// The object ball takes a cushion.
    Bank,
    /// The cue ball takes a cushion first.
    Kick,
    /// Another object ball drives it.
    Combination,
    /// It, or the cue ball, glances off another ball on the way.
    Carom,
}
