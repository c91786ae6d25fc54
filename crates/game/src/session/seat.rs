//! Who plays a side.

use crate::{ai::Level, names::Named};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Human,
    Ai(Level),
}

impl strum::VariantArray for Seat {
    const VARIANTS: &[Self] = &{
        let mut seats = [Self::Human; 1 + Level::ALL.len()];
        let mut index = 0;
        while index < Level::ALL.len() {
            seats[1 + index] = Self::Ai(Level::ALL[index]);
            index += 1;
        }
        seats
    };
}

impl From<Seat> for &'static str {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::Human => "human",
            Seat::Ai(level) => level.name(),
        }
    }
}
