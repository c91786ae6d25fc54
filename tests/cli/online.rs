//! `serve` and `join`, with servers that are killed.

#![cfg(unix)]

#[path = "../../crates/server/examples/common/mod.rs"]
mod common;
#[path = "../../crates/server/tests/rooms/postgres.rs"]
mod postgres;
#[path = "../../crates/server/tests/rooms/visitors.rs"]
mod visitors;

use std::{
    io::{BufRead, BufReader, Lines, Read, Write},
    net::TcpStream,
    process::{Child, ChildStdout},
};

use ghostball_rules::{GameKind, Named, random::generator};
use ghostball_server::{Address, Secret};
use postgres::{Postgres, free_port};
use rand::RngExt;
use serde_json::Value;
use visitors::{Visitor, play, settle, until};

use crate::support::*;

/// It is killed when it is dropped.
struct Running(Child, Lines<BufReader<ChildStdout>>);

impl Running {
    fn start(arguments: &str) -> Self {
        let mut child = spawn(&format!("{arguments} --json"));
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Self(child, lines)
    }

    fn answer(&mut self) -> Value {
        let Some(Ok(line)) = self.1.next() else {
            panic!("{:?}", std::io::read_to_string(self.0.stderr.take().unwrap()))
        };
        serde_json::from_str(&line).unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = (self.0.kill(), self.0.wait());
    }
}

fn serve(options: &str) -> (Running, Address) {
    let mut server = Running::start(&format!("serve {options}"));
    let address = server.answer()["url"].as_str().unwrap().parse().unwrap();
    (server, address)
}

#[test]
fn two_commands_play_a_race_through_a_restart_and_each_keeps_records_that_verify() {
    let folder = tempfile::tempdir().unwrap();
    let here = folder.path().display();
    let options = format!("--port {} --database sqlite:{here}/rooms", free_port());
    let (server, address) = serve(&options);
    // Its balls are racked again in mid-game.
    let game = "--game 14.1 --points 20 --race 2";
    let mut host = Running::start(&format!("join {address} --player pro:budget=0.05 {game} --record {here}/host.json"));
    let invite = host.answer()["invite"].as_str().unwrap().to_owned();
    drop(server);
    let mut guest =
        Running::start(&format!("join {invite} --player pro:budget=0.05:name=Rex --record {here}/guest.json"));
    let _server = serve(&options);

    let ending = host.answer();
    assert!(ending == guest.answer() && ending["turns"].as_u64() > Some(20) && ending["winner"].is_u64());
    for number in ["", "-2"] {
        let [host, guest] = ["host", "guest"].map(|side| format!("{here}/{side}{number}.json"));
        [&host, &guest].into_iter().for_each(|file| _ = ghostball(&format!("replay --check {file}")).text());
        let ends =
            [host, guest].map(|file| read_json(file)["turns"].as_array().unwrap().last().unwrap()["after"].clone());
        assert_eq!(ends[0], ends[1]);
    }
    ghostball(&format!("join {invite} --player casual")).failed("has been taken");
    ghostball(&format!("join {address}#watch={} --player casual", "0".repeat(32))).failed("no such table");
    ghostball(&format!("join {} --player casual", &invite[..invite.len() - 2])).refused(&["cut short"]);
}

#[test]
fn a_bot_takes_a_seat_and_one_that_fails_loses_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let (_server, address) = serve(&format!("--port 0 --database sqlite:{}/rooms", folder.path().display()));
    for (bot, winner) in [(format!("'{BINARY}' suggest - --json --player pro"), 1), ("true".into(), 0)] {
        let mut host = Running::start(&format!("join {address} --player beginner:noise=30 --game 9-ball"));
        let invite = host.answer()["invite"].as_str().unwrap().to_owned();
        let [_, told] = ghostball(&format!("join {invite} --player mine --bot")).arg(format!("mine={bot}")).exits(0);
        assert_eq!((&host.answer()["winner"], told.contains("forfeited")), (&winner.into(), winner == 0));
    }
}

#[test]
fn the_page_is_served_and_nothing_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let here = folder.path().display();
    ghostball(&format!("serve --page {here}")).refused(&["--page", "index.html"]);
    let [_, message] = ghostball("serve --database mysql://me:hush@here").exits(2);
    assert!(message.contains("sqlite:FILE") && !message.contains("hush"));

    ghostball::write_whole(&folder.path().join("page/index.html"), b"the page").unwrap();
    let port = free_port();
    let _server = serve(&format!("--port {port} --database sqlite:{here}/rooms --page {here}/page"));
    ghostball(&format!("serve --port {port} --database sqlite:{here}/rooms")).failed("cannot listen");
    for (path, wanted) in [("/", "the page"), ("/../rooms", " 404 "), ("/%2e%2e/rooms", " 404 ")] {
        let (mut stream, mut answer) = (TcpStream::connect(("127.0.0.1", port)).unwrap(), String::new());
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        assert!(answer.contains(wanted), "{answer}");
    }
}

/// Each kill comes while shots are on their way in every kind of game.
fn survives(kills: usize, database: &str) {
    let (options, mut random) = (format!("--port {} --database {database}", free_port()), generator(1));
    let (mut server, address) = serve(&options);
    let mut all =
        Vec::from_iter(GameKind::ALL.iter().flat_map(|&game| Visitor::pair([&address; 2], common::terms(game))));
    for _ in 0..kills {
        let entries = |all: &[Visitor]| all.iter().map(|one| one.client.entries()).sum::<usize>();
        let wanted = entries(&all) + random.random_range(1..80);
        until(&mut all, |all| {
            all.iter_mut().for_each(|one| one.play_on(&mut random));
            entries(all) >= wanted
        });
        drop(server);
        server = serve(&options).0;
        for one in &all {
            let stored = Visitor::new(&address, one.client.id, Secret::fresh());
            assert!(stored.client.entries() >= one.client.entries());
        }
    }
    for pair in all.chunks_mut(2) {
        settle(pair);
        play(pair, 1, &mut random);
        let stored = Visitor::new(&address, pair[0].client.id, Secret::fresh());
        assert!(pair.iter().all(|one| one.client.games == stored.client.games && one.client.disagreements == 0));
    }
    println!("{kills} kills, {} entries", all.iter().step_by(2).map(|one| one.client.entries()).sum::<usize>());
}

fn survives_on_each_database(kills: usize) {
    let (folder, postgres) = (tempfile::tempdir().unwrap(), Postgres::start());
    survives(kills, &format!("sqlite:{}/rooms", folder.path().display()));
    survives(kills, &postgres.url());
}

#[test]
fn a_server_that_is_killed_loses_no_shot_that_anyone_has_heard_of() {
    survives_on_each_database(5);
}

#[test]
#[ignore = "it takes minutes; `make online-soak` runs it"]
fn nor_does_one_that_is_killed_200_times() {
    survives_on_each_database(200);
}
