//! Clients that are bad, greedy or out of date.

use std::sync::atomic::{AtomicUsize, Ordering};

use ghostball_physics::Constant;
use ghostball_rules::{Named, random::Random};
use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder, Message, WebSocket};

use super::*;

pub struct Raw(WebSocket<TcpStream>);

impl Raw {
    pub fn open(server: &Server) -> Self {
        Self::request(server, &server.address.socket(), None).unwrap()
    }

    /// Or the status with which it was turned away.
    fn request(server: &Server, url: &str, header: Option<(&str, &str)>) -> Result<Self, u16> {
        let request = ClientRequestBuilder::new(url.parse().unwrap());
        let request = header.into_iter().fold(request, |request, (name, value)| request.with_header(name, value));
        let stream = TcpStream::connect(server.socket).unwrap();
        stream.set_nodelay(true).unwrap();
        match tungstenite::client(request, stream) {
            Ok((socket, _)) => Ok(Self(socket)),
            Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(answer))) => Err(answer.status().into()),
            Err(error) => panic!("{error}"),
        }
    }

    pub fn ask(&mut self, ask: &impl serde::Serialize) {
        _ = self.0.send(Message::text(serde_json::to_string(ask).unwrap()));
    }

    pub fn hear(&mut self) -> Option<Tell> {
        serde_json::from_str(self.0.read().ok()?.to_text().ok()?).ok()
    }
}

#[test]
fn another_version_is_refused_in_words_that_never_change() {
    let server = Server::start();
    let mut socket = Raw::request(&server, &format!("{}0", server.address.socket()), None).unwrap();
    assert_eq!(socket.0.read().unwrap().to_text().unwrap(), r#"{"refused":"outdated"}"#);
}

#[test]
fn only_the_servers_own_page_may_connect() {
    let server = Server::start();
    let own = server.address.to_string();
    for (origin, status) in [(own.trim_end_matches('/'), None), ("https://example.org", Some(403)), ("null", Some(403))]
    {
        assert_eq!(Raw::request(&server, &server.address.socket(), Some(("Origin", origin))).err(), status);
    }
}

#[test]
fn a_message_that_is_nonsense_or_too_long_ends_its_connection_with_a_refusal() {
    let server = Server::start();
    let long = serde_json::to_string(&Ask::Look(Vec::new())).unwrap() + &" ".repeat(LONGEST_ASK);
    for message in [Message::text("{"), Message::binary(vec![1]), Message::text(long)] {
        let mut socket = Raw::open(&server);
        socket.0.send(message).unwrap();
        assert_eq!([socket.hear(), socket.hear()], [Some(Tell::Refused(Refusal::Unreadable)), None]);
    }
    assert!(server.get("/metrics").contains("ghostball_refusals_total 3") && server.get("/health").ends_with("ok\n"));
}

#[test]
fn an_address_has_only_so_many_rooms_and_sockets_and_another_has_its_own() {
    let server = Server::allowing(1);
    let _host = Visitor::host(&server.address, terms(GameKind::EightBall));
    let secret = Secret::fresh();
    let mut greedy = Visitor::new(&server.address, secret.key(), secret);
    assert_eq!(greedy.act(Act::Open(Name::default(), terms(GameKind::EightBall))), Err(Refusal::TooManyRooms));
    let (_third, url) = (Raw::open(&server), server.address.socket());
    assert_eq!(Raw::request(&server, &url, None).err(), Some(429));
    assert!(Raw::request(&server, &url, Some(("X-Forwarded-For", "192.0.2.1"))).is_ok());
}

#[test]
fn a_flood_is_read_no_faster_than_the_limit() {
    let server = Server::start();
    let (mut socket, started) = (Raw::open(&server), std::time::Instant::now());
    (0..150).for_each(|_| socket.ask(&Ask::Look(Vec::new())));
    assert!((0..150).all(|_| socket.hear().is_some()) && started.elapsed().as_secs_f64() > 1.9);
}

#[test]
fn nobody_opens_a_room_under_anothers_name_or_on_terms_that_make_no_game() {
    let server = Server::start();
    let (secret, usual) = (Secret::fresh(), terms(GameKind::Snooker));
    let open = |terms| Act::Open(Name::default(), terms);
    assert_eq!(
        Visitor::new(&server.address, secret.key(), Secret::fresh()).act(open(usual.clone())),
        Err(Refusal::NoRoom)
    );
    let mut host = Visitor::new(&server.address, secret.key(), secret);
    for terms in [Terms { race_to: 0.into(), ..usual.clone() }, Terms { game: GameKind::EightBall, ..usual.clone() }] {
        assert_eq!(host.act(open(terms)), Err(Refusal::Terms));
    }
    assert!(host.client.is_nowhere());
}

/// Changes one value somewhere in `value`.
fn mangle(value: &mut Value, random: &mut Random) {
    let odd = json!([
        0,
        -1,
        1,
        7,
        0.5,
        1e-300,
        1e308,
        -1e308,
        u64::MAX,
        u32::MAX,
        "",
        "cue",
        "8",
        null,
        [],
        {},
        [0, 9],
        true
    ]);
    let mut children: Vec<_> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    if !children.is_empty() && random.random_bool(0.95) {
        let pick = random.random_range(0..children.len());
        return mangle(children[pick], random);
    }
    *value = odd.as_array().unwrap().choose(random).unwrap().clone();
}

#[test]
fn mangled_messages_cause_no_panic_and_harm_no_other_room() {
    static PANICS: AtomicUsize = AtomicUsize::new(0);
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |info| {
        PANICS.fetch_add((std::thread::current().name() == Some(THREAD)).into(), Ordering::Relaxed);
        usual(info);
    }));
    let (server, mut random) = (Server::allowing(100_000), generator(1));
    let (mut others, mut accepted) = (server.pair(terms(GameKind::EightBall)), 0);
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(60, |rounds| rounds.parse().unwrap());
    for _ in 0..rounds {
        let (secrets, mut terms) =
            ([Secret::fresh(), Secret::fresh()], terms(*GameKind::ALL.choose(&mut random).unwrap()));
        for constant in Constant::ALL.sample(&mut random, 3).collect::<Vec<_>>() {
            terms.physics.set(*constant, Some(if random.random() { 0.0 } else { f64::MAX }));
        }
        let mut client = Client::new(secrets[0].key(), secrets[0]);
        for _ in 0..40 {
            let (side, act) = match client.room.as_ref() {
                None => (0, Act::Open(Name::default(), terms.clone())),
                Some(Room { stage: Stage::Inviting, .. }) => (1, Act::Sit(Name::default(), Some(secrets[0].invite()))),
                Some(&Room { stage: Stage::TurnOf(side), game, turn, ref state, .. }) => {
                    (side.index(), Act::Play { game, turn, next: common::any_move(state, &mut random) })
                }
                Some(room) => (random.random_range(0..2), Act::GoOn { game: room.game }),
            };
            let enter = Ask::Enter { room: secrets[0].key(), secret: secrets[side], since: client.entries() };
            let mut asks = json!([enter, Ask::Act(1, Box::new(act)), Ask::CatchUp(0)]);
            (0..random.random_range(0..3))
                .for_each(|_| mangle(&mut asks[[0, 1, 1, 1, 1, 2][random.random_range(0..6)]], &mut random));
            let mut socket = Raw::open(&server);
            asks.as_array().unwrap().iter().for_each(|ask| socket.ask(ask));
            socket.ask(&Ask::Look(Vec::new()));
            while let Some(tell @ (Tell::Entries(..) | Tell::Beat(_) | Tell::Signal(..))) = socket.hear() {
                client.hear(Some(tell), 0);
            }
        }
        assert_eq!(client.disagreements, 0);
        accepted += client.entries();
        play(&mut others, 1, &mut random);
    }
    assert!(PANICS.load(Ordering::Relaxed) == 0 && accepted > 5 * rounds, "{accepted}");
    assert!(server.watcher(&others[0]).client.games == others[1].client.games);
}
