//! A profile as JSON.

mod keeping;
#[cfg(test)]
mod tests;

use std::{borrow::Cow, collections::BTreeSet, io};

use ghostball_rules::GameKind;
use serde::{Deserialize, Serialize};

use super::{MOST_BYTES, Problem, Version, number, parse_versioned};
use crate::{
    career::{Ending, Profile, RatedGame, Score, Tip, Try},
    play::{Form, Stake},
    practice::puzzles::Puzzle,
};

pub use keeping::{FILES, Kept, keep, uncounted};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ProfileFile<'a> {
    version: Version,
    games: Cow<'a, [RatedGame]>,
    tries: Cow<'a, [Try]>,
    mistakes: Cow<'a, [Puzzle]>,
    taught: Cow<'a, BTreeSet<Tip>>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    scores: Cow<'a, [Score]>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Score", deny_unknown_fields)]
struct ScoreFile {
    id: u64,
    drill: String,
    day: chrono::NaiveDate,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tries: Vec<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    exam: Option<u64>,
    #[serde(rename = "real", default, skip_serializing_if = "std::ops::Not::not")]
    is_real: bool,
    #[serde(rename = "withdrawn", default, skip_serializing_if = "std::ops::Not::not")]
    is_withdrawn: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "RatedGame", deny_unknown_fields)]
struct RatedGameFile {
    game: GameKind,
    #[serde(rename = "rated")]
    stake: Stake,
    #[serde(rename = "result")]
    ending: Ending,
    form: Form,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Try", deny_unknown_fields)]
struct TryFile {
    id: u64,
    puzzle: String,
    #[serde(default, deserialize_with = "number::rating", skip_serializing_if = "Option::is_none")]
    rating: Option<f64>,
    #[serde(rename = "solved")]
    is_solved: bool,
}

ghostball_rules::by_name!(Ending: "result", Tip: "tip");
stored_as!(RatedGame: RatedGameFile, Try: TryFile, Score: ScoreFile);

impl Profile {
    /// An entry that stands twice counts once.
    pub fn parse(file: &str, text: &str) -> Result<Self, Problem> {
        let ProfileFile { games, tries, mistakes, taught, scores, .. } = parse_versioned(file, text)?;
        let mut profile = Self::default();
        profile.absorb(&Self {
            games: games.into(),
            tries: tries.into(),
            mistakes: mistakes.into(),
            taught: taught.into_owned(),
            scores: scores.into(),
        });
        Ok(profile)
    }

    /// It refuses to grow past what can be read again.
    fn to_json(&self) -> io::Result<Vec<u8>> {
        let Self { games, tries, mistakes, taught, scores } = self;
        let (games, tries, mistakes, taught) = (games.into(), tries.into(), mistakes.into(), Cow::Borrowed(taught));
        let bytes = serde_json::to_vec(&ProfileFile {
            version: Version,
            games,
            tries,
            mistakes,
            taught,
            scores: scores.into(),
        })?;
        if bytes.len() > MOST_BYTES { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
    }
}
