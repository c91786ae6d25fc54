//! Playing the games that the win chance is fitted to, and measured on.

use std::sync::atomic::AtomicBool;

use clap::Parser;
use ghostball_physics::{Constants, Model};
use ghostball_rules::{
    Action, GameKind, Request, Side, Simulator, Stage, State, StrokeError,
    random::{self, Stream},
};
use rayon::prelude::*;

use super::regression::Row;
use crate::ai::{Computer, Evaluator, Gauge, Level, model::Features, trial::Trial};

/// The games go round these pairs. The top two levels are hurried, or they would take all the time.
pub const PAIRS: [[Computer; 2]; 12] = {
    let (beginner, casual, club) =
        (Computer::new(Level::Beginner), Computer::new(Level::Casual), Computer::new(Level::Club));
    let pro = Computer { budget: 0.25, ..Computer::new(Level::Pro) };
    let champion = Computer { budget: 0.05, ..Computer::new(Level::Champion) };
    [
        [beginner, beginner],
        [beginner, casual],
        [casual, casual],
        [casual, casual],
        [casual, club],
        [club, beginner],
        [club, club],
        [club, club],
        [club, pro],
        [pro, pro],
        [pro, champion],
        [champion, champion],
    ]
};

/// A fit also takes players whose stroke is not their level's, as the coach and the ladder's are.
pub const TUNED_PAIRS: [[Computer; 2]; 8] = {
    const fn with(level: Level, noise: f64) -> Computer {
        let budget = if matches!(level, Level::Champion) { 0.025 } else { 1.0 };
        Computer { noise: Some(noise), budget, ..Computer::new(level) }
    }
    use Level::*;
    [
        [with(Champion, 1.0); 2],
        [with(Champion, 1.0); 2],
        [with(Champion, 2.2); 2],
        [with(Champion, 3.0); 2],
        [with(Champion, 3.0); 2],
        [with(Champion, 4.2), with(Champion, 3.0)],
        [with(Casual, 1.4), with(Club, 2.6)],
        [with(Champion, 3.7), with(Casual, 2.0)],
    ]
};

#[derive(Parser)]
pub struct Sample {
    #[arg(long, default_value_t)]
    pub game: GameKind,
    #[arg(long, default_value_t = 1200)]
    games: usize,
    #[arg(long)]
    seed: u64,
    /// Targets to go round, as in 5,15,100 [default: the game's own]
    #[arg(long, value_delimiter = ',')]
    points: Vec<u32>,
}

pub struct Game {
    pub players: [Computer; 2],
    /// The position before each shot.
    pub positions: Vec<State>,
    /// Where each of those shots might have led.
    pub outcomes: Vec<Vec<Outcome>>,
    /// The first player's: 1, 0 or a half.
    pub result: f64,
}

pub enum Outcome {
    /// With the first player's result.
    Over(f64),
    Shot(Side, Features),
}

impl Outcome {
    pub fn of(state: &State, evaluator: &Evaluator) -> Self {
        match state.stage {
            Stage::Break | Stage::Shot => Self::Shot(state.shooter, evaluator.features(state)),
            Stage::Choice(offer) => {
                let answers = offer.choices().iter().map(|&choice| state.answer(choice).next);
                let chance = |next: &State| evaluator.win_chance(next, state.shooter);
                let best = answers.max_by(|a, b| chance(a).total_cmp(&chance(b)));
                Self::of(&best.expect("an offer has choices"), evaluator)
            }
            Stage::Lag(_) | Stage::Won(_) | Stage::Drawn => Self::Over(evaluator.win_chance(state, Side::First)),
        }
    }
}

impl Sample {
    /// Each shot is also played `retakes` times from the same position.
    pub fn play(&self, pairs: &[[Computer; 2]], retakes: usize) -> Vec<Game> {
        let game = |gauge: &mut Gauge, index: usize| {
            let (round, seed) = (index / pairs.len(), random::derive(self.seed, Stream::Game, index as u64));
            let mut start = State::new(self.game, seed).racked(Side::BOTH[round % 2]);
            if let Some(&points) = self.points.iter().cycle().nth(round / 2) {
                start.house.points_to_win = points;
            }
            Game::play(start, pairs[index % pairs.len()], seed, retakes, gauge)
        };
        (0..self.games).into_par_iter().map_init(Gauge::default, game).collect()
    }
}

fn constants(state: &State) -> Constants {
    state.table.constants(Model::Realistic)
}

impl Game {
    fn play(state: State, players: [Computer; 2], seed: u64, retakes: usize, gauge: &mut Gauge) -> Self {
        let (constants, mut random) = (constants(&state), random::generator(seed));
        let mut simulator = Simulator::new(&state.table, &constants).unwrap();
        let evaluator = Evaluator::between(&state, &constants, players, gauge).unwrap();
        let (mut request, mut positions, mut outcomes) =
            (Request { state, constants, seed, turn: 0 }, Vec::new(), Vec::new());
        while !request.state.is_over() {
            let (state, player) = (&request.state, players[request.state.shooter.index()]);
            request.state = match player.plan(&request, gauge, &AtomicBool::new(false)).unwrap().action {
                Action::Shoot(shot) => {
                    let errors = StrokeError::spread(retakes, &mut random);
                    let mut play =
                        |error| Trial::of(&mut simulator, state, &shot, &error, player.noise_in(state)).ruling.next;
                    positions.push(state.clone());
                    outcomes.push(errors.into_iter().map(|error| Outcome::of(&play(error), &evaluator)).collect());
                    play(StrokeError::draw(&mut random))
                }
                Action::Answer(choice) => state.answer(choice).next,
                action => unreachable!("no computer player would {action:?}"),
            };
            request.turn += 1;
        }
        Self { players, positions, outcomes, result: evaluator.win_chance(&request.state, Side::First) }
    }

    pub fn evaluator(&self) -> Evaluator {
        Evaluator::between(&self.positions[0], &constants(&self.positions[0]), self.players, &mut Gauge::default())
            .unwrap()
    }

    /// Each position's `features`, turned to the first player's side, with the game's result.
    pub fn rows(&self, features: impl Fn(&State) -> Vec<f64>) -> Vec<Row> {
        let row = |state: &State| {
            let sign = if state.shooter == Side::First { 1.0 } else { -1.0 };
            Row { features: features(state).iter().map(|feature| sign * feature).collect(), target: self.result }
        };
        self.positions.iter().map(row).collect()
    }
}
