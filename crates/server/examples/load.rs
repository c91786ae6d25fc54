//! Fills a server on this machine with games of 8-ball, each with a shot every ten seconds, and times its answers.
//! The players also send their heartbeats, but no aim.
//!
//!     load PORT ROOMS SECONDS

mod common;

use std::{error::Error, time::Duration};

use futures_util::{SinkExt, StreamExt};
use ghostball_rules::{GameKind, Name, random};
use ghostball_server::{Act, Address, Ask, HEARTBEAT, Room, Secret, Stage, Tell};
use tokio::{
    net::TcpStream,
    task::JoinSet,
    time::{Instant, sleep_until},
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

const PERIOD: Duration = Duration::from_millis(HEARTBEAT);

struct Player {
    socket: WebSocketStream<TcpStream>,
    room: Option<Room>,
}

impl Player {
    async fn enter(port: u16, host: Secret, secret: Secret) -> Outcome<Self> {
        let (url, stream) = (Address::on_this_machine().socket(), TcpStream::connect(("127.0.0.1", port)).await?);
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(2048).write_buffer_size(0);
        let mut player = Self { socket: client_async_with_config(url, stream, Some(config)).await?.0, room: None };
        player.ask(Ask::Enter { room: host.key(), secret, since: 0 }).await?;
        Ok(player)
    }

    /// Waits for the answer, and fails on a refusal.
    async fn ask(&mut self, ask: Ask) -> Outcome<()> {
        self.socket.send(Message::text(serde_json::to_string(&ask)?)).await?;
        loop {
            match serde_json::from_str(self.socket.next().await.ok_or("closed")??.to_text()?)? {
                Tell::Entries(from, entries) => {
                    let known = self.room.as_ref().map_or(0, |room| room.entries).checked_sub(from).ok_or("a gap")?;
                    entries.iter().skip(known).for_each(|entry| Room::add(&mut self.room, entry));
                }
                Tell::Beat(beat) => return Ok(beat.answer.map_or(Ok(()), |(_, outcome)| outcome)?),
                Tell::Refused(refusal) => return Err(refusal.into()),
                Tell::Signal(..) | Tell::Lobby { .. } => {}
            }
        }
    }

    async fn act(&mut self, act: Act) -> Outcome<()> {
        self.ask(Ask::Act(0, Box::new(act))).await
    }
}

/// Each answer's time, counted from when the shot was due and not from when this program got round to it.
async fn play(port: u16, seed: u64, opens: Instant, (first, end): (Instant, Instant)) -> Outcome<Vec<Duration>> {
    sleep_until(opens).await;
    let (secret, mut random, mut times) = (Secret::fresh(), random::generator(seed), Vec::new());
    let mut host = Player::enter(port, secret, secret).await?;
    host.act(Act::Open(Name::default(), common::terms(GameKind::EightBall))).await?;
    let mut players = [host, Player::enter(port, secret, Secret::fresh()).await?];
    players[1].act(Act::Sit(Name::default(), Some(secret.invite()))).await?;
    for due in (1..).map(|round| opens + round * PERIOD).take_while(|&due| due < end) {
        sleep_until(due - PERIOD / 2).await;
        for player in &mut players {
            player.ask(Ask::CatchUp(player.room.as_ref().map_or(0, |room| room.entries))).await?;
        }
        let Room { game, turn, stage, state, rematch_asked_by, .. } = players[0].room.clone().ok_or("no room")?;
        let (side, act) = match stage {
            Stage::TurnOf(side) => {
                (side.index(), Act::Play { game, turn, next: common::any_move(&state, &mut random) })
            }
            _ => (rematch_asked_by.map_or(0, |side| side.other().index()), Act::GoOn { game }),
        };
        sleep_until(due).await;
        players[side].act(act).await?;
        times.extend((due >= first).then(|| due.elapsed()));
    }
    sleep_until(end).await;
    Ok(times)
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Outcome<()> {
    let numbers = std::env::args().skip(1).map(|text| text.parse()).collect::<Result<Vec<u32>, _>>()?;
    let [port, rooms, seconds] = numbers[..] else { return Err("usage: load PORT ROOMS SECONDS".into()) };
    rlimit::increase_nofile_limit(u64::MAX)?;
    // The rooms open evenly over two periods, and the timing starts when all have.
    let (start, mut games) = (Instant::now(), JoinSet::new());
    let timed = (start + 3 * PERIOD, start + 3 * PERIOD + Duration::from_secs(seconds.into()));
    for room in 0..rooms {
        games.spawn(play(port.try_into()?, room.into(), start + 2 * PERIOD * room / rooms, timed));
    }
    let mut times = games.join_all().await.into_iter().collect::<Outcome<Vec<_>>>()?.concat();
    times.sort();
    let within = |share: f64| times.get((share * times.len() as f64) as usize).copied().unwrap_or_default();
    let slowest = times.last().ok_or("no shot was timed")?;
    println!("{} shots: half in {:.1?}, 99% in {:.1?}, all in {slowest:.1?}", times.len(), within(0.5), within(0.99));
    Ok(())
}
