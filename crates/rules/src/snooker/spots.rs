//! Where the colours and the pack stand.

use glam::{DVec2, dvec2};

use super::value;
use crate::{BallId, BallSet, Equipment, Reason, Ruling, State, placing, random::Random};

/// Metres from the top cushion to the black's spot, on a full-size table.
const BLACK_FROM_TOP: f64 = 0.324;
/// Metres between the pink and the red at the apex, which must not touch it.
const PINK_GAP: f64 = 0.5e-3;

/// A colour's own spot.
pub fn home(table: &Equipment, colour: BallId) -> DVec2 {
    match value(colour) {
        2 => table.head_spot() - DVec2::Y * table.d_radius(),
        3 => table.head_spot() + DVec2::Y * table.d_radius(),
        4 => table.head_spot(),
        5 => table.size() / 2.0,
        6 => table.foot_spot(),
        _ => dvec2(table.size().x - BLACK_FROM_TOP * table.scale().x, table.size().y / 2.0),
    }
}

pub fn rack(state: &mut State, reds: BallSet, random: &mut Random) {
    let table = &state.table;
    BallSet::COLOURS.iter().for_each(|colour| state.layout.put(colour, home(table, colour)));
    let apex = home(table, BallId::PINK) + DVec2::X * (2.0 * table.ball_radius() + PINK_GAP);
    placing::rack(state, apex, &[1, 2, 3, 4, 5], &Vec::from_iter(reds.iter()), random);
}

/// Brings `colours` back. Those whose own spots are free go first, and then the rest from the highest.
pub fn spot_colours(ruling: &mut Ruling, colours: BallSet) {
    let (table, next) = (&ruling.next.table.clone(), &mut ruling.next);
    let home = |colour| home(table, colour);
    let is_free = |state: &State, spot: DVec2| placing::in_the_way(table, &state.layout, spot).is_empty();
    for colour in colours.iter() {
        ruling.reasons.push(Reason::Spotted(colour));
        if is_free(next, home(colour)) {
            next.layout.put(colour, home(colour));
        }
    }
    while let Some(colour) = (colours - next.layout.up()).highest() {
        match BallSet::COLOURS.iter().map(home).filter(|&spot| is_free(next, spot)).last() {
            Some(spot) => next.layout.put(colour, spot),
            None => placing::spot_ball(next, colour, home(colour), false),
        }
    }
}
