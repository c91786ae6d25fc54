//! A word to the player, from any plugin.

use std::{panic::Location, path::Path};

use bevy::prelude::*;

use crate::formats::{Problem, shelf};

/// What a warning is about. It goes when that is over.
#[derive(Clone, Copy, PartialEq)]
pub enum Matter {
    /// Whatever is open or was to be, until something else is.
    Subject,
    /// A turn that could not be taken, until one is.
    Turn,
    /// The saves that one place in the code asks for, until one succeeds.
    Saving(&'static Location<'static>),
    Profile,
    /// It has no end.
    Lasting,
}

#[derive(Message, Clone, PartialEq)]
pub enum Notice {
    /// Plain words, and the technical cause for whoever asks.
    Warning(Matter, String, String),
    Mended(Matter),
    /// It goes with the next thing that the player does.
    News(String),
    /// It goes likewise, and says why something was not taken.
    Objection(String),
    /// A file has been deleted or replaced. It stays, with a button that puts the file back.
    Erased(String),
}

impl Notice {
    pub fn warning(words: String, cause: impl ToString) -> Self {
        Self::Warning(Matter::Subject, words, cause.to_string())
    }

    pub fn lasting(words: String, cause: impl ToString) -> Self {
        Self::Warning(Matter::Lasting, words, cause.to_string())
    }

    pub fn not_opened(problem: &Problem) -> Self {
        let name = Path::new(&problem.file).file_stem().map(|_| shelf::name_of(problem.file.as_ref()));
        Self::warning(name.map_or_else(|| t!("not-opened"), |name| t!("file-not-opened", name = name)), problem)
    }

    pub fn link_not_opened(problem: &Problem) -> Self {
        Self::warning(t!("link-not-opened"), problem)
    }

    pub fn failed(cause: &str) -> Self {
        Self::warning(t!("work-failed"), cause)
    }
}
