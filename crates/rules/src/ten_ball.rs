//! 10-ball: 9-ball's order, fouls and push out, with every shot called and the 10 potted last.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::{
    Area, BallId, BallSet, Choice, Facts, Fields, NineBall, Offer, Prompt, Reason, Rules, Ruling, Shot, Side, Stage,
    Standing, State, placing, pool, random::Random,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TenBall(pub NineBall);

impl Rules for TenBall {
    fn balls(&self) -> BallSet {
        self.0.balls() | BallId::TEN
    }

    fn rack(&self, state: &mut State, random: &mut Random) {
        let mut balls: Vec<_> = BallSet::ONE_TO_NINE.iter().collect();
        balls[1..].shuffle(random);
        balls.insert(4, BallId::TEN);
        placing::rack(state, state.table.foot_spot(), &[1, 2, 3, 4], &balls, random);
        state.ball_in_hand = Some(Area::Kitchen);
    }

    fn balls_on(&self, state: &State) -> BallSet {
        self.0.balls_on(state)
    }

    fn prompt(&self, state: &State) -> Prompt {
        let must_call = if state.stage == Stage::Shot { state.object_balls() } else { BallSet::NONE };
        Prompt { must_call, ..self.0.prompt(state) }
    }

    fn judge(&mut self, state: &State, shot: &Shot, facts: &Facts, ruling: &mut Ruling) {
        // In a scene that lacks the 10, the highest ball takes its part.
        let ten = state.object_balls().highest().filter(|&ten| facts.down().contains(ten));
        if !self.0.foul_or_push_out(state, shot, facts, ruling) {
            let first = facts.first_pocketed(facts.pocketed);
            let made = if state.stage == Stage::Break { first } else { pool::called_ball(shot, facts) };
            ruling.reasons.push(made.map(Reason::Made).or(first.map(Reason::DidNotCount)).unwrap_or(Reason::Missed));
            if made.is_none() {
                ruling.next.pass_turn();
                ruling.next.stage = first.map_or(Stage::Shot, |_| Stage::Choice(Offer::Uncalled));
            } else if state.object_balls().len() == 1 {
                ruling.next.stage = Stage::Won(state.shooter);
            }
        }
        if let Some(ten) = ten.filter(|_| !ruling.next.is_over()) {
            pool::spot(ruling, ten);
        }
    }

    fn offers(&self) -> &'static [Offer] {
        &[Offer::PushOut, Offer::Uncalled]
    }

    fn answer(&mut self, state: &State, choice: Choice, ruling: &mut Ruling) {
        self.0.answer(state, choice, ruling);
    }

    fn standing(&self, state: &State, side: Side) -> Standing {
        self.0.standing(state, side)
    }

    fn fields(&mut self) -> Fields<'_> {
        self.0.fields()
    }
}
