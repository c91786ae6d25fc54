//! Storing a knockout's draw, and playing the matches that are skipped. Its bracket is read from the saved games.

use std::{collections::VecDeque, path::PathBuf};

use bevy::prelude::*;
use ghostball_rules::Named;

use super::{
    GameUpdate, Step,
    background::{Storage, Working},
    intent::{Filing, Going, Intent, Organising},
    notice::Notice,
};
use crate::{
    formats::{Subject, folder, store},
    play::{Knockout, Record},
    work::{News, PlayingOut},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Skipping>().add_systems(GameUpdate, (organise, play).chain().in_set(Step::Knockout));
}

#[derive(Resource, Default)]
pub struct Skipping {
    /// The first game of each match, and how many of its games are saved. A match repeats from its seed.
    due: VecDeque<(Record, usize)>,
    job: Option<Working<PlayingOut>>,
    /// The ids of the matches that have been played out, which a list may not show yet.
    done: Vec<u64>,
}

impl Skipping {
    pub fn has(&self, id: u64) -> bool {
        self.done.contains(&id) || self.due.iter().any(|(game, _)| game.race.id == Some(id))
    }

    fn forget(&mut self, is_deleted: impl Fn(&Record) -> bool) {
        self.job.take_if(|_| self.due.front().is_some_and(|(game, _)| is_deleted(game)));
        self.due.retain(|(game, _)| !is_deleted(game));
        self.done.clear();
    }
}

fn organise(
    mut intents: ParamSet<(MessageReader<Intent>, MessageWriter<Intent>)>,
    (mut skipping, storage): (ResMut<Skipping>, Res<Storage>),
    mut notices: MessageWriter<Notice>,
) {
    let (games, mut drawn) = (storage.path(folder::GAMES), None);
    for intent in intents.p0().read() {
        match (intent, games.clone()) {
            (Intent::Organising(Organising::Draw(_)), None) => {
                _ = notices.write(Notice::Objection(t!("no-data-folder")))
            }
            (Intent::Organising(Organising::Draw(knockout)), Some(games)) => {
                let knockout = Knockout::clone(knockout);
                drawn = Some(Going::Open(Subject::Bracket(knockout.id)).into());
                storage.write(move || knockout.write_in(&games));
            }
            (Intent::Organising(Organising::Skip(game, saved)), _)
                if !game.race.id.is_some_and(|id| skipping.has(id)) =>
            {
                skipping.due.push_back((Record::clone(game), *saved))
            }
            (Intent::Filing(Filing::DeleteGames(files)), Some(games)) => {
                let draw_of = |game: &Record| -> Option<PathBuf> {
                    Some(Knockout::file_in(&games, game.start.game(), game.race.knockout?))
                };
                skipping.forget(|game| draw_of(game).as_ref() == files.first());
            }
            _ => {}
        }
    }
    intents.p1().write_batch(drawn);
}

fn play(
    (mut skipping, storage): (ResMut<Skipping>, Res<Storage>),
    (mut intents, mut notices): (MessageWriter<Intent>, MessageWriter<Notice>),
) {
    let Skipping { due, job, done } = &mut *skipping;
    let Some((first, saved)) = due.front() else { return };
    let working = job.get_or_insert_with(|| Working::start(PlayingOut(first.clone())));
    let ending = working.collect();
    for news in working.take_news() {
        if let (News::Played(game), Some(games)) = (news, storage.path(folder::GAMES))
            && game.race.earlier_games() as usize >= *saved
        {
            storage.write(move || game.write(&games.join(store::unique_name(game.start.game().name()))));
            intents.write(Filing::ListAgain.into());
        }
    }
    if let Some(ending) = ending {
        done.extend(first.race.id.filter(|_| ending.is_ok()));
        notices.write_batch(ending.err().map(|cause| Notice::lasting(t!("tournament-failed"), cause)));
        due.pop_front();
        *job = due.front().map(|(next, _)| Working::start(PlayingOut(next.clone())));
    }
}
