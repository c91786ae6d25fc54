//! The player's profile, kept in step with its files.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    GameUpdate, Step,
    background::{Job, Storage},
    intent::{Filing, Wishes},
    notice::{Matter, Notice},
    redraw::Redraw,
    states::Screen,
};
use crate::{
    career::Profile,
    formats::{
        Problem,
        profile::{Kept, keep, uncounted},
    },
    play::Record,
};

pub fn plugin(app: &mut App) {
    let folder = app.world().resource::<Storage>().path("");
    let (profile, unfinished, job, failure) = default();
    app.insert_resource(Career { profile, unfinished, is_read: folder.is_none(), folder, job, is_due: true, failure });
    app.add_message::<Earned>().add_systems(GameUpdate, (collect, save).chain().in_set(Step::Career));
}

/// Entries to add to the profile.
#[derive(Message)]
pub struct Earned(pub Profile);

#[derive(Resource, Deref)]
pub struct Career {
    #[deref]
    profile: Profile,
    /// The rated games that have yet to end, with their files.
    pub unfinished: Vec<(PathBuf, Record)>,
    /// Whether the files have been read at least once.
    pub is_read: bool,
    folder: Option<PathBuf>,
    job: Option<Job<Option<Kept>>>,
    is_due: bool,
    failure: Option<Problem>,
}

/// Quitting is the last chance for what has not been saved.
impl Drop for Career {
    fn drop(&mut self) {
        if let Some(folder) =
            self.folder.as_ref().filter(|_| self.is_due || self.job.is_some() || self.failure.is_some())
        {
            keep(folder, &self.profile);
        }
    }
}

fn collect(mut career: ResMut<Career>, mut notices: MessageWriter<Notice>, mut redraw: MessageWriter<Redraw>) {
    let Some(answer) = career.job.as_mut().and_then(Job::collect) else { return };
    (career.job, career.is_read) = (None, true);
    let Some(Kept { mut profile, unfinished, set_aside, had_copy, failure }) = answer else { return };
    for (problem, file) in set_aside {
        let words = if had_copy { t!("profile-damaged") } else { t!("profile-lost") };
        notices.write(Notice::lasting(
            words,
            t!("set-aside", problem = problem.to_string(), file = file.display().to_string()),
        ));
    }
    match (&career.failure, &failure) {
        (None, Some(problem)) => {
            _ = notices.write(Notice::Warning(Matter::Profile, t!("profile-not-saved"), problem.to_string()))
        }
        (Some(_), None) => {
            _ = notices.write_batch([Notice::Mended(Matter::Profile), Notice::News(t!("profile-saved"))])
        }
        _ => {}
    }
    profile.absorb(&career.profile);
    (career.profile, career.unfinished, career.failure) = (profile, unfinished, failure);
    redraw.write(Redraw);
}

/// Also when its page opens, for what another copy has added, and on any page after a failure.
fn save(
    mut career: ResMut<Career>,
    (mut earned, mut intents): (MessageReader<Earned>, Wishes<Filing>),
    screen: Res<State<Screen>>,
    storage: Res<Storage>,
) {
    let restored = intents.read().filter_map(|intent| match intent {
        Filing::Restored(restored) => Some(&restored.profile),
        _ => None,
    });
    for entries in earned.read().map(|Earned(entries)| entries).chain(restored) {
        career.profile.absorb(entries);
        career.is_due = true;
    }
    career.is_due |= screen.is_changed() && (matches!(screen.get(), Screen::Career(_)) || career.failure.is_some());
    if let Some(folder) = career.folder.clone().filter(|_| career.is_due && career.job.is_none()) {
        let known = career.profile.clone();
        let needs = {
            let folder = folder.clone();
            move || uncounted(&folder)
        };
        (career.job, career.is_due) = (Some(storage.then_with(needs, move |_| Some(keep(&folder, &known)))), false);
    }
}
