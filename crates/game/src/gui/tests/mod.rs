//! The whole app without a renderer, used as a player would use it.

mod constants;
mod devices;
mod games;
mod harness;
mod practice;
mod saving;
mod shape;

use crate::{
    ai::Level,
    formats::{Subject, settings::NewGame},
    rules::GameKind,
    session::{Record, Seat},
};
use harness::Harness;

const HUMANS: [Seat; 2] = [Seat::Human; 2];
const CASUAL: Seat = Seat::Ai(Level::Casual);

fn rack(game: GameKind, seats: [Seat; 2]) -> Record {
    Record::new(NewGame { game, ..NewGame::default() }.rack(1), seats, 1)
}

fn playing(record: Record) -> Harness {
    Harness::open(Subject::Game(Box::new(record)))
}
