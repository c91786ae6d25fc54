//! What the window can open.

use ghostball_server::{Address, Terms};
use std::{
    io::Cursor,
    path::{Path, PathBuf},
};

use ghostball_rules::{Scene, TableKind, Tuning};

use super::{Problem, Source, link::Link, scene::Scenes, shelf};
use crate::{
    play::Record,
    practice::{course::Progression, drills::Drill, puzzles::Puzzle},
};

#[derive(Clone)]
pub enum Subject {
    Menu,
    Game(Box<Record>),
    /// A game to go on with, and its file among the saved ones.
    Saved(Box<Record>, PathBuf),
    Replay(Box<Record>),
    /// A replay, with the coach's review of it.
    Reviewed(Box<Record>),
    Puzzle(Box<Puzzle>),
    /// The practice table as it was left.
    FreeTable,
    /// A scene from elsewhere, and the name that it is to have among the player's layouts.
    Layout(Box<Scene>, String),
    /// One of those, and its file.
    Listed(Box<Scene>, PathBuf),
    /// A shot from a link, which plays at once.
    Shared(Box<Link>),
    Drill(Box<Drill>),
    /// Ten tries at a drill, and the exam that they are part of, if any.
    Training(Box<Progression>, Option<u64>),
    /// A game from a position of the player's own, with the coach's advice for it.
    Advised(Box<Record>),
    /// The knockout with this id.
    Bracket(u64),
    /// A server's lobby, or one of its rooms.
    Online(ghostball_server::Link),
    /// A room that is to be opened.
    Hosting(Address, Box<Terms>),
    /// A game of the room that is being visited, and its number there.
    Remote(Box<Record>, usize),
}

impl Subject {
    /// Whether it is a rated, a knockout's or an online game, a puzzle or a scored drill, whose physics the player cannot change.
    pub fn is_fixed(&self) -> bool {
        match self {
            Self::Game(record) | Self::Saved(record, _) => record.is_for_keeps(),
            _ => matches!(self, Self::Puzzle(_) | Self::Remote(..) | Self::Training(..)),
        }
    }

    /// The physics that a game comes with.
    pub fn game_tuning(&self) -> Option<Tuning> {
        match self {
            Self::Puzzle(puzzle) => Some(Tuning::of(&puzzle.constants).with_table(puzzle.start.table.clone())),
            Self::Training(drill, _) => Some(drill.tuning.with_table(drill.start.table.clone())),
            Self::Game(record) | Self::Saved(record, _) if record.stake().is_some() => Some(Tuning::default()),
            _ => self.record()?.tuning(),
        }
    }

    pub fn table(&self) -> Option<TableKind> {
        match self {
            Self::Puzzle(puzzle) => Some(puzzle.start.table.kind),
            Self::Training(drill, _) => Some(drill.start.table.kind),
            Self::Layout(scene, _) | Self::Listed(scene, _) => Some(scene.kind()),
            Self::Shared(link) => Some(link.scene.kind()),
            Self::Drill(drill) => Some(drill.scene.kind()),
            _ => Some(self.record()?.start.table.kind),
        }
    }

    fn record(&self) -> Option<&Record> {
        match self {
            Self::Game(record) | Self::Saved(record, _) | Self::Remote(record, _) => Some(record),
            Self::Replay(record) | Self::Reviewed(record) | Self::Advised(record) => Some(record),
            _ => None,
        }
    }

    /// The shot or the room that `text` links to, if it is meant as a link to either.
    pub fn linked(text: &str) -> Option<Result<Self, Problem>> {
        if ghostball_server::Link::names_room(text) {
            // It may be pasted with the rest of its message.
            let link = text.split_whitespace().find(|word| ghostball_server::Link::names_room(word))?;
            return Some(link.parse().map(Self::Online).map_err(|cause| Problem::new("", cause)));
        }
        super::link::is_link(text).then(|| super::link::read(text).map(|link| Self::Shared(Box::new(link))))
    }

    /// The record, the drill or the first scene that `path` holds.
    pub fn read(path: &Path) -> Result<Self, Problem> {
        Self::read_with(path, &Tuning::default())
    }

    /// The same, with `overrides` for a scene's physics.
    pub fn read_with(path: &Path, overrides: &Tuning) -> Result<Self, Problem> {
        let mut source = Source::open(path)?;
        let text = source.read()?;
        if text.contains("\"turns\"") {
            return Ok(Self::Replay(Box::new(Record::parse(&source.name, &text)?)));
        }
        if Progression::is_in(&text) {
            return Ok(Self::Training(Box::new(Progression::parse(path, &text)?), None));
        }
        let first = Scenes::new(Source::new(&source.name, Cursor::new(text)), overrides.clone()).read()?;
        Ok(Self::Layout(Box::new(first.unwrap_or_default()), shelf::name_of(path)))
    }
}
