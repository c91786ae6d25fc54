//! A knockout: a draw, and the bracket that the records of its matches make of it.

use std::path::PathBuf;

use ghostball_rules::{
    Named, RaceTo, Side, State, Tuning,
    random::{self, Stream},
};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{Player, Race, Record, Rung};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a player and a rating")]
pub struct Entrant {
    pub player: Player,
    /// When the draw was made.
    pub rating: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Knockout {
    /// It seeds the draw and the games too.
    pub id: u64,
    /// Neighbours meet in the first round. An empty place is a bye.
    pub draw: Vec<Option<Entrant>>,
    /// For the better player of each match.
    pub games_to_win: u32,
    pub has_handicaps: bool,
    pub physics: Tuning,
    /// Any rack of the game, with its table and house rules.
    pub rack: State,
}

/// One match of the bracket.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tie {
    /// Places in the draw, as far as they are known.
    pub pair: [Option<usize>; 2],
    pub wins: [u32; 2],
    pub winner: Option<usize>,
    /// The files of its games that have ended, in order, and that of the game to go on from.
    pub games: Vec<PathBuf>,
    pub latest: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bracket {
    pub knockout: Knockout,
    /// Round by round, with the final last.
    pub ties: Vec<Tie>,
}

impl Knockout {
    pub const SIZES: [usize; 2] = [8, 16];

    /// A random draw of `size` places for the `locals`, and the ladder's characters nearest to their mean rating.
    /// The places that are left over are byes.
    pub fn drawn(mut self, size: usize, locals: Vec<Entrant>, character: impl Fn(Rung) -> Player) -> Self {
        let (game, mut rungs) = (self.rack.game(), Rung::ALL.to_vec());
        let mean = locals.iter().map(|local| local.rating).sum::<f64>() / locals.len().max(1) as f64;
        rungs.sort_by_key(|rung| (rung.rating(game) - mean).abs() as u32);
        let characters = rungs.into_iter().map(|rung| Entrant { player: character(rung), rating: rung.rating(game) });
        let (mut field, mut random) =
            (Vec::from_iter(locals.into_iter().chain(characters).take(size)), random::generator(self.id));
        field.shuffle(&mut random);
        // Each match gets one before any gets two, so that no two byes meet.
        let mut seconds = field.split_off(size / 2).into_iter();
        let mut pairs = Vec::from_iter(field.into_iter().map(|first| [Some(first), seconds.next()]));
        pairs.shuffle(&mut random);
        self.draw = pairs.into_flattened();
        self
    }

    pub fn is_playable(&self) -> bool {
        let can_play = |entrant: &Entrant| entrant.player.is_human() || entrant.player.computer().is_some();
        Self::SIZES.contains(&self.draw.len())
            && self.draw.iter().step_by(2).all(Option::is_some)
            && self.draw.iter().flatten().all(can_play)
            && RaceTo::GAMES.contains(&self.games_to_win)
    }

    /// That of the match of this `number`, which seeds it too.
    pub fn id_of(&self, number: usize) -> u64 {
        random::derive(self.id, Stream::Game, number as u64)
    }

    /// Those of a `pair` that is known.
    pub fn entrants(&self, pair: [Option<usize>; 2]) -> Option<[&Entrant; 2]> {
        Some([self.draw[pair[0]?].as_ref()?, self.draw[pair[1]?].as_ref()?])
    }

    pub fn race(&self, [first, second]: [&Entrant; 2]) -> RaceTo {
        RaceTo::fair(self.games_to_win, if self.has_handicaps { first.rating - second.rating } else { 0.0 })
    }

    /// `games_of` gives the files and the ends of the games of the match with an id, in order. Where two windows have
    /// both finished a match, the first to do so counts.
    pub fn bracket<'a>(self, games_of: impl Fn(u64) -> Vec<(&'a PathBuf, &'a Record, std::time::Duration)>) -> Bracket {
        let (mut ties, first_round) = (Vec::<Tie>::new(), self.draw.len() / 2);
        for number in 0..self.draw.len() - 1 {
            let pair = [0, 1].map(|side| match number.checked_sub(first_round) {
                None => Some(2 * number + side).filter(|&place| self.draw[place].is_some()),
                Some(later) => ties[2 * later + side].winner,
            });
            let mut tie =
                Tie { pair, winner: pair[0].filter(|_| number < first_round && pair[1].is_none()), ..Tie::default() };
            if let Some(entrants) = self.entrants(pair) {
                let mut games = games_of(self.id_of(number));
                games.retain(|(_, end, _)| Side::BOTH.map(|side| end.player(side)) == entrants.map(|one| &one.player));
                let deciders = games.iter().filter(|(_, end, _)| end.race.winner_after(end.state()).is_some());
                let decider = deciders.min_by_key(|&&(file, _, written)| (written, file));
                if let Some(&(file, end, _)) = decider.or(games.last()) {
                    (tie.wins, tie.latest) = (end.race.wins_after(end.state()), Some(file.clone()));
                    tie.winner = end.race.winner_after(end.state()).and_then(|side| pair[side.index()]);
                }
                tie.games = games.iter().filter(|(_, end, _)| end.is_over()).map(|&(file, ..)| file.clone()).collect();
            }
            ties.push(tie);
        }
        Bracket { knockout: self, ties }
    }
}

impl Bracket {
    pub fn champion(&self) -> Option<&Entrant> {
        self.knockout.draw[self.ties.last()?.winner?].as_ref()
    }

    /// The numbers of the matches that can be played now, and whether a human is in each.
    pub fn due(&self) -> impl Iterator<Item = (usize, bool)> {
        self.ties.iter().enumerate().filter(|(_, tie)| tie.winner.is_none()).filter_map(|(number, tie)| {
            Some((number, self.knockout.entrants(tie.pair)?.iter().any(|entrant| entrant.player.is_human())))
        })
    }

    /// How many matches the round of this `number` has.
    pub fn round_size(&self, number: usize) -> usize {
        1 << (self.ties.len() - number).ilog2()
    }

    /// The first game of a match whose players are known.
    pub fn first_game(&self, number: usize) -> Option<Record> {
        let (knockout, id) = (&self.knockout, self.knockout.id_of(number));
        let entrants = knockout.entrants(self.ties[number].pair)?;
        let start = knockout.rack.new_game(id, Side::BOTH[(id % 2) as usize]);
        let mut record = Record::new(start, entrants.map(|entrant| entrant.player.clone()), id);
        record.race =
            Race { id: Some(id), to: knockout.race(entrants), knockout: Some(knockout.id), ..Race::default() };
        record.session.retune(&knockout.physics);
        Some(record)
    }
}
