//! What a player's thinking comes to.

use ghostball_rules::{Action, BallId, Shot};
use serde::{Deserialize, Serialize};

use super::Pattern;

/// The least differences that are worth a word: in the chance of a shot, and in the win chance.
const LESS_LIKELY: f64 = 0.05;
const WORSE: f64 = 0.005;
/// The standard errors by which a difference has to stand out, and the difference in value that is only a hair.
const BORNE_OUT: f64 = 1.65;
const A_HAIR: f64 = 0.02;
/// Nobody weighs a shot that gives away more of the win chance than this, or that comes off less than this share as often.
const FAR_WORSE: f64 = 0.15;
const HALF_AS_LIKELY: f64 = 0.5;
/// Beside a direct pot that is this likely, nobody weighs a bank or a safety.
const PLAIN_POT: f64 = 0.75;
/// Nor a pot that is less likely than this, beside any other shot.
const LONG_SHOT: f64 = 0.25;
/// The cosine of 2°. Points or safeties that set off closer together than this are one shot.
const SAME_LINE: f64 = 0.9994;

/// What a player has decided to do, before any stroke error.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub action: Action,
    /// Up to three shots that differ in ball, pocket or idea, the chosen one first. Empty when
    /// answering a choice. Each of the others is one that a player would weigh.
    pub candidates: Vec<Candidate>,
    /// What is to follow the chosen shot.
    pub pattern: Pattern,
    /// The shots that did what they were for without stroke error, and so were entered.
    pub attempts: Vec<Shot>,
    /// Every shot that it played in thought, and each trial of one.
    pub shots_tried: u64,
}

impl Plan {
    /// One that shows nothing of a search.
    pub fn of(action: Action, candidates: Vec<Candidate>) -> Self {
        Self { action, candidates, pattern: Pattern::default(), attempts: Vec::new(), shots_tried: 0 }
    }
}

/// A shot that a search rates.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    /// With the cue raised as far as it has to be.
    pub shot: Shot,
    /// The ball that it means to pot, and the pocket.
    pub pot: Option<(BallId, usize)>,
    /// Of making the pot or the point without a foul; for a pool break, of keeping the table; for
    /// any other shot, of no foul. It comes from strokes that had no part in choosing the shot.
    pub chance: f64,
    /// What it is ranked by: the mean win chance that it leaves between equals, less its `penalty`.
    /// A player who plays no position has a rougher score, on the same scale.
    pub value: f64,
    /// What it gives up for not being the plainest of shots.
    pub penalty: f64,
    /// The mean win chance when it comes off, and when it does not, if it ever went that way.
    pub if_made: Option<f64>,
    pub if_missed: Option<f64>,
    /// The standard errors of `chance`, `if_made` and `if_missed`.
    pub errors: [f64; 3],
    pub idea: Idea,
}

/// Why a candidate ranks below a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Shortfall {
    /// It is about as likely, and worth about as much.
    Close,
    LessLikely,
    LeavesLess,
    CostlierMiss,
    LessPlain,
    /// It is a safety, and the better shot is meant to score.
    GivesUpTheTable,
    /// The better shot is a safety, which leaves more than this does when it misses.
    Riskier,
}

impl Candidate {
    /// Whether it is meant for a pot or a point.
    pub fn is_to_score(&self) -> bool {
        matches!(self.idea, Idea::Pot { .. } | Idea::Point { .. })
    }

    /// The largest part of what it lacks beside `better`. Nothing if its trials bear none out.
    pub fn shortfall(&self, better: &Self) -> Option<Shortfall> {
        let gap = |own: Option<f64>, other: Option<f64>| own.zip(other).map_or(0.0, |(own, other)| other - own);
        let least = |part: usize, worth_a_word: f64| {
            worth_a_word.max(BORNE_OUT * libm::hypot(self.errors[part], better.errors[part]))
        };
        // The chance of a safety is that of no foul, which cannot be set beside a pot's.
        match [self, better].map(Self::is_to_score) {
            [false, true] => return Some(Shortfall::GivesUpTheTable),
            [true, false] => {
                let is_riskier = gap(self.if_missed, Some(better.value)) > WORSE.max(BORNE_OUT * self.errors[2]);
                return is_riskier.then_some(Shortfall::Riskier);
            }
            _ => {}
        }
        let (fewer, at_stake) = (better.chance - self.chance, gap(self.if_missed, self.if_made));
        let [made, missed] = [gap(self.if_made, better.if_made), gap(self.if_missed, better.if_missed)];
        let misses = 1.0 - self.chance.max(better.chance);
        let parts = [
            (Shortfall::LessLikely, fewer >= least(0, LESS_LIKELY), fewer * at_stake),
            (Shortfall::LeavesLess, made > least(1, WORSE), better.chance * made),
            (Shortfall::CostlierMiss, missed > least(2, WORSE / misses), misses * missed),
            (Shortfall::LessPlain, self.penalty - better.penalty > WORSE / 5.0, self.penalty - better.penalty),
        ];
        let largest = parts.into_iter().filter(|&(_, holds, _)| holds).max_by(|a, b| a.2.total_cmp(&b.2));
        let is_close = fewer.abs() < 2.0 * LESS_LIKELY && better.value - self.value < A_HAIR;
        largest.map(|(shortfall, ..)| shortfall).or(is_close.then_some(Shortfall::Close))
    }

    /// Whether a player who had seen `chosen` would give this a thought.
    pub(super) fn is_worth_weighing(&self, chosen: &Self) -> bool {
        let is_direct = |candidate: &Self| matches!(candidate.idea, Idea::Pot { route: Route::Direct, .. });
        let is_alike = self.is_to_score() == chosen.is_to_score();
        self.chance >= LONG_SHOT.max(if is_alike { HALF_AS_LIKELY * chosen.chance } else { 0.0 })
            && (is_direct(self) || !is_direct(chosen) || chosen.chance < PLAIN_POT)
            && (self.pot.is_some()
                || !is_alike
                || self.shot.stroke.direction().dot(chosen.shot.stroke.direction()) < SAME_LINE)
            && chosen.value - self.value < FAR_WORSE
            && self.shortfall(chosen).is_some()
    }
}

/// What a shot is for, read from how it goes without stroke error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Idea {
    Lag,
    Break,
    /// `next` is the ball that it plays position for.
    Pot {
        route: Route,
        next: Option<BallId>,
    },
    /// `behind` is the ball that it hides behind.
    Safety {
        behind: Option<BallId>,
    },
    /// Out of a snooker.
    Escape,
    PushOut,
    /// A three-cushion point, with the cushions taken before the second ball.
    Point {
        cushions: u32,
    },
}

/// How a ball gets to its pocket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Route {
    Direct,
    /// The object ball takes a cushion.
    Bank,
    /// The cue ball takes a cushion first.
    Kick,
    /// Another object ball drives it.
    Combination,
    /// It, or the cue ball, glances off another ball on the way.
    Carom,
}
