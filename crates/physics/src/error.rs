//! What can go wrong.

use crate::{Constant, tolerance::MOST_EVENTS};

/// Why a simulation could not be set up or finished.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A constant has a value outside its [`Constant::limits`].
    #[error("{} is {}, and must be from {} to {}", .0.key(), .1, .0.limits().start(), .0.limits().end())]
    OutOfRange(Constant, f64),
    /// The balls still move after a million events.
    #[error("the shot passed the limit of {MOST_EVENTS} events")]
    TooManyEvents,
    /// The ball at this index has a number that is infinite or NaN.
    #[error("ball {0} has a number that is not finite")]
    NotFinite(usize),
    /// The ball at this index has a radius of zero or less.
    #[error("ball {0} must have a radius above 0")]
    NoSize(usize),
    /// The ball at this index has a mass of zero or less.
    #[error("ball {0} must have a mass above 0")]
    NoMass(usize),
    /// The balls at these indices overlap by more than [`TOUCHING`](crate::TOUCHING).
    #[error("balls {0} and {1} overlap")]
    Overlap(usize, usize),
    /// The ball at this index is that far into a wall or post.
    #[error("ball {0} overlaps a wall or post")]
    InObstacle(usize),
}
