//! What a player cannot see, and the breaks that follow from it.

use ghostball_rules::{Named, Side, random};

use super::*;
use crate::ai::{
    Idea,
    sight::{RESOLUTION, Sight},
    trial::Objective,
};

/// Between each two object balls that seem to touch in `state`, as they lie in `guess`.
fn gaps(state: &State, guess: &State) -> Vec<f64> {
    let balls = state.object_balls();
    let pairs = balls
        .iter()
        .flat_map(|first| balls.iter().filter(move |&second| first < second).map(move |second| [first, second]));
    let gap = |state: &State, pair: [BallId; 2]| {
        let [first, second] = pair.map(|ball| state.layout.spot(ball).unwrap());
        first.distance(second) - 2.0 * state.table.ball_radius()
    };
    pairs.filter(|&pair| gap(state, pair) < RESOLUTION).map(|pair| gap(guess, pair)).collect()
}

#[test]
fn a_guess_looks_the_same_as_the_table_and_forgets_the_gaps_of_its_rack() {
    for &game in GameKind::ALL.iter().filter(|&&game| game != GameKind::ThreeCushion) {
        let (mut product, mut squares) = (0.0, [0.0; 2]);
        for seed in 0..30 {
            let rack = State::new(game, seed);
            let guess = Sight::of(&rack).guess(&mut random::generator(seed + 100));
            assert!(
                rack.layout.iter().all(|(ball, spot)| guess.layout.spot(ball).unwrap().distance(spot) < RESOLUTION)
            );
            let [real, guessed] = [&rack, &guess].map(|state| gaps(&rack, state));
            assert!(guessed.iter().all(|&gap| gap >= 0.0), "{game}");
            let mean = |gaps: &[f64]| gaps.iter().sum::<f64>() / gaps.len() as f64;
            for (real, guessed) in
                real.iter().map(|gap| gap - mean(&real)).zip(guessed.iter().map(|gap| gap - mean(&guessed)))
            {
                product += real * guessed;
                squares = [squares[0] + real * real, squares[1] + guessed * guessed];
            }
        }
        let correlation = product / (squares[0] * squares[1]).sqrt();
        assert!(correlation.abs() < 0.15, "{game}: {correlation}");
    }
}

#[test]
fn every_level_breaks_off_at_snooker_with_a_safety_that_comes_back_up_the_table() {
    for &level in Level::ALL.iter().filter(|&&level| level != Level::Greedy) {
        for seed in SEEDS {
            let rack = State::new(GameKind::Snooker, seed);
            let choice = plan(Computer { budget: 0.2, ..Computer::new(level) }, &rack, seed).candidates[0];
            assert_eq!((choice.idea, choice.pot), (Idea::Break, None), "{level}");
            let (next, first) =
                (ruling(&rack, &choice.shot).next, simulator(&rack).play(&rack, &choice.shot).first_hit);
            let hit = rack.layout.spot(first.lowest().unwrap()).unwrap();
            assert!((hit.y - rack.table.size().y / 2.0).abs() > 3.5 * rack.table.ball_radius(), "{level} hits {hit}");
            assert!(
                next.shooter == Side::Second && next.cue_spot().unwrap().x < rack.table.size().x / 2.0,
                "{level}: {choice:?}"
            );
        }
    }
}

#[test]
fn club_fouls_on_fewer_than_8_in_100_of_its_breaks() {
    let club = Computer::new(Level::Club);
    for &game in GameKind::ALL.iter().filter(|&&game| game != GameKind::ThreeCushion) {
        let is_foul = |&seed: &u64| {
            let rack = State::new(game, seed);
            let shot = plan(club, &rack, seed).candidates[0].shot;
            let trial = repeated(&mut simulator(&rack), &rack, &shot, club.noise_in(&rack), seed).next().unwrap();
            !trial.meets(&rack, Objective::Legal)
        };
        let fouls = (0..300).filter(is_foul).count();
        assert!(fouls < 24, "{game}: {fouls}");
    }
}
