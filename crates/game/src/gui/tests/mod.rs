//! The whole app without a renderer, used as a player would use it.

mod aiming;
mod bots;
mod calls;
mod coaching;
mod constants;
mod controls;
mod devices;
mod feats;
mod games;
mod harness;
mod knockouts;
mod lab;
mod layout;
mod layouts;
mod leagues;
mod lessons;
mod looks;
mod machines;
mod matches;
mod moments;
mod online;
mod own_physics;
mod practice;
mod puzzles;
mod random_use;
mod rated;
mod released;
mod saving;
mod searches;
mod set_up;
mod shape;
mod sharing;
mod timing;
mod touch;
mod tournaments;
mod training;
mod unmeant;
mod warnings;

use ghostball_rules::GameKind;
use harness::Harness;

use crate::{
    ai::Level,
    formats::{Subject, position, scene, settings::NewGame},
    play::{Record, Seat},
};

const HUMANS: [Seat; 2] = [Seat::Human; 2];
const CASUAL: Seat = Seat::Ai(Level::Casual);
const EASY_POT: &str = r#"{"balls": [{"id": "cue", "position": [1.9, 0.6]}, {"id": 8, "position": [2.3, 0.23]},
 {"id": 9, "position": [0.3, 0.3]}], "game": {"group": "solids"}}"#;

fn rack(game: GameKind, seats: [Seat; 2]) -> Record {
    Record::new(NewGame { game, ..NewGame::default() }.rack(1), seats, 1)
}

/// A game for two humans from a scene's position.
fn position(scene: &str) -> Harness {
    Harness::open(game_from(scene, HUMANS))
}

fn game_from(scene: &str, seats: [Seat; 2]) -> Subject {
    let scene = scene::parse("test", 1, scene, &Default::default()).unwrap();
    Subject::Game(Box::new(Record::new(position::of(&scene).unwrap(), seats, 1)))
}

fn playing(record: Record) -> Harness {
    Harness::open(Subject::Game(Box::new(record)))
}
