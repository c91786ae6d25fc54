//! A puzzle's rating: that of a player who would solve it half the time.

use std::sync::atomic::AtomicBool;

use ghostball_rules::GameKind;
use rayon::prelude::*;

use super::Puzzle;
use crate::{
    ai::Gauge,
    play::{Match, Record, Rung},
};

/// The game whose ratings stand for the rungs, since puzzles of all games share one scale.
const SCALE: GameKind = GameKind::EightBall;

/// Each all-rounder of the ladder plays the position as it would in a game, `tries` times. Nothing if cancelled.
pub fn rate(puzzle: &Puzzle, tries: u64, cancel: &AtomicBool) -> Option<f64> {
    let score = |gauge: &mut Gauge, (rung, seed): (Rung, u64)| {
        let between = Record::new(puzzle.start.clone(), [rung.player(); 2], seed);
        let mut play = Match::new(Record { terms: puzzle.record().terms, ..between });
        while !play.record().is_over() {
            play.let_think(&puzzle.constants, gauge, cancel).ok()?;
        }
        Some((rung.rating(SCALE), f64::from(play.record().verdict() == Some(Ok(())))))
    };
    // The top one thinks ten times as long as all the others together.
    let rungs = Rung::all_rounders().filter(|&rung| rung != Rung::Mainframe);
    let games: Vec<_> = rungs.flat_map(|rung| (0..tries).map(move |seed| (rung, seed))).collect();
    let mut scores: Vec<_> = games.into_par_iter().map_init(Gauge::default, score).collect::<Option<_>>()?;
    // A draw with a middling player gives a rating to a puzzle that all solve, or none.
    scores.push((Rung::Sprocket.rating(SCALE), 0.5));
    Some(likeliest(&scores))
}

/// The rating, to the nearest ten, against which players of these ratings would expect these scores in all.
pub(super) fn likeliest(scores: &[(f64, f64)]) -> f64 {
    let surplus = |puzzle: f64| {
        scores.iter().map(|(rating, score)| score - 1.0 / (1.0 + libm::exp10((puzzle - rating) / 400.0))).sum::<f64>()
    };
    let ratings = (10..=300).map(|tens| f64::from(10 * tens));
    ratings.min_by(|&a, &b| surplus(a).abs().total_cmp(&surplus(b).abs())).unwrap_or_default()
}
