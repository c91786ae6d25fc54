//! The player's own tables and a server's lobby, kept fresh while a menu shows them.

use std::collections::{BTreeMap, HashMap};

use bevy::prelude::*;
use ghostball_server::{
    Address, Ask, Card, Client, Line, MOST_CARDS, Millis, Place, SECOND, Secret, Stage, Tell, Token,
};

use super::{Dialler, Visit, visit::tickets};
use crate::{
    formats::tickets::Ticket,
    gui::{background::Storage, redraw::Redraw, settings::Settings, states::Screen},
    platform,
};

const REFRESH: Millis = 4 * SECOND;

#[derive(Resource, Default)]
pub struct Tables {
    /// As they were when the page opened, so that none moves under the pointer.
    pub own: Vec<Ticket>,
    /// What their servers have said of them since. A room that has gone has no card.
    pub latest: HashMap<Token, Option<Card>>,
    /// The lobby, or why it cannot be had. It is absent until the server answers.
    pub listed: Option<Result<Vec<Card>, (String, bool)>>,
    /// It rises whenever a game that ended in the player's absence has been fetched and saved.
    pub fetched: usize,
}

impl Tables {
    /// Those that were, and then any that a rematch has brought back.
    pub fn in_use(&self) -> impl Iterator<Item = &Ticket> {
        let is_open = |card: &Card| !matches!(card.stage, Stage::Closed | Stage::Over(_));
        let (were, rest): (Vec<_>, Vec<_>) = self.own.iter().partition(|ticket| is_open(&ticket.card));
        let is_back =
            move |ticket: &&Ticket| self.latest.get(&ticket.card.room).and_then(Option::as_ref).is_some_and(is_open);
        were.into_iter().chain(rest.into_iter().filter(is_back))
    }
}

#[derive(Default)]
pub struct Connections {
    /// Each with the time when it last asked.
    servers: BTreeMap<Address, (Line, Millis)>,
    /// For each room that has games to be saved, until they are.
    fetches: HashMap<Token, Option<(Line, Visit, Ticket)>>,
}

pub(super) fn refresh(
    (mut tables, mut connections, dialler): (ResMut<Tables>, NonSendMut<Connections>, Dialler),
    (screen, settings, storage): (Res<State<Screen>>, Res<Settings>, Res<Storage>),
    mut redraw: MessageWriter<Redraw>,
    mut lobby: Local<Option<Address>>,
) {
    let (Connections { servers, fetches }, now) = (&mut *connections, platform::milliseconds());
    let wanted = (*screen == Screen::Lobby).then(|| super::server(&settings.online));
    if screen.is_changed() || wanted != *lobby {
        let is_shown = matches!(screen.get(), Screen::Start | Screen::Lobby | Screen::Games);
        let own = if is_shown { tickets(&storage) } else { Vec::new() }.into_iter().filter(Ticket::is_confirmed);
        (*tables, *lobby) = (Tables { own: own.collect(), fetched: tables.fetched, ..default() }, wanted);
        let addresses = tables.own.iter().map(|ticket| &ticket.server).chain(&*lobby);
        *servers = addresses.map(|server| (server.clone(), (dialler.line(server), 0))).collect();
        fetches.retain(|_, fetch| fetch.is_some());
    }

    let Tables { own, latest, listed, fetched } = &mut *tables;
    for (server, (line, asked_at)) in servers {
        let own = || own.iter().filter(|ticket| ticket.server == *server).take(MOST_CARDS);
        while let Some(heard) = line.hear(now) {
            let shown = match heard {
                Some(Tell::Lobby { listed, asked }) => {
                    let card = |room| (room, asked.iter().find(|card| card.room == room).cloned());
                    latest.extend(own().map(|ticket| card(ticket.card.room)));
                    Ok(listed)
                }
                _ => Err((line.fault.clone().unwrap_or_default(), line.is_outdated())),
            };
            *listed = lobby.as_ref().filter(|&lobby| lobby == server).map(|_| shown).or(listed.take());
            redraw.write(Redraw);
        }
        if line.is_open() && now.abs_diff(*asked_at) >= REFRESH {
            *asked_at = now;
            line.send(&Ask::Look(own().map(|ticket| ticket.card.room).collect()));
        }
    }

    for ticket in own {
        let room = ticket.card.room;
        if latest
            .get(&room)
            .and_then(Option::as_ref)
            .is_some_and(|card| card.finished_games > ticket.card.finished_games)
        {
            fetches.entry(room).or_insert_with(|| {
                // As a watcher, or the player would seem to be at the table.
                let (link, client) = (ticket.server.link(Place::Room(room)), Client::new(room, Secret::fresh()));
                Some((dialler.line(&ticket.server), Visit::new(link, client, Some(ticket.clone())), ticket.clone()))
            });
        }
    }
    for fetch in fetches.values_mut() {
        let is_done = |(line, visit, ticket): &mut (Line, Visit, Ticket)| {
            visit.exchange(line, Some(ticket.side()), &storage) && visit.client.is_up_to_date()
        };
        *fetched += usize::from(fetch.take_if(is_done).is_some());
    }
}
