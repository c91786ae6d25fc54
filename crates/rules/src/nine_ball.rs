//! 9-ball.

use glam::DVec2;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::{
    Area, BallId, BallSet, Choice, Declaration, Facts, Fields, Foul, Offer, Prompt, Reason, Rules, Ruling, Shot, Side,
    Stage, Standing, State, placing, pool, random::Random,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NineBall {
    /// Each player's fouls in a row.
    pub fouls: [u32; 2],
    pub may_push_out: bool,
}

impl Rules for NineBall {
    fn balls(&self) -> BallSet {
        BallSet::ONE_TO_NINE | BallId::CUE
    }

    fn rack(&self, state: &mut State, random: &mut Random) {
        let mut balls: Vec<_> = (BallSet::ONE_TO_NINE - BallId::NINE).iter().collect();
        balls[1..].shuffle(random);
        balls.insert(4, BallId::NINE);
        let apex = state.table.foot_spot() - DVec2::X * 2.0 * placing::row_pitch(state);
        placing::rack(state, apex, &[1, 2, 3, 2, 1], &balls, random);
        state.ball_in_hand = Some(Area::Kitchen);
    }

    fn balls_on(&self, state: &State) -> BallSet {
        state.object_balls().lowest().into_iter().collect()
    }

    fn prompt(&self, state: &State) -> Prompt {
        Prompt { push_out: self.may_push_out && state.stage == Stage::Shot, ..Prompt::default() }
    }

    fn judge(&mut self, state: &State, shot: &Shot, facts: &Facts, ruling: &mut Ruling) {
        // In a scene that lacks the 9, the highest ball takes its part.
        let nine = state.object_balls().highest().filter(|&nine| facts.down().contains(nine));
        let is_ruled = self.foul_or_push_out(state, shot, facts, ruling);
        match nine.or(facts.first_pocketed(facts.pocketed)) {
            _ if is_ruled => {}
            Some(ball) => {
                ruling.reasons.push(Reason::Made(ball));
                ruling.next.stage = nine.map_or(Stage::Shot, |_| Stage::Won(state.shooter));
            }
            None => {
                let came_back = facts.passed(facts.behind_line, state.table.head_string());
                let is_soft = state.stage == Stage::Break && came_back.len() < 3;
                ruling.reasons.push(if is_soft { Reason::SoftBreak } else { Reason::Missed });
                ruling.next.stage = if is_soft { Stage::Choice(Offer::SoftBreak) } else { Stage::Shot };
                ruling.next.pass_turn();
            }
        }
        if let Some(nine) = nine.filter(|_| !ruling.next.is_over()) {
            pool::spot(ruling, nine);
        }
    }

    fn offers(&self) -> &'static [Offer] {
        &[Offer::PushOut, Offer::SoftBreak]
    }

    fn answer(&mut self, _state: &State, choice: Choice, ruling: &mut Ruling) {
        if choice == Choice::PassBack {
            ruling.next.pass_turn();
        } else {
            // Whoever accepts a soft break may not push out.
            self.may_push_out = false;
        }
    }

    fn standing(&self, state: &State, side: Side) -> Standing {
        Standing { balls: state.object_balls(), fouls: self.fouls[side.index()], ..Standing::default() }
    }

    fn fields(&mut self) -> Fields<'_> {
        Fields { fouls: Some(&mut self.fouls), may_push_out: Some(&mut self.may_push_out), ..Fields::default() }
    }
}

impl NineBall {
    /// Rules on a foul or a push out, and says whether the shot was one. 10-ball's are the same.
    pub(super) fn foul_or_push_out(&mut self, state: &State, shot: &Shot, facts: &Facts, ruling: &mut Ruling) -> bool {
        let (is_break, is_push_out) = (state.stage == Stage::Break, shot.declaration == Declaration::PushOut);
        let foul = if is_push_out { pool::plain_foul(facts) } else { pool::foul(state, self.balls_on(state), facts) };
        let foul = foul.or((is_break && !pool::is_full_break(facts)).then_some(Foul::WeakBreak));
        let fouls = if foul.is_some() { self.fouls[state.shooter.index()] + 1 } else { 0 };
        self.fouls[state.shooter.index()] = fouls;
        self.may_push_out = is_break && foul.is_none();
        let Some(reason) = foul.map(Reason::Foul).or(is_push_out.then_some(Reason::PushOut)) else { return false };
        ruling.reasons.push(reason);
        ruling.next.pass_turn();
        if fouls >= pool::FOULS_TO_LOSE {
            ruling.reasons.push(Reason::ThreeFouls);
            ruling.next.stage = Stage::Won(state.shooter.other());
        } else if foul.is_some() {
            ruling.next.give_ball_in_hand(Area::Anywhere);
        } else {
            ruling.next.stage = Stage::Choice(Offer::PushOut);
        }
        true
    }
}
