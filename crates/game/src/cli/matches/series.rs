//! Playing many games at once, for a match or a tournament.

use std::{
    path::PathBuf,
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
};

use ghostball_physics::Constants;
use indicatif::{ProgressBar, ProgressStyle};

use super::game::{self, Played};
use crate::{
    cli::{
        Common, Failure,
        entrant::{Entrant, Settings},
        options::{GameOptions, count},
    },
    formats::store::Slot,
    random::{self, Stream},
    rules::{Side, State},
};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    game: GameOptions,
    /// How many games each pair plays; they take turns to break
    #[arg(long, value_name = "N", value_parser = count(10_000_000))]
    games: usize,
    #[command(flatten)]
    settings: Settings,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = count(1024))]
    threads: Option<usize>,
    /// Save each game in this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The games between each pair of some entrants.
pub struct Series<'a> {
    options: &'a Options,
    entrants: &'a [Entrant],
    pairs: Vec<[usize; 2]>,
    rack: State,
    constants: Constants,
    pub seed: u64,
}

impl<'a> Series<'a> {
    pub fn new(entrants: &'a [Entrant], options: &'a Options, common: &Common) -> Result<Self, Failure> {
        let seed = options.game.seed();
        let rack = options.game.rack(seed)?;
        let constants = common.tuning()?.unwrap_or_default().constants(rack.table);
        let pairs = (0..entrants.len()).flat_map(|second| (0..second).map(move |first| [first, second])).collect();
        Ok(Self { options, entrants, pairs, rack, constants, seed })
    }

    pub fn games(&self) -> usize {
        self.pairs.len().saturating_mul(self.options.games)
    }

    /// Plays until the last game, a failure or Ctrl-C. `add` is given each game that ends and the
    /// places of its two entrants, and returns the news to show.
    pub fn play(&self, add: impl FnMut([usize; 2], &Played) -> String + Send) -> Result<(), Failure> {
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).map_err(Failure::other)?;
        let style =
            ProgressStyle::with_template("{wide_bar} {pos}/{len} games  {msg}  {eta} left").map_err(Failure::other)?;
        let progress = ProgressBar::new(self.games() as u64).with_style(style);
        progress.tick();
        let (next_game, add) = (AtomicUsize::new(0), Mutex::new(add));
        let play_games = || -> Result<(), Failure> {
            let indices = std::iter::repeat_with(|| next_game.fetch_add(1, Ordering::Relaxed));
            for index in indices.take_while(|&index| index < self.games()) {
                // Round by round, so that every pair has played as much when Ctrl-C comes.
                let pair = self.pairs[index % self.pairs.len()];
                let Some(game) = self.play_game(index, pair)? else { break };
                let mut add = add.lock().map_err(Failure::other)?;
                progress.set_message(add(pair, &game));
                progress.inc(1);
            }
            Ok(())
        };
        let threads = self.options.threads.unwrap_or_else(rayon::current_num_threads).min(self.games());
        let outcome = on_threads(threads, || play_games().inspect_err(|_| INTERRUPTED.store(true, Ordering::Relaxed)));
        progress.finish_and_clear();
        outcome
    }

    fn play_game(&self, index: usize, pair: [usize; 2]) -> Result<Option<Played>, Failure> {
        let seed = random::derive(self.seed, Stream::Game, index as u64);
        let start = self.rack.new_game(seed, Side::BOTH[index / self.pairs.len() % 2]);
        let players = pair.map(|place| self.entrants[place].player(&self.options.settings));
        let slot = self.options.record.as_ref().map(|folder| Slot::named(folder, &format!("game-{:05}", index + 1)));
        game::play(start, &players, &self.constants, seed, slot, &INTERRUPTED)
    }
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
