//! The first player has pocket 2, at the foot and beside the origin's rail. The second has pocket 3.

use ghostball_rules::{HouseRules, Reason, Side};

use super::*;
use crate::ai::{Idea, Route};

const PRO: Computer = Computer::new(Level::Pro);

fn position(spots: &[(&str, [f64; 2])]) -> State {
    position_at(GameKind::OnePocket, spots).with_scores([5, 5])
}

/// The distances of the balls from the first player's pocket, less those from the second's.
fn lean(state: &State) -> f64 {
    let [own, other] = [2, 3].map(|pocket| state.table.mouth(pocket));
    state.layout.among(state.object_balls()).map(|(_, spot)| spot.distance(own) - spot.distance(other)).sum()
}

#[test]
fn it_pots_only_in_its_own_pocket_and_banks_to_get_there() {
    let state = position(&[
        ("cue", [1.75, 0.25]),
        ("1", [2.1, 1.1]),
        ("2", [0.2, 0.2]),
        ("3", [0.3, 1.2]),
        ("4", [0.1, 0.7]),
        ("5", [0.5, 0.1]),
    ]);
    for level in [Level::Club, Level::Pro] {
        for choice in choices(Computer::new(level), &state) {
            assert_eq!(choice.pot, Some((ball("1"), 2)), "{level}: {choice:?}");
            assert!(matches!(choice.idea, Idea::Pot { route: Route::Bank, .. }), "{level}: {choice:?}");
        }
    }
}

#[test]
fn it_moves_a_ball_from_the_opponents_pocket_and_leaves_no_easy_pot() {
    let state = position(&[
        ("cue", [1.7, 0.95]),
        ("1", [2.38, 1.1]),
        ("2", [0.1, 0.5]),
        ("3", [0.1, 0.7]),
        ("4", [0.1, 0.9]),
        ("5", [0.1, 0.3]),
    ]);
    assert!(best_pot(&State { shooter: Side::Second, ..state.clone() }) > 0.9);
    for choice in choices(PRO, &state) {
        let next = ruling(&state, &choice.shot).next;
        assert!(lean(&next) < lean(&state) - 0.3, "{choice:?}");
        assert!(next.shooter == Side::First || best_pot(&next) < 0.5, "{choice:?}");
    }
}

#[test]
fn every_level_breaks_legally_and_toward_its_own_pocket_from_either_side() {
    for (level, side) in
        [Level::Beginner, Level::Club, Level::Pro].into_iter().flat_map(|level| Side::BOTH.map(|side| (level, side)))
    {
        let rack = State::new(GameKind::OnePocket, 1).racked(side);
        for choice in choices(Computer::new(level), &rack) {
            let (ruling, sign) = (ruling(&rack, &choice.shot), if side == Side::First { -1.0 } else { 1.0 });
            assert!(ruling.foul().is_none() && sign * lean(&ruling.next) > 0.5, "{level}: {choice:?}");
        }
    }
}

#[test]
fn a_lag_is_good_on_every_table_and_nearer_from_a_steadier_arm() {
    for game in [GameKind::OnePocket, GameKind::Snooker, GameKind::ThreeCushion, GameKind::Blackball] {
        let state = HouseRules { lag: true, ..HouseRules::of(game) }.rack(game, game.rules().tables()[0], 1);
        let [steady, shaky] =
            [0.2, 3.0].map(|noise| plan(Computer { noise: Some(noise), ..PRO }, &state, 1).candidates[0]);
        assert!(matches!(ruling(&state, &steady.shot).reasons[..], [Reason::Lagged(..150)]), "{game}: {steady:?}");
        assert!(steady.value > shaky.value && shaky.chance > 0.9, "{game}: {shaky:?}");
    }
}
