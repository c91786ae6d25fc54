//! 8-ball by any [`Book`], and heyball, which is 8-ball on a tighter table without calls.

use std::borrow::Cow;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::{
    Area, BallId, BallSet, Book, Calls, Choice, Declaration, Facts, Fields, Foul, Group, Offer, Prompt, Reason, Rules,
    Ruling, ShortBreak, Shot, Side, Stage, Standing, State, TableKind, placing, pool, random::Random,
    rule_set::HEYBALL,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct EightBall {
    pub is_heyball: bool,
    /// Who has the solids; nobody while the table is open.
    pub solids: Option<Side>,
}

impl Rules for EightBall {
    fn tables(&self) -> &'static [TableKind] {
        if self.is_heyball { &[TableKind::Heyball] } else { pool::TABLES }
    }

    fn balls(&self) -> BallSet {
        BallSet::NUMBERED | BallId::CUE
    }

    fn has_calls(&self) -> bool {
        !self.is_heyball
    }

    fn rack(&self, state: &mut State, random: &mut Random) {
        let [mut solids, mut stripes] =
            [BallSet::SOLIDS, BallSet::STRIPES].map(|group| group.iter().collect::<Vec<_>>());
        solids.shuffle(random);
        stripes.shuffle(random);
        let mut corners = [solids[0], stripes[0]];
        corners.shuffle(random);
        let mut balls = [&solids[1..], &stripes[1..]].concat();
        balls.shuffle(random);
        balls.insert(4, BallId::EIGHT);
        balls.insert(10, corners[0]);
        balls.push(corners[1]);
        placing::rack(state, state.table.foot_spot(), &[1, 2, 3, 4, 5], &balls, random);
        state.ball_in_hand = Some(Area::Kitchen);
    }

    fn balls_on(&self, state: &State) -> BallSet {
        if state.stage == Stage::Break {
            state.object_balls()
        } else {
            pool::balls_on(state, self.group_of(state.shooter), Group::NUMBERED)
        }
    }

    fn prompt(&self, state: &State) -> Prompt {
        let calls = if self.has_calls() && state.stage == Stage::Shot { state.house.calls } else { Calls::Never };
        let must_call = match calls {
            Calls::Every => self.balls_on(state),
            Calls::EightOnly => self.balls_on(state) & BallId::EIGHT,
            Calls::Never => BallSet::NONE,
        };
        Prompt { must_call, safety: calls == Calls::Every, ..Prompt::default() }
    }

    fn judge(&mut self, state: &State, shot: &Shot, facts: &Facts, ruling: &mut Ruling) {
        let (book, jumped) = (self.book(state), facts.off_table - BallId::CUE - BallId::EIGHT);
        let mut facts = Cow::Borrowed(facts);
        if !jumped.is_empty() && !book.jumped_ball_fouls {
            let Facts { off_table, to_rails, .. } = facts.to_mut();
            (*off_table, *to_rails) = (*off_table - jumped, *to_rails | jumped);
        }
        jumped.iter().filter(|_| book.spots_jumped_balls).for_each(|ball| pool::spot(ruling, ball));
        if state.stage == Stage::Break {
            self.judge_break(state, &facts, ruling);
        } else {
            self.judge_shot(state, shot, &facts, ruling);
        }
        // In a scene that lacks the 8, whoever would be on it has won.
        if !state.layout.up().contains(BallId::EIGHT) && self.balls_on(&ruling.next).is_empty() {
            ruling.next.stage = Stage::Won(ruling.next.shooter);
        }
    }

    fn offers(&self) -> &'static [Offer] {
        use Offer::*;
        match self.is_heyball {
            true => &[IllegalBreak, BreakFoul, EightOnBreak, EightOnFoulBreak, FoulBreak, EightOnHeyballFoul],
            false => &[IllegalBreak, BreakFoul, EightOnBreak, EightOnFoulBreak, Rerack],
        }
    }

    fn answer(&mut self, state: &State, choice: Choice, ruling: &mut Ruling) {
        match choice {
            Choice::Rebreak => (self.solids, ruling.next) = (None, state.racked(state.shooter)),
            Choice::OpponentRebreaks => (self.solids, ruling.next) = (None, state.racked(state.shooter.other())),
            Choice::BallInHand => ruling.next.give_ball_in_hand(Area::Kitchen),
            Choice::SpotEight => {
                if state.stage != Stage::Choice(Offer::EightOnBreak) {
                    ruling.next.give_ball_in_hand(self.book(state).after_foul_break);
                }
                pool::spot(ruling, BallId::EIGHT);
            }
            _ => {}
        }
    }

    fn standing(&self, state: &State, side: Side) -> Standing {
        pool::standing(state, self.group_of(side))
    }

    fn fields(&mut self) -> Fields<'_> {
        Fields { groups: Some((Group::NUMBERED, &mut self.solids)), ..Fields::default() }
    }
}

impl EightBall {
    pub fn group_of(&self, side: Side) -> Option<Group> {
        self.solids.map(|holder| if holder == side { Group::Solids } else { Group::Stripes })
    }

    fn book(&self, state: &State) -> &'static Book {
        if self.is_heyball { &HEYBALL } else { state.house.rules.book() }
    }

    fn judge_shot(&mut self, state: &State, shot: &Shot, facts: &Facts, ruling: &mut Ruling) {
        let (on, book) = (self.balls_on(state), self.book(state));
        let is_scoop = self.is_heyball && facts.jumped && shot.stroke.top < 0.0;
        let foul = pool::foul(state, on, facts).filter(|&foul| book.needs_rail || foul != Foul::NoRail);
        let foul = foul.or(is_scoop.then_some(Foul::Scoop));
        ruling.reasons.extend(foul.map(Reason::Foul));
        let made = self.made(state, shot, facts);

        if facts.down().contains(BallId::EIGHT) {
            let loss = if facts.off_table.contains(BallId::EIGHT) {
                Some(Reason::EightOffTable)
            } else if !on.contains(BallId::EIGHT) {
                Some(Reason::EightEarly)
            } else if foul.is_some() {
                Some(Reason::EightOnFoul)
            } else if !made.contains(BallId::EIGHT) {
                Some(Reason::EightUncalled)
            } else {
                None
            };
            ruling.next.stage = Stage::Won(if loss.is_some() { state.shooter.other() } else { state.shooter });
            ruling.reasons.push(loss.unwrap_or(Reason::Made(BallId::EIGHT)));
        } else if book.scratch_on_eight_loses && on == BallId::EIGHT.into() && facts.down().contains(BallId::CUE) {
            lose(state, Reason::ScratchOnEight, ruling);
        } else if foul.is_some() {
            penalise(book, book.after_foul, ruling);
        } else if let Some(ball) = facts.first_pocketed(made) {
            ruling.reasons.push(Reason::Made(ball));
            self.take_group(state, if book.takes_what_drops { made } else { ball.into() }, ruling);
        } else {
            let miss = facts.first_pocketed(facts.pocketed).map_or(Reason::Missed, Reason::DidNotCount);
            ruling.reasons.push(if shot.declaration == Declaration::Safety { Reason::Safety } else { miss });
            ruling.next.pass_turn();
        }
    }

    /// The pocketed balls that count for the shooter, if the stroke was legal.
    fn made(&self, state: &State, shot: &Shot, facts: &Facts) -> BallSet {
        let mut made = facts.pocketed & self.balls_on(state);
        // On an open table, heyball counts only a ball of the group that was hit first.
        if self.is_heyball && self.solids.is_none() {
            let hit_groups = facts.first_hit.iter().filter_map(Group::of).flat_map(|group| group.balls().iter());
            made = made & (hit_groups.collect::<BallSet>() | BallId::EIGHT);
        }
        let called: BallSet = pool::called_ball(shot, facts).into_iter().collect();
        made - (self.prompt(state).must_call - called)
    }

    /// On an open table, if all that was `made` is of one group.
    fn take_group(&mut self, state: &State, made: BallSet, ruling: &mut Ruling) {
        let is_of = |group: &Group| !made.is_empty() && (made - group.balls()).is_empty();
        if let Some(group) = Group::NUMBERED.into_iter().find(is_of).filter(|_| self.solids.is_none()) {
            self.solids = Some(group.first_if_held_by(state.shooter));
            ruling.reasons.push(Reason::TookGroup(group));
        }
    }

    fn judge_break(&mut self, state: &State, facts: &Facts, ruling: &mut Ruling) {
        let (book, foul) = (self.book(state), pool::plain_foul(facts));
        ruling.reasons.extend(foul.map(Reason::Foul));
        if facts.off_table.contains(BallId::EIGHT) {
            if book.eight_off_break_loses {
                return lose(state, Reason::EightOffTable, ruling);
            }
            pool::spot(ruling, BallId::EIGHT);
        }
        let (made, is_scratch) = (facts.first_pocketed(state.object_balls()), facts.down().contains(BallId::CUE));
        let short = Some(book.short_break).filter(|_| !pool::is_full_break(facts));

        let offer = match (facts.pocketed.contains(BallId::EIGHT), book.eight_on_foul_break, short) {
            (true, None, _) if foul.is_some() => return lose(state, Reason::EightOnFoul, ruling),
            (true, None, _) => {
                ruling.next.stage = Stage::Won(state.shooter);
                return ruling.reasons.push(Reason::Made(BallId::EIGHT));
            }
            (true, Some(on_foul), _) => {
                ruling.reasons.push(Reason::EightOnBreak);
                if foul.is_some() { on_foul } else { Offer::EightOnBreak }
            }
            (.., Some(ShortBreak::Offers(offer))) => {
                ruling.reasons.push(Reason::IllegalBreak);
                offer
            }
            (.., Some(ShortBreak::IsReplayed)) => {
                ruling.next = state.racked(if is_scratch { state.shooter.other() } else { state.shooter });
                return ruling.reasons.push(Reason::IllegalBreak);
            }
            // With the cue ball down there is no table to accept, and so nothing to choose.
            _ if foul.is_some() => match book.foul_break.filter(|&offer| !is_scratch || offer != Offer::BreakFoul) {
                Some(offer) => offer,
                None => return penalise(book, book.after_foul_break, ruling),
            },
            _ => {
                ruling.reasons.push(made.map_or(Reason::Missed, Reason::Made));
                if made.is_none() {
                    ruling.next.pass_turn();
                } else if book.takes_what_drops {
                    self.take_group(state, facts.pocketed, ruling);
                }
                return;
            }
        };
        ruling.next.stage = Stage::Choice(offer);
        if foul.is_some() || made.is_none() {
            ruling.next.pass_turn();
        }
        if is_scratch {
            ruling.next.give_ball_in_hand(Area::Kitchen);
        }
    }
}

fn lose(state: &State, reason: Reason, ruling: &mut Ruling) {
    ruling.next.stage = Stage::Won(state.shooter.other());
    ruling.reasons.push(reason);
}

fn penalise(book: &Book, area: Area, Ruling { next, .. }: &mut Ruling) {
    next.pass_turn();
    if book.any_foul_gives_hand || next.cue_spot().is_none() {
        next.give_ball_in_hand(area);
    }
}
