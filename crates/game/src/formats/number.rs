//! Numbers and vectors that check their own range, so that an error has its exact line.

use std::{marker::PhantomData, ops::RangeInclusive};

use glam::{DVec2, DVec3};
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{Error, SeqAccess, Visitor},
};

use super::Problem;
use crate::ai::Settings;

pub const MOST_COORDINATE: f64 = 1e6;
pub const MOST_ANGLE: f64 = 1e6;
pub const MOST_SPEED: f64 = 1e3;

pub fn check(value: f64, limits: RangeInclusive<f64>, unit: &str) -> Result<f64, String> {
    let (least, most) = (limits.start(), limits.end());
    let out_of_range =
        || format!("{value:?} is out of range; the limit is from {least} to {most} {unit}").trim_end().to_owned();
    limits.contains(&value).then_some(value).ok_or_else(out_of_range)
}

/// For an option that reaches the library as a number.
pub fn within(option: &str, value: f64, limits: RangeInclusive<f64>) -> Result<(), Problem> {
    check(value, limits, "").map(drop).map_err(|cause| Problem::new(option, cause))
}

/// Declares functions for `deserialize_with` that read a number within limits.
macro_rules! limited {
    ($($name:ident in $limits:expr, $unit:literal;)*) => {$(
        pub fn $name<'de, D: Deserializer<'de>, T: From<f64>>(input: D) -> Result<T, D::Error> {
            check(f64::deserialize(input)?, $limits, $unit).map(T::from).map_err(D::Error::custom)
        }
    )*};
}

limited! {
    radius in 1e-4..=MOST_COORDINATE, "m";
    mass in 1e-6..=1e9, "kg";
    speed in 0.0..=MOST_SPEED, "m/s";
    angle in -MOST_ANGLE..=MOST_ANGLE, "degrees";
    tip_offset in -1.0..=1.0, "ball radii";
    rack_gap in 0.0..=ghostball_rules::LOOSEST_RACK, "m";
    elevation in 0.0..=90.0, "degrees";
    rating in 0.0..=4e3, "";
    noise in Settings::NOISES, "";
    budget in Settings::BUDGETS, "";
    safety in Settings::SAFETIES, "";
    banks in Settings::BANKS, "";
    doubt in Settings::DOUBTS, "";
}

/// A list that is refused as soon as it passes `MOST` items, before it can fill the memory.
#[derive(Serialize)]
pub struct Capped<T, const MOST: usize>(pub Vec<T>);

impl<T, const MOST: usize> Default for Capped<T, MOST> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, T: Deserialize<'de>, const MOST: usize> Deserialize<'de> for Capped<T, MOST> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        struct Items<T, const MOST: usize>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>, const MOST: usize> Visitor<'de> for Items<T, MOST> {
            type Value = Capped<T, MOST>;

            fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str("a list in square brackets")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
                let mut list = Vec::new();
                while let Some(item) = items.next_element()? {
                    if list.len() == MOST {
                        return Err(A::Error::custom(format!("has more than the limit of {MOST} items")));
                    }
                    list.push(item);
                }
                Ok(Capped(list))
            }
        }

        input.deserialize_seq(Items(PhantomData))
    }
}

/// Reads `lengths` numbers, and fills up with zeros.
fn vector<'de, D: Deserializer<'de>>(input: D, lengths: RangeInclusive<usize>, form: &str) -> Result<DVec3, D::Error> {
    let Capped::<f64, 16>(mut numbers) = Capped::deserialize(input)?;
    if !lengths.contains(&numbers.len()) {
        let hint = if numbers.len() > *lengths.end() { "; write decimals with a point, not a comma" } else { "" };
        return Err(D::Error::custom(format!("expected {form}, found {} numbers{hint}", numbers.len())));
    }
    numbers.resize(3, 0.0);
    Ok(DVec3::from_slice(&numbers))
}

fn coordinates<E: Error>(point: DVec3) -> Result<DVec3, E> {
    let in_range = |value| check(value, -MOST_COORDINATE..=MOST_COORDINATE, "m").map(drop);
    point.to_array().into_iter().try_for_each(in_range).map(|()| point).map_err(E::custom)
}

/// A place on the table.
#[derive(Clone, Copy)]
pub struct Spot(pub DVec2);

impl<'de> Deserialize<'de> for Spot {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        coordinates(vector(input, 2..=2, "[x, y]")?).map(|point| Self(point.truncate()))
    }
}

pub fn position<'de, D: Deserializer<'de>>(input: D) -> Result<DVec3, D::Error> {
    coordinates(vector(input, 2..=3, "[x, y] or [x, y, z]")?)
}

pub fn velocity<'de, D: Deserializer<'de>>(input: D) -> Result<DVec3, D::Error> {
    let velocity = vector(input, 2..=3, "[x, y] or [x, y, z]")?;
    // A speed given at the limit may round to just over it.
    let speed = if (velocity.length() - MOST_SPEED).abs() < 1e-12 { MOST_SPEED } else { velocity.length() };
    check(speed, 0.0..=MOST_SPEED, "m/s").map(|_| velocity).map_err(D::Error::custom)
}

pub fn spin<'de, D: Deserializer<'de>>(input: D) -> Result<DVec3, D::Error> {
    let spin = vector(input, 3..=3, "[x, y, z]")?;
    check(spin.length(), 0.0..=1e6, "rad/s").map(|_| spin).map_err(D::Error::custom)
}
