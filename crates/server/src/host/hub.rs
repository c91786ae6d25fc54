//! The rooms that somebody is visiting, kept in step with the database. Nothing is told before it is committed.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
};

use axum::extract::ws::Utf8Bytes;
use ghostball_rules::Side;
use sqlx::postgres::PgListener;
use tokio::sync::{broadcast, mpsc, oneshot};

use super::{
    metrics::Metrics,
    referee::{Actor, Log},
    store::{Notification, Row, Store},
};
use crate::{Entry, Event, Refusal, Room, Signal, Tell, Token};

/// The entries that are read, and sent, at a time.
pub const PAGE: usize = 100;
/// The most writes that share one commit, and one flush of the disk.
const BATCH: usize = 64;
/// While this many wait, entries wait to join them, and signals are dropped.
const QUEUE: usize = 4096;
/// A visitor who falls further behind than this finds the gap, and asks.
const UNHEARD: usize = 16;

pub struct Hub {
    pub store: Store,
    pub metrics: Metrics,
    rooms: Mutex<HashMap<Token, Weak<Live>>>,
    writes: mpsc::Sender<Write>,
}

pub struct Live {
    pub id: Token,
    pub log: tokio::sync::Mutex<Log>,
    pub heard: broadcast::Sender<Heard>,
    hub: Arc<Hub>,
}

#[derive(Clone)]
pub enum Heard {
    Entries(Utf8Bytes),
    Signal(Option<Side>, Box<Signal>),
}

enum Write {
    /// The answer is whether its number was still free.
    Row(Box<Row>, oneshot::Sender<Result<bool, Refusal>>),
    Signal(Notification),
}

pub fn text_of(tell: &Tell) -> Utf8Bytes {
    serde_json::to_string(tell).unwrap_or_default().into()
}

impl Hub {
    pub async fn start(store: Store) -> Result<Arc<Self>, sqlx::Error> {
        let (listener, (writes, due)) = (store.listen().await?, mpsc::channel(QUEUE));
        let hub = Arc::new(Self { store, metrics: Metrics::new(), rooms: Mutex::default(), writes });
        tokio::spawn(Arc::clone(&hub).write(due));
        listener.map(|listener| tokio::spawn(Arc::clone(&hub).listen(listener)));
        Ok(hub)
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<Token, Weak<Live>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// It has yet to [catch up](Live::catch_up).
    pub fn room(self: &Arc<Self>, id: Token) -> Arc<Live> {
        let mut rooms = self.rooms();
        rooms.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let (log, heard) = (Default::default(), broadcast::Sender::new(UNHEARD));
            let live = Arc::new(Live { id, log, heard, hub: Arc::clone(self) });
            rooms.insert(id, Arc::downgrade(&live));
            self.metrics.rooms.inc();
            live
        })
    }

    /// The cause is for whoever runs the server, and not for its visitors.
    pub fn report(&self, error: sqlx::Error) -> Refusal {
        self.metrics.database_errors.inc();
        eprintln!("database: {error}");
        Refusal::Unavailable
    }

    async fn write(self: Arc<Self>, mut due: mpsc::Receiver<Write>) {
        let mut writes = Vec::new();
        while due.recv_many(&mut writes, BATCH).await > 0 {
            let (mut rows, mut signals) = (Vec::new(), Vec::new());
            for write in writes.drain(..) {
                match write {
                    Write::Row(row, answer) => rows.push((row, answer)),
                    Write::Signal(signal) => signals.push(signal),
                }
            }
            rows.sort_by_key(|(row, _)| row.card.room);
            let added = self.store.commit(&Vec::from_iter(rows.iter().map(|(row, _)| &**row)), &signals).await;
            let added = added.map_err(|error| self.report(error));
            for (row, answer) in rows {
                _ = answer.send(added.as_ref().map(|rooms| rooms.contains(&row.card.room)).map_err(|refusal| *refusal));
            }
        }
    }

    async fn listen(self: Arc<Self>, mut listener: PgListener) {
        let mut has_missed = false;
        loop {
            // It gives nothing when it has had to connect again, and an error when it cannot.
            let heard = if has_missed {
                sqlx::query("").execute(&mut listener).await.map(|_| None)
            } else {
                listener.try_recv().await
            };
            has_missed = heard.is_err();
            match heard.map(|heard| heard.map(|heard| serde_json::from_str::<Notification>(heard.payload()))) {
                Ok(Some(Ok(Notification { server, room, signal }))) if server != self.store.server => {
                    let live = self.rooms().get(&room).cloned();
                    match (live.and_then(|live| live.upgrade()), signal) {
                        (Some(live), Some((by, signal))) => _ = live.heard.send(Heard::Signal(by, Box::new(signal))),
                        (Some(live), None) => live.refresh(),
                        (None, _) => {}
                    }
                }
                Ok(Some(_)) => {}
                Ok(None) => {
                    let rooms = Vec::from_iter(self.rooms().values().cloned());
                    rooms.iter().filter_map(Weak::upgrade).for_each(Live::refresh);
                }
                Err(error) => {
                    self.report(error);
                    tokio::time::sleep(std::time::Duration::from_secs(1)).await;
                }
            }
        }
    }
}

impl Live {
    /// If the database fails meanwhile, it is tried again, since nobody else would know of the gap.
    fn refresh(self: Arc<Self>) {
        tokio::spawn(async move {
            while self.catch_up(&mut *self.log.lock().await).await.is_err() && self.heard.receiver_count() > 0 {
                tokio::time::sleep(std::time::Duration::from_secs(1)).await;
            }
        });
    }

    /// Reads what other servers have added.
    pub async fn catch_up(&self, log: &mut Log) -> Result<(), Refusal> {
        loop {
            let rows =
                self.hub.store.entries(self.id, log.entries(), PAGE).await.map_err(|error| self.hub.report(error))?;
            let is_all = rows.len() < PAGE;
            self.add(log, rows);
            if is_all || log.room.is_none() {
                return Ok(());
            }
        }
    }

    fn add(&self, log: &mut Log, rows: Vec<(Entry, Option<Token>)>) {
        let from = log.entries();
        for (entry, guest) in &rows {
            Room::add(&mut log.room, entry);
            log.guest = log.guest.or(*guest);
        }
        if !rows.is_empty() && self.heard.receiver_count() > 0 {
            let entries = rows.into_iter().map(|(entry, _)| entry).collect();
            _ = self.heard.send(Heard::Entries(text_of(&Tell::Entries(from, entries))));
        }
    }

    /// Commits what `decide` makes of the room. If another server was first, it decides again.
    pub async fn append(
        &self,
        actor: &Actor,
        mut decide: impl FnMut(&Log) -> Result<Event, Refusal>,
    ) -> Result<(), Refusal> {
        let mut log = self.log.lock().await;
        loop {
            let event = match decide(&log) {
                Ok(event) => event,
                // The actor may have heard from another server what this one has yet to.
                Err(refusal) => {
                    let known = log.entries();
                    if self.hub.store.is_shared() {
                        self.catch_up(&mut log).await?;
                    }
                    if log.entries() == known {
                        return Err(refusal);
                    }
                    continue;
                }
            };
            let (guest, mut after) = (matches!(event, Event::Seated(_)).then_some(actor.key), log.room.clone());
            let entry = Entry { at: actor.now, event };
            Room::add(&mut after, &entry);
            let after = after.ok_or(Refusal::NoRoom)?;
            let (number, card, is_listed) = (log.entries(), after.card(self.id), after.terms.is_listed);
            let (answer, answered) = oneshot::channel();
            let row = Row { number, entry: entry.clone(), guest, card, is_listed };
            _ = self.hub.writes.send(Write::Row(Box::new(row), answer)).await;
            if answered.await.map_err(|_| Refusal::Unavailable)?? {
                self.hub.metrics.entries.inc();
                self.add(&mut log, vec![(entry, guest)]);
                return Ok(());
            }
            self.catch_up(&mut log).await?;
            if log.entries() == number {
                return Err(Refusal::Unavailable);
            }
        }
    }

    pub fn signal(&self, by: Option<Side>, signal: Signal) {
        _ = self.heard.send(Heard::Signal(by, Box::new(signal)));
        if self.hub.store.is_shared() {
            let notification =
                Notification { server: self.hub.store.server, room: self.id, signal: Some((by, signal)) };
            _ = self.hub.writes.try_send(Write::Signal(notification));
        }
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        let mut rooms = self.hub.rooms();
        // A new visitor may have made another already.
        if rooms.get(&self.id).is_some_and(|live| live.strong_count() == 0) {
            rooms.remove(&self.id);
        }
        self.hub.metrics.rooms.dec();
    }
}
