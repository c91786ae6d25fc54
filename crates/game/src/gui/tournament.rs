//! A tournament, played out in the background while the window does other things.

use std::sync::{Arc, Mutex, PoisonError, atomic::AtomicBool};

use bevy::prelude::*;
use ghostball_physics::Constants;

use super::{GameUpdate, Step, intent::Intent, notice::Notice, platform::Job, settings::Tunings, states::Screen};
use crate::session::{Placing, Played, Standings, Tournament};

pub fn plugin(app: &mut App) {
    let systems = (collect.run_if(resource_exists::<Results>), organise).chain();
    app.add_systems(GameUpdate, systems.in_set(Step::Tournament));
}

#[derive(Resource)]
pub struct Results {
    pub tournament: Tournament,
    pub constants: Constants,
    pub games: Vec<Played>,
    pub placings: Vec<Placing>,
    standings: Standings,
    /// The games that have ended since the last frame.
    news: Arc<Mutex<Vec<Played>>>,
    /// Until it has ended, or been stopped.
    job: Option<Job<Option<()>>>,
}

impl Results {
    fn start(tournament: Tournament, constants: Constants) -> Self {
        let (news, standings) = (Arc::<Mutex<Vec<Played>>>::default(), Standings::new(tournament.players.len()));
        let (copy, sender) = (tournament.clone(), Arc::clone(&news));
        let job = Some(Job::start(move |cancel| play(&copy, &constants, &sender, cancel)));
        Self { tournament, constants, games: Vec::new(), placings: standings.placings(), standings, news, job }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }
}

/// On threads of its own, and one fewer than the cores, so that the window and its AI keep going.
fn play(tournament: &Tournament, constants: &Constants, news: &Mutex<Vec<Played>>, cancel: &AtomicBool) -> Option<()> {
    let threads = bevy::tasks::available_parallelism().saturating_sub(1).max(1);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok()?;
    for index in 0..tournament.games() {
        let game = pool.install(|| tournament.play(index, constants, cancel)).ok()?;
        news.lock().unwrap_or_else(PoisonError::into_inner).push(game);
    }
    Some(())
}

fn collect(mut results: ResMut<Results>, screen: Res<State<Screen>>, mut notices: MessageWriter<Notice>) {
    if let Some(ending) = results.job.as_mut().and_then(Job::collect) {
        results.job = None;
        notices.write_batch(match ending {
            Some(()) => (*screen != Screen::Tournament).then(|| Notice::News(t!("tournament-over"))),
            None => Some(Notice::Warning(t!("tournament-failed"))),
        });
    }
    let news = std::mem::take(&mut *results.news.lock().unwrap_or_else(PoisonError::into_inner));
    if !news.is_empty() {
        news.iter().for_each(|game| results.standings.add(game.pair, game.winner));
        results.placings = results.standings.placings();
        results.games.extend(news);
    }
}

fn organise(
    mut commands: Commands,
    mut intents: MessageReader<Intent>,
    (mut results, tunings): (Option<ResMut<Results>>, Res<Tunings>),
) {
    for intent in intents.read() {
        match intent {
            Intent::StartTournament(tournament, tuning) => {
                let (mut tournament, usual) = ((**tournament).clone(), tunings.lasting());
                let tuning = tuning.as_ref().map_or_else(|| usual.clone(), |preset| preset.chosen_over(usual));
                let kind = tournament.rack.table.kind;
                tournament.rack.table = tuning.table(kind);
                commands.insert_resource(Results::start(tournament, tuning.constants(kind)));
            }
            Intent::StopTournament => results.iter_mut().for_each(|results| results.job = None),
            Intent::ForgetTournament => commands.remove_resource::<Results>(),
            _ => {}
        }
    }
}
