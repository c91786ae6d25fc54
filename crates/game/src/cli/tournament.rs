//! `ghostball tournament`: a round robin of AIs, and their ratings.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use ghostball::records::{Placing, Results, Tournament};
use serde::Serialize;

use super::{
    Common, Failure,
    entrant::Entrant,
    matches::{
        Forfeits,
        series::{self, Series},
        share,
    },
    output::{Claims, Output, STANDARD},
};

#[derive(clap::Args)]
pub struct Arguments {
    /// The players: beginner, casual, club, pro, champion or greedy, with any settings, as in pro:noise=0.5:name=Rex
    #[arg(long, required = true, value_name = "P,P,...", value_delimiter = ',')]
    players: Vec<Entrant>,
    #[command(flatten)]
    options: series::Options,
    /// Write the standings as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write a row for each game as CSV
    #[arg(long, value_name = "FILE")]
    games_csv: Option<PathBuf>,
}

#[derive(Serialize)]
struct Report {
    games: usize,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    interrupted: bool,
    seed: u64,
    /// In the order given.
    players: Vec<Standing>,
    #[serde(skip_serializing_if = "Forfeits::is_empty")]
    forfeits: Forfeits,
}

#[derive(Serialize)]
struct Standing {
    name: String,
    #[serde(flatten)]
    placing: Placing,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let Arguments { players: entrants, options, csv, games_csv } = arguments;
    if !Tournament::PLAYERS.contains(&entrants.len()) {
        let most = Tournament::PLAYERS.end();
        return Err(Failure::Input(format!("--players: expected 2 to {most} players with commas between")));
    }
    let mut claims = Claims::reading(Path::new(STANDARD), common);
    let mut claim =
        |option, file: &Option<PathBuf>| file.as_ref().map(|file| claims.output(option, file, "csv")).transpose();
    let outputs = [claim("--csv", csv)?, claim("--games-csv", games_csv)?];

    let mut series = Series::new(entrants, options, common)?;
    let (mut results, mut forfeits) = (series.resume()?, Forfeits::default());
    let outcome = series.play(Vec::from_iter(results.unplayed()).into_iter(), |game| {
        results.add(&game.summary, None);
        forfeits.add(game);
        String::new()
    });
    for (output, sheet) in outputs.iter().zip([Results::standings_sheet, Results::games_sheet]) {
        let Some(output) = output else { continue };
        output.write(&sheet(&results).map_err(Failure::other)?)?;
    }
    if outputs.contains(&Some(Output::Standard)) {
        return outcome;
    }

    let games = results.games.len();
    let standing = |(name, placing): (&String, _)| Standing { name: name.clone(), placing };
    let players = series.names.iter().zip(results.placings()).map(standing).collect();
    let (interrupted, seed) = (!results.is_finished() && outcome.is_ok(), series.tournament.seed);
    common.print(&Report { games, interrupted, seed, players, forfeits }, describe)?;
    outcome
}

fn describe(report: &Report, output: &mut dyn Write) -> io::Result<()> {
    let Report { games, seed, .. } = *report;
    let interrupted = if report.interrupted { ", then interrupted" } else { "" };
    writeln!(output, "{games} games from seed {seed}{interrupted}. 95% intervals are in brackets.\n")?;
    let mut ranked: Vec<_> = report.players.iter().collect();
    ranked.sort_by(|a, b| b.placing.elo.total_cmp(&a.placing.elo));
    let width = 2 + ranked.iter().map(|player| player.name.chars().count()).max().unwrap_or(0);
    writeln!(output, "{:width$}{:36}Elo", "", "Wins")?;
    for Standing { name, placing: Placing { wins, games, elo, elo_interval: [low, high] } } in ranked {
        writeln!(output, "{name:width$}{:36}{elo:+.0} ({low:+.0} to {high:+.0})", share(*wins, *games))?;
    }
    Ok(())
}
