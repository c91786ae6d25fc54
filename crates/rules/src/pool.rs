//! What all the pool games share.

use crate::{
    BallId, BallSet, Declaration, Facts, Foul, Group, Reason, Ruling, Shot, Stage, Standing, State, TableKind,
    placing::spot_ball,
};

pub const TABLES: &[TableKind] = &[TableKind::Pool9, TableKind::Pool8, TableKind::Pool7];

/// Shots in a row without a ball down, after which the rack is a stalemate.
pub const IDLE_LIMIT: u32 = 30;
/// In a row, in the games that count them.
pub const FOULS_TO_LOSE: u32 = 3;

/// The foul that any stroke can be, even a push out: a ball where it must not go, or a double hit.
pub fn plain_foul(facts: &Facts) -> Option<Foul> {
    let scratch = facts.pocketed.contains(BallId::CUE).then_some(Foul::Scratch);
    scratch.or(facts.off_table.lowest().map(Foul::OffTable)).or(facts.double_hit.then_some(Foul::DoubleHit))
}

/// The foul in a stroke that had to hit one of `on` first, if there is one.
pub fn foul(state: &State, on: BallSet, facts: &Facts) -> Option<Foul> {
    plain_foul(facts).or_else(|| contact_foul(state, on, facts))
}

fn contact_foul(state: &State, on: BallSet, facts: &Facts) -> Option<Foul> {
    let Some(first) = facts.first_hit.lowest() else { return Some(Foul::NoContact) };
    let mut legal = state.layout.among(facts.first_hit & on);
    if !facts.first_hit.meets(on) {
        Some(Foul::WrongBallFirst(first))
    } else if !facts.crossed_head_string && legal.all(|(_, spot)| state.is_barred(spot)) {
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

/// The ball that was called, if it dropped in its pocket.
pub fn called_ball(shot: &Shot, facts: &Facts) -> Option<BallId> {
    let Declaration::Call { ball, pocket } = shot.declaration else { return None };
    (facts.pocket_of(ball) == Some(pocket)).then_some(ball)
}

/// For a shooter with `group`, or none yet, of `groups`. The 8 is on once that group is all down;
/// with the table open, once either is.
pub fn balls_on(state: &State, group: Option<Group>, groups: [Group; 2]) -> BallSet {
    let up = state.object_balls();
    let is_cleared = |group: Group| !up.meets(group.balls());
    let may_shoot_eight = group.map_or_else(|| groups.into_iter().any(is_cleared), is_cleared);
    let eight = if may_shoot_eight { up & BallId::EIGHT } else { BallSet::NONE };
    group.map_or(up - BallId::EIGHT, |group| up & group.balls()) | eight
}

/// That of a player with `group`.
pub fn standing(state: &State, group: Option<Group>) -> Standing {
    let own = group.map_or(BallSet::NONE, Group::balls) & state.layout.up();
    let balls = if group.is_some() && own.is_empty() { state.layout.up() & BallId::EIGHT } else { own };
    Standing { group, open_table: group.is_none(), balls, ..Standing::default() }
}

/// Brings a ball back to the foot spot.
pub fn spot(ruling: &mut Ruling, ball: BallId) {
    let home = ruling.next.table.foot_spot();
    spot_ball(&mut ruling.next, ball, home, true);
    ruling.reasons.push(Reason::Spotted(ball));
}

/// With every ball behind the head string, the nearest to it is spotted for the player in hand.
pub fn bring_a_ball_out(ruling: &mut Ruling) {
    let next = &mut ruling.next;
    let furthest = next.layout.iter().max_by(|a, b| a.1.x.total_cmp(&b.1.x));
    if let Some((ball, _)) = furthest.filter(|(_, spot)| spot.x < next.table.head_string()) {
        next.layout.remove(ball);
        self::spot(ruling, ball);
    }
}
