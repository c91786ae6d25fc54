//! A stay in one room, which keeps the seat and saves each game that the server has ended.

use ghostball_rules::{Name, Side};
use ghostball_server::{Act, Client, Line, Link, Place, Secret, Stage, Token};
use std::sync::{Arc, Mutex};

use crate::{
    formats::{Subject, Version, tickets::Ticket},
    gui::background::{Storage, locked},
    platform,
    play::{Record, Seat},
};

pub struct Visit {
    pub link: Link,
    pub client: Client,
    /// Why the server cannot be reached, and whether that is for its version.
    pub fault: Option<(String, bool)>,
    /// As it was last stored.
    ticket: Option<Ticket>,
    /// Games whose save has failed wait for the next.
    unsaved: Arc<Mutex<Vec<(usize, Record)>>>,
    /// The seat for which the table has been opened, if it has.
    opened_for: Option<Option<Side>>,
}

pub fn tickets(storage: &Storage) -> Vec<Ticket> {
    storage.settle();
    storage.path("").map(|data| Ticket::all(&data, platform::milliseconds())).unwrap_or_default()
}

impl Visit {
    pub(super) fn new(link: Link, client: Client, ticket: Option<Ticket>) -> Self {
        Self { link, client, fault: None, ticket, unsaved: Arc::default(), opened_for: None }
    }

    /// A secret goes only to the server that it was made for, wherever else a link says that its room is.
    pub(super) fn to(link: Link, room: Token, storage: &Storage) -> Self {
        match tickets(storage).into_iter().find(|ticket| ticket.card.room == room) {
            Some(ticket) => Self::new(ticket.server.link(link.to), Client::new(room, ticket.secret), Some(ticket)),
            None => Self::new(link, Client::new(room, Secret::fresh()), None),
        }
    }

    pub fn watchers_link(&self) -> Link {
        self.link.server.link(Place::Room(self.client.id))
    }

    pub fn may_sit(&self) -> bool {
        matches!(self.link.to, Place::Seat(_)) || self.client.room.as_ref().is_some_and(|room| room.terms.is_listed)
    }

    pub(super) fn sit(&mut self, name: Name, storage: &Storage) {
        self.store(Side::Second, self.client.secret, storage);
        let invite = if let Place::Seat(invite) = self.link.to { Some(invite) } else { None };
        self.client.act(Act::Sit(name, invite));
    }

    /// It keeps what belongs to the player on `side`. Says whether anything was heard.
    pub(super) fn exchange(&mut self, line: &mut Line, side: Option<Side>, storage: &Storage) -> bool {
        let has_heard = self.client.exchange(line, platform::milliseconds());
        self.fault = line.fault.clone().map(|cause| (cause, line.is_outdated()));
        if let Some(side) = side.or(self.client.seat).filter(|_| has_heard && self.client.is_up_to_date()) {
            self.store(side, self.ticket.as_ref().map_or(self.client.secret, |ticket| ticket.secret), storage);
        }
        has_heard
    }

    fn store(&mut self, side: Side, secret: Secret, storage: &Storage) {
        let (Some(room), Some(data)) = (&self.client.room, storage.path("")) else { return };
        let ticket =
            Ticket { version: Version, server: self.link.server.clone(), secret, card: room.card(self.client.id) };
        let earlier = self.ticket.replace(ticket.clone());
        if earlier.as_ref() != Some(&ticket) {
            let new = earlier.map_or(0, |earlier| earlier.card.finished_games)..room.finished_games();
            let record = |game| Some((game, Record::of_room(&self.client, game, Some((side, Seat::Human.into())))?));
            let games = Vec::from_iter(new.filter_map(record));
            locked(&self.unsaved).extend(games);
            let unsaved = Arc::clone(&self.unsaved);
            storage.write(move || {
                let mut games = locked(&unsaved);
                ticket.save(&data, &games).map(|()| games.clear())
            });
        }
    }

    /// Up to `turns` turns of a game.
    pub fn record(&self, game: usize, turns: usize) -> Option<Record> {
        let mut record = Record::of_room(&self.client, game, self.client.seat.map(|side| (side, Seat::Human.into())))?;
        record.session.turns.truncate(turns);
        record.session.retune(&self.client.room.as_ref()?.terms.physics);
        Some(record)
    }

    /// With no clock running, the other player's last shot is left for the table to show.
    pub(super) fn table_to_open(&mut self) -> Option<Subject> {
        let client = &self.client;
        let room = client.room.as_ref().filter(|room| ![Stage::Inviting, Stage::Closed].contains(&room.stage))?;
        if !client.is_up_to_date() || client.is_busy() || self.opened_for.replace(client.seat) == Some(client.seat) {
            return None;
        }
        let last = client.games.last()?.session.events_since(room.turn.saturating_sub(1)).next();
        let is_news = last.is_some_and(|last| Some(last.side) != client.seat) && room.terms.clock.is_none();
        let turns = room.turn - usize::from(is_news && !room.state.is_over());
        Some(Subject::Remote(Box::new(self.record(room.game, turns)?), room.game))
    }
}
