//! A player's profile, and what follows from it: ratings, form, and what to play next.
//!
//! A profile only grows, and each entry has its own identity. So two of them merge without loss
//! or doubling, and a rating is never stored but worked out from the results.

mod games;
mod puzzles;
mod rating;
mod scores;
#[cfg(test)]
mod tests;

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    hash::Hash,
};

use strum::{Display, IntoStaticStr, VariantArray};

use crate::practice::puzzles::Puzzle;

pub use games::{Ending, RatedGame};
pub use puzzles::{Try, daily};
pub use rating::Rating;
pub use scores::Score;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    /// Each list is in the order in which it happened.
    pub games: Vec<RatedGame>,
    pub tries: Vec<Try>,
    /// The puzzles made from the player's own games.
    pub mistakes: Vec<Puzzle>,
    pub taught: BTreeSet<Tip>,
    pub scores: Vec<Score>,
}

/// What a first game teaches, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Tip {
    BallInHand,
    Aim,
    Power,
    Spin,
}

impl Profile {
    /// Takes in whatever `other` has that this lacks.
    pub fn absorb(&mut self, other: &Self) {
        join(&mut self.games, &other.games, |game| game.stake.id);
        join(&mut self.tries, &other.tries, |attempt| attempt.id);
        let solved: HashSet<_> = other.tries.iter().filter(|tried| tried.is_solved).map(|tried| tried.id).collect();
        self.tries.iter_mut().for_each(|tried| tried.is_solved |= solved.contains(&tried.id));
        join(&mut self.mistakes, &other.mistakes, |puzzle| puzzle.name.clone());
        self.taught.extend(&other.taught);
        join(&mut self.scores, &other.scores, |score| score.id);
        let later = HashMap::<_, _>::from_iter(other.scores.iter().map(|score| (score.id, score)));
        self.scores.iter_mut().for_each(|score| later.get(&score.id).into_iter().for_each(|other| score.absorb(other)));
    }
}

fn join<T: Clone, Key: Eq + Hash>(own: &mut Vec<T>, other: &[T], key: impl Fn(&T) -> Key) {
    let mut known: HashSet<_> = own.iter().map(&key).collect();
    own.extend(other.iter().filter(|item| known.insert(key(item))).cloned());
}
