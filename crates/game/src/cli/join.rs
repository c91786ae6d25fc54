//! `ghostball join`: a server's lobby or a room, in the window or with a computer player in the seat.

use std::{
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
    thread,
    time::{Duration, Instant},
};

use ghostball::{
    Subject,
    players::{Gauge, Player, Thinker},
    records::Record,
};
use ghostball_rules::{Agent, Name, Request, Side};
use ghostball_server::{Act, Client, Line, Link, Place, Refusal, Secret, Stage, Terms, host::now};
use serde::Serialize;

use super::{
    Common, Failure,
    entrant::Entrant,
    options::{GameOptions, RaceOptions},
    output::{Claims, Output, STANDARD},
    terminal, threads, window,
};

/// How long a server may be silent: one that has never answered, and one that has.
const FIRST_PATIENCE: Duration = Duration::from_secs(20);
const PATIENCE: Duration = Duration::from_secs(600);

#[derive(clap::Args)]
#[command(mut_arg("to", |race| race.requires("player")), mut_arg("breaks", |breaks| breaks.requires("player")))]
pub struct Arguments {
    /// A server's address, or a link to one of its rooms
    url: String,
    /// Play without a window, as this computer player; given a server, it opens a room
    #[arg(long, value_name = "P")]
    player: Option<Entrant>,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    race: RaceOptions,
    /// The seconds for each shot in a new room
    #[arg(long, requires = "player", value_name = "S", value_parser = within(Terms::CLOCKS))]
    clock: Option<u32>,
    /// Show a new room in the lobby, for anyone to join or watch
    #[arg(long, requires = "player")]
    listed: bool,
    /// Save the game here, and any later ones of a race as FILE-2, FILE-3 and so on
    #[arg(long, requires = "player", value_name = "FILE")]
    record: Option<PathBuf>,
}

fn within(range: std::ops::RangeInclusive<u32>) -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(i64::from(*range.start())..=i64::from(*range.end()))
}

#[derive(Serialize)]
struct Invitation {
    invite: String,
}

#[derive(Serialize)]
struct Ending {
    winner: Option<Side>,
    turns: usize,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let link: Link = arguments.url.parse().map_err(Failure::Input)?;
    let Some(entrant) = &arguments.player else { return window::open(Subject::Online(link), common) };
    let player = entrant.player("--player", &Default::default(), common)?;
    arguments.file_for(0, common)?;
    threads::start_shared()?;

    let (secret, name, waiter) = (Secret::fresh(), Name::within(&entrant.name(&player)), thread::current());
    let mut client = Client::new(link.to.room().unwrap_or(secret.key()), secret);
    client.act(match link.to {
        Place::Lobby => Act::Open(name, arguments.terms(common)?),
        Place::Room(_) => Act::Sit(name, None),
        Place::Seat(invite) => Act::Sit(name, Some(invite)),
    });
    let mut visit = Visit { client, line: Line::new(link.server.clone(), move || waiter.unpark()) };
    visit.wait_for(|client| client.seat.is_some())?;
    if link.to == Place::Lobby {
        let invitation = Invitation { invite: link.server.link(Place::Seat(secret.invite())).to_string() };
        common.print(&invitation, |it, output| writeln!(output, "Send this link: {}", it.invite))?;
    }
    let ending = play(&mut visit, &player, arguments, common)?;
    let verdict = ending.winner.map_or("Drawn", |side| if Some(side) == visit.client.seat { "Won" } else { "Lost" });
    common.print(&ending, |ending, output| writeln!(output, "{verdict} after {} turns", ending.turns))
}

impl Arguments {
    fn terms(&self, common: &Common) -> Result<Terms, Failure> {
        let physics = common.tuning()?.unwrap_or_default();
        let mut usual = Terms::new(&self.game.rack(0, &physics)?, &physics);
        usual.house.breaks = self.race.breaks;
        Ok(Terms { race_to: self.race.to, clock: self.clock, is_listed: self.listed, ..usual })
    }

    fn file_for(&self, game: usize, common: &Common) -> Result<Option<Output>, Failure> {
        let Some(mut file) = self.record.clone() else { return Ok(None) };
        if game > 0 && file != Path::new(STANDARD) {
            let ending = file.extension().map(|ending| format!(".{}", ending.display())).unwrap_or_default();
            file.set_file_name(format!("{}-{}{ending}", file.file_stem().unwrap_or_default().display(), game + 1));
        }
        Claims::reading(Path::new(STANDARD), common).output("--record", &file, "json").map(Some)
    }
}

fn play(visit: &mut Visit, player: &Player, arguments: &Arguments, common: &Common) -> Result<Ending, Failure> {
    let (mut bot, seed, mut gauge, mut saved) = (common.bot(player), arguments.game.seed(), Gauge::default(), 0);
    loop {
        visit.wait_for(|client| match client.room.as_ref().map(|room| room.stage) {
            Some(Stage::TurnOf(side)) => Some(side) == client.seat || client.time_to_claim(now()) == Some(0),
            stage => stage != Some(Stage::Inviting),
        })?;
        let client = &mut visit.client;
        let room = client.room.clone().ok_or_else(|| Failure::other(Refusal::NoRoom))?;
        for game in std::mem::replace(&mut saved, room.finished_games())..room.finished_games() {
            let record = Record::of_room(client, game, client.seat.map(|side| (side, player.clone())));
            if let Some((file, record)) = arguments.file_for(game, common)?.zip(record) {
                file.write(&record.to_json()?)?;
            }
        }
        let (game, turn) = (room.game, room.turn);
        match room.stage {
            Stage::TurnOf(side) if Some(side) == client.seat => {
                let request =
                    Request { state: room.state, constants: room.terms.constants(), seed, turn: room.entries };
                let never = AtomicBool::new(false);
                if let Some(computer) = player.computer() {
                    client.play(Thinker(computer, &mut gauge).answer(&request, &never).map_err(Failure::other)?);
                }
                match bot.as_mut().map(|bot| bot.answer(&request, &never)) {
                    Some(Ok(meant)) => client.play(player.deliver(meant, &request)),
                    Some(Err(cause)) => {
                        terminal::warn(&format!("Game {} is forfeited: {player} {cause}", game + 1));
                        client.act(Act::Concede { game });
                    }
                    None => {}
                }
            }
            Stage::TurnOf(_) => client.act(Act::Claim { game, turn }),
            Stage::BetweenGames => client.act(Act::GoOn { game }),
            Stage::Over(winner) => {
                return Ok(Ending { winner, turns: client.games.iter().map(|game| game.session.turns.len()).sum() });
            }
            Stage::Inviting | Stage::Closed => return Err(Failure::other(Refusal::Taken)),
        }
    }
}

struct Visit {
    client: Client,
    line: Line,
}

impl Visit {
    /// Until the client is up to date, with nothing on its way, and `is_ready`.
    fn wait_for(&mut self, is_ready: impl Fn(&Client) -> bool) -> Result<(), Failure> {
        let (Self { client, line }, mut heard) = (self, Instant::now());
        loop {
            client.exchange(line, now());
            if let Some(refusal) = client.refusal.take().filter(|&refusal| refusal != Refusal::TooEarly) {
                return Err(Failure::other(refusal));
            }
            let patience = if client.room.is_some() { PATIENCE } else { FIRST_PATIENCE };
            if client.is_nowhere() {
                return Err(Failure::other(Refusal::NoRoom));
            } else if client.is_up_to_date() && !client.is_busy() && is_ready(client) {
                return Ok(());
            } else if client.is_up_to_date() {
                heard = Instant::now();
            } else if line.is_outdated() || heard.elapsed() > patience {
                return Err(Failure::Other(format!(
                    "{}: {}",
                    line.server,
                    line.fault.as_deref().unwrap_or("no answer")
                )));
            }
            thread::park_timeout(Duration::from_millis(50));
        }
    }
}
