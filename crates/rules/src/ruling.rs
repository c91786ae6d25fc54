//! What the referee decides, and why.

use serde::{Deserialize, Serialize};

use crate::{BallId, Group, State};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ruling {
    pub next: State,
    pub reasons: Vec<Reason>,
}

impl Ruling {
    pub fn foul(&self) -> Option<Foul> {
        self.reasons.iter().find_map(Reason::foul)
    }

    /// The points that it gives the opponent.
    pub fn penalty(&self) -> u32 {
        self.reasons.iter().map(|reason| if let Reason::Penalty(points) = reason { *points } else { 0 }).sum()
    }

    pub fn has_scored(&self) -> bool {
        self.reasons.iter().any(Reason::is_score)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Foul {
    Scratch,
    OffTable(BallId),
    NoContact,
    WrongBallFirst(BallId),
    NoRail,
    /// From behind the head string, it hit a ball there without first crossing the line.
    BehindHeadString(BallId),
    /// A dry 9-ball break that sent too few balls to the rails.
    WeakBreak,
    WrongBallPotted(BallId),
    Jump,
    /// It moved a ball that it was touching.
    PushedTouchingBall(BallId),
    /// The cue hit the cue ball twice, or pushed it into another.
    DoubleHit,
    /// It left the opponent snookered behind the free ball.
    BehindFreeBall(BallId),
    /// The same behind the nominated colour, in six-red.
    BehindColour(BallId),
    /// Three-cushion's opening shot took a cushion before the red.
    CushionFirst,
    /// It was played into a cushion that it was touching.
    IntoCushion,
    /// A jump that was struck below centre.
    Scoop,
    /// A dry blackball break that sent too few balls over the middle of the table.
    ShortBreak,
    /// 14.1's breaking foul.
    OpeningBreak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Foul(Foul),
    /// This ball counted, and keeps the turn.
    Made(BallId),
    /// Nothing counted, so the turn passes.
    Missed,
    /// This ball dropped, but was not the shooter's or not as called.
    DidNotCount(BallId),
    Safety,
    TookGroup(Group),
    Spotted(BallId),
    IllegalBreak,
    EightOnBreak,
    EightEarly,
    EightOnFoul,
    EightUncalled,
    EightOffTable,
    ScratchOnEight,
    PushOut,
    ThreeFouls,
    Scored(u32),
    /// The opponent gets these points.
    Penalty(u32),
    FreeBall,
    Miss,
    ThreeMisses,
    BlackRespotted,
    /// Three-cushion: both balls were hit, but after only this many cushions.
    TooFewCushions(u32),
    InningsOver,
    SoftBreak,
    BlackOnBreak,
    /// The opponent has one.
    FreeShot,
    /// It potted nothing of the shooter's, who goes on all the same.
    FreeShotTaken,
    /// The shooter loses these points.
    Deducted(u32),
    /// The third in a row at 14.1, after which the offender breaks a new rack.
    ThirdFoul,
    /// Fourteen balls are back, and the run goes on.
    Racked,
    /// This ball dropped in the opponent's pocket, and counts there.
    GaveAway(BallId),
    /// The ball stopped so many millimetres from the head cushion.
    Lagged(u32),
    BadLag,
    LagAgain,
    Stalemate,
    /// The balls were still moving at the time limit, and were stopped there.
    Halted,
    /// The engine gave up at its limit of events, and the balls were stopped there.
    EventLimit,
}

impl Reason {
    pub fn foul(&self) -> Option<Foul> {
        if let Self::Foul(foul) = self { Some(*foul) } else { None }
    }

    pub fn is_score(&self) -> bool {
        matches!(self, Self::Made(_) | Self::Scored(_))
    }
}
