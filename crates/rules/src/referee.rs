//! The part of refereeing that is the same in every game.

use ghostball_physics::Stroke;

use crate::{
    Action, BallSet, Choice, Declaration, Facts, Offer, Reason, Refusal, Ruling, Shot, Side, Stage, State, TOP_SPEED,
};

/// The stalemates after which a game is drawn, so that none runs for ever.
const MOST_STALEMATES: u32 = 4;

impl State {
    /// Whether the shooter may take `action` now.
    pub fn check(&self, action: &Action) -> Result<(), Refusal> {
        match (self.stage, action) {
            (_, Action::Shoot(shot)) if self.awaits_shot() => self.check_shot(shot),
            (Stage::Choice(offer), Action::Answer(choice)) if offer.choices().contains(choice) => Ok(()),
            (_, Action::Concede(_)) if !self.is_over() => Ok(()),
            _ => Err(Refusal::OutOfTurn),
        }
    }

    fn check_shot(&self, shot: &Shot) -> Result<(), Refusal> {
        match shot.place {
            Some(spot) => self.check_place(spot)?,
            None if self.ball_in_hand.is_some() => return Err(Refusal::NotPlaced),
            None => {}
        }
        let Stroke { angle, speed, side, top, elevation, .. } = shot.stroke;
        let is_possible = angle.is_finite()
            && (0.0..=TOP_SPEED).contains(&speed)
            && side * side + top * top < 1.0
            && (0.0..=Stroke::MOST_ELEVATION).contains(&elevation);
        let prompt = self.rules().prompt(self);
        let is_allowed = match shot.declaration {
            Declaration::Nothing => prompt.must_nominate.is_empty(),
            Declaration::Call { ball, pocket } => {
                prompt.must_call.contains(ball) && pocket < self.table.table().pockets.len()
            }
            Declaration::Safety => prompt.safety,
            Declaration::PushOut => prompt.push_out,
            Declaration::Nominate(ball) => prompt.must_nominate.contains(ball),
        };
        match (is_possible, is_allowed) {
            (false, _) => Err(Refusal::Stroke),
            (_, false) => Err(Refusal::Declaration),
            _ => Ok(()),
        }
    }

    /// The plainest shot with `stroke`: from the usual place if the ball is in hand, and with nothing called.
    pub fn shot(&self, stroke: Stroke) -> Shot {
        let place = self.ball_in_hand.map(|_| self.default_place());
        Shot { stroke, place, declaration: self.declaration_for(None, None) }
    }

    /// What to declare for a shot meant for `ball`, and for `pocket` if it is to be potted.
    pub fn declaration_for(&self, ball: Option<super::BallId>, pocket: Option<usize>) -> Declaration {
        let prompt = self.rules().prompt(self);
        let wished = ball.map_or(BallSet::NONE, BallSet::from);
        match (ball, pocket, (prompt.must_nominate & wished).lowest().or(prompt.must_nominate.lowest())) {
            (_, _, Some(nominated)) => Declaration::Nominate(nominated),
            (Some(ball), Some(pocket), _) if prompt.must_call.contains(ball) => Declaration::Call { ball, pocket },
            _ => Declaration::Nothing,
        }
    }

    /// The first of `balls` to drop in a pocket that the shooter may use.
    pub fn first_pot(&self, facts: &Facts, balls: BallSet) -> Option<(super::BallId, usize)> {
        facts.pots(balls).find(|&(_, pocket)| self.may_use(pocket))
    }

    /// What a player who knew the `facts` beforehand would have declared.
    pub fn declaration_suiting(&self, facts: &Facts) -> Declaration {
        let (potted, pocket) = self.first_pot(facts, self.balls_on()).unzip();
        self.declaration_for(potted.or(facts.first_hit.lowest()), pocket)
    }

    /// Judges a shot that has passed [`check`](Self::check).
    pub fn judge(&self, shot: &Shot, facts: &Facts) -> Ruling {
        if let Stage::Lag(lag) = self.stage {
            return self.judge_lag(lag, facts);
        }
        let next = Self { stage: Stage::Shot, ball_in_hand: None, ..self.with_layout(facts.after.clone()) };
        let mut ruling = Ruling { next, reasons: facts.cut_short.into_iter().collect() };
        let mut variant = self.variant.clone();
        // Some rulings depend on where the cue ball was played from.
        variant.rules_mut().judge(&self.placed(shot.place), shot, facts, &mut ruling);
        ruling.next.variant = variant;
        self.watch_for_stalemate(&mut ruling);
        ruling
    }

    /// Carries out a choice that has passed [`check`](Self::check).
    pub fn answer(&self, choice: Choice) -> Ruling {
        if self.stage == Stage::Choice(Offer::Lag) {
            return self.answer_lag(choice);
        }
        let mut ruling = Ruling { next: Self { stage: Stage::Shot, ..self.clone() }, reasons: Vec::new() };
        let mut variant = self.variant.clone();
        variant.rules_mut().answer(self, choice, &mut ruling);
        ruling.next.variant = variant;
        ruling
    }

    pub fn concede(&self, side: Side) -> Ruling {
        let mut next = Self { stage: Stage::Won(side.other()), ball_in_hand: None, ..self.clone() };
        next.variant.rules_mut().withdraw_offer();
        Ruling { next, reasons: Vec::new() }
    }

    /// Progress is an object ball that stays down after the break, or a rack that is cleared.
    fn watch_for_stalemate(&self, ruling: &mut Ruling) {
        let Some(limit) = self.rules().idle_limit().filter(|_| !ruling.next.is_over()) else { return };
        let is_down = !(self.object_balls() - ruling.next.layout.up()).is_empty();
        let progress = self.stage != Stage::Break && (is_down || ruling.reasons.contains(&Reason::Racked));
        ruling.next.idle_shots = if progress { 0 } else { self.idle_shots + 1 };
        if ruling.next.idle_shots >= limit {
            ruling.reasons.push(Reason::Stalemate);
            (ruling.next.idle_shots, ruling.next.stalemates) = (0, self.stalemates + 1);
            if ruling.next.stalemates >= MOST_STALEMATES {
                ruling.next.stage = Stage::Drawn;
                ruling.next.variant.rules_mut().withdraw_offer();
            } else {
                ruling.next = ruling.next.rules().restart(&ruling.next);
            }
        }
    }
}
