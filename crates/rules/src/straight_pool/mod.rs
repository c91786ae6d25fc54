//! 14.1, or straight pool: a point for each called ball, from rack to rack.

mod racking;

use serde::{Deserialize, Serialize};

use super::{
    Area, BallId, BallSet, Choice, Declaration, Facts, Fields, Foul, Offer, Prompt, Reason, Rules, Ruling, Shot, Side,
    Stage, Standing, State, Variant, pool,
};
use crate::random::Random;
pub use racking::{gap_to_rack, rack};

/// The points that each costs. The third foul in a row costs its own as well.
const FOUL: u32 = 1;
const BREAKING_FOUL: u32 = 2;
const THIRD_FOUL: u32 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StraightPool {
    pub scores: [i32; 2],
    /// Each player's fouls in a row, breaking fouls aside.
    pub fouls: [u32; 2],
}

impl Rules for StraightPool {
    fn balls(&self) -> BallSet {
        BallSet::NUMBERED | BallId::CUE
    }

    fn usual_points(&self) -> Option<u32> {
        Some(100)
    }

    fn takes_points_away(&self) -> bool {
        true
    }

    fn hand_area(&self) -> Area {
        Area::Kitchen
    }

    fn rack(&self, state: &mut State, random: &mut Random) {
        racking::rack(state, None, random);
        state.ball_in_hand = Some(Area::Kitchen);
    }

    fn balls_on(&self, state: &State) -> BallSet {
        state.object_balls()
    }

    fn prompt(&self, state: &State) -> Prompt {
        Prompt { must_call: state.object_balls(), safety: state.stage == Stage::Shot, ..Prompt::default() }
    }

    fn judge(&mut self, state: &State, shot: &Shot, facts: &Facts, ruling: &mut Ruling) {
        let (called, down) = (pool::called_ball(shot, facts), facts.down() - BallId::CUE);
        let railed = facts.to_rails | facts.down();
        let opens = called.is_some() || (railed.contains(BallId::CUE) && (railed - BallId::CUE).len() >= 2);
        let foul = if state.stage == Stage::Break && !opens {
            Some(Foul::OpeningBreak)
        } else {
            pool::foul(state, self.balls_on(state), facts)
        };
        if foul.is_none() {
            self.fouls[state.shooter.index()] = 0;
        }
        if let Some(ball) = called.filter(|_| foul.is_none()) {
            ruling.reasons.extend([Reason::Made(ball), Reason::Scored(down.len() as u32)]);
            return self.score(down.len() as i32, ruling);
        }
        ruling.reasons.push(match (foul, facts.first_pocketed(down)) {
            (Some(foul), _) => Reason::Foul(foul),
            _ if shot.declaration == Declaration::Safety => Reason::Safety,
            (None, dropped) => dropped.map_or(Reason::Missed, Reason::DidNotCount),
        });
        down.iter().for_each(|ball| pool::spot(ruling, ball));
        ruling.next.pass_turn();
        if let Some(foul) = foul {
            self.penalise(state, foul, facts, ruling);
        }
    }

    fn offers(&self) -> &'static [Offer] {
        &[Offer::BreakingFoul]
    }

    fn answer(&mut self, state: &State, choice: Choice, ruling: &mut Ruling) {
        if choice == Choice::OpponentRebreaks {
            ruling.next = state.racked(state.shooter.other());
        }
    }

    fn restart(&self, state: &State) -> State {
        State { variant: Variant::StraightPool(*self), ..state.racked(state.breaker) }
    }

    fn standing(&self, state: &State, side: Side) -> Standing {
        let (score, target) = (Some(self.scores[side.index()]), Some(state.house.points_to_win));
        Standing { score, target, fouls: self.fouls[side.index()], ..Standing::default() }
    }

    fn fields(&mut self) -> Fields<'_> {
        Fields { scores: Some(&mut self.scores), fouls: Some(&mut self.fouls), ..Fields::default() }
    }
}

impl StraightPool {
    fn score(&mut self, points: i32, ruling: &mut Ruling) {
        let next = &mut ruling.next;
        self.scores[next.shooter.index()] += points;
        if self.scores[next.shooter.index()] >= next.house.points_to_win.cast_signed() {
            next.stage = Stage::Won(next.shooter);
        } else if next.object_balls().len() <= 1 {
            racking::rack_again(ruling);
        }
    }

    fn penalise(&mut self, state: &State, foul: Foul, facts: &Facts, ruling: &mut Ruling) {
        let (offender, is_breaking_foul) = (state.shooter.index(), foul == Foul::OpeningBreak);
        self.fouls[offender] += u32::from(!is_breaking_foul);
        let is_third = self.fouls[offender] >= 3;
        let points = if is_breaking_foul { BREAKING_FOUL } else { FOUL + THIRD_FOUL * u32::from(is_third) };
        self.scores[offender] -= points.cast_signed();
        ruling.reasons.push(Reason::Deducted(points));
        if is_third {
            ruling.reasons.push(Reason::ThirdFoul);
            (self.fouls[offender], ruling.next) = (0, state.racked(state.shooter));
            return;
        }
        if is_breaking_foul {
            ruling.next.stage = Stage::Choice(Offer::BreakingFoul);
        }
        if ruling.next.cue_spot().is_none() || gives_ball_in_hand(state, foul, facts) {
            ruling.next.give_ball_in_hand(Area::Kitchen);
            pool::bring_a_ball_out(ruling);
        }
    }
}

/// By WPA 7.9, only the second paragraph of 3.11 does: from hand, the cue ball neither crossed the head string
/// nor hit a ball on or past it. A breaking foul takes the place of any other.
fn gives_ball_in_hand(state: &State, foul: Foul, facts: &Facts) -> bool {
    let got_out =
        facts.left_kitchen || state.layout.among(facts.hit).any(|(_, spot)| spot.x >= state.table.head_string());
    state.ball_in_hand == Some(Area::Kitchen) && !got_out && foul != Foul::OpeningBreak
}
