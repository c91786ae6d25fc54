//! The ladder's tournament. Each rung plays the next two above it, since a game between players
//! who are far apart says little of either.

use std::{collections::BTreeMap, path::PathBuf, sync::atomic::AtomicBool};

use clap::Parser;
use ghostball_rules::{
    GameKind, Named, Side, State,
    random::{self, Stream},
};
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::Outcome;
use crate::{
    ai::{Gauge, Level},
    formats::store,
    play::{Figure, Form, Rung, Showing, Standings, Tournament, rated_points},
};

const REACH: usize = 2;
/// The results fix only the differences, and this fixes the scale.
const ANCHOR: (Rung, f64) = (Rung::Sprocket, 1000.0);

#[derive(Parser)]
struct Arguments {
    /// The others keep their ratings [default: all]
    #[arg(long)]
    game: Vec<GameKind>,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Where to write the ratings and figures
    #[arg(long)]
    output: Option<PathBuf>,
}

/// For a pair whose higher rung is of `level`. The top levels think far longer, and a longer game tells more.
fn games_of(game: GameKind, level: Level) -> usize {
    let [usual, pro, champion] = match game {
        GameKind::EightBall => [300, 100, 30],
        _ if game.rules().has_hard_break() => [200, 36, 10],
        _ => [60, 12, 4],
    };
    match level {
        Level::Champion => champion,
        Level::Pro => pro,
        _ => usual,
    }
}

/// A game's winner, and each player's form in it.
fn play(tournament: &Tournament, index: usize) -> Option<(Option<Side>, [Form; 2])> {
    let record = tournament.play(index, &mut Gauge::default(), &AtomicBool::new(false)).ok()?;
    Some((record.state().winner(), [Form::of(&record, Side::First).ok()?, Form::of(&record, Side::Second).ok()?]))
}

pub fn rate_ladder() -> Outcome {
    let Arguments { game: chosen, seed, output } = Arguments::parse();
    let mut lines = Vec::new();
    for &game in GameKind::ALL {
        let known = || Rung::ALL.iter().map(|&rung| (rung, rung.showing(game).clone())).collect();
        let ladder = if chosen.is_empty() || chosen.contains(&game) { rate(game, seed)? } else { known() };
        lines.push(format!("\"{game}\":{}", serde_json::to_string(&ladder)?));
    }
    let json = format!("{{\n{}\n}}\n", lines.join(",\n"));
    Ok(output.iter().try_for_each(|file| store::write_whole(file, json.as_bytes()))?)
}

fn rate(game: GameKind, seed: u64) -> Outcome<BTreeMap<Rung, Showing>> {
    let count = Rung::ALL.len();
    let pairs = Vec::from_iter((0..count).flat_map(|low| (low + 1..count).take(REACH).map(move |high| [low, high])));
    let (mut standings, mut forms) = (Standings::new(count), vec![Vec::new(); count]);
    let games_of = |[_, high]: [usize; 2]| games_of(game, Rung::ALL[high].player().level);
    let progress = ProgressBar::new(pairs.iter().map(|&pair| games_of(pair) as u64).sum());
    for (number, pair) in (0..).zip(pairs) {
        let games = games_of(pair);
        let (players, seed) = (pair.map(|place| Rung::ALL[place].player()), random::derive(seed, Stream::Game, number));
        let mut rack = State::new(game, seed);
        rack.house.points_to_win = rated_points(game).unwrap_or(rack.house.points_to_win);
        let tournament = Tournament::new(players, games, rack, seed);
        let played = (0..games)
            .into_par_iter()
            .with_max_len(1)
            .map(|index| play(&tournament, index))
            .inspect(|_| progress.inc(1));
        for (winner, both) in played.collect::<Option<Vec<_>>>().ok_or("a game could not be played")? {
            standings.add(pair, winner);
            pair.into_iter().zip(both).for_each(|(place, form)| forms[place].push(form));
        }
    }
    progress.finish_and_clear();

    let placings = standings.placings();
    let shift = ANCHOR.1 - placings[ANCHOR.0 as usize].elo;
    let showing = |place: usize| Showing {
        rating: (placings[place].elo + shift).round(),
        games: placings[place].games,
        form: forms[place].iter().sum(),
    };
    let ladder: BTreeMap<_, _> = Rung::ALL.iter().map(|&rung| (rung, showing(rung as usize))).collect();
    println!("{game}");
    print(&ladder);
    Ok(ladder)
}

fn print(ladder: &BTreeMap<Rung, Showing>) {
    println!("Rung       Rating  Step  Games  Pots  Position  Plays safe  Banks  Fouls");
    let mut below = None;
    for (rung, Showing { rating, games, form }) in ladder {
        let step = below.replace(rating).map(|below| (rating - below).to_string()).unwrap_or_default();
        let [pots, position, banks, fouls] = [Figure::Pots, Figure::Position, Figure::Banks, Figure::Fouls]
            .map(|figure| 100.0 * form.get(figure).value());
        let safe = 100.0 * form.caution().value();
        println!("{rung:10}{rating:7}{step:>6}{games:7}{pots:5.0}%{position:9.0}%{safe:11.0}%{banks:6.0}%{fouls:6.0}%");
    }
}
