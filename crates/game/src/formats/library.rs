//! The matches and tournaments that a folder of records holds.
//!
//! The records are the only truth. Reading one takes milliseconds, so their summaries are kept in an index, which
//! may be lost or out of date without harm.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use ghostball_rules::{
    ENGINE, Named,
    random::{self, Stream},
};
use serde::{Deserialize, Serialize};
use web_time::UNIX_EPOCH;

use super::{Problem, knockout, store, tournament};
use crate::{
    platform::files,
    play::{Bracket, Knockout, Record, Results, Summary, Tournament},
};

/// The index is written once it lacks so many summaries.
const MOST_UNSTORED: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub file: PathBuf,
    /// From 1970.
    pub written: Duration,
    pub summary: Summary,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    /// The last is the one that it stands at. A game that was taken back, or that two windows went on with, is there
    /// in each of its versions.
    Match(Vec<Arc<Saved>>),
    /// With all its files, the plan first.
    Tournament(Box<Results>, Vec<PathBuf>, Duration),
    /// The same, and the latest game of a match that a human has yet to finish.
    Knockout(Box<Bracket>, Vec<PathBuf>, Duration, Option<Arc<Saved>>),
    Unreadable(PathBuf, Problem, Duration),
}

impl Entry {
    pub fn written(&self) -> Duration {
        match self {
            Self::Match(games) => games.iter().map(|game| game.written).max().unwrap_or_default(),
            Self::Tournament(.., written) | Self::Knockout(.., written, _) | Self::Unreadable(.., written) => *written,
        }
    }

    /// Its first file.
    pub fn key(&self) -> &Path {
        match self {
            Self::Match(games) => &games[0].file,
            Self::Tournament(_, files, _) | Self::Knockout(_, files, ..) => &files[0],
            Self::Unreadable(file, ..) => file,
        }
    }

    /// The game that a match stands at.
    pub fn latest(&self) -> Option<&Saved> {
        match self {
            Self::Match(games) => games.last().map(|game| &**game),
            Self::Knockout(.., game) => game.as_deref(),
            _ => None,
        }
    }

    pub fn files(&self) -> Vec<PathBuf> {
        match self {
            Self::Match(games) => games.iter().map(|game| game.file.clone()).collect(),
            Self::Tournament(_, files, _) | Self::Knockout(_, files, ..) => files.clone(),
            Self::Unreadable(file, ..) => vec![file.clone()],
        }
    }
}

/// By their ids.
type Matches = HashMap<u64, Vec<Arc<Saved>>>;

#[derive(Default)]
pub struct Library {
    games: HashMap<PathBuf, Arc<Saved>>,
    unreadable: HashMap<PathBuf, (Duration, Problem)>,
    plans: Vec<(Duration, PathBuf)>,
    unstored: usize,
}

impl Library {
    /// An index that another version has written is not read.
    pub fn from_index(index: &Path) -> Self {
        let read =
            store::read_whole(index).ok().and_then(|bytes| serde_json::from_slice::<(String, Vec<Saved>)>(&bytes).ok());
        let games = read.filter(|(version, _)| version == ENGINE).into_iter().flat_map(|(_, games)| games);
        Self { games: games.map(|game| (game.file.clone(), Arc::new(game))).collect(), ..Self::default() }
    }

    /// If it fails, the next run reads the records again.
    pub fn store_index(&mut self, index: &Path) {
        if self.unstored >= MOST_UNSTORED
            && let Ok(bytes) = serde_json::to_vec(&(ENGINE, Vec::from_iter(self.games.values().map(|game| &**game))))
        {
            self.unstored = 0;
            _ = store::write_whole(index, &bytes);
        }
    }

    /// Forgets what has gone from `folder`, and gives the records that are new or changed, the newest first.
    pub fn unread(&mut self, folder: &Path) -> Vec<(Duration, PathBuf)> {
        let (mut known, mut unreadable) = (std::mem::take(&mut self.games), std::mem::take(&mut self.unreadable));
        let mut unread = Vec::new();
        self.plans.clear();
        for (time, file) in files::list(folder) {
            let written = time.duration_since(UNIX_EPOCH).unwrap_or_default();
            if let Some(game) = known.remove(&file).filter(|game| game.written == written) {
                self.games.insert(file, game);
            } else if let Some(fault) = unreadable.remove(&file).filter(|fault| fault.0 == written) {
                self.unreadable.insert(file, fault);
            } else if file.extension().is_some_and(|found| found == "json") {
                unread.push((written, file));
            } else if file
                .extension()
                .is_some_and(|found| found == tournament::EXTENSION || found == knockout::EXTENSION)
            {
                self.plans.push((written, file));
            }
        }
        unread.sort_by(|a, b| b.cmp(a));
        unread
    }

    pub fn read(&mut self, (written, file): (Duration, PathBuf)) {
        match Record::read(&file) {
            Ok(record) => {
                _ = self.games.insert(file.clone(), Arc::new(Saved { file, written, summary: record.summary() }))
            }
            // Another copy has moved it since it was listed.
            Err(_) if !files::exists(&file) => {}
            Err(problem) => _ = self.unreadable.insert(file, (written, problem)),
        }
        self.unstored += 1;
    }

    /// All of `folder`, with no index.
    pub fn of(folder: &Path) -> Self {
        let mut library = Self::default();
        library.unread(folder).into_iter().for_each(|file| library.read(file));
        library
    }

    pub fn games(&self) -> impl Iterator<Item = &Saved> {
        self.games.values().map(|game| &**game)
    }

    /// The latest first.
    pub fn entries(&self) -> Vec<Entry> {
        let mut entries = Vec::from_iter(
            self.unreadable
                .iter()
                .map(|(file, (written, problem))| Entry::Unreadable(file.clone(), problem.clone(), *written)),
        );
        let mut matches = self.matches();
        for (written, file) in &self.plans {
            let is_knockout = file.extension().is_some_and(|found| found == knockout::EXTENSION);
            let read = if is_knockout { of_knockout } else { of_tournament };
            let unreadable = |problem| Entry::Unreadable(file.clone(), problem, *written);
            entries.push(read(file, *written, &mut matches).unwrap_or_else(unreadable));
        }
        for games in matches.into_values() {
            // Without their plan, a tournament's games are single ones.
            match games[0].summary.end.race.fixture {
                Some(_) => entries.extend(games.into_iter().map(|game| Entry::Match(vec![game]))),
                None => entries.push(Entry::Match(games)),
            }
        }
        entries.sort_by(|a, b| (b.written(), b.key()).cmp(&(a.written(), a.key())));
        entries
    }

    /// The games of each match, in order. Version 0.1.1 gave matches no id, but each game's seed and score follow from
    /// those of the game before.
    fn matches(&self) -> Matches {
        let mut games = Vec::from_iter(self.games.values());
        games.sort_by_key(|&game| std::cmp::Reverse((game.summary.end.race.earlier_games(), game.written, &game.file)));
        let (mut matches, mut began_with) = (HashMap::<_, Vec<_>>::new(), HashMap::new());
        for (game, unused_id) in games.into_iter().zip(1 << 60..) {
            let end = &game.summary.end;
            let next =
                (end.start.game().name(), random::derive(end.seed, Stream::Game, 0), end.race.wins_after(end.state()));
            let id = end.race.id.or(began_with.get(&next).copied().filter(|_| end.is_over())).unwrap_or(unused_id);
            began_with.insert((end.start.game().name(), end.seed, end.race.wins), id);
            matches.entry(id).or_default().push(Arc::clone(game));
        }
        matches.values_mut().for_each(|games| games.reverse());
        matches
    }
}

/// It takes its games out of `matches`.
fn of_tournament(plan: &Path, written: Duration, matches: &mut Matches) -> Result<Entry, Problem> {
    let mut results = Results::new(Tournament::read(plan)?);
    let games = results.tournament.id.and_then(|id| matches.remove(&id)).unwrap_or_default();
    games.iter().for_each(|game| results.add(&game.summary, Some(game.file.clone())));
    let (files, written) = with_games(plan, written, &games);
    Ok(Entry::Tournament(Box::new(results), files, written))
}

/// So does this.
fn of_knockout(plan: &Path, written: Duration, matches: &mut Matches) -> Result<Entry, Problem> {
    let knockout = Knockout::read(plan)?;
    let ids = (0..knockout.draw.len()).map(|number| knockout.id_of(number));
    let games = Vec::from_iter(ids.filter_map(|id| matches.remove(&id)).flatten());
    let bracket = knockout.bracket(|id| {
        let own = games.iter().filter(|game| game.summary.end.race.id == Some(id));
        own.map(|game| (&game.file, &game.summary.end, game.written)).collect()
    });
    let is_due = |game: &&Arc<Saved>| {
        bracket.due().any(|(number, has_human)| has_human && bracket.ties[number].latest.as_ref() == Some(&game.file))
    };
    let due = games.iter().filter(is_due).max_by_key(|game| game.written).cloned();
    let (files, written) = with_games(plan, written, &games);
    Ok(Entry::Knockout(Box::new(bracket), files, written, due))
}

fn with_games(plan: &Path, written: Duration, games: &[Arc<Saved>]) -> (Vec<PathBuf>, Duration) {
    let files = [plan].into_iter().chain(games.iter().map(|game| &*game.file)).map(Path::to_owned).collect();
    (files, games.iter().map(|game| game.written).fold(written, Duration::max))
}
