//! Snooker: the course of a frame.

mod points;
mod sight;
mod spots;
mod stroke;

use std::sync::Arc;

use super::{
    Area, BallId, BallSet, Choice, Declaration, Facts, Offer, Prompt, Reason, Rules, Ruling, Side, Stage, Standing,
    State,
};
use crate::{random::Random, rules::TableKind};
pub use points::{needs_snookers, points_remaining, value};
pub use sight::is_snookered;
pub use spots::home;
use stroke::Target;

/// Twice pool's, since long bouts of safety are part of the game.
pub const IDLE_LIMIT: u32 = 60;
const MISSES_TO_LOSE: u32 = 3;

pub struct Snooker;

impl Rules for Snooker {
    fn tables(&self) -> &'static [TableKind] {
        &[TableKind::Snooker]
    }

    fn balls(&self) -> BallSet {
        BallSet::REDS | BallSet::COLOURS | BallId::CUE
    }

    fn rack(&self, state: &mut State, random: &mut Random) {
        spots::rack(state, random);
        state.ball_in_hand = Some(Area::D);
    }

    fn balls_on(&self, state: &State) -> BallSet {
        if has_free_ball(state) { state.object_balls() } else { due(state) }
    }

    fn prompt(&self, state: &State) -> Prompt {
        let must_nominate = if has_free_ball(state) {
            // Nominating the ball that is due declines the free ball. One red stands for them all.
            (state.object_balls() - due(state)) | due(state).lowest().into_iter().collect::<BallSet>()
        } else if state.on_colour {
            due(state)
        } else {
            BallSet::NONE
        };
        Prompt { must_nominate, ..Prompt::default() }
    }

    fn judge(&self, state: &State, declaration: Declaration, facts: &Facts, ruling: &mut Ruling) {
        let target = Target::of(state, declaration);
        let shooter = state.shooter.index();
        (ruling.next.on_colour, ruling.next.free_ball, ruling.next.fouls[shooter]) = (false, false, 0);

        let foul = target.foul(state, facts);
        if let Some((foul, penalty)) = foul {
            ruling.reasons.extend([Reason::Foul(foul), Reason::Penalty(penalty)]);
            ruling.next.scores[1 - shooter] += penalty;
            ruling.next.pass_turn();
        } else if facts.pocketed.is_empty() {
            ruling.reasons.push(Reason::Missed);
            ruling.next.pass_turn();
        } else {
            let points = target.points(facts.pocketed);
            ruling.reasons.push(Reason::Scored(points));
            ruling.next.scores[shooter] += points;
            ruling.next.on_colour = target.on.meets(BallSet::REDS) && state.layout.up().meets(BallSet::COLOURS);
        }
        let stay_down = if foul.is_none() && !state.on_colour { target.on } else { BallSet::NONE };
        let was_on_last_black = state.object_balls() == BallId::BLACK.into() && !state.on_colour;
        if foul.is_some() && was_on_last_black {
            return end_frame(state, ruling);
        }
        spots::spot_colours(ruling, (facts.down() & BallSet::COLOURS) - stay_down);

        if ruling.next.object_balls().is_empty() {
            end_frame(state, ruling);
        } else if foul.is_some() {
            offer_choices(state, !target.was_hit(state, facts), ruling);
        }
    }

    fn offers(&self) -> &'static [Offer] {
        &[Offer::Foul, Offer::Miss]
    }

    fn answer(&self, state: &State, choice: Choice, ruling: &mut Ruling) {
        if let (Choice::PutBack, Some(before)) = (choice, &state.before_miss) {
            // A red that dropped on the miss comes back, and so was no progress.
            let idle_shots = before.idle_shots + 1;
            ruling.next = State { scores: state.scores, fouls: state.fouls, idle_shots, ..State::clone(before) };
            if let Some(area) = before.ball_in_hand {
                ruling.next.give_ball_in_hand(area);
            }
            return;
        }
        // Misses add up only from one position.
        ruling.next.fouls = [0; 2];
        if choice != Choice::Accept {
            ruling.next.free_ball = false;
            ruling.next.pass_turn();
        }
    }

    fn standing(&self, state: &State, side: Side) -> Standing {
        let due = if side == state.shooter && !state.is_over() { due(state) } else { BallSet::NONE };
        let balls = if due.meets(BallSet::REDS) { due.lowest().into_iter().collect() } else { due };
        let side = side.index();
        Standing { score: Some(state.scores[side]), balls, fouls: state.fouls[side], ..Standing::default() }
    }

    fn idle_limit(&self) -> Option<u32> {
        Some(IDLE_LIMIT)
    }
}

/// The balls on, a free ball aside: the colours after a red, else the reds, else the lowest colour.
pub fn due(state: &State) -> BallSet {
    if state.on_colour { state.layout.up() & BallSet::COLOURS } else { due_at_new_turn(state.layout.up()) }
}

fn due_at_new_turn(up: BallSet) -> BallSet {
    if up.meets(BallSet::REDS) { up & BallSet::REDS } else { (up & BallSet::COLOURS).lowest().into_iter().collect() }
}

fn has_free_ball(state: &State) -> bool {
    state.free_ball && !state.on_colour
}

/// What the opponent has after a foul: ball in hand, a free ball, and a say in who plays.
fn offer_choices(state: &State, missed: bool, ruling: &mut Ruling) {
    let Ruling { next, reasons } = ruling;
    if next.cue_spot().is_none() {
        next.give_ball_in_hand(Area::D);
    }
    next.free_ball = is_snookered(next);
    next.stage = Stage::Choice(Offer::Foul);

    let either_needs_snookers = |state: &State| Side::BOTH.into_iter().any(|side| needs_snookers(state, side));
    if missed && !either_needs_snookers(state) && !either_needs_snookers(next) {
        let shooter = state.shooter.index();
        if sight::sees_full_ball(state) {
            next.fouls[shooter] = state.fouls[shooter] + 1;
        }
        if next.fouls[shooter] >= MISSES_TO_LOSE {
            (next.stage, next.free_ball) = (Stage::Won(state.shooter.other()), false);
            return reasons.push(Reason::ThreeMisses);
        }
        reasons.push(Reason::Miss);
        (next.stage, next.before_miss) = (Stage::Choice(Offer::Miss), Some(Arc::new(state.clone())));
    }
    reasons.extend(next.free_ball.then_some(Reason::FreeBall));
}

fn end_frame(state: &State, ruling: &mut Ruling) {
    let next = &mut ruling.next;
    if let Some(leader) = next.leader() {
        next.stage = Stage::Won(leader);
    } else {
        // In place of drawing lots, the player who did not play the last stroke goes first.
        next.shooter = state.shooter.other();
        next.give_ball_in_hand(Area::D);
        next.layout.put(BallId::BLACK, home(BallId::BLACK));
        ruling.reasons.push(Reason::BlackRespotted);
    }
}
