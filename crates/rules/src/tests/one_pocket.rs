use super::builder::*;

/// The first player's pocket, the second's, and nobody's.
const OWN: usize = 2;
const THEIRS: usize = 3;
const NEUTRAL: usize = 1;

fn at(scores: [i32; 2], names: &str) -> State {
    position(GameKind::OnePocket, names).with_scores(scores)
}

fn summary(ruling: Ruling) -> ([i32; 2], Side, usize) {
    (ruling.next.scores(), ruling.next.shooter, ruling.next.object_balls().len())
}

#[test]
fn a_ball_counts_for_whose_pocket_it_is_in_and_only_the_shooters_own_keeps_the_table() {
    let potting = |pocket| summary(shoot(&at([1, 1], "1 2 3")).hits("1").pots("1", pocket).ruling());
    assert_eq!([OWN, THEIRS, NEUTRAL].map(potting), [([2, 1], First, 2), ([1, 2], Second, 2), ([1, 1], Second, 3)]);
}

#[test]
fn a_ball_in_a_neutral_pocket_waits_for_the_end_of_the_inning() {
    let next = shoot(&at([0, 0], "1 2 3")).hits("1").pots("1", OWN).pots("2", NEUTRAL).ruling().next;
    assert_eq!((next.object_balls(), next.rules().progress(&next).to_spot), (balls("3"), 1));
    assert_eq!(summary(shoot(&next).hits("3").rails("3").ruling()), ([1, 0], Second, 2));
    // Or for the table to be cleared.
    assert_eq!(summary(shoot(&next).hits("3").pots("3", OWN).ruling()), ([2, 0], First, 1));
}

#[test]
fn a_foul_costs_a_ball_which_is_spotted_or_owed_and_paid_after_the_next_scoring_inning() {
    assert_eq!(summary(shoot(&at([2, 0], "1 2")).ruling()), ([1, 0], Second, 3));
    assert_eq!(summary(shoot(&at([0, 0], "1 2")).ruling()), ([-1, 0], Second, 2));
    let paying = shoot(&at([-1, 0], "1 2 3")).hits("1").pots("1", OWN).ruling();
    assert_eq!(summary(paying.clone()), ([0, 0], First, 2));
    assert_eq!(summary(shoot(&paying.next).hits("2").rails("2").ruling()), ([0, 0], Second, 3));
}

#[test]
fn on_a_foul_the_shooters_ball_comes_back_and_the_opponents_counts_unless_it_is_a_scratch() {
    let state = at([1, 1], "1 2 3 4");
    let both = || shoot(&state).hits("1").pots("1", OWN).pots("2", THEIRS);
    assert_eq!(summary(both().knocks_off("3").ruling()), ([0, 2], Second, 4));
    let scratch = both().pots("cue", NEUTRAL).ruling();
    assert_eq!(scratch.next.ball_in_hand, Some(Area::Kitchen));
    assert_eq!(summary(scratch), ([0, 1], Second, 5));
}

#[test]
fn eight_balls_win_whoever_pots_the_last_and_three_fouls_lose() {
    let last = |pocket| shoot(&at([7, 7], "1")).hits("1").pots("1", pocket);
    assert_eq!(
        [OWN, THEIRS, NEUTRAL].map(|pocket| last(pocket).ruling().next.winner()),
        [Some(First), Some(Second), None]
    );
    assert_eq!(last(THEIRS).pots("cue", THEIRS).ruling().next.winner(), None);
    assert_eq!(shoot(&at([5, 0], "1").with_fouls([2, 0])).ruling().next.winner(), Some(Second));
}

#[test]
fn the_break_needs_one_rail_and_a_player_in_hand_always_has_a_ball_to_shoot_at() {
    let rack = State::new(GameKind::OnePocket, 1);
    assert_eq!(shoot(&rack).hits("1").ruling().foul(), Some(Foul::NoRail));
    assert_eq!(shoot(&rack).hits("1").rails("cue").ruling().foul(), None);
    let up_table = position_at(GameKind::OnePocket, &[("cue", [1.0, 0.6]), ("1", [0.2, 0.2]), ("2", [0.4, 0.9])]);
    let next = shoot(&up_table).hits("1").pots("cue", 0).ruling().next;
    assert_eq!(next.layout.spot(ball("2")), Some(next.table.foot_spot()));
}
