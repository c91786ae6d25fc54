//! The match that a game belongs to, as it stood when the game began.

use ghostball_rules::{RaceTo, Side, State};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Race {
    /// All the games of a match, or of a tournament, have the same.
    pub id: Option<u64>,
    pub to: RaceTo,
    /// Each side's wins before this game, and the games that nobody won.
    pub wins: [u32; 2],
    pub drawn: u32,
    /// Whether it goes on past any score.
    pub endless: bool,
    /// In a tournament, the game's place, from 0.
    pub fixture: Option<usize>,
    /// The id of the knockout that the match is in.
    pub knockout: Option<u64>,
}

impl Race {
    /// Whether somebody is to win it. Otherwise it only keeps count of single games.
    pub fn is_match(&self) -> bool {
        self.to != RaceTo::ONE || self.knockout.is_some()
    }

    /// Whether it is a match in which neither side had its number before this game.
    pub fn is_open(&self) -> bool {
        self.is_match() && Side::BOTH.iter().all(|&side| self.wins[side.index()] < self.to.of(side))
    }

    /// How many games the match has had before this one.
    pub fn earlier_games(&self) -> u32 {
        self.wins[0].saturating_add(self.wins[1]).saturating_add(self.drawn)
    }

    /// Each side's wins, counting the game in `state` if it is over.
    pub fn wins_after(&self, state: &State) -> [u32; 2] {
        Side::BOTH.map(|side| self.wins[side.index()].saturating_add((state.winner() == Some(side)).into()))
    }

    /// Who has won it with the game in `state`. One that was endless for a while is won by a lead.
    pub fn winner_after(&self, state: &State) -> Option<Side> {
        self.to.winner(self.wins_after(state)).filter(|_| self.is_match() && !self.endless && state.is_over())
    }

    /// Whether the match needs another game after the one in `state`.
    pub fn goes_on_after(&self, state: &State) -> bool {
        self.endless || (self.is_match() && self.winner_after(state).is_none())
    }
}
