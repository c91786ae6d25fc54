//! What one stroke scores, or costs.

use super::{Snooker, sight, value};
use crate::{BallId, BallSet, Declaration, Equipment, Facts, Foul, State};

pub const LEAST_PENALTY: u32 = 4;

/// What a stroke is played at, once the shooter has nominated.
pub struct Target {
    /// The reds, or one colour.
    pub on: BallSet,
    /// The ball that stands in for them.
    free: Option<BallId>,
    /// A nominated colour that the opponent may not be snookered behind.
    no_cover: Option<BallId>,
}

impl Target {
    pub fn of(frame: &Snooker, state: &State, declaration: Declaration) -> Self {
        let due = frame.due(state);
        match declaration {
            Declaration::Nominate(ball) if frame.on_colour => {
                Self { on: ball.into(), free: None, no_cover: frame.is_six_red.then_some(ball) }
            }
            Declaration::Nominate(ball) if !due.contains(ball) => Self { on: due, free: Some(ball), no_cover: None },
            _ => Self { on: due, free: None, no_cover: None },
        }
    }

    /// The points for potting `potted` legally. A colour and its free ball score only once.
    pub fn points(&self, potted: BallSet) -> u32 {
        if self.on.meets(BallSet::REDS) { potted.len() as u32 } else { self.value() }
    }

    /// Whether the cue ball hit it first, or began touching it.
    pub fn was_hit(&self, state: &State, facts: &Facts) -> bool {
        facts.first_hit.meets(self.to_hit()) || state.touching().meets(self.to_hit())
    }

    /// The costliest foul in the stroke, and its penalty.
    pub fn foul(&self, state: &State, facts: &Facts) -> Option<(Foul, u32)> {
        let allowed = self.on | self.to_hit();
        let touching = state.touching();
        let wrong_first = if touching.meets(self.to_hit()) {
            BallSet::NONE
        } else if facts.first_hit.meets(self.to_hit()) {
            facts.first_hit - allowed
        } else {
            facts.first_hit
        };
        let of_stroke = |is_foul: bool, foul: Foul| is_foul.then_some((foul, 0));
        // A free ball has the value of the ball on, and not its own.
        let worth = |ball: BallId| if allowed.contains(ball) { 0 } else { value(ball) };
        let of_balls = |balls: BallSet, foul: fn(BallId) -> Foul| {
            balls.iter().max_by_key(|&ball| worth(ball)).map(|ball| (foul(ball), worth(ball)))
        };
        let fouls = [
            of_stroke(facts.pocketed.contains(BallId::CUE), Foul::Scratch),
            of_balls(facts.off_table, Foul::OffTable),
            of_stroke(facts.jumped || facts.clipped, Foul::Jump),
            of_balls(facts.pushed & touching, Foul::PushedTouchingBall),
            of_stroke(facts.double_hit, Foul::DoubleHit),
            of_stroke(facts.first_hit.is_empty() && !touching.meets(self.to_hit()), Foul::NoContact),
            of_balls(wrong_first, Foul::WrongBallFirst),
            of_balls(facts.pocketed - allowed - BallId::CUE, Foul::WrongBallPotted),
        ];
        let least = LEAST_PENALTY.max(self.value());
        // Reversed, so that the first of equals is the one named.
        let priced = fouls.into_iter().flatten().rev().map(|(foul, worth)| (foul, worth.max(least)));
        priced
            .max_by_key(|&(_, penalty)| penalty)
            .or_else(|| Some((self.hides_behind_nominated(&state.table, facts)?, least)))
    }

    fn hides_behind_nominated(&self, table: &Equipment, facts: &Facts) -> Option<Foul> {
        let ball = self.free.or(self.no_cover).filter(|_| facts.pocketed.is_empty())?;
        let is_pink_and_black = facts.after.up() - BallId::CUE == BallSet::from(BallId::PINK) | BallId::BLACK;
        (!is_pink_and_black && sight::is_snookered_behind(table, &facts.after, ball))
            .then_some(if self.free.is_some() { Foul::BehindFreeBall(ball) } else { Foul::BehindColour(ball) })
    }

    fn to_hit(&self) -> BallSet {
        self.free.map_or(self.on, BallSet::from)
    }

    fn value(&self) -> u32 {
        self.on.lowest().map_or(0, value)
    }
}
