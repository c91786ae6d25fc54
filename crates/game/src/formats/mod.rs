//! Reading and writing the files that users handle. `docs/files.md` is their reference.

/// Gives each type serde's traits, from a file's form of it that is declared with `#[serde(remote)]`.
macro_rules! stored_as {
    ($($type:ty: $form:ty),*) => {$(
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
                <$form>::serialize(self, output)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                <$form>::deserialize(input)
            }
        }
    )*};
}

pub mod advice;
#[cfg(feature = "gui")]
pub mod backup;
pub mod course;
mod drills;
pub mod events;
#[cfg(feature = "gui")]
pub mod folder;
#[cfg(test)]
mod fuzz;
mod game;
pub mod impacts;

pub mod knockout;
#[cfg(feature = "gui")]
pub mod layouts;
pub mod library;
#[cfg(test)]
mod library_tests;
pub mod link;
mod names;

pub mod number;

#[cfg(feature = "gui")]
pub mod photo;
pub mod picture;
pub mod pinball;
mod player;
pub mod position;
#[cfg(test)]
mod position_tests;
pub mod presets;
#[cfg(feature = "gui")]
pub mod profile;
mod puzzles;
mod record;
pub mod scene;
#[cfg(feature = "gui")]
pub mod settings;
pub mod sheets;
pub mod shelf;
pub mod shot_report;
pub mod slot;
pub mod store;
pub mod stroke;
mod subject;
mod table;
mod text;
#[cfg(feature = "gui")]
pub mod tickets;
pub mod tournament;
pub mod tracks;
pub mod tuning;
pub mod wish;

#[cfg(feature = "gui")]
pub use drills::LESSONS;

pub use number::Capped;

pub use puzzles::PUZZLES;
pub use subject::Subject;
pub use text::{Documents, MOST_BYTES, Source, parse_json, parse_toml};

/// Something wrong with a file, and where.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Problem {
    pub file: String,
    pub line: Option<usize>,
    pub field: String,
    pub cause: String,
}

impl Problem {
    pub fn new(field: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { field: field.into(), cause: cause.into(), ..Self::default() }
    }

    /// Says where it is, unless a more exact line is known already.
    #[must_use]
    pub fn at(self, file: &str, line: Option<usize>) -> Self {
        Self { file: file.to_owned(), line: self.line.or(line), ..self }
    }
}

impl std::fmt::Display for Problem {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let place = self.line.map_or_else(|| self.file.clone(), |line| format!("{}, line {line}", self.file));
        for part in [&place, &self.field].into_iter().filter(|part| !part.is_empty()) {
            write!(formatter, "{part}: ")?;
        }
        formatter.write_str(&self.cause)
    }
}

impl std::error::Error for Problem {}

/// The version of a file. Reading one from a later release fails before its contents can mislead.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(into = "u64", try_from = "u64")]
pub struct Version;

impl From<Version> for u64 {
    fn from(_: Version) -> Self {
        1
    }
}

impl TryFrom<u64> for Version {
    type Error = String;

    fn try_from(number: u64) -> Result<Self, String> {
        match number {
            0 => Err("versions count from 1".into()),
            1 => Ok(Self),
            _ => Err(format!("this file is version {number}, and needs a newer Ghostball; this one reads version 1")),
        }
    }
}

#[derive(serde::Deserialize)]
struct Header {
    #[serde(rename = "version")]
    _version: Version,
}

/// Parses a whole JSON file. Whatever is wrong with a newer one, its version is the thing to say.
fn parse_versioned<T: serde::de::DeserializeOwned>(file: &str, text: &str) -> Result<T, Problem> {
    let of_version = || parse_json::<Header>(file, 1, text).err().filter(|problem| problem.field == "version");
    parse_json(file, 1, text).map_err(|problem| of_version().unwrap_or(problem))
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
