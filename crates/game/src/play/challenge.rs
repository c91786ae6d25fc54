//! What a puzzle asks for, judged from the referee's rulings.

use ghostball_rules::{BallId, Reason, State, Turn};
use serde::{Deserialize, Serialize};

use crate::ai::direct_pots;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Challenge {
    /// Score with each of so many shots.
    Run(usize),
    /// Pot a ball, and then this one.
    GetOn(BallId),
    /// Play a legal shot.
    Escape,
    /// Pass the turn legally, with no ball on that has a clear line to a pocket.
    LeaveNothing,
}

/// Why a shot has failed a challenge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lapse {
    /// Or anything else that loses the game.
    Foul,
    PushOut,
    NoScore,
    /// It potted something, but not this ball.
    NotPotted(BallId),
    KeptTable,
    /// The opponent can pot this ball in this pocket.
    LeftPot(BallId, usize),
    /// A drill's: too few cushions, another pocket, or the cue ball outside its zone.
    Route,
    Pocket,
    Zone,
}

impl Challenge {
    /// The most that it takes. Winning the game ends it sooner.
    pub fn shots(self) -> usize {
        match self {
            Self::Run(shots) => shots,
            Self::GetOn(_) => 2,
            Self::Escape | Self::LeaveNothing => 1,
        }
    }

    /// Judges the shot that follows `taken` others, and that led from `before` to `after` for these `reasons`.
    pub fn judge(self, taken: usize, before: &State, after: &State, reasons: &[Reason]) -> Result<(), Lapse> {
        let is_down = |ball| !after.layout.up().contains(ball) || reasons.contains(&Reason::Spotted(ball));
        let keeps_table = after.is_shot_for(before.shooter);
        let has_scored = keeps_table && !reasons.contains(&Reason::FreeShotTaken);
        match self {
            _ if reasons.iter().any(|reason| reason.foul().is_some()) => Err(Lapse::Foul),
            _ if let Some(winner) = after.winner() => (winner == before.shooter).then_some(()).ok_or(Lapse::Foul),
            _ if reasons.contains(&Reason::PushOut) => Err(Lapse::PushOut),
            Self::Run(_) | Self::GetOn(_) if !has_scored => Err(Lapse::NoScore),
            Self::GetOn(ball) if taken == 1 && !is_down(ball) => Err(Lapse::NotPotted(ball)),
            Self::LeaveNothing if keeps_table => Err(Lapse::KeptTable),
            Self::LeaveNothing => {
                let easiest = after.cue_spot().and_then(|cue| direct_pots(after, cue).first().copied());
                easiest.map_or(Ok(()), |pot| Err(Lapse::LeftPot(pot.ball, pot.pocket)))
            }
            Self::Run(_) | Self::GetOn(_) | Self::Escape => Ok(()),
        }
    }

    /// What these turns, each with its position, have made of it. Nothing while it is open.
    pub fn verdict<'a>(self, history: impl Iterator<Item = (&'a State, &'a Turn)>) -> Option<Result<(), Lapse>> {
        history.enumerate().find_map(|(taken, (before, turn))| {
            let judged = self.judge(taken, before, &turn.after, &turn.reasons);
            (judged.is_err() || taken + 1 == self.shots() || turn.after.is_over()).then_some(judged)
        })
    }
}

#[cfg(test)]
mod tests {
    use ghostball_rules::GameKind;

    use super::*;

    #[test]
    fn a_free_shot_that_pots_nothing_keeps_the_table_but_is_no_run() {
        let state = State { stage: ghostball_rules::Stage::Shot, ..State::new(GameKind::Blackball, 1) };
        assert_eq!(Challenge::Run(1).judge(0, &state, &state, &[Reason::FreeShotTaken]), Err(Lapse::NoScore));
    }
}
