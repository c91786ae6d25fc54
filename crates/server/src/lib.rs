//! Rooms in which two people play over a network, and others watch.
//!
//! A [`Room`] is what its numbered entries add up to. A [`Client`] sends an [`Act`]; the server judges it, commits the
//! entry and then tells everyone; and each client plays the shot again for its paths. All but `host` builds for a
//! browser too.

mod client;
#[cfg(not(target_family = "wasm"))]
pub mod host;
mod line;
mod link;
mod messages;
mod room;
mod terms;
mod token;

pub use client::{Client, Game};
pub use line::Line;
pub use link::{Address, Link, Place};
pub use messages::{Act, Ask, Beat, HEARTBEAT, LONGEST_ASK, MOST_CARDS, Phrase, Refusal, Signal, Tell, version};
pub use room::{Card, Cause, DAY, Entry, Event, LIFE, Millis, Played, Room, SECOND, Score, Stage};
pub use terms::Terms;
pub use token::{Invite, Secret, Token};
