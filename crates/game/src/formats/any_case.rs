//! Reading an enum whose variants may hold data as a plain name is read: in any letter case, and
//! with a suggestion for a near miss.

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeSeed, Error, IntoDeserializer, MapAccess, Visitor, value::MapAccessDeserializer},
    forward_to_deserialize_any,
};

use crate::names::look_up;

/// Gives serde's traits to enums that derive them with `#[serde(remote = "Self")]`.
macro_rules! read_in_any_case {
    ($($name:ident),*) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
                Self::serialize(self, output)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                Self::deserialize($crate::formats::any_case::AnyCase(input))
            }
        }
    )*};
}
pub(crate) use read_in_any_case;

/// The same for another crate's enum, with `deserialize_with`.
pub fn deserialize<'de, D: Deserializer<'de>, T: Deserialize<'de>>(input: D) -> Result<T, D::Error> {
    T::deserialize(AnyCase(input))
}

pub struct AnyCase<D>(pub D);

type Names = &'static [&'static str];

impl<'de, D: Deserializer<'de>> Deserializer<'de> for AnyCase<D> {
    type Error = D::Error;

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, names: Names, inner: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_any(Respelt { names, inner })
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_any(visitor)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

/// Passes a variant's name on as `names` spells it.
struct Respelt<T> {
    names: Names,
    inner: T,
}

fn spelling<E: Error>(text: &str, names: Names) -> Result<&'static str, E> {
    look_up("name", text, names.iter().map(|&name| (name, name))).map_err(E::custom)
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Respelt<V> {
    type Value = V::Value;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "one of {}", self.names.join(", "))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<V::Value, E> {
        self.inner.visit_enum(spelling::<E>(text, self.names)?.into_deserializer())
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<V::Value, A::Error> {
        self.inner.visit_enum(MapAccessDeserializer::new(Respelt { names: self.names, inner: entries }))
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Respelt<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, A::Error> {
        let Some(key) = self.inner.next_key::<String>()? else { return Ok(None) };
        seed.deserialize(spelling::<A::Error>(&key, self.names)?.into_deserializer()).map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.inner.next_value_seed(seed)
    }
}
