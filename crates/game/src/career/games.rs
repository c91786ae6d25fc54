//! Rated games: starting one, counting it, and choosing the next.

use ghostball_rules::{GameKind, Side, Stage, State};
use skillratings::Outcomes;

use super::{Profile, Rating};
use crate::{
    ai::{Computer, Level},
    platform,
    play::{Form, Player, Record, Rung, Seat, Stake, Terms, mirror, rated_points},
};

/// Form is taken over this many of the latest games.
const RECENT: usize = 20;
/// An opponent who is rated this much higher is not offered again after a loss.
const OUT_OF_REACH: f64 = 350.0;

#[derive(Clone, Debug, PartialEq)]
pub struct RatedGame {
    pub game: GameKind,
    pub stake: Stake,
    pub ending: Ending,
    pub form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    Won,
    Drawn,
    Lost,
}

impl Ending {
    /// For the human, who has the first side.
    pub fn of(state: &State) -> Option<Self> {
        match state.stage {
            Stage::Won(Side::First) => Some(Self::Won),
            Stage::Won(Side::Second) => Some(Self::Lost),
            Stage::Drawn => Some(Self::Drawn),
            Stage::Lag(_) | Stage::Break | Stage::Shot | Stage::Choice(_) => None,
        }
    }
}

impl RatedGame {
    /// If `record` is a rated game that has ended.
    pub fn of(record: &Record) -> Option<Self> {
        let (stake, ending) = (record.stake()?, Ending::of(record.state())?);
        Some(Self { game: record.start.game(), stake, ending, form: Form::of(record, Side::First).unwrap_or_default() })
    }
}

impl Profile {
    pub fn results(&self, game: GameKind) -> impl DoubleEndedIterator<Item = &RatedGame> {
        self.games.iter().filter(move |result| result.game == game)
    }

    /// Before the first result, and after each.
    pub fn ratings(&self, game: GameKind) -> Vec<Rating> {
        let outcome = |ending| match ending {
            Ending::Won => Outcomes::WIN,
            Ending::Drawn => Outcomes::DRAW,
            Ending::Lost => Outcomes::LOSS,
        };
        Rating::history(self.results(game).map(|result| (result.stake.rating, outcome(result.ending))))
    }

    pub fn rating(&self, game: GameKind) -> Rating {
        self.ratings(game).pop().unwrap_or_default()
    }

    /// The rating before and after the game of `stake`, and how that ended, once it has been counted.
    pub fn counted(&self, game: GameKind, stake: Stake) -> Option<([Rating; 2], Ending)> {
        let (place, result) = self.results(game).enumerate().find(|(_, result)| result.stake.id == stake.id)?;
        Some((*self.ratings(game)[place..].first_chunk()?, result.ending))
    }

    /// The level that is nearest to the rating, once there is a result.
    pub fn level(&self, game: GameKind) -> Option<Level> {
        let levels = Rung::all_rounders().filter(|rung| rung.player() == Computer::new(rung.player().level));
        self.results(game).next().map(|_| Rung::nearest(levels, game, self.rating(game).value()).player().level)
    }

    /// Over the latest games, and how many those are.
    pub fn form(&self, game: GameKind) -> (Form, usize) {
        let recent = || self.results(game).rev().take(RECENT);
        (recent().map(|result| &result.form).sum(), recent().count())
    }

    pub fn beaten(&self, game: GameKind) -> impl Iterator<Item = Rung> {
        self.results(game).filter(|result| result.ending == Ending::Won).filter_map(|result| result.stake.rung)
    }

    /// After a win, the rung above the highest that has been beaten. After one failure, the same
    /// opponent if it is within reach. Otherwise, and at the top, the mirror.
    pub fn next_opponent(&self, game: GameKind) -> Option<Rung> {
        let failures: Vec<_> = self.results(game).rev().take_while(|result| result.ending != Ending::Won).collect();
        match failures[..] {
            [] => {
                let is_unbeaten = |rung: &Rung| self.beaten(game).all(|beaten| beaten != *rung);
                Rung::ladder(game).into_iter().rev().take_while(is_unbeaten).last()
            }
            [last] if last.stake.rating < self.rating(game).value() + OUT_OF_REACH => last.stake.rung,
            _ => None,
        }
    }

    /// A rung's player and rating, or else the mirror's.
    pub fn opponent(&self, game: GameKind, rung: Option<Rung>) -> (Computer, f64) {
        rung.map_or_else(|| mirror(game, self.rating(game).value()), |rung| (rung.player(), rung.rating(game)))
    }

    /// On the game's usual table, with the usual house rules but for a long target. The break alternates.
    pub fn new_game(&self, game: GameKind, rung: Option<Rung>) -> Record {
        let ((player, rating), seed) = (self.opponent(game, rung), platform::fresh_seed());
        let mut start = State::new(game, seed).new_game(seed, Side::BOTH[self.results(game).count() % 2]);
        start.house.points_to_win = rated_points(game).unwrap_or(start.house.points_to_win);
        Record {
            terms: Terms::Rated(Stake { id: platform::fresh_id(), rung, rating }),
            ..Record::new(start, [Player::from(Seat::Human), player.into()], seed)
        }
    }
}
