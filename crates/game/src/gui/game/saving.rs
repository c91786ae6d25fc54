//! Saving the game after every change.

use std::sync::{Arc, PoisonError};

use bevy::prelude::*;

use super::Game;
use crate::{formats::store::Slot, gui::platform::Storage};

pub fn save(mut game: ResMut<Game>, storage: Res<Storage>) {
    let is_due = std::mem::take(&mut game.needs_saving) && !game.is_trying_again();
    let Some(folder) = is_due.then(|| storage.path("games")).flatten() else { return };
    if std::mem::take(&mut game.is_file_final) {
        game.slot = None;
    }
    let record = game.record().clone();
    let slot = Arc::clone(game.slot.get_or_insert_with(|| Arc::new(Slot::new(&folder, &record).into())));
    storage.write(move || slot.lock().unwrap_or_else(PoisonError::into_inner).save(&record));
}
