//! What the player has chosen, remembered from one run to the next.

mod tunings;

use std::path::PathBuf;

use bevy::prelude::*;
use ghostball_rules::Named;
pub use tunings::{RunTuning, Tunings};

use super::{
    GameUpdate, Step,
    background::Storage,
    intent::{Filing, Intent, Setting},
    notice::Notice,
    pointer::Pointer,
    states::Mode,
    words,
};
use crate::formats::settings as stored;
pub use crate::formats::settings::{Coaching, Guide, NewGame, Quality, UI_SCALES, Units, VOLUMES};

pub fn plugin(app: &mut App) {
    let file = app.world().resource::<Storage>().path(stored::FILE);
    let read = file.as_deref().map(stored::Settings::read).transpose();
    let chosen = read.clone().ok().flatten().unwrap_or_default();
    words::speak(chosen.language);
    if let Err(problem) = &read {
        app.world_mut().write_message(Notice::lasting(t!("settings-unreadable"), problem));
    }
    app.insert_resource(Settings { saved: chosen.clone(), chosen, file: file.filter(|_| read.is_ok()) });
    app.init_resource::<Tunings>()
        .add_systems(GameUpdate, (configure, tunings::retune, save).chain().in_set(Step::Settings));
    for &mode in <Mode as strum::VariantArray>::VARIANTS {
        app.add_systems(OnEnter(mode), tunings::open.in_set(Step::Settings));
    }
}

#[derive(Resource, Deref)]
pub struct Settings {
    #[deref]
    chosen: stored::Settings,
    saved: stored::Settings,
    file: Option<PathBuf>,
}

impl Settings {
    /// The intent that makes `change`, if it changes anything.
    pub fn change(&self, change: impl FnOnce(&mut stored::Settings)) -> Option<Intent> {
        let mut changed = self.chosen.clone();
        change(&mut changed);
        (changed != self.chosen).then(|| Setting::Configure(Box::new(changed)).into())
    }
}

fn configure(mut intents: MessageReader<Intent>, mut settings: ResMut<Settings>) {
    for intent in intents.read() {
        let chosen = &mut settings.chosen;
        match intent {
            Intent::Setting(Setting::Configure(changed)) => {
                chosen.clone_from(changed);
                words::speak(chosen.language);
            }
            Intent::Filing(Filing::Restored(restored)) if let Some(backup) = &restored.settings => {
                *chosen = chosen.filled_from(backup);
                words::speak(chosen.language);
            }
            Intent::Setting(Setting::NextGuide) => {
                chosen.guide = Guide::ALL[(chosen.guide as usize + 1) % Guide::ALL.len()]
            }
            Intent::Setting(Setting::ToggleFullScreen) => chosen.full_screen ^= true,
            Intent::Setting(Setting::ToggleMute) => chosen.muted ^= true,
            _ => {}
        }
    }
}

/// Saves a change once any slider has been let go.
fn save(mut settings: ResMut<Settings>, tunings: Res<Tunings>, storage: Res<Storage>, pointer: Pointer) {
    let Settings { chosen, saved, file } = &mut *settings;
    for (kind, own) in tunings.own() {
        if chosen.tunings(kind) != *own {
            chosen.set_tunings(kind, own);
        }
    }
    if saved != chosen
        && !pointer.is_down()
        && let Some(file) = file.clone()
    {
        let (before, now) = (std::mem::replace(saved, chosen.clone()), chosen.clone());
        storage.write(move || now.save_changes(&before, &file));
    }
}
