//! Plays games of every kind over connections that drop, delay, repeat and break, and counts what went wrong.
//! `make web-test` runs it in a browser, against a native server.
//!
//!     rough_line URL SHOTS SEED

#[path = "common/mod.rs"]
pub mod common;

use ghostball_rules::{
    GameKind, Name, Named, Side,
    random::{self, Random},
};
use ghostball_server::{Act, Address, Ask, Client, Line, Millis, Secret, Stage, Tell, Terms};
use rand::{RngExt, seq::IndexedRandom};

const ROOMS_AT_ONCE: usize = 40;
/// A game is conceded after this many turns, and a room is left after two games.
const TURNS: usize = 100;
/// The clients' clocks run this much faster, so that they soon ask again.
const HASTE: Millis = 20;

/// Messages on their way, each with the time when it arrives.
struct Post<T>(Vec<(Millis, T)>);

impl<T: Clone> Post<T> {
    fn send(&mut self, message: T, now: Millis, random: &mut Random) {
        let copies = [0, 1, 1, 1, 1, 1, 1, 1, 1, 2][random.random_range(0..10)];
        self.0.extend((0..copies).map(|_| (now + random.random_range(0..30), message.clone())));
    }

    fn arrivals(&mut self, now: Millis) -> impl Iterator<Item = T> {
        self.0.extract_if(.., move |(due, _)| *due <= now).map(|(_, message)| message)
    }
}

struct Player {
    client: Client,
    line: Line,
    asks: Post<Ask>,
    tells: Post<Tell>,
    /// The game and turn of each move that it has made.
    moves: Vec<(usize, usize)>,
}

impl Player {
    fn new(client: Client, server: &Address) -> Self {
        let line = Line::new(server.clone(), || ());
        Self { client, line, asks: Post(Vec::new()), tells: Post(Vec::new()), moves: Vec::new() }
    }

    fn lose_connection(&mut self, now: Millis) {
        (self.asks.0, self.tells.0) = (Vec::new(), Vec::new());
        self.client.hear(None, HASTE * now);
    }

    fn exchange(&mut self, now: Millis, random: &mut Random) {
        while let Some(heard) = self.line.hear(now) {
            match heard {
                Some(tell) if !random.random_bool(0.001) => self.tells.send(tell, now, random),
                Some(_) => {
                    self.line = Line::new(self.line.server.clone(), || ());
                    self.lose_connection(now);
                }
                None => self.lose_connection(now),
            }
        }
        self.tells.arrivals(now).for_each(|tell| self.client.hear(Some(tell), HASTE * now));
        if self.line.is_open() {
            self.client.asks(HASTE * now).into_iter().for_each(|ask| self.asks.send(ask, now, random));
            self.asks.arrivals(now).for_each(|ask| self.line.send(&ask));
        }
    }

    fn play(&mut self, random: &mut Random) {
        let (Some(room), Some(side), false) = (&self.client.room, self.client.seat, self.client.is_busy()) else {
            return;
        };
        let (game, turn) = (room.game, room.turn);
        match room.stage {
            Stage::TurnOf(shooter) if shooter == side => {
                let next = common::any_move(&room.state, random);
                self.moves.push((game, turn));
                self.client.act(if turn < TURNS { Act::Play { game, turn, next } } else { Act::Concede { game } });
            }
            Stage::Over(_) if game == 0 && room.rematch_asked_by != Some(side) => self.client.act(Act::GoOn { game }),
            _ => {}
        }
    }

    /// Whether the turns on its side are just those that it asked for, each once.
    fn was_heard_once(&self) -> bool {
        let games = self.client.games.iter().enumerate();
        let turns = games.flat_map(|(game, played)| played.session.events_since(0).map(move |event| (game, event)));
        let own = turns.filter(|(_, event)| Some(event.side) == self.client.seat);
        own.map(|(game, event)| (game, event.number)).eq(self.moves.iter().copied())
    }
}

#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen)]
pub struct Trial {
    server: Address,
    random: Random,
    rooms: Vec<[Player; 2]>,
    /// In the rooms that have been played out.
    pub shots: usize,
    pub faults: usize,
}

#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen)]
impl Trial {
    pub fn start(server: &str, seed: u32) -> Result<Trial, String> {
        Ok(Self {
            server: server.parse()?,
            random: random::generator(seed.into()),
            rooms: Vec::new(),
            shots: 0,
            faults: 0,
        })
    }

    /// `now` is in milliseconds. Says whether there is more to do.
    pub fn step(&mut self, now: f64, wanted: usize) -> bool {
        if self.rooms.len() < ROOMS_AT_ONCE && self.shots + self.rooms.len() * TURNS < wanted {
            let (secret, game) = (Secret::fresh(), *GameKind::ALL.choose(&mut self.random).expect("there are games"));
            let mut pair =
                [secret, Secret::fresh()].map(|own| Player::new(Client::new(secret.key(), own), &self.server));
            let terms = Terms { stroke_error: self.random.random_range(0..2).into(), ..common::terms(game) };
            pair[0].client.act(Act::Open(Name::default(), terms));
            self.rooms.push(pair);
        }
        for pair in &mut self.rooms {
            if pair[0].client.room.is_some() && pair[1].client.seat != Some(Side::Second) {
                pair[1].client.act(Act::Sit(Name::default(), Some(pair[0].client.secret.invite())));
            }
            for player in pair {
                player.play(&mut self.random);
                player.exchange(now as Millis, &mut self.random);
            }
        }
        let has_ended = |player: &Player| player.client.room.as_ref().is_some_and(|room| room.finished_games() == 2);
        for pair in self.rooms.extract_if(.., |pair| pair.iter().all(has_ended)) {
            let [host, guest] = pair.each_ref().map(|player| &player.client);
            self.shots += host.games.iter().map(|game| game.session.shots().count()).sum::<usize>();
            self.faults += host.disagreements + guest.disagreements + usize::from(host.games != guest.games);
            self.faults += pair.iter().filter(|player| !player.was_heard_once()).count();
        }
        self.shots < wanted || !self.rooms.is_empty()
    }
}

#[cfg(not(target_family = "wasm"))]
pub fn run(server: &str, shots: usize, seed: u32) -> Result<Trial, String> {
    let mut trial = Trial::start(server, seed)?;
    while trial.step(ghostball_server::host::now() as f64, shots) {
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    Ok(trial)
}

pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    // A page steps the trial itself.
    #[cfg(not(target_family = "wasm"))]
    {
        let arguments = Vec::from_iter(std::env::args().skip(1));
        let [server, shots, seed] = &arguments[..] else { return Err("usage: rough_line URL SHOTS SEED".into()) };
        let Trial { shots, faults, .. } = run(server, shots.parse()?, seed.parse()?)?;
        println!("{shots} shots, {faults} disagreements");
    }
    Ok(())
}
