//! A game with its players, its match and its terms.

use ghostball_rules::{PlayerId, Session, Side, State, Tally, Turn};
use serde::{Deserialize, Serialize};

use super::{Lapse, Participant, Player, Race, Seat, Stake, Terms};
use crate::ai::Computer;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub session: Session,
    /// The session knows each by its place here.
    pub lineup: Vec<Participant>,
    pub race: Race,
    pub terms: Terms,
}

impl std::ops::Deref for Record {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl Record {
    pub fn new(start: State, players: [impl Into<Player>; 2], seed: u64) -> Self {
        let seat = |(side, player)| Participant { side, player, earlier: Tally::default() };
        let lineup = Side::BOTH.into_iter().zip(players.map(Into::into)).map(seat).collect();
        Self { session: Session::new(start, seed), lineup, race: Race::default(), terms: Terms::Casual }
    }

    /// Who has `side` now.
    pub fn player(&self, side: Side) -> &Player {
        &self.lineup[self.seated[side.index()]].player
    }

    pub fn seat(&self, side: Side) -> Seat {
        self.player(side).seat
    }

    pub fn seats(&self) -> [Seat; 2] {
        Side::BOTH.map(|side| self.seat(side))
    }

    pub fn computer_on(&self, side: Side) -> Option<Computer> {
        self.player(side).computer()
    }

    pub fn author(&self, turn: &Turn) -> &Player {
        &self.lineup[turn.by].player
    }

    pub fn is_humans(&self, turn: usize) -> bool {
        self.author(&self.turns[turn]).is_human()
    }

    /// Whether a computer player went for a pot or a point in `turn` and missed it, or fouled.
    pub fn is_ais_miss(&self, turn: &Turn) -> bool {
        self.author(turn).computer().is_some() && turn.is_miss()
    }

    /// Finds the player on `side` who has the same seat as `player`, or else adds `player`.
    pub fn enrol(&mut self, side: Side, player: Player) -> PlayerId {
        let known = self.lineup.iter().position(|known| (known.side, known.player.seat) == (side, player.seat));
        known.unwrap_or_else(|| {
            self.lineup.push(Participant { side, player, earlier: Tally::default() });
            self.lineup.len() - 1
        })
    }

    /// The computer player that has had `side` most lately.
    pub fn stand_in(&self, side: Side) -> Option<PlayerId> {
        let is_one = |&id: &PlayerId| self.lineup[id].side == side && !self.lineup[id].player.is_human();
        (0..self.lineup.len()).chain(self.turns.iter().map(|turn| turn.by)).rfind(is_one)
    }

    pub fn has_human(&self) -> bool {
        self.seats().contains(&Seat::Human)
    }

    pub fn is_online(&self) -> bool {
        self.seats().contains(&Seat::Remote)
    }

    pub fn stake(&self) -> Option<Stake> {
        if let Terms::Rated(stake) = self.terms { Some(stake) } else { None }
    }

    /// Whether it counts for a rating or in a knockout, and so is played without help.
    pub fn is_for_keeps(&self) -> bool {
        self.stake().is_some() || self.race.knockout.is_some()
    }

    /// How a puzzle or a try at a drill has ended, once it has.
    pub fn verdict(&self) -> Option<Result<(), Lapse>> {
        match self.terms {
            Terms::Puzzle(challenge) => challenge.verdict(self.history()),
            Terms::Drill(task) => task.verdict(self.history()),
            Terms::Casual | Terms::Rated(_) => None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.state().is_over() || self.verdict().is_some()
    }

    /// Whether there is more of it, or of its match, to play from here. An online match goes on at its server.
    pub fn has_more(&self) -> bool {
        !self.is_online() && (!self.is_over() || self.race.goes_on_after(self.state()))
    }

    /// The statistics of each of the lineup in the first `turns` turns of this game.
    pub fn tallies(&self, turns: usize) -> Vec<Tally> {
        (0..self.lineup.len()).map(|player| self.tally(player, turns)).collect()
    }

    /// The same, with the earlier games of its match.
    pub fn match_tallies(&self, turns: usize) -> Vec<Tally> {
        self.lineup.iter().zip(self.tallies(turns)).map(|(player, tally)| player.earlier + tally).collect()
    }

    pub fn summary(&self) -> Summary {
        let session = Session { seated: self.seated, ..Session::new(self.state().clone(), self.seed) };
        Summary {
            end: Self { session, lineup: self.lineup.clone(), race: self.race, terms: self.terms },
            tallies: self.tallies(self.turns.len()),
            winner: self.winner(),
        }
    }
}

/// What a list needs of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// It starts where the game stands, and has no turns.
    pub end: Record,
    /// Of each of the lineup, in this game.
    pub tallies: Vec<Tally>,
    pub winner: Option<PlayerId>,
}

impl Summary {
    pub fn shots(&self) -> u32 {
        self.tallies.iter().map(|tally| tally.shots).sum()
    }

    /// With the earlier games of its match.
    pub fn match_tallies(&self) -> Vec<Tally> {
        self.end.lineup.iter().zip(&self.tallies).map(|(player, &tally)| player.earlier + tally).collect()
    }
}
