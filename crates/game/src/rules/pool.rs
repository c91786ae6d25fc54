//! What all the pool games share.

use super::{Area, BallId, BallSet, Facts, Foul, Reason, Ruling, Stage, State, placing::spot_ball};
use crate::rules::TableKind;

pub const TABLES: &[TableKind] = &[TableKind::Pool9, TableKind::Pool8, TableKind::Pool7];

/// Shots in a row without a ball down, after which the rack is a stalemate.
pub const IDLE_LIMIT: u32 = 30;

/// The foul that any stroke can be: a ball where it must not go.
pub fn lost_ball(facts: &Facts) -> Option<Foul> {
    let scratch = facts.pocketed.contains(BallId::CUE).then_some(Foul::Scratch);
    scratch.or(facts.off_table.lowest().map(Foul::OffTable))
}

/// The foul in a stroke that had to hit one of `on` first, if there is one.
pub fn foul(state: &State, on: BallSet, facts: &Facts) -> Option<Foul> {
    lost_ball(facts).or_else(|| contact_foul(state, on, facts))
}

fn contact_foul(state: &State, on: BallSet, facts: &Facts) -> Option<Foul> {
    let Some(first) = facts.first_hit.lowest() else { return Some(Foul::NoContact) };
    let mut legal = state.layout.among(facts.first_hit & on);
    let must_cross = state.ball_in_hand == Some(Area::Kitchen) && !facts.crossed_head_string;
    if !facts.first_hit.meets(on) {
        Some(Foul::WrongBallFirst(first))
    } else if must_cross && legal.all(|(_, spot)| spot.x < state.table.head_string()) {
        Some(Foul::BehindHeadString(first))
    } else if state.stage != Stage::Break && facts.pocketed.is_empty() && facts.to_rails.is_empty() {
        Some(Foul::NoRail)
    } else {
        None
    }
}

/// Whether a break pocketed a ball or sent four object balls to the rails.
pub fn is_full_break(facts: &Facts) -> bool {
    !(facts.pocketed - BallId::CUE).is_empty() || ((facts.to_rails | facts.off_table) - BallId::CUE).len() >= 4
}

/// Brings a ball back to the foot spot.
pub fn spot(ruling: &mut Ruling, ball: BallId) {
    let home = ruling.next.table.foot_spot();
    spot_ball(&mut ruling.next, ball, home, true);
    ruling.reasons.push(Reason::Spotted(ball));
}
