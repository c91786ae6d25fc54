//! Letter keys by what they type. Bevy names a key by its place on an American keyboard, which on
//! a German one would swap Z and Y, and so undo and redo.

use std::collections::HashMap;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::{KeyCode::*, *},
};

const LETTERS: [KeyCode; 26] = [
    KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS,
    KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
];

/// The letter that each place typed when it was last pressed.
#[derive(Resource, Default)]
pub struct LetterKeys(HashMap<KeyCode, KeyCode>);

impl LetterKeys {
    /// A key that types no Latin letter goes by its place, so that any alphabet can play.
    pub fn key_at(&self, place: KeyCode) -> KeyCode {
        self.0.get(&place).copied().unwrap_or(place)
    }
}

pub fn learn(mut events: MessageReader<KeyboardInput>, mut letters: ResMut<LetterKeys>) {
    for event in events.read().filter(|event| event.state.is_pressed()) {
        letters.0.insert(event.key_code, letter(&event.logical_key).unwrap_or(event.key_code));
    }
}

fn letter(key: &Key) -> Option<KeyCode> {
    let Key::Character(text) = key else { return None };
    let typed = text.parse::<char>().ok()?.to_ascii_lowercase();
    ('a'..='z').zip(LETTERS).find(|&(letter, _)| letter == typed).map(|(_, key)| key)
}
