//! Three-cushion billiards.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::{
    Area, BallId, BallSet, Facts, Fields, Foul, Progress, Prompt, Reason, Rules, Ruling, Shot, Side, Stage, Standing,
    State, TableKind, placing, random::Random,
};

const CUSHIONS: u32 = 3;
/// The innings past the limit after which scores that are still level make a draw.
pub const MOST_EXTRA_INNINGS: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ThreeCushion {
    pub scores: [i32; 2],
    /// The turns that both players together have finished.
    pub turns_ended: u32,
}

impl Rules for ThreeCushion {
    fn tables(&self) -> &'static [TableKind] {
        &[TableKind::Carom]
    }

    fn balls(&self) -> BallSet {
        BallSet::from(BallId::CUE) | BallId::OTHER | BallId::RED
    }

    fn cue_ball(&self, shooter: Side) -> BallId {
        if shooter == Side::First { BallId::CUE } else { BallId::OTHER }
    }

    fn usual_points(&self) -> Option<u32> {
        Some(15)
    }

    fn has_innings(&self) -> bool {
        true
    }

    fn has_pack(&self) -> bool {
        false
    }

    fn rack(&self, state: &mut State, _random: &mut Random) {
        state.layout.put(BallId::RED, state.table.foot_spot());
        state.layout.put(self.cue_ball(state.shooter.other()), state.table.head_spot());
        state.ball_in_hand = Some(Area::OpeningSpots);
    }

    fn balls_on(&self, state: &State) -> BallSet {
        if state.stage == Stage::Break { state.object_balls() & BallId::RED } else { state.object_balls() }
    }

    fn prompt(&self, _state: &State) -> Prompt {
        Prompt::default()
    }

    fn judge(&mut self, state: &State, _shot: &Shot, facts: &Facts, ruling: &mut Ruling) {
        let reason = match (foul(state, facts), facts.cushions_before_second) {
            (Some(foul), _) => Reason::Foul(foul),
            (None, Some(CUSHIONS..)) => Reason::Scored(1),
            (None, Some(cushions)) => Reason::TooFewCushions(cushions),
            (None, None) => Reason::Missed,
        };
        ruling.reasons.push(reason);
        if reason == Reason::Scored(1) {
            let score = &mut self.scores[state.shooter.index()];
            *score += 1;
            if *score >= state.house.points_to_win.cast_signed() {
                ruling.next.stage = Stage::Won(state.shooter);
            }
        } else {
            self.end_turn(ruling);
        }
        for ball in (self.balls() - facts.after.up()).iter() {
            spot(ruling, ball);
        }
    }

    fn standing(&self, state: &State, side: Side) -> Standing {
        let (score, target) = (Some(self.scores[side.index()]), Some(state.house.points_to_win));
        Standing { score, target, balls: self.cue_ball(side).into(), ..Standing::default() }
    }

    fn progress(&self, state: &State) -> Progress {
        let inning = Some((self.turns_ended / 2 + 1, state.house.most_innings));
        Progress { inning, cushions_needed: CUSHIONS, ..Progress::default() }
    }

    fn idle_limit(&self) -> Option<u32> {
        None
    }

    fn fields(&mut self) -> Fields<'_> {
        Fields { scores: Some(&mut self.scores), turns_ended: Some(&mut self.turns_ended), ..Fields::default() }
    }
}

fn foul(state: &State, facts: &Facts) -> Option<Foul> {
    let opening = || match facts.first_hit.lowest() {
        _ if state.stage != Stage::Break => None,
        None => Some(Foul::NoContact),
        Some(first) if !facts.first_hit.contains(BallId::RED) => Some(Foul::WrongBallFirst(first)),
        Some(_) => (facts.cushions_before_first > 0).then_some(Foul::CushionFirst),
    };
    let pushed = || (facts.pushed & state.touching()).lowest().map(Foul::PushedTouchingBall);
    let off_table = facts.off_table.lowest().map(Foul::OffTable);
    let of_stroke = facts.into_cushion.then_some(Foul::IntoCushion).or(facts.double_hit.then_some(Foul::DoubleHit));
    off_table.or_else(pushed).or(of_stroke).or_else(opening)
}

impl ThreeCushion {
    fn end_turn(&mut self, Ruling { next, reasons }: &mut Ruling) {
        next.pass_turn();
        self.turns_ended += 1;
        let innings = self.turns_ended / 2;
        // Only a whole inning can end the game, so that both players have had the same number.
        if !self.turns_ended.is_multiple_of(2) || innings < next.house.most_innings {
            return;
        }
        if let Some(leader) = Side::leading(self.scores) {
            next.stage = Stage::Won(leader);
            reasons.push(Reason::InningsOver);
        } else if innings >= next.house.most_innings + MOST_EXTRA_INNINGS {
            next.stage = Stage::Drawn;
            reasons.push(Reason::Stalemate);
        }
    }
}

/// Brings a ball back to its own spot, or if that is covered to the spot of the ball that covers it.
fn spot(ruling: &mut Ruling, ball: BallId) {
    let next = &ruling.next;
    let home = |ball: BallId| match ball {
        BallId::RED => next.table.foot_spot(),
        _ if ball == next.cue_ball() => next.table.head_spot(),
        _ => next.table.size() / 2.0,
    };
    let covering = |spot: DVec2| placing::in_the_way(&next.table, &next.layout, spot).lowest();
    // The two other balls can cover only two of the three spots.
    let tried = std::iter::successors(Some(home(ball)), |&spot| covering(spot).map(home));
    let spot = tried.take(3).last().unwrap_or(home(ball));
    ruling.next.layout.put(ball, spot);
    ruling.reasons.push(Reason::Spotted(ball));
}
