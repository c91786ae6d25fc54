//! `ghostball match`: AI against AI without a window.

mod game;
mod summary;

use std::path::PathBuf;
use std::sync::{
    Mutex,
    atomic::{AtomicBool, AtomicUsize, Ordering},
};

use indicatif::{ProgressBar, ProgressStyle};

use super::{
    Common, Failure,
    options::{GameOptions, between, count, pair},
};
use crate::{
    ai::{Level, Player},
    formats::store::Slot,
    random::{self, Stream},
    rules::Side,
};
use summary::Summary;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    game: GameOptions,
    /// The two players: beginner, casual, club, pro, champion or greedy
    #[arg(long, value_name = "P,P", value_parser = pair::<Level>)]
    players: [Level; 2],
    /// How many games to play; the players take turns to break
    #[arg(long, value_name = "N", value_parser = count(10_000_000))]
    games: usize,
    /// Give both players this many times the tournament stroke error, in place of their own
    #[arg(long, value_name = "X", value_parser = between(0.0, 100.0))]
    noise: Option<f64>,
    /// Scale how long they think
    #[arg(long, default_value_t = 1.0, value_name = "X", value_parser = between(0.001, 100.0))]
    budget: f64,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = count(1024))]
    threads: Option<usize>,
    /// Save each game in this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let seed = arguments.game.seed();
    let rack = arguments.game.rack(seed)?;
    let constants = common.tuning()?.unwrap_or_default().constants(rack.table);
    let players = arguments.players.map(|level| Player { level, noise: arguments.noise, budget: arguments.budget });
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).map_err(Failure::other)?;

    let style =
        ProgressStyle::with_template("{wide_bar} {pos}/{len} games  {msg}  {eta} left").map_err(Failure::other)?;
    let progress = ProgressBar::new(arguments.games as u64).with_style(style);
    progress.tick();
    let (next_game, summary) = (AtomicUsize::new(0), Mutex::new(Summary::new(arguments.players, seed)));
    let play_games = || -> Result<(), Failure> {
        let indices = std::iter::repeat_with(|| next_game.fetch_add(1, Ordering::Relaxed));
        for index in indices.take_while(|&index| index < arguments.games) {
            let game_seed = random::derive(seed, Stream::Game, index as u64);
            let start = rack.new_game(game_seed, Side::BOTH[index % 2]);
            let slot = arguments.record.as_ref().map(|folder| Slot::named(folder, &format!("game-{:05}", index + 1)));
            let Some(game) = game::play(start, &players, &constants, game_seed, slot, &INTERRUPTED)? else {
                break;
            };
            let mut summary = summary.lock().map_err(Failure::other)?;
            summary.add(&game);
            progress.set_message(summary.score());
            progress.inc(1);
        }
        Ok(())
    };
    let threads = arguments.threads.unwrap_or_else(rayon::current_num_threads).min(arguments.games);
    let outcome = on_threads(threads, || play_games().inspect_err(|_| INTERRUPTED.store(true, Ordering::Relaxed)));
    progress.finish_and_clear();

    let summary = summary.into_inner().map_err(Failure::other)?;
    common.print(&summary.report(arguments.games), summary::describe)?;
    outcome
}

/// Runs `work` on each of `threads` threads. Each is a pool of its own, so that a search stays
/// on its game's thread and that thread's clock measures it.
fn on_threads(threads: usize, work: impl Fn() -> Result<(), Failure> + Sync) -> Result<(), Failure> {
    let alone = || rayon::ThreadPoolBuilder::new().num_threads(1).build().map_err(Failure::other)?.install(&work);
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(alone)).collect();
        workers
            .into_iter()
            .try_for_each(|worker| worker.join().map_err(|_| Failure::other("a game's thread failed"))?)
    })
}
