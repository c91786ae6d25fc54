//! Who may do what. A room, its invite and its host's secret are one chain of hashes, so the server can check the
//! last two against the first, and has neither to keep.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// 128 bits that nobody can guess. They are written in hexadecimal, which no messenger cuts short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Token(u128);

/// Holds a seat. It is made by its owner, so a seat outlives a lost answer.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(Token);

/// Lets one person take a room's second seat.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invite(pub(crate) Token);

impl Token {
    fn hashed(self) -> Self {
        let digest = Sha256::digest(self.0.to_be_bytes());
        Self(u128::from_be_bytes(std::array::from_fn(|index| digest[index])))
    }

    /// As much of it as any JSON reader keeps whole.
    pub fn number(self) -> u64 {
        (self.0 >> 75) as u64
    }
}

/// From the system's own source, so that no earlier draw foretells it.
pub(crate) fn fresh_bits() -> u64 {
    getrandom::u64().expect("every system that Ghostball runs on has random numbers")
}

impl Secret {
    pub fn fresh() -> Self {
        Self(Token(u128::from(fresh_bits()) << 64 | u128::from(fresh_bits())))
    }

    /// To the room that this secret would open.
    pub fn invite(self) -> Invite {
        Invite(self.0.hashed())
    }

    /// What the server knows it by. A host's is the id of the room.
    pub fn key(self) -> Token {
        self.invite().room()
    }
}

impl Invite {
    pub fn room(self) -> Token {
        self.0.hashed()
    }
}

/// Neither can reach a log by accident.
macro_rules! hidden {
    ($($type:ident),*) => {$(
        impl fmt::Debug for $type {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str(stringify!($type))
            }
        }
    )*};
}

hidden!(Secret, Invite);

impl fmt::Display for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:032x}", self.0)
    }
}

impl FromStr for Token {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = u128::from_str_radix(text, 16).ok().filter(|_| text.len() == 32);
        number.map(Self).ok_or("expected 32 digits and letters; it may have been cut short")
    }
}

impl From<Token> for String {
    fn from(token: Token) -> Self {
        token.to_string()
    }
}

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
