//! Clients on real sockets.

use std::time::{Duration, Instant};

use ghostball_rules::{Name, random::Random};
use ghostball_server::{Act, Address, Client, Line, Refusal, Room, Secret, Stage, Terms, Token, host::now};

use super::common;

/// Only what has hung takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Visitor {
    pub client: Client,
    pub line: Line,
}

impl Visitor {
    pub fn new(server: &Address, room: Token, secret: Secret) -> Self {
        let mut visitor = Self { client: Client::new(room, secret), line: Line::new(server.clone(), || ()) };
        until(std::slice::from_mut(&mut visitor), |all| all[0].client.is_up_to_date());
        visitor
    }

    pub fn host(server: &Address, terms: Terms) -> Self {
        let secret = Secret::fresh();
        let mut host = Self::new(server, secret.key(), secret);
        assert_eq!(host.act(Act::Open(Name::within("Ann"), terms)), Ok(()));
        host
    }

    /// The host on the first server, and the guest on the second.
    pub fn pair(servers: [&Address; 2], terms: Terms) -> [Self; 2] {
        let host = Self::host(servers[0], terms);
        let mut guest = Self::new(servers[1], host.client.id, Secret::fresh());
        assert_eq!(guest.act(Act::Sit(Name::within("Bob"), Some(host.client.secret.invite()))), Ok(()));
        let mut pair = [host, guest];
        settle(&mut pair);
        pair
    }

    pub fn room(&self) -> &Room {
        self.client.room.as_ref().unwrap()
    }

    /// An act that comes too late is `Ok` too.
    pub fn act(&mut self, act: Act) -> Result<(), Refusal> {
        self.client.act(act);
        until(std::slice::from_mut(self), |all| !all[0].client.is_busy());
        self.client.refusal.take().map_or(Ok(()), Err)
    }

    /// Takes its turn, or goes on to another game, without waiting for the answer.
    pub fn play_on(&mut self, random: &mut Random) {
        match (self.room().stage, self.room().game) {
            (Stage::TurnOf(side), _) if Some(side) == self.client.seat => {
                self.client.play(common::any_move(&self.room().state, random));
            }
            (Stage::TurnOf(_), _) => {}
            (_, game) if self.room().rematch_asked_by != self.client.seat => self.client.act(Act::GoOn { game }),
            _ => {}
        }
    }
}

#[track_caller]
pub fn until(all: &mut [Visitor], mut has_happened: impl FnMut(&mut [Visitor]) -> bool) {
    let started = Instant::now();
    while !has_happened(all) {
        assert!(started.elapsed() < PATIENCE, "{:?}", Vec::from_iter(all.iter().map(|one| &one.line.fault)));
        all.iter_mut().for_each(|Visitor { client, line }| _ = client.exchange(line, now()));
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// Until all know the same, and nothing is on its way.
#[track_caller]
pub fn settle(all: &mut [Visitor]) {
    let is_settled =
        |client: &Client, entries| client.is_up_to_date() && !client.is_busy() && client.entries() == entries;
    until(all, |all| all.iter().all(|one| is_settled(&one.client, all[0].client.entries())));
}

#[track_caller]
pub fn play(all: &mut [Visitor], entries: usize, random: &mut Random) {
    let wanted = all[0].client.entries() + entries;
    until(all, |all| {
        let has_enough = all.iter().any(|one| one.client.entries() >= wanted);
        all.iter_mut().filter(|one| !has_enough && one.client.seat.is_some()).for_each(|one| one.play_on(random));
        has_enough
    });
    settle(all);
}
