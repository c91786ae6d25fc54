//! What the player has chosen, remembered from one run to the next.

mod file;
mod tuned;

use bevy::prelude::*;

use super::{
    Step,
    intent::Intent,
    sound::Volume,
    view::{Quality, Viewpoint},
    words,
};
pub use crate::formats::settings::{Coaching, Guide, NewGame, Settings, UI_SCALES, VOLUMES};
use crate::names::Named;
pub use tuned::Tuned;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (obey, apply.run_if(resource_changed::<Settings>)).chain().in_set(Step::Adjust));
    app.add_systems(Last, file::save);
}

fn obey(mut intents: MessageReader<Intent>, mut settings: ResMut<Settings>) {
    for intent in intents.read() {
        match intent {
            Intent::NextGuide => settings.guide = Guide::ALL[(settings.guide as usize + 1) % Guide::ALL.len()],
            Intent::ToggleMute => settings.muted ^= true,
            _ => {}
        }
    }
}

fn apply(
    settings: Res<Settings>,
    mut volume: ResMut<Volume>,
    mut quality: ResMut<Quality>,
    mut viewpoint: ResMut<Viewpoint>,
) {
    words::speak(settings.language);
    volume.0 = if settings.muted { 0.0 } else { settings.volume };
    viewpoint.reduced_motion = settings.reduced_motion;
    quality.set_if_neq(settings.graphics);
}
