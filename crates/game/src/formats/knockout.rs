//! A knockout's draw, which lies beside the records of its games.

use std::path::{Path, PathBuf};

use ghostball_rules::{GameKind, State, Tuning};
use serde::{Deserialize, Serialize};

use super::{Problem, Source, Version, number::Capped, position, store, tuning};
use crate::play::{Entrant, Knockout};

pub const EXTENSION: &str = "knockout";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a knockout")]
struct DrawFile {
    version: Version,
    id: u64,
    draw: Capped<Option<Entrant>, 16>,
    games_to_win: u32,
    handicaps: bool,
    #[serde(with = "tuning")]
    physics: Tuning,
    #[serde(with = "position")]
    rack: State,
}

impl Knockout {
    pub fn read(path: &Path) -> Result<Self, Problem> {
        let mut source = Source::open(path)?;
        let DrawFile { id, draw: Capped(draw), games_to_win, handicaps: has_handicaps, physics, rack, .. } =
            super::parse_versioned(&source.name.clone(), &source.read()?)?;
        let cause =
            "a knockout has 8 or 16 places, a human or a computer in each first match, and 1 to 99 games to win";
        Some(Self { id, draw, games_to_win, has_handicaps, physics, rack })
            .filter(Self::is_playable)
            .ok_or_else(|| Problem::new("", cause).at(&source.name, None))
    }

    pub fn file_in(folder: &Path, game: GameKind, id: u64) -> PathBuf {
        folder.join(format!("{game}-{id}.{EXTENSION}"))
    }

    pub fn write_in(&self, folder: &Path) -> Result<(), Problem> {
        let (file, Self { id, draw, games_to_win, has_handicaps: handicaps, physics, rack }) =
            (Self::file_in(folder, self.rack.game(), self.id), self.clone());
        let draw = DrawFile { version: Version, id, draw: Capped(draw), games_to_win, handicaps, physics, rack };
        let bytes = serde_json::to_vec_pretty(&draw).map_err(|error| store::unwritable(&file, &error.into()))?;
        store::write_whole(&file, &bytes)
    }
}
