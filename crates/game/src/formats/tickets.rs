//! The seats that the player holds at servers, a small file each.

use std::path::Path;

use ghostball_rules::Side;
use ghostball_server::{Address, Card, LIFE, Millis, Secret, Stage};
use serde::{Deserialize, Serialize};

use super::{Problem, Source, Version, folder, shelf::Shelf, store};
use crate::{platform::files, play::Record};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a seat at a table")]
pub struct Ticket {
    pub version: Version,
    pub server: Address,
    pub secret: Secret,
    /// As the room stood when it was last visited. Its finished games have been saved.
    pub card: Card,
}

pub fn shelf(data: &Path) -> Shelf {
    Shelf { folder: data.join("seats"), extension: "json" }
}

impl Ticket {
    pub fn side(&self) -> Side {
        if self.secret.key() == self.card.room { Side::First } else { Side::Second }
    }

    /// A guest's is stored before the seat is asked for, which somebody else may then get.
    pub fn is_confirmed(&self) -> bool {
        self.side() == Side::First || self.card.stage != Stage::Inviting
    }

    fn read(path: &Path) -> Result<Self, Problem> {
        let mut source = Source::open(path)?;
        super::parse_versioned(&source.name.clone(), &source.read()?)
    }

    /// One for each room, the latest first. Those whose rooms must have expired are deleted.
    pub fn all(data: &Path, now: Millis) -> Vec<Self> {
        let mut tickets = Vec::new();
        for entry in shelf(data).list(Self::read) {
            match entry.contents {
                // The other player may have made the room last longer.
                Ok(ticket) if now > ticket.card.touched.saturating_add(3 * LIFE) => _ = store::delete(&entry.file),
                read => tickets.extend(read),
            }
        }
        tickets.sort_by_key(|ticket| (ticket.card.room, !ticket.is_confirmed(), !ticket.card.touched));
        tickets.dedup_by_key(|ticket| ticket.card.room);
        tickets.sort_by_key(|ticket| !ticket.card.touched);
        tickets
    }

    /// The `games`, with their numbers, go first, so that a ticket never counts one that was not saved. Each has one
    /// name, whichever copy of the program saves it.
    pub fn save(&self, data: &Path, games: &[(usize, Record)]) -> Result<(), Problem> {
        for (number, record) in games {
            let name = format!("online-{}-{number}-{}.json", record.race.id.unwrap_or_default(), record.start.game());
            let file = data.join(folder::GAMES).join(name);
            if !files::exists(&file) {
                record.write(&file)?;
            }
        }
        let folder = shelf(data).folder;
        files::keep_private(&folder).map_err(|error| store::unwritable(&folder, &error))?;
        let file = folder.join(format!("{}.json", self.secret.key()));
        let text = serde_json::to_vec(self).map_err(|error| store::unwritable(&file, &error.into()))?;
        store::write_whole(&file, &text)
    }
}
