//! Fitting the win chance to recorded games, and measuring it on others. Both read every record
//! under the folder that is the program's argument.

mod regression;
mod scores;

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use ghostball_physics::Constants;

use crate::{
    ai::Level,
    coach::{
        features::{Matchup, rung, to_pot},
        win_chance::{has_model, logistic, win_chance},
    },
    rules::{GameKind, Side, Stage, State},
    session::{Record, Seat},
};
use regression::{Row, regress};
use scores::Scores;

/// How much of a position's target comes from further on than the next position. One game's
/// result is a noisy target, and the model's own later estimates are steadier (Sutton's TD(λ)).
const LAMBDA: f64 = 0.7;
const ROUNDS: usize = 12;
const FIRST_OF_THE_POSITION: usize = 6;

/// A finished game between two computer players.
struct Game {
    levels: [Level; 2],
    constants: Constants,
    /// The position before each shot.
    positions: Vec<State>,
    /// The first player's: 1, 0 or a half.
    result: f64,
}

impl Game {
    fn of(record: &Record) -> Option<Self> {
        let [Seat::Ai(first), Seat::Ai(second)] = record.seats else { return None };
        let constants = record.turns.first()?.film.as_ref()?.constants;
        let positions = record.history().map(|(state, _)| state.clone()).filter(State::awaits_shot).collect();
        let result = record.state().winner().map_or(0.5, |winner| f64::from(winner == Side::First));
        record.state().is_over().then_some(Self { levels: [first, second], constants, positions, result })
    }

    /// Each position's `features`, turned to the first player's side, with the game's result.
    fn rows(&self, features: impl Fn(&Self, &State) -> Vec<f64>) -> Vec<Row> {
        let row = |state: &State| {
            let sign = if state.shooter == Side::First { 1.0 } else { -1.0 };
            Row { features: features(self, state).iter().map(|feature| sign * feature).collect(), target: self.result }
        };
        self.positions.iter().map(row).collect()
    }
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else { return vec![path.to_owned()] };
    let mut files: Vec<_> = entries.flatten().flat_map(|entry| files_under(&entry.path())).collect();
    files.sort();
    files
}

fn recorded_games() -> Result<BTreeMap<GameKind, Vec<Game>>, String> {
    let folder = std::env::args_os().nth(1).ok_or("name a folder of records from `ghostball match --record`")?;
    let mut games = BTreeMap::<_, Vec<_>>::new();
    for file in files_under(folder.as_ref()).iter().filter(|file| file.extension().is_some_and(|end| end == "json")) {
        let record = Record::read(file).map_err(|problem| problem.to_string())?;
        if let Some(game) = Game::of(&record).filter(|_| has_model(record.start.game())) {
            games.entry(record.start.game()).or_default().push(game);
        }
    }
    if games.is_empty() {
        Err(format!("{} holds no finished pool game between two AIs", folder.display()))
    } else {
        Ok(games)
    }
}

/// A feature of the position that comes out with the wrong sign is left out, or a review would
/// prefer the worse position.
fn fit(mut games: Vec<Vec<Row>>, results: &[f64]) -> Vec<f64> {
    loop {
        let weights = fit_to_later_estimates(&mut games, results);
        let wrong: Vec<_> = (FIRST_OF_THE_POSITION..weights.len()).filter(|&n| weights[n] < 0.0).collect();
        if wrong.is_empty() {
            return weights;
        }
        for row in games.iter_mut().flatten() {
            wrong.iter().for_each(|&n| row.features[n] = 0.0);
        }
    }
}

fn fit_to_later_estimates(games: &mut [Vec<Row>], results: &[f64]) -> Vec<f64> {
    let mut weights = regress(&games.concat());
    for _ in 0..ROUNDS {
        for (rows, &result) in games.iter_mut().zip(results) {
            let mut target = result;
            for row in rows.iter_mut().rev() {
                row.target = target;
                target = LAMBDA * target + (1.0 - LAMBDA) * logistic(&weights, &row.features);
            }
        }
        weights = regress(&games.concat());
    }
    weights
}

/// Who is at the table, the balls that each has left, and with `levels` who they are.
fn balls_left(game: &Game, state: &State, levels: bool) -> Vec<f64> {
    let sides = [state.shooter, state.shooter.other()];
    let [mine, theirs] = sides.map(|side| to_pot(state, state.standing(side).group).len() as f64);
    let [strength, against] = sides.map(|side| rung(game.levels[side.index()]));
    let lead = if levels { strength - against } else { 0.0 };
    vec![1.0, (state.stage == Stage::Break).into(), theirs - mine, libm::log(theirs / mine), 1.0 / mine, lead]
}

/// The scores of a model fitted to these very games, which can only flatter it.
fn baseline(games: &[Game], levels: bool) -> Scores {
    let rows: Vec<_> = games.iter().flat_map(|game| game.rows(|game, state| balls_left(game, state, levels))).collect();
    let weights = regress(&rows);
    let stated = rows.iter().map(|row| (logistic(&weights, &row.features), row.target));
    Scores::of(stated)
}

pub fn fit_win_chance() -> Result<(), String> {
    let features =
        |game: &Game, state: &State| Matchup::new(state, game.levels, &game.constants).unwrap().features(state).into();
    let mut lines = Vec::new();
    for (kind, games) in recorded_games()? {
        let results: Vec<_> = games.iter().map(|game| game.result).collect();
        let weights = fit(games.iter().map(|game| game.rows(features)).collect(), &results);
        if !weights.iter().all(|weight| weight.is_finite()) {
            return Err(format!("the fit for {kind} diverges: {weights:?}"));
        }
        eprintln!("{kind}: {} games", games.len());
        lines.push(format!("  \"{kind}\": {weights:.3?}"));
    }
    println!("{{\n{}\n}}", lines.join(",\n"));
    Ok(())
}

pub fn measure_win_chance() -> Result<(), String> {
    let mut failures = Vec::new();
    for (kind, games) in recorded_games()? {
        let stated = games.iter().flat_map(|game| {
            game.positions.iter().map(|state| (win_chance(state, game.levels, &game.constants).unwrap(), game.result))
        });
        let (model, balls, with_levels) = (Scores::of(stated), baseline(&games, false), baseline(&games, true));
        println!("{kind}, {} games\n{}", games.len(), model.table());
        println!(
            "Win chance:            {model}\nBalls left:            {balls}\nBalls left and levels: {with_levels}\n"
        );
        if model.mean_gap() > 0.05 || model.log_loss >= balls.log_loss || model.brier >= balls.brier {
            failures.push(kind.to_string());
        }
    }
    if failures.is_empty() {
        Ok(())
    } else {
        Err(format!("over 5 points out, or no better than balls left, in {}", failures.join(", ")))
    }
}
