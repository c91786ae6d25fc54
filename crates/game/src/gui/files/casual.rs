//! The player's form in their latest casual games, read from Saved games.

use std::{path::PathBuf, time::Duration};

use bevy::prelude::*;

use super::SavedGames;
use crate::{
    formats::library::{Entry, Saved},
    gui::{
        background::{Job, Storage},
        redraw::Redraw,
        settings::Settings,
        states::{CareerPage, Screen},
    },
    play::{Form, Record},
};

const LATEST: usize = 10;

/// At the menu's game, with the number of games that it is from.
#[derive(Resource, Default)]
pub struct CasualForm(pub Form, pub usize);

#[derive(Default)]
pub struct Reading {
    files: Vec<(PathBuf, Duration)>,
    job: Option<Job<CasualForm>>,
}

pub fn refresh(
    (screen, games, settings, storage): (Res<State<Screen>>, Res<SavedGames>, Res<Settings>, Res<Storage>),
    (mut casual, mut reading): (ResMut<CasualForm>, Local<Reading>),
    mut redraw: MessageWriter<Redraw>,
) {
    if let Some(form) = reading.job.as_mut().and_then(Job::collect) {
        *casual = form;
        redraw.write(Redraw);
    }
    let has_news = screen.is_changed() || games.is_changed() || settings.is_changed();
    if !has_news || !matches!(screen.get(), Screen::Drills | Screen::Career(CareerPage::Form)) {
        return;
    }
    // Of two humans at one screen, there is no telling which is the player.
    let is_own = |Saved { summary, .. }: &Saved| {
        let (end, humans) = (&summary.end, summary.end.lineup.iter().filter(|one| one.player.is_human()).count());
        humans == 1 && end.stake().is_none() && end.start.game() == settings.new_game.game && summary.shots() > 0
    };
    let matches =
        games.entries.iter().filter_map(|entry| if let Entry::Match(games) = entry { Some(games) } else { None });
    let own = matches.flat_map(|games| games.iter().rev()).filter(|game| is_own(game)).take(LATEST);
    let files = Vec::from_iter(own.map(|game| (game.file.clone(), game.written)));
    if files != reading.files {
        let [needs, paths] = [(); 2].map(|()| Vec::from_iter(files.iter().map(|(file, _)| file.clone())));
        let form_in = |file: &PathBuf| {
            let record = Record::read(file).ok()?;
            Form::of_turns(&record, |_, turn| record.author(turn).is_human()).ok()
        };
        let sum = move |_: &_| {
            let forms = Vec::from_iter(paths.iter().filter_map(form_in));
            CasualForm(forms.iter().sum(), forms.len())
        };
        *reading = Reading { files, job: Some(storage.then_with(|| needs, sum)) };
    }
}
