//! A table in a file: its name alone, or with other dimensions and with parts of its own.

use std::collections::BTreeMap;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, MapAccess, Visitor},
    ser::SerializeMap,
};

use super::number::{self, Capped, Spot};
use crate::{
    names::{Named, look_up},
    play::MOST_FIXTURES,
    rules::{Changes, Dimension, Equipment, TableKind},
};

#[derive(Default)]
pub struct TableFile {
    pub base: Option<Equipment>,
    pub walls: Capped<[Spot; 2], MOST_FIXTURES>,
    pub posts: Capped<Circle, MOST_FIXTURES>,
    pub pockets: Capped<Circle, MOST_FIXTURES>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a circle, with a center and a radius")]
pub struct Circle {
    pub center: Spot,
    #[serde(deserialize_with = "number::radius")]
    pub radius: f64,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(try_from = "String")]
enum Key {
    Name,
    Walls,
    Posts,
    Pockets,
    Dimension(Dimension),
}

impl Key {
    fn all() -> impl Iterator<Item = (&'static str, Self)> + Clone {
        let parts = [("name", Self::Name), ("walls", Self::Walls), ("posts", Self::Posts), ("pockets", Self::Pockets)];
        parts.into_iter().chain(Dimension::ALL.iter().map(|&dimension| (dimension.name(), Self::Dimension(dimension))))
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        look_up("key", &text, Self::all())
    }
}

// An untagged enum, or flattened fields, would lose the place of an error.
struct NameOrParts;

impl<'de> Visitor<'de> for NameOrParts {
    type Value = TableFile;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a table's name, or its walls, posts and pockets")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<TableFile, E> {
        Ok(TableFile { base: Some(name.parse::<TableKind>().map_err(E::custom)?.into()), ..TableFile::default() })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<TableFile, A::Error> {
        let (mut table, mut kind, mut changes, mut seen) = (TableFile::default(), None, Changes::new(), Vec::new());
        while let Some(key) = entries.next_key()? {
            if let Some((name, _)) = Key::all().find(|&(_, known)| known == key && seen.contains(&key)) {
                return Err(A::Error::duplicate_field(name));
            }
            match key {
                Key::Name => kind = entries.next_value()?,
                Key::Walls => table.walls = entries.next_value()?,
                Key::Posts => table.posts = entries.next_value()?,
                Key::Pockets => table.pockets = entries.next_value()?,
                Key::Dimension(dimension) => _ = changes.insert(dimension, entries.next_value()?),
            }
            seen.push(key);
        }
        if let (None, Some(dimension)) = (kind, changes.keys().next()) {
            return Err(A::Error::custom(format!("{dimension} needs the `name` of the table that it changes")));
        }
        table.base = kind.map(|kind| Equipment::new(kind, changes)).transpose().map_err(A::Error::custom)?;
        Ok(table)
    }
}

impl<'de> Deserialize<'de> for TableFile {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(NameOrParts)
    }
}

impl<'de> Deserialize<'de> for Equipment {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let TableFile { base, walls, posts, pockets } = TableFile::deserialize(input)?;
        let is_bare = walls.0.is_empty() && posts.0.is_empty() && pockets.0.is_empty();
        base.filter(|_| is_bare).ok_or_else(|| D::Error::custom("a game needs a named table, with nothing added"))
    }
}

impl Serialize for Equipment {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        if self.is_standard() {
            return self.kind.serialize(output);
        }
        let mut map = output.serialize_map(None)?;
        map.serialize_entry("name", &self.kind)?;
        self.changes().try_for_each(|(dimension, value)| map.serialize_entry(&dimension, &value))?;
        map.end()
    }
}

/// A preset's `tables`: each one's dimensions, under its name.
#[derive(Serialize, Deserialize)]
pub struct Tables(BTreeMap<TableKind, Changes>);

impl Tables {
    pub fn of(tables: &[Equipment]) -> Self {
        Self(tables.iter().map(|table| (table.kind, table.changes().collect())).collect())
    }

    pub fn built(self) -> impl Iterator<Item = Result<Equipment, String>> {
        self.0
            .into_iter()
            .map(|(kind, changes)| Equipment::new(kind, changes).map_err(|fault| format!("tables.{kind}: {fault}")))
    }
}
