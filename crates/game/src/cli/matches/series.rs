//! Playing many games at once, for a match or a tournament.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

use ghostball::{
    players::Gauge,
    records::{self, Entry, Library, Record, Results, Slot, Tournament},
};

use super::game::{self, Forfeit, Played};
use crate::cli::{
    Common, Failure,
    entrant::{Entrant, SharedSettings},
    options::{GameOptions, count},
    output, terminal, threads,
};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    game: GameOptions,
    /// How many games each pair plays; they take turns to break
    #[arg(long, value_name = "N", value_parser = count(*Tournament::ROUNDS.end() as u64))]
    games: usize,
    #[command(flatten)]
    settings: SharedSettings,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = count(1024))]
    threads: Option<usize>,
    /// Save each game in this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// A tournament as the command line asks for it.
pub struct Series<'a> {
    options: &'a Options,
    common: &'a Common,
    /// As results give them.
    pub names: Vec<String>,
    /// The files of games that were cut short, by their places.
    begun: HashMap<usize, PathBuf>,
    pub tournament: Tournament,
}

impl<'a> Series<'a> {
    pub fn new(entrants: &[Entrant], options: &'a Options, common: &'a Common) -> Result<Self, Failure> {
        if options.record.as_deref() == Some(Path::new(output::STANDARD)) {
            return Err(Failure::Input("--record: each game has a file of its own, so name a folder".into()));
        }
        let seed = options.game.seed();
        let tuning = common.tuning()?.unwrap_or_default();
        let rack = options.game.rack(0, &tuning)?;
        let players = entrants.iter().map(|entrant| entrant.player("--players", &options.settings, common));
        let (constants, players) = (tuning.constants(rack.table.kind), players.collect::<Result<Vec<_>, _>>()?);
        let names = entrants.iter().zip(&players).map(|(entrant, player)| entrant.name(player)).collect();
        let tournament = Tournament { constants, ..Tournament::new(players, options.games, rack, seed) };
        Ok(Self { options, common, names, begun: HashMap::new(), tournament })
    }

    /// With `--record`, goes on with the same tournament if that folder holds it, and otherwise stores this one there.
    /// Without `--seed`, any seed will do for one that has games left.
    pub fn resume(&mut self) -> Result<Results, Failure> {
        let Some(folder) = &self.options.record else { return Ok(Results::new(self.tournament.clone())) };
        let library = Library::of(folder);
        let is_same = |results: &Results| {
            let seed = self.options.game.seed.or((!results.is_finished()).then_some(results.tournament.seed));
            seed.is_some_and(|seed| {
                Tournament { id: results.tournament.id, seed, ..self.tournament.clone() } == results.tournament
            })
        };
        let stored = library.entries().into_iter().find_map(|entry| match entry {
            Entry::Tournament(results, ..) if is_same(&results) => Some(*results),
            _ => None,
        });
        let Some(results) = stored else {
            self.tournament.id = Some(records::fresh_id());
            self.tournament.write_in(folder).map_err(Failure::other)?;
            return Ok(Results::new(self.tournament.clone()));
        };
        self.tournament = results.tournament.clone();
        let own = library.games().filter(|game| game.summary.end.race.id == self.tournament.id);
        self.begun = own.filter_map(|game| Some((game.summary.end.race.fixture?, game.file.clone()))).collect();
        let (played, games) = (results.games.len(), self.tournament.games());
        terminal::warn(&format!("Going on from {played} of {games} games in {}.", folder.display()));
        Ok(results)
    }

    /// A game as far as it has been played, and where it is saved.
    fn start(&self, index: usize) -> Result<(Record, Option<Slot>), Failure> {
        let file = self.begun.get(&index).map(|file| &**file);
        let record = file.map_or_else(|| Ok(self.tournament.game(index)), Record::read)?;
        let slot = self.options.record.as_ref().map(|folder| Slot::of_fixture(folder, index).after(&record, file));
        Ok((record, slot))
    }

    /// Plays the games in these places, until the last, a failure or Ctrl-C. `add` is given each game that ends, and
    /// returns the news to show.
    pub fn play(
        &self,
        games: impl ExactSizeIterator<Item = usize> + Send,
        add: impl FnMut(&Played) -> String + Send,
    ) -> Result<(), Failure> {
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).map_err(Failure::other)?;
        let at_once = self.options.threads.unwrap_or_else(rayon::current_num_threads).min(games.len());
        // With a pool to itself, a game's search stays on one thread, whose clock then measures it.
        let own_pools = (0..at_once).map(|_| threads::pool_of_one()).collect::<Result<Vec<_>, _>>()?;
        let progress = terminal::progress(games.len(), "{pos}/{len} games  {msg}  {eta} left");
        progress.tick();
        let (games, add) = (Mutex::new(games), Mutex::new(add));
        let play_games = || -> Result<(), Failure> {
            let (constants, mut gauge) = (&self.tournament.constants, Gauge::default());
            for index in std::iter::from_fn(|| games.lock().ok()?.next()) {
                let (start, slot) = self.start(index)?;
                let Some(game) = game::play(start, constants, slot, &mut gauge, self.common, &INTERRUPTED)? else {
                    break;
                };
                let mut add = add.lock().map_err(Failure::other)?;
                if let Some(Forfeit { game, player, cause }) = &game.forfeit {
                    progress.suspend(|| terminal::warn(&format!("Game {game} is forfeited: {player} {cause}")));
                }
                progress.set_message(add(&game));
                progress.inc(1);
            }
            Ok(())
        };
        let outcome = threads::on_each(at_once, |thread| {
            own_pools[thread].install(play_games).inspect_err(|_| INTERRUPTED.store(true, Ordering::Relaxed))
        });
        progress.finish_and_clear();
        outcome.map(drop)
    }
}
