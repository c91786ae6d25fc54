//! What other programs call: the referee, a bot's side of a turn, many strokes at once, and episodes to learn from.

mod episodes;
mod strokes;
mod turns;

pub use episodes::{Episodes, Lesson, Outcome};
pub use strokes::{Ends, Many};
pub use turns::{Verdict, as_answer, as_scene, question, read_action, read_answer, referee};

pub use crate::formats::{number::within, wish::to_json as as_action};
