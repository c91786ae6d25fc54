//! `ghostball tournament`: a round robin of AIs, and their ratings.

mod ratings;

use std::io::{self, Write};

use serde::Serialize;

use super::{
    Common, Failure,
    entrant::Entrant,
    matches::{
        Z_95,
        series::{self, Series},
        share,
    },
};
use ratings::{Rating, ratings};

const MOST_PLAYERS: usize = 64;

#[derive(clap::Args)]
pub struct Arguments {
    /// The players: beginner, casual, club, pro, champion or greedy, with any settings, as in pro:noise=0.5:budget=2
    #[arg(long, required = true, value_name = "P,P,...", value_delimiter = ',')]
    players: Vec<Entrant>,
    #[command(flatten)]
    options: series::Options,
}

#[derive(Serialize)]
struct Report {
    games: usize,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    interrupted: bool,
    seed: u64,
    /// In the order given.
    players: Vec<Standing>,
}

#[derive(Default, Serialize)]
struct Standing {
    name: String,
    wins: u32,
    games: u32,
    /// Against the mean of the field, with its 95% interval.
    elo: f64,
    elo_interval: [f64; 2],
}

pub fn run(Arguments { players: entrants, options }: &Arguments, common: &Common) -> Result<(), Failure> {
    if !(2..=MOST_PLAYERS).contains(&entrants.len()) {
        return Err(Failure::Input(format!("--players: expected 2 to {MOST_PLAYERS} players with commas between")));
    }
    let series = Series::new(entrants, options, common)?;
    let mut players: Vec<_> =
        entrants.iter().map(|entrant| Standing { name: entrant.name.clone(), ..Standing::default() }).collect();
    let (mut scores, mut games) = (vec![vec![0.0; players.len()]; players.len()], 0);
    let outcome = series.play(|pair, game| {
        games += 1;
        for side in 0..2 {
            let has_won = game.record.state().winner().map(|winner| winner.index() == side);
            players[pair[side]].games += 1;
            players[pair[side]].wins += u32::from(has_won == Some(true));
            scores[pair[side]][pair[1 - side]] += has_won.map_or(0.5, f64::from);
        }
        String::new()
    });
    for (player, Rating { elo, deviation }) in players.iter_mut().zip(ratings(&scores)) {
        (player.elo, player.elo_interval) = (elo, [-Z_95, Z_95].map(|deviations| elo + deviations * deviation));
    }
    common.print(&Report { games, interrupted: games < series.games(), seed: series.seed, players }, describe)?;
    outcome
}

fn describe(report: &Report, output: &mut dyn Write) -> io::Result<()> {
    let Report { games, seed, .. } = *report;
    let interrupted = if report.interrupted { ", then interrupted" } else { "" };
    writeln!(output, "{games} games from seed {seed}{interrupted}. 95% intervals are in brackets.\n")?;
    let mut ranked: Vec<_> = report.players.iter().collect();
    ranked.sort_by(|a, b| b.elo.total_cmp(&a.elo));
    let width = 2 + ranked.iter().map(|player| player.name.len()).max().unwrap_or(0);
    writeln!(output, "{:width$}{:36}Elo", "", "Wins")?;
    for Standing { name, wins, games, elo, elo_interval: [low, high] } in ranked {
        writeln!(output, "{name:width$}{:36}{elo:+.0} ({low:+.0} to {high:+.0})", share(*wins, *games))?;
    }
    Ok(())
}
