//! Fitting the win chance's model to games between the levels, and measuring it on others.

mod games;
mod regression;
mod scores;
mod training;

use clap::Parser;
use ghostball_rules::{BallId, GameKind, Named, Side, Stage, State};

use super::Outcome;
use crate::ai::{Level, model::MODELS};

use games::{Game, PAIRS, Sample, TUNED_PAIRS};
use regression::{Row, logistic, regress};
use scores::{Scores, lead};

/// How often a fit plays each shot again.
const RETAKES: usize = 16;

/// Who is at the table, who they are, and the balls that each has left or else their points.
fn count(game: &Game, state: &State) -> Vec<f64> {
    let sides = [state.shooter, state.shooter.other()];
    let [mine, theirs] = sides.map(|side| {
        let own = state.standing(side).group.map(|group| (group.balls() | BallId::EIGHT) & state.object_balls());
        own.unwrap_or(state.object_balls()).len() as f64
    });
    let [scored, conceded] = sides.map(|side| state.standing(side).score.map_or(0.0, f64::from));
    let rung = |side: Side| Level::ALL.iter().take_while(|&&level| level != game.players[side.index()].level).count();
    let edge = rung(sides[0]) as f64 - rung(sides[1]) as f64;
    let is_break = f64::from(state.stage == Stage::Break);
    vec![1.0, is_break, edge, theirs - mine, libm::log(theirs / mine), 1.0 / mine, (scored - conceded) / 10.0]
}

/// The chances of a model that only counts. It is fitted to these very games, which can only flatter it.
fn baseline(games: &[Game]) -> Vec<Vec<f64>> {
    let rows: Vec<_> = games.iter().map(|game| game.rows(|state| count(game, state))).collect();
    let weights = regress(&rows.concat());
    let chance = |row: &Row| logistic(&weights, &row.features);
    rows.iter().map(|rows| rows.iter().map(chance).collect()).collect()
}

/// Prints the game's line of `ai/models.json`.
pub fn fit_win_chance() -> Outcome {
    let sample = Sample::parse();
    let games = sample.play(&[&PAIRS[..], &TUNED_PAIRS].concat(), RETAKES);
    let mut model = training::train(MODELS[&sample.game].clone(), &games);
    // A search picks the positions that the network overrates, and at three-cushion pays for them with points.
    if sample.game == GameKind::ThreeCushion {
        model.units = model.units.map(|weight| weight / 2.0);
    }
    println!("\"{}\":{}", sample.game, serde_json::to_string(&model)?);
    Ok(())
}

pub fn measure_win_chance() -> Outcome {
    let sample = Sample::parse();
    let games = sample.play(&PAIRS, 0);
    let chances = |game: &Game| {
        let evaluator = game.evaluator();
        game.positions.iter().map(|state| evaluator.win_chance(state, Side::First)).collect()
    };
    let [model, counted] = [games.iter().map(chances).collect(), baseline(&games)].map(|stated: Vec<Vec<f64>>| {
        stated.iter().zip(&games).map(|(stated, game)| Scores::of(stated, game.result)).collect::<Vec<_>>()
    });
    let (ahead, noise) = lead(&model, &counted);
    let [model, counted] = [model, counted].map(|games| games.iter().sum::<Scores>());
    println!("{}, {} games\n{}", sample.game, games.len(), model.table());
    println!("Win chance: {model}\nCounting:   {counted}\nLower in log loss by {ahead:.4} ± {noise:.4}");
    if model.mean_gap() > 0.05 {
        Err("it is over 5 points out".into())
    } else if sample.game == GameKind::EightBall && ahead <= noise {
        Err("it is no better than counting".into())
    } else {
        Ok(())
    }
}
