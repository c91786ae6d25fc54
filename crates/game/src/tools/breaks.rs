//! Finding the known breaks: a long search on each of a few racks, and a trial on many others.

use clap::Parser;
use ghostball_physics::{Constants, Model};
use ghostball_rules::{
    GameKind, Shot, Simulator, State,
    random::{self, Stream},
};
use glam::{DVec2, dvec2};

use super::Outcome;
use crate::ai::{
    BreakShot, Computer, Evaluator, Level, suggest,
    trial::{Objective, repeated},
};

const OTHER_RACKS: u64 = 2_000;

#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t)]
    game: GameKind,
    #[arg(long, default_value_t = 6)]
    racks: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value_t = 10.0)]
    budget: f64,
    #[arg(long, default_value_t = 1.0)]
    noise: f64,
}

/// `shot` as the tactics would list it.
fn written_down(state: &State, constants: &Constants, shot: &Shot) -> BreakShot {
    let (table, stroke, place) = (&state.table, shot.stroke, shot.place.unwrap());
    let toward = BreakShot::target(state, place) - place;
    let sent = stroke.with_elevation(0.0).strike(&table.table().ball_at(DVec2::ZERO), constants);
    let aside = toward.length() * toward.perp_dot(sent.velocity.truncate()) / toward.dot(sent.velocity.truncate());
    BreakShot {
        from: place / dvec2(table.head_string(), table.size().y),
        cut: aside / (2.0 * table.ball_radius()),
        speed: stroke.speed / BreakShot::unit(state, constants),
        side: stroke.side,
        top: stroke.top,
    }
}

/// How often `shot` keeps the table on other racks, how often it fouls, and the mean win chance that it leaves.
fn on_other_racks(first: &State, constants: &Constants, player: Computer, shot: &Shot) -> Outcome<[f64; 3]> {
    let evaluator = Evaluator::new(first, constants, player, &mut Default::default())?;
    let mut simulator = Simulator::new(&first.table, constants)?;
    let mut means = [0.0; 3];
    for (seed, rack) in (0..OTHER_RACKS).map(|seed| (seed, State::new(first.game(), seed))) {
        for trial in repeated(&mut simulator, &rack, shot, player.noise_in(&rack), seed).take(1) {
            let [keeps, is_legal] = [Objective::KeepTable, Objective::Legal].map(|goal| trial.meets(&rack, goal));
            let figures = [keeps.into(), (!is_legal).into(), evaluator.win_chance(&trial.ruling.next, rack.shooter)];
            means.iter_mut().zip(figures).for_each(|(mean, figure)| *mean += figure / OTHER_RACKS as f64);
        }
    }
    Ok(means)
}

pub fn fit_breaks() -> Outcome {
    let Arguments { game, racks, seed, budget, noise } = Arguments::parse();
    if game == GameKind::ThreeCushion {
        return Err("that game has no rack".into());
    }
    let champion = Computer { budget, noise: Some(noise), ..Computer::new(Level::Champion) };
    for seed in (0..racks).map(|rack| random::derive(seed, Stream::Game, rack)) {
        let rack = State::new(game, seed);
        let constants = rack.table.constants(Model::Realistic);
        let shot = suggest(&rack, &constants, &champion, seed)?.candidates[0].shot;
        let [keeps, fouls, worth] = on_other_racks(&rack, &constants, champion, &shot)?;
        let found = written_down(&rack, &constants, &shot);
        println!("{found:.3?}: on other racks it keeps {keeps:.3}, fouls on {fouls:.3}, and is worth {worth:.3}");
    }
    Ok(())
}
