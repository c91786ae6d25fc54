//! The lag for the break, which is the same in every game. The players take turns, on an empty table.

use serde::{Deserialize, Serialize};

use crate::{Area, Choice, Facts, Layout, Offer, Reason, Ruling, Stage, State};

/// After this many lags without a winner, the first player to lag is taken to have won.
const MOST_LAGS: u32 = 10;

/// What the player who is to lag is up against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lag {
    First,
    /// The other's ball stopped so many millimetres from the head cushion.
    Beat(u32),
    AfterBad,
}

impl State {
    /// The same game before its rack, with the shooter to lag.
    #[must_use]
    pub(crate) fn lagging(&self, lag: Lag) -> Self {
        Self { stage: Stage::Lag(lag), ball_in_hand: Some(Area::Kitchen), ..self.with_layout(Layout::default()) }
    }

    /// Whether it has yet to be settled who breaks.
    pub fn is_in_lag(&self) -> bool {
        matches!(self.stage, Stage::Lag(_) | Stage::Choice(Offer::Lag))
    }

    pub(crate) fn judge_lag(&self, lag: Lag, facts: &Facts) -> Ruling {
        let radius = self.table.radius_of(self.cue_ball());
        let is_straight = facts.foot_cushions == 1 && facts.cushions == 1 + facts.head_cushions;
        // Past the cushion's nose, it is in the jaws of a pocket.
        let gap = facts.after.spot(self.cue_ball()).map(|end| (1e3 * (end.x - radius)).round());
        let gap = gap.filter(|&gap| is_straight && gap >= 0.0).map(|gap| gap as u32);
        let mut reasons = vec![gap.map_or(Reason::BadLag, Reason::Lagged)];
        let passed = Self { shooter: self.shooter.other(), idle_shots: self.idle_shots + 1, ..self.clone() };
        let mark = match lag {
            Lag::First => return Ruling { next: passed.lagging(gap.map_or(Lag::AfterBad, Lag::Beat)), reasons },
            Lag::Beat(mark) => Some(mark),
            Lag::AfterBad => None,
        };
        if gap == mark && passed.idle_shots < MOST_LAGS {
            reasons.push(Reason::LagAgain);
            return Ruling { next: passed.lagging(Lag::First), reasons };
        }
        let is_nearer = gap.is_some_and(|gap| mark.is_none_or(|mark| gap < mark));
        let racked = self.racked(if is_nearer { self.shooter } else { passed.shooter });
        let must_break = self.rules().has_calls() && self.house.rules.book().lag_winner_breaks;
        let stage = if must_break { Stage::Break } else { Stage::Choice(Offer::Lag) };
        Ruling { next: Self { stage, idle_shots: 0, ..racked }, reasons }
    }

    pub(crate) fn answer_lag(&self, choice: Choice) -> Ruling {
        let breaker = if choice == Choice::Break { self.shooter } else { self.shooter.other() };
        Ruling { next: self.racked(breaker), reasons: Vec::new() }
    }
}
