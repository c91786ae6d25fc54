//! What the window can open.

use crate::{play::Scene, practice::drills::Drill, session::Record};

pub enum Subject {
    Menu,
    Game(Box<Record>),
    Replay(Box<Record>),
    Practice(Box<Scene>, Option<Box<Drill>>),
}
