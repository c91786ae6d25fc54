//! Real servers on loopback, with real sockets and databases.

#![cfg(unix)]

mod guards;
mod playing;
mod postgres;
#[allow(dead_code, reason = "its main is for the command line")]
#[path = "../../examples/rough_line.rs"]
mod rough_line;
mod storing;
mod visitors;

use std::{
    io::{Read, Write},
    net::{SocketAddr, TcpStream},
    num::NonZeroU32,
    path::Path,
    sync::mpsc,
};

use ghostball_rules::{GameKind, Name, Side, random::generator};
use ghostball_server::{
    host::{self, Config, Database},
    *,
};
use rough_line::common::{self, terms};
use tempfile::TempDir;
use tokio::runtime::Runtime;
use visitors::{Visitor, play, settle, until};

/// The name of each server's threads.
const THREAD: &str = "server";

/// It stops when it is dropped.
struct Server {
    address: Address,
    socket: SocketAddr,
    _runtime: Runtime,
    _folder: Option<TempDir>,
}

impl Server {
    fn start() -> Self {
        Self::allowing(1000)
    }

    fn allowing(rooms_a_day: u32) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let server = Self::with(Database::Sqlite(folder.path().join("rooms.sqlite")), rooms_a_day);
        Self { _folder: Some(folder), ..server }
    }

    fn on(file: &Path) -> Self {
        Self::with(Database::Sqlite(file.into()), 1000)
    }

    fn with(database: Database, rooms_a_day: u32) -> Self {
        let runtime = tokio::runtime::Builder::new_multi_thread().thread_name(THREAD).enable_all().build().unwrap();
        let (address, rooms_a_day) = (([127, 0, 0, 1], 0).into(), NonZeroU32::new(rooms_a_day).unwrap());
        let (config, (sender, listening)) =
            (Config { address, database, page: None, proxies: Vec::new(), rooms_a_day }, mpsc::channel());
        runtime.spawn(async move { host::serve(config, |address| sender.send(address).unwrap()).await.unwrap() });
        let socket: SocketAddr = listening.recv().unwrap();
        Self { address: socket.to_string().parse().unwrap(), socket, _runtime: runtime, _folder: None }
    }

    fn pair(&self, terms: Terms) -> [Visitor; 2] {
        Visitor::pair([&self.address; 2], terms)
    }

    fn watcher(&self, of: &Visitor) -> Visitor {
        Visitor::new(&self.address, of.client.id, Secret::fresh())
    }

    fn get(&self, path: &str) -> String {
        let (mut stream, mut answer) = (TcpStream::connect(self.socket).unwrap(), String::new());
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }

    /// The lobby, and the cards of `rooms`.
    fn look(&self, rooms: &[Token]) -> [Vec<Card>; 2] {
        let mut socket = guards::Raw::open(self);
        socket.ask(&Ask::Look(rooms.to_vec()));
        let Some(Tell::Lobby { listed, asked }) = socket.hear() else { panic!("no lobby") };
        [listed, asked]
    }
}
