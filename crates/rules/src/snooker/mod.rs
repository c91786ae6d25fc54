//! Snooker, with fifteen reds or six: the course of a frame.

mod points;
mod sight;
mod spots;
mod stroke;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Area, BallId, BallSet, Choice, Facts, Fields, Offer, Progress, Prompt, Reason, Rules, Ruling, Shot, Side, Stage,
    Standing, State, Variant,
};
use crate::{TableKind, random::Random};

pub use points::value;
pub use spots::home;
use stroke::Target;

/// Twice pool's, since long bouts of safety are part of the game.
pub const IDLE_LIMIT: u32 = 60;
const MISSES_TO_LOSE: u32 = 3;
/// In six-red, the balls are put back no more after this many in a row.
const MOST_MISSES: u32 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snooker {
    #[serde(default)]
    pub is_six_red: bool,
    pub scores: [i32; 2],
    /// Each player's misses in a row with a full ball in sight.
    pub misses: [u32; 2],
    /// In six-red, all the misses from one position.
    #[serde(default)]
    pub misses_called: u32,
    /// A red has just been potted.
    pub on_colour: bool,
    pub free_ball: bool,
    /// The position before the stroke that was called a miss.
    #[serde(with = "crate::shared")]
    pub before_miss: Option<Arc<State>>,
}

impl Rules for Snooker {
    fn tables(&self) -> &'static [TableKind] {
        &[TableKind::Snooker]
    }

    /// The long table and small pockets call for a finer stroke.
    fn error_scale(&self) -> f64 {
        0.5
    }

    fn balls(&self) -> BallSet {
        self.reds() | BallSet::COLOURS | BallId::CUE
    }

    fn has_hard_break(&self) -> bool {
        false
    }

    fn hand_area(&self) -> Area {
        Area::D
    }

    fn rack(&self, state: &mut State, random: &mut Random) {
        spots::rack(state, self.reds(), random);
        state.ball_in_hand = Some(Area::D);
    }

    fn balls_on(&self, state: &State) -> BallSet {
        if self.has_free_ball() { state.object_balls() } else { self.due(state) }
    }

    fn prompt(&self, state: &State) -> Prompt {
        let due = self.due(state);
        let must_nominate = if self.has_free_ball() {
            // Nominating the ball that is due declines the free ball. One red stands for them all.
            (state.object_balls() - due) | due.lowest().into_iter().collect::<BallSet>()
        } else if self.on_colour {
            due
        } else {
            BallSet::NONE
        };
        let touching_ball = !state.touching().is_empty();
        Prompt { must_nominate, free_ball: self.free_ball, touching_ball, ..Prompt::default() }
    }

    fn judge(&mut self, state: &State, shot: &Shot, facts: &Facts, ruling: &mut Ruling) {
        let Self { is_six_red, scores, misses, .. } = *self;
        let before = std::mem::replace(self, Self { is_six_red, scores, misses, ..Self::NEW });
        let (target, shooter) = (Target::of(&before, state, shot.declaration), state.shooter.index());
        self.misses[shooter] = 0;

        let foul = target.foul(state, facts);
        if let Some((foul, penalty)) = foul {
            ruling.reasons.extend([Reason::Foul(foul), Reason::Penalty(penalty)]);
            self.scores[1 - shooter] += penalty.cast_signed();
            ruling.next.pass_turn();
        } else if facts.pocketed.is_empty() {
            ruling.reasons.push(Reason::Missed);
            ruling.next.pass_turn();
        } else {
            let points = target.points(facts.pocketed);
            ruling.reasons.push(Reason::Scored(points));
            self.scores[shooter] += points.cast_signed();
            self.on_colour = target.on.meets(BallSet::REDS) && state.layout.up().meets(BallSet::COLOURS);
        }
        let stay_down = if foul.is_none() && !before.on_colour { target.on } else { BallSet::NONE };
        let was_on_last_black = state.object_balls() == BallId::BLACK.into() && !before.on_colour;
        if foul.is_some() && was_on_last_black {
            return self.end_frame(state, ruling);
        }
        spots::spot_colours(ruling, (facts.down() & BallSet::COLOURS) - stay_down);

        if ruling.next.object_balls().is_empty() {
            self.end_frame(state, ruling);
        } else if foul.is_some() {
            self.offer_choices(&before, state, !target.was_hit(state, facts), ruling);
        }
    }

    fn offers(&self) -> &'static [Offer] {
        if self.is_six_red { &[Offer::Foul, Offer::Miss, Offer::FifthMiss] } else { &[Offer::Foul, Offer::Miss] }
    }

    fn answer(&mut self, _state: &State, choice: Choice, ruling: &mut Ruling) {
        if let Some(before) = self.before_miss.take().filter(|_| choice == Choice::PutBack)
            && let Variant::Snooker(frame) = &before.variant
        {
            *self =
                Self { scores: self.scores, misses: self.misses, misses_called: self.misses_called, ..frame.clone() };
            // A red that dropped on the miss comes back, and so was no progress.
            ruling.next = State { idle_shots: before.idle_shots + 1, ..State::clone(&before) };
            if let Some(area) = before.ball_in_hand {
                ruling.next.give_ball_in_hand(area);
            }
            return;
        }
        // Misses add up only from one position.
        (self.misses, self.misses_called) = ([0; 2], 0);
        self.free_ball &= choice == Choice::Accept;
        match choice {
            Choice::Accept => {}
            Choice::FreeTable => ruling.next.give_ball_in_hand(Area::Anywhere),
            _ => ruling.next.pass_turn(),
        }
    }

    fn withdraw_offer(&mut self) {
        self.before_miss = None;
    }

    /// On a last black with level scores, only the black is spotted again.
    fn restart(&self, state: &State) -> State {
        let is_tie = state.object_balls() == BallId::BLACK.into() && Side::leading(self.scores).is_none();
        if !is_tie {
            return state.racked(state.breaker);
        }
        let mut next = State { stage: Stage::Shot, ..state.clone() };
        next.give_ball_in_hand(Area::D);
        next.layout.put(BallId::BLACK, home(&next.table, BallId::BLACK));
        next
    }

    fn standing(&self, state: &State, side: Side) -> Standing {
        let due = if side == state.shooter && !state.is_over() { self.due(state) } else { BallSet::NONE };
        let balls = if due.meets(BallSet::REDS) { due.lowest().into_iter().collect() } else { due };
        // With only the black left there is nothing to hide behind.
        let snookers_needed = if state.object_balls().len() > 1 { self.snookers_needed(state, side) } else { 0 };
        let (score, fouls) = (Some(self.scores[side.index()]), self.misses[side.index()]);
        Standing { score, balls, fouls, counts_misses: true, snookers_needed, ..Standing::default() }
    }

    fn progress(&self, state: &State) -> Progress {
        let reds_left = Some((state.layout.up() & BallSet::REDS).len()).filter(|&reds| reds > 0);
        Progress { reds_left, points_left: Some(self.points_remaining(state, state.shooter)), ..Progress::default() }
    }

    fn idle_limit(&self) -> Option<u32> {
        Some(IDLE_LIMIT)
    }

    fn fields(&mut self) -> Fields<'_> {
        Fields {
            scores: Some(&mut self.scores),
            fouls: Some(&mut self.misses),
            on_colour: Some(&mut self.on_colour),
            free_ball: Some(&mut self.free_ball),
            misses_called: self.is_six_red.then_some(&mut self.misses_called),
            ..Fields::default()
        }
    }
}

impl Snooker {
    pub const NEW: Self = Self {
        is_six_red: false,
        scores: [0; 2],
        misses: [0; 2],
        misses_called: 0,
        on_colour: false,
        free_ball: false,
        before_miss: None,
    };
    pub const SIX_RED: Self = {
        let mut frame = Self::NEW;
        frame.is_six_red = true;
        frame
    };

    fn reds(&self) -> BallSet {
        if self.is_six_red { BallSet::SIX_REDS } else { BallSet::REDS }
    }

    /// The balls on, a free ball aside: the colours after a red, else the reds, else the lowest colour.
    pub fn due(&self, state: &State) -> BallSet {
        if self.on_colour { state.layout.up() & BallSet::COLOURS } else { due_at_new_turn(state.layout.up()) }
    }

    fn has_free_ball(&self) -> bool {
        self.free_ball && !self.on_colour
    }

    /// What the opponent has after a foul: ball in hand, a free ball, and a say in who plays.
    /// `before` and `state` are the frame as the stroke found it.
    fn offer_choices(&mut self, before: &Self, state: &State, missed: bool, Ruling { next, reasons }: &mut Ruling) {
        if next.cue_spot().is_none() {
            next.give_ball_in_hand(Area::D);
        }
        self.free_ball = self.is_snookered(next);
        next.stage = Stage::Choice(Offer::Foul);

        let needs_snookers = |side| before.needs_snookers(state, side) || self.needs_snookers(next, side);
        let shooter = state.shooter.index();
        // Once a full ball has been missed, each failure from that position is a miss whatever the scores.
        let is_repeat = before.misses[shooter] > 0;
        if missed && (is_repeat || !Side::BOTH.into_iter().any(needs_snookers)) {
            if before.sees_full_ball(state) {
                self.misses[shooter] = before.misses[shooter] + 1;
            }
            if self.misses[shooter] >= MISSES_TO_LOSE {
                (next.stage, self.free_ball) = (Stage::Won(state.shooter.other()), false);
                return reasons.push(Reason::ThreeMisses);
            }
            reasons.push(Reason::Miss);
            self.misses_called = before.misses_called + u32::from(self.is_six_red);
            if self.misses_called < MOST_MISSES {
                (next.stage, self.before_miss) = (Stage::Choice(Offer::Miss), Some(Arc::new(state.clone())));
            } else if !Side::BOTH.into_iter().any(|side| self.needs_snookers(next, side)) {
                next.stage = Stage::Choice(Offer::FifthMiss);
            }
        }
        reasons.extend(self.free_ball.then_some(Reason::FreeBall));
    }

    fn end_frame(&self, state: &State, Ruling { next, reasons }: &mut Ruling) {
        if let Some(leader) = Side::leading(self.scores) {
            next.stage = Stage::Won(leader);
        } else {
            // In place of drawing lots, the player who did not play the last stroke goes first.
            next.shooter = state.shooter.other();
            next.give_ball_in_hand(Area::D);
            next.layout.put(BallId::BLACK, home(&next.table, BallId::BLACK));
            reasons.push(Reason::BlackRespotted);
        }
    }
}

fn due_at_new_turn(up: BallSet) -> BallSet {
    if up.meets(BallSet::REDS) { up & BallSet::REDS } else { (up & BallSet::COLOURS).lowest().into_iter().collect() }
}
