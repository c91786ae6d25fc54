//! Finding the built-in puzzles in games between computer players.

use std::{collections::HashSet, path::PathBuf, sync::atomic::AtomicBool};

use clap::Parser;
use ghostball_physics::Model;
use ghostball_rules::{BallId, GameKind, Stage, State, random};
use rand::seq::SliceRandom;

use super::Outcome;
use crate::{
    ai::{Computer, Gauge, Level, direct_pots, estimator::view},
    formats::store,
    play::{Challenge, Record, Rung, Tournament},
    practice::puzzles::Puzzle,
};

/// How many of each kind each game gives.
const QUOTAS: [(GameKind, usize); 4] =
    [(GameKind::EightBall, 12), (GameKind::NineBall, 10), (GameKind::Heyball, 4), (GameKind::Snooker, 5)];
const KINDS: [Kind; 5] = [pot, run_out, get_on, escape, leave_nothing];
const MOST_GAMES: usize = 2_000;
const TRIES: u64 = 16;

/// Gives the challenge that a turn of a game suggests, if any.
type Kind = fn(&Record, usize) -> Option<Challenge>;

#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long)]
    output: PathBuf,
}

/// The position after so many pots in a row from `turn`, and the last ball.
fn after_pots(record: &Record, turn: usize, count: usize) -> Option<(&State, BallId)> {
    let turns = record.turns.get(turn..turn + count)?;
    let (last, shooter) = (turns.last()?, record.before(turn).shooter);
    let is_run = turns.iter().all(|turn| turn.made_pot() && turn.after.holder() == shooter);
    Some((&last.after, last.pot?.0)).filter(|_| is_run)
}

fn pot(record: &Record, turn: usize) -> Option<Challenge> {
    after_pots(record, turn, 1).map(|_| Challenge::Run(1))
}

fn run_out(record: &Record, turn: usize) -> Option<Challenge> {
    after_pots(record, turn, 3)?.0.is_over().then_some(Challenge::Run(3))
}

fn get_on(record: &Record, turn: usize) -> Option<Challenge> {
    let (after, ball) = after_pots(record, turn, 2)?;
    (after.is_over() || ball == BallId::BLACK).then_some(Challenge::GetOn(ball))
}

fn escape(record: &Record, turn: usize) -> Option<Challenge> {
    (view(record.before(turn)) == 0.0).then_some(Challenge::Escape)
}

/// The shooter can see a ball, but has no direct pot.
fn leave_nothing(record: &Record, turn: usize) -> Option<Challenge> {
    let state = record.before(turn);
    let has_no_pot = direct_pots(state, state.cue_spot()?).is_empty();
    (has_no_pot && escape(record, turn).is_none()).then_some(Challenge::LeaveNothing)
}

fn find_in(game: GameKind, quota: usize, seed: u64) -> Outcome<Vec<Puzzle>> {
    let (rack, never) = (State::new(game, seed), AtomicBool::new(false));
    let constants = rack.table.constants(Model::Realistic);
    let players = vec![Computer::new(Level::Club), Computer { budget: 0.2, ..Computer::new(Level::Pro) }];
    let tournament = Tournament::new(players, MOST_GAMES, rack, seed);
    let mut found: [Vec<Puzzle>; KINDS.len()] = Default::default();
    for index in 0..MOST_GAMES {
        let record = tournament.play(index, &mut Gauge::default(), &never)?;
        let is_plain =
            |&turn: &usize| record.before(turn).stage == Stage::Shot && record.before(turn).ball_in_hand.is_none();
        // One of each kind at most, since the positions of a game are much alike.
        for (kind, found) in KINDS.iter().zip(&mut found).filter(|(_, found)| found.len() < quota) {
            let find = |turn| Puzzle::find(record.before(turn), &constants, kind(&record, turn)?, TRIES, &never);
            let is_worth_it = |puzzle: &Puzzle| {
                puzzle.solution.len() == puzzle.challenge.shots()
                    && puzzle.rating >= Rung::Rusty.rating(GameKind::EightBall)
            };
            found.extend(record.shots().filter(is_plain).filter_map(find).find(is_worth_it));
        }
        if found.iter().all(|found| found.len() == quota) {
            println!("{game}: {} puzzles in {} games", KINDS.len() * quota, index + 1);
            return Ok(found.concat());
        }
    }
    Err(format!("{MOST_GAMES} games of {game} hold too few puzzles").into())
}

pub fn find_puzzles() -> Outcome {
    let Arguments { seed, output } = Arguments::parse();
    let found: Result<Vec<_>, _> = QUOTAS.into_iter().map(|(game, quota)| find_in(game, quota, seed)).collect();
    let mut puzzles = found?.concat();
    // Their order is that of the days.
    puzzles.shuffle(&mut random::generator(seed));
    // One position may have suited two kinds.
    let mut names = HashSet::new();
    puzzles.retain(|puzzle| names.insert(puzzle.name.clone()));
    let lines: Result<String, _> =
        puzzles.iter().map(|puzzle| serde_json::to_string(puzzle).map(|line| line + "\n")).collect();
    Ok(store::write_whole(&output, lines?.as_bytes())?)
}
