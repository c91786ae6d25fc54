//! Asking a type whether it knows the key that a parser stopped at.
//!
//! A parser's error keeps only a message. So the type is read again, from nothing but the path
//! to that key, with an error type that keeps what serde reports.

use std::iter::once;

use serde::{
    Deserializer,
    de::{
        DeserializeOwned, Error, IntoDeserializer, Visitor,
        value::{MapDeserializer, SeqDeserializer},
    },
    forward_to_deserialize_any,
};
use serde_path_to_error::{Path, Segment};

/// If `path` ends in a key that `T` does not have there: that key, and those that it does have.
pub fn unknown_key<T: DeserializeOwned>(path: &Path) -> Option<(String, &'static [&'static str])> {
    T::deserialize(Along(&path.iter().collect::<Vec<_>>())).err()?.0
}

#[derive(Debug, thiserror::Error)]
#[error("the path ends")]
struct End(Option<(String, &'static [&'static str])>);

impl Error for End {
    fn custom<T>(_: T) -> Self {
        Self(None)
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        Self(Some((key.to_owned(), known)))
    }
}

struct Along<'a>(&'a [&'a Segment]);

impl IntoDeserializer<'_, End> for Along<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Along<'_> {
    type Error = End;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, End> {
        match self.0 {
            [Segment::Map { key }, rest @ ..] => visitor.visit_map(MapDeserializer::new(once((&**key, Along(rest))))),
            [Segment::Seq { .. }, rest @ ..] => visitor.visit_seq(SeqDeserializer::new(once(Along(rest)))),
            _ => Err(End(None)),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, End> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, End> {
        visitor.visit_newtype_struct(self)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        seq tuple tuple_struct map struct enum identifier ignored_any
    }
}
