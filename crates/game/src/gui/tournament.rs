//! A tournament, played out in the background while the window does other things, and saved game by game.

use bevy::prelude::*;
use ghostball_rules::Named;

use super::{
    GameUpdate, Step,
    background::{Storage, Working},
    intent::{Filing, Intent, Organising},
    notice::Notice,
    states::Screen,
};
use crate::{
    formats::{folder, store},
    platform,
    play::{Placing, Results, Tournament},
    work::{News, Rounds},
};

pub fn plugin(app: &mut App) {
    let systems = (collect.run_if(resource_exists::<OpenTournament>), organise).chain();
    app.add_systems(GameUpdate, systems.in_set(Step::Tournament));
}

#[derive(Resource)]
pub struct OpenTournament {
    pub results: Results,
    pub placings: Vec<Placing>,
    job: Option<Working<Rounds>>,
}

impl OpenTournament {
    fn new(results: Results) -> Self {
        Self { placings: results.placings(), results, job: None }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    fn run(&mut self) {
        self.job = Some(Working::start(Rounds(self.results.tournament.clone(), self.results.unplayed().collect())));
    }
}

fn collect(
    mut open: ResMut<OpenTournament>,
    (screen, storage): (Res<State<Screen>>, Res<Storage>),
    mut notices: MessageWriter<Notice>,
) {
    let Some((ending, news)) = open.job.as_mut().map(|job| (job.collect(), job.take_news())) else { return };
    let has_news = !news.is_empty();
    for news in news {
        if let News::Played(record) = news {
            let file =
                storage.path(folder::GAMES).map(|games| games.join(store::unique_name(record.start.game().name())));
            open.results.add(&record.summary(), file.clone());
            storage.write(move || file.map_or(Ok(()), |file| record.write(&file)));
        }
    }
    if has_news {
        open.placings = open.results.placings();
    }
    if let Some(ending) = ending {
        open.job = None;
        notices.write_batch(match ending {
            Ok(()) => (*screen != Screen::Tournament).then(|| Notice::News(t!("tournament-over"))),
            Err(cause) => Some(Notice::lasting(t!("tournament-failed"), cause)),
        });
    }
}

fn organise(
    mut commands: Commands,
    mut intents: MessageReader<Intent>,
    mut open: Option<ResMut<OpenTournament>>,
    (storage, mut notices): (Res<Storage>, MessageWriter<Notice>),
) {
    let (games, id) = (storage.path(folder::GAMES), open.as_ref().and_then(|open| open.results.tournament.id));
    let plan = open.as_ref().zip(games.as_ref()).map(|(open, games)| open.results.tournament.file_in(games));
    for intent in intents.read() {
        match intent {
            Intent::Organising(Organising::Start(tournament)) => {
                let (tournament, games) =
                    (Tournament { id: Some(platform::fresh_id()), ..(**tournament).clone() }, games.clone());
                let mut started = OpenTournament::new(Results::new(tournament.clone()));
                storage.write(move || games.map_or(Ok(()), |games| tournament.write_in(&games)));
                started.run();
                commands.insert_resource(started);
            }
            Intent::Organising(Organising::Show(results))
                if results.tournament.id != id || open.as_ref().is_none_or(|open| !open.is_running()) =>
            {
                let was_running = open.as_ref().is_some_and(|open| open.is_running());
                notices.write_batch(was_running.then(|| Notice::News(t!("other-tournament-stopped"))));
                commands.insert_resource(OpenTournament::new((**results).clone()));
            }
            Intent::Organising(Organising::Stop) => open.iter_mut().for_each(|open| open.job = None),
            Intent::Organising(Organising::Resume) => open.iter_mut().for_each(|open| open.run()),
            Intent::Organising(Organising::Leave) => commands.remove_resource::<OpenTournament>(),
            Intent::Filing(Filing::DeleteGames(files)) if files.first() == plan.as_ref() => {
                commands.remove_resource::<OpenTournament>()
            }
            _ => {}
        }
    }
}
