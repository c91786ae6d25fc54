//! What a player hands in. Nothing downstream knows whether a human or an AI chose it.

use ghostball_physics::Stroke;
use glam::DVec2;
use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use crate::{BallId, Side, State};

/// m/s. The fastest that anyone may swing the cue; the ball leaves at nearly 12 m/s.
pub const TOP_SPEED: f64 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Shoot(Shot),
    Answer(Choice),
    /// This side gives the game up, whoever is to act.
    Concede(Side),
}

impl Action {
    /// Whose it is to take in `state`.
    pub fn side(&self, state: &State) -> Side {
        if let Self::Concede(side) = self { *side } else { state.shooter }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shot {
    pub stroke: Stroke,
    /// Where the cue ball is put, with ball in hand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<DVec2>,
    #[serde(default)]
    pub declaration: Declaration,
}

/// What the shooter says before the stroke.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Declaration {
    #[default]
    Nothing,
    Call {
        ball: BallId,
        pocket: usize,
    },
    Safety,
    PushOut,
    /// Snooker's colour or free ball.
    Nominate(BallId),
}

/// An answer to an [`Offer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Choice {
    Accept,
    BallInHand,
    SpotEight,
    Rebreak,
    OpponentRebreaks,
    PassBack,
    PutBack,
    /// Ball in hand anywhere.
    FreeTable,
    Break,
    OpponentBreaks,
}

/// A situation in which the rules let a player choose how play goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Offer {
    IllegalBreak,
    BreakFoul,
    EightOnBreak,
    EightOnFoulBreak,
    PushOut,
    Foul,
    Miss,
    /// 9-ball's, when too few balls come back over the head string.
    SoftBreak,
    /// Heyball's two.
    FoulBreak,
    EightOnHeyballFoul,
    Uncalled,
    BreakingFoul,
    FreeShot,
    /// After an illegal break that may not be accepted.
    Rerack,
    /// Six-red's, after which the balls are put back no more.
    FifthMiss,
    /// For whoever has won it.
    Lag,
}

impl Offer {
    pub fn choices(self) -> &'static [Choice] {
        use Choice::*;
        match self {
            Self::IllegalBreak => &[Accept, Rebreak, OpponentRebreaks],
            Self::FoulBreak => &[BallInHand, Rebreak, OpponentRebreaks],
            Self::EightOnHeyballFoul => &[SpotEight, Rebreak, OpponentRebreaks],
            Self::BreakingFoul => &[Accept, OpponentRebreaks],
            Self::BreakFoul | Self::FreeShot => &[Accept, BallInHand],
            Self::EightOnBreak | Self::EightOnFoulBreak => &[SpotEight, Rebreak],
            Self::PushOut | Self::Foul | Self::SoftBreak | Self::Uncalled => &[Accept, PassBack],
            Self::Miss => &[Accept, PassBack, PutBack],
            Self::Rerack => &[Rebreak, OpponentRebreaks],
            Self::FifthMiss => &[Accept, PassBack, FreeTable],
            Self::Lag => &[Break, OpponentBreaks],
        }
    }
}

/// Why an action cannot be taken at all. A foul can be, and is judged afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Refusal {
    #[error("the game is not waiting for that")]
    OutOfTurn,
    #[error("that turn has been taken, or has yet to come; the game is at turn {0}")]
    WrongTurn(usize),
    #[error("that is for the other side to do")]
    WrongSide,
    #[error("the cue ball is in hand and has to be placed")]
    NotPlaced,
    #[error("the cue ball is not in hand")]
    NotInHand,
    #[error("the cue ball must be on the cloth, clear of the cushions and pockets")]
    OffCloth,
    #[error("the cue ball must be behind the head string")]
    OutsideKitchen,
    #[error("the cue ball must be in the D")]
    OutsideD,
    #[error("the cue ball must be on one of the two spots beside the head spot")]
    OffOpeningSpots,
    #[error("the cue ball would overlap another ball")]
    OnAnotherBall,
    #[error("that cannot be declared now")]
    Declaration,
    #[error("no player could make that stroke")]
    Stroke,
}
