//! Saving a match as it is played, so that neither a crash nor a second copy of the program loses a game.
//!
//! The game in play has a file that no other process writes, and a game that is continued moves to a new one. Once a
//! game is over its file is never written again.

use std::path::{Path, PathBuf};

use ghostball_rules::Turn;

use super::{Problem, record::Writer, store};
use crate::{
    platform::files,
    play::{Race, Record},
};

/// The games that an endless match keeps, of those that computers alone have played and that decided no race.
pub const ENDLESS_GAMES: u32 = 200;

pub struct Slot {
    folder: PathBuf,
    /// That of the game in play, and how its name begins.
    own: Option<(PathBuf, String)>,
    /// The file that the game was continued from, and what that held.
    continues: Option<(PathBuf, Record)>,
    /// The turns of the last game that ended, which has its file.
    end: Option<Vec<Turn>>,
    /// How the names begin, if not with the game's.
    label: Option<String>,
    writer: Writer,
}

impl Slot {
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            own: None,
            continues: None,
            end: None,
            label: None,
            writer: Writer::default(),
        }
    }

    /// For going on with `record`, which is stored already: in `file`, if that is this folder's and is to move.
    #[must_use]
    pub fn after(self, record: &Record, file: Option<&Path>) -> Self {
        let continues = file.filter(|_| !record.is_over()).map(|file| (file.to_owned(), record.clone()));
        Self { continues, end: record.is_over().then(|| record.turns.clone()), ..self }
    }

    /// For the game in this place of a tournament.
    pub fn of_fixture(folder: &Path, index: usize) -> Self {
        Self { label: Some(format!("game-{:05}", index + 1)), ..Self::new(folder) }
    }

    /// Gives the file, unless the game has been taken back and then played to the same end again.
    pub fn save(&mut self, record: &Record) -> Result<Option<PathBuf>, Problem> {
        if self.end.as_ref() == Some(&record.turns) {
            return self.own.take().map_or(Ok(()), |(file, _)| store::delete(&file)).map(|()| None);
        }
        let label = self.label.clone().unwrap_or_else(|| label_of(record));
        let kept = self.own.clone().filter(|(_, known)| *known == label).map(|(file, _)| file);
        let file = kept.unwrap_or_else(|| self.folder.join(store::unique_name(&label)));
        store::write_whole(&file, &self.writer.json(record).map_err(|error| store::unwritable(&file, &error))?)?;

        // If either removal fails, the game is merely listed twice.
        if let Some((renamed, _)) = self.own.replace((file.clone(), label)).filter(|(own, _)| *own != file) {
            _ = files::remove(&renamed);
        }
        if let Some((path, earlier)) = self.continues.take() {
            // Moved aside first, so that another copy's save cannot land between the look and the removal.
            let aside = self.folder.join(store::unique_name(&label_of(&earlier)));
            if files::rename(&path, &aside).is_ok() && Record::read(&aside).is_ok_and(|found| found == earlier) {
                _ = files::remove(&aside);
            }
        }
        if record.is_over() {
            (self.own, self.end) = (None, Some(record.turns.clone()));
            self.make_room(&record.race)?;
        }
        Ok(Some(file))
    }

    fn make_room(&self, race: &Race) -> Result<(), Problem> {
        let Some(id) = race.id.filter(|_| race.endless && race.earlier_games() >= ENDLESS_GAMES) else { return Ok(()) };
        let is_old = |file: &Path| {
            number_after(&format!("endless-{id}-"), file)
                .is_some_and(|game| game <= u64::from(race.earlier_games() - ENDLESS_GAMES))
        };
        files::list(&self.folder).iter().filter(|(_, file)| is_old(file)).try_for_each(|(_, file)| store::delete(file))
    }
}

/// It tells what has to be known of a game without reading it.
fn label_of(record: &Record) -> String {
    let (race, game) = (record.race, record.start.game());
    let is_undecided = race.is_open();
    let is_spare = race.endless && !is_undecided && !record.turns.iter().any(|turn| record.author(turn).is_human());
    match (record.stake(), race.id) {
        (Some(stake), _) => format!("rated-{}-{game}", stake.id),
        (None, Some(id)) if is_spare => format!("endless-{id}-{}-{game}", race.earlier_games()),
        _ => game.to_string(),
    }
}

/// The id of the rated game that a [`Slot`] has saved in `file`.
#[cfg(feature = "gui")]
pub(super) fn stake_in(file: &Path) -> Option<u64> {
    number_after("rated-", file)
}

fn number_after(start: &str, file: &Path) -> Option<u64> {
    file.file_name()?.to_str()?.strip_prefix(start)?.split('-').next()?.parse().ok()
}
