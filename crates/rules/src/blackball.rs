//! Blackball, the English pub game: reds against yellows, and a free shot after a foul.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::{
    Area, BallId, BallSet, Choice, Facts, Fields, Foul, Group, Offer, Prompt, Reason, Rules, Ruling, Shot, Side, Stage,
    Standing, State, TableKind, placing, pool, random::Random,
};

/// Row by row from the apex: red, yellow and black.
const RACK: &str = "R YR RBY YRYR RYYRY";
/// The lines across a ball on which a snooker is tested, to each side of its middle.
const SIGHT_LINES: i32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blackball {
    /// Who has the reds; nobody while the table is open.
    pub reds: Option<Side>,
    pub free_shot: bool,
}

impl Rules for Blackball {
    fn tables(&self) -> &'static [TableKind] {
        &[TableKind::English]
    }

    fn balls(&self) -> BallSet {
        Group::Reds.balls() | Group::Yellows.balls() | BallId::EIGHT | BallId::CUE
    }

    fn hand_area(&self) -> Area {
        Area::Baulk
    }

    fn rack(&self, state: &mut State, random: &mut Random) {
        let [mut reds, mut yellows] = Group::COLOURED.map(|group| group.balls().iter());
        let ball = |letter| match letter {
            'R' => reds.next(),
            'Y' => yellows.next(),
            'B' => Some(BallId::EIGHT),
            _ => None,
        };
        let apex = state.table.foot_spot() - DVec2::X * 2.0 * placing::row_pitch(state);
        placing::rack(state, apex, &[1, 2, 3, 4, 5], &Vec::from_iter(RACK.chars().filter_map(ball)), random);
        state.ball_in_hand = Some(Area::Baulk);
    }

    fn balls_on(&self, state: &State) -> BallSet {
        if self.free_shot || state.stage == Stage::Break {
            state.object_balls()
        } else {
            pool::balls_on(state, self.group_of(state.shooter), Group::COLOURED)
        }
    }

    fn prompt(&self, state: &State) -> Prompt {
        Prompt { free_shot: self.free_shot, touching_ball: !state.touching().is_empty(), ..Prompt::default() }
    }

    fn judge(&mut self, state: &State, _shot: &Shot, facts: &Facts, ruling: &mut Ruling) {
        let has_black = facts.pocketed.contains(BallId::EIGHT);
        if has_black && state.stage == Stage::Break {
            ruling.reasons.push(Reason::BlackOnBreak);
            ruling.next = state.racked(state.shooter);
            return;
        }
        let foul = self.foul(state, facts);
        ruling.reasons.extend(foul.map(Reason::Foul));
        let is_free = std::mem::replace(&mut self.free_shot, foul.is_some() && !has_black);
        if has_black {
            self.end(state, foul, ruling);
        } else if foul.is_some() {
            self.give_free_shot(facts, ruling);
        } else if let Some(ball) = facts.first_pocketed(self.own_balls(state.shooter)) {
            ruling.reasons.push(Reason::Made(ball));
            let group = Group::COLOURED.into_iter().find(|group| (facts.pocketed - group.balls()).is_empty());
            if let Some(group) = group.filter(|_| self.reds.is_none() && !is_free && state.stage == Stage::Shot) {
                self.reds = Some(group.first_if_held_by(state.shooter));
                ruling.reasons.push(Reason::TookGroup(group));
            }
        } else if is_free {
            ruling.reasons.push(Reason::FreeShotTaken);
        } else {
            ruling.reasons.push(Reason::Missed);
            ruling.next.pass_turn();
        }
        // In a scene that lacks the black, whoever would be on it has won.
        if !ruling.next.is_over() && self.balls_on(&ruling.next).is_empty() {
            ruling.next.stage = Stage::Won(ruling.next.shooter);
        }
    }

    fn offers(&self) -> &'static [Offer] {
        &[Offer::FreeShot]
    }

    fn answer(&mut self, _state: &State, choice: Choice, ruling: &mut Ruling) {
        if choice == Choice::BallInHand {
            ruling.next.give_ball_in_hand(Area::Baulk);
        }
    }

    fn standing(&self, state: &State, side: Side) -> Standing {
        pool::standing(state, self.group_of(side))
    }

    fn fields(&mut self) -> Fields<'_> {
        Fields {
            groups: Some((Group::COLOURED, &mut self.reds)),
            free_shot: Some(&mut self.free_shot),
            ..Fields::default()
        }
    }
}

impl Blackball {
    pub fn group_of(&self, side: Side) -> Option<Group> {
        self.reds.map(|holder| Group::COLOURED[usize::from(holder != side)])
    }

    /// On an open table, both groups.
    fn own_balls(&self, side: Side) -> BallSet {
        self.group_of(side).map_or(Group::Reds.balls() | Group::Yellows.balls(), Group::balls)
    }

    fn foul(&self, state: &State, facts: &Facts) -> Option<Foul> {
        let (on, touching) = (self.balls_on(state), state.touching());
        let theirs = facts.pocketed - self.own_balls(state.shooter) - BallId::EIGHT;
        // Playing away from a ball that is on counts as hitting it.
        let is_touching = touching.meets(on);
        let has_rail = !(facts.to_rails | facts.pocketed).is_empty() || (is_touching && facts.cushions > 0);
        let first_hit = || match facts.first_hit.lowest() {
            _ if is_touching || facts.first_hit.meets(on) => None,
            first => Some(first.map_or(Foul::NoContact, Foul::WrongBallFirst)),
        };
        let after_the_hit = || match state.stage {
            Stage::Break => {
                let over_the_middle = facts.passed(facts.behind_middle, state.table.size().x / 2.0);
                (facts.pocketed.is_empty() && over_the_middle.len() < 2).then_some(Foul::ShortBreak)
            }
            _ if !self.free_shot && theirs == facts.pocketed && !theirs.is_empty() => {
                facts.first_pocketed(theirs).map(Foul::WrongBallPotted)
            }
            _ => (!has_rail && !is_snookered(state, on)).then_some(Foul::NoRail),
        };
        pool::plain_foul(facts)
            .or((facts.jumped || facts.clipped).then_some(Foul::Jump))
            .or((facts.pushed & touching).lowest().map(Foul::PushedTouchingBall))
            .or_else(first_hit)
            .or_else(after_the_hit)
    }

    /// The black is down. It may drop with the last ball of the group.
    fn end(&self, state: &State, foul: Option<Foul>, ruling: &mut Ruling) {
        let mut groups = Group::COLOURED.into_iter().filter(|group| group.balls().meets(self.own_balls(state.shooter)));
        let has_cleared = groups.any(|group| !ruling.next.layout.up().meets(group.balls()));
        let loss = if has_cleared { foul.map(|_| Reason::EightOnFoul) } else { Some(Reason::EightEarly) };
        ruling.next.stage = Stage::Won(if loss.is_some() { state.shooter.other() } else { state.shooter });
        ruling.reasons.push(loss.unwrap_or(Reason::Made(BallId::EIGHT)));
    }

    /// Balls off the table come back: the black, then the incoming player's, then the rest.
    fn give_free_shot(&self, facts: &Facts, ruling: &mut Ruling) {
        ruling.next.pass_turn();
        let own = self.own_balls(ruling.next.shooter);
        let mut lost = Vec::from_iter((facts.off_table - BallId::CUE).iter());
        lost.sort_by_key(|&ball| (ball != BallId::EIGHT, !own.contains(ball)));
        lost.into_iter().for_each(|ball| pool::spot(ruling, ball));
        ruling.reasons.push(Reason::FreeShot);
        match ruling.next.cue_spot() {
            Some(_) => ruling.next.stage = Stage::Choice(Offer::FreeShot),
            None => ruling.next.give_ball_in_hand(Area::Baulk),
        }
    }
}

/// Whether no part of any ball `on` can be hit in a straight line.
fn is_snookered(state: &State, on: BallSet) -> bool {
    let (Some(cue), reach) = (state.cue_spot(), state.table.reach()) else { return false };
    let is_clear = |to: DVec2| state.is_clear(cue, to, state.object_balls() - on);
    let is_in_sight = |(_, spot): (BallId, DVec2)| {
        let (toward, distance) = (spot - cue).normalize_and_length();
        // Round the side of the ball that faces the cue ball, as far as its edges.
        let widest = libm::acos((reach / distance).min(1.0));
        let contacts =
            (-SIGHT_LINES..=SIGHT_LINES).map(|line| libm::sincos(widest * f64::from(line) / f64::from(SIGHT_LINES)));
        contacts.map(|(sin, cos)| spot - DVec2::new(cos, sin).rotate(toward) * reach).any(is_clear)
    };
    !state.layout.among(on).any(is_in_sight)
}
