//! Each row of the table in `docs/rules.md`, for WPA, APA, BCA and bar rules in that order.

use super::builder::*;

fn under_each<T>(state: &State, outcome: impl Fn(&State) -> T) -> [T; 4] {
    [RuleSet::Wpa, RuleSet::Apa, RuleSet::Bca, RuleSet::Bar].map(|rules| outcome(&state.clone().with_rules(rules)))
}

fn on_the_break(told: impl Fn(Told) -> Told) -> [State; 4] {
    under_each(&State::new(GameKind::EightBall, 1), |rack| told(shoot(rack).hits("1")).ruling().next)
}

fn in_play(names: &str, told: impl Fn(Told) -> Told) -> [State; 4] {
    under_each(&on_solids(names), |state| told(shoot(state)).ruling().next)
}

fn turn(state: State) -> (Stage, Side) {
    (state.stage, state.shooter)
}

#[test]
fn a_short_break_is_accepted_replayed_or_racked_again() {
    let [illegal, rerack] = [Offer::IllegalBreak, Offer::Rerack].map(|offer| (Stage::Choice(offer), Second));
    assert_eq!(on_the_break(|told| told).map(turn), [illegal, (Stage::Break, First), rerack, (Stage::Shot, Second)]);
    let scratched = on_the_break(|told| told.pots("cue", 0));
    assert_eq!(scratched.map(turn), [illegal, (Stage::Break, Second), rerack, (Stage::Shot, Second)]);
}

#[test]
fn a_scratch_on_the_break_gives_the_whole_table_only_in_the_bca() {
    let areas = on_the_break(|told| told.pots("2 cue", 2)).map(|next| next.ball_in_hand.unwrap());
    assert_eq!(areas, [Area::Kitchen, Area::Kitchen, Area::Anywhere, Area::Kitchen]);
}

#[test]
fn the_eight_on_the_break_decides_the_game_in_the_apa_and_the_bar() {
    let (choice, won) = (Stage::Choice(Offer::EightOnBreak), Stage::Won(First));
    assert_eq!(on_the_break(|told| told.pots("8", 1)).map(|next| next.stage), [choice, won, choice, won]);
    let [wpa, apa, bca, bar] = on_the_break(|told| told.pots("8 cue", 1));
    assert_eq!([apa.winner(), bar.winner()], [Some(Second); 2]);
    let areas = [wpa, bca].map(|next| choose(&next, Choice::SpotEight).ball_in_hand);
    assert_eq!(areas, [Some(Area::Kitchen), Some(Area::Anywhere)]);
    let winners = on_the_break(|told| told.pots("2", 1).knocks_off("8")).map(|next| next.winner());
    assert_eq!(winners, [None, Some(Second), None, Some(Second)]);
}

#[test]
fn one_group_on_the_break_is_taken_in_the_apa_and_the_bar_and_both_leave_the_table_open() {
    let stripes = Some(Group::Stripes);
    assert_eq!(on_the_break(|told| told.pots("9 12", 2)).map(|next| next.group()), [None, stripes, None, stripes]);
    assert_eq!(on_the_break(|told| told.pots("9 12 3", 2)).map(|next| next.group()), [None; 4]);
    let open = position(GameKind::EightBall, "1 2 8 9 10").with_rules(RuleSet::Apa);
    let next = shoot(&open).hits("1").pots("1 9", 2).ruling().next;
    assert_eq!((next.shooter, next.group()), (First, None));
}

#[test]
fn a_fluke_counts_only_in_the_apa() {
    let shooters = in_play("1 2 8 9", |told| told.hits("1").pots("1", 2)).map(|next| next.shooter);
    assert_eq!(shooters, [Second, First, Second, Second]);
}

#[test]
fn in_the_bar_only_a_scratch_gives_ball_in_hand_and_no_rail_is_needed() {
    let (anywhere, in_hand) = (Some(Area::Anywhere), |next: State| next.ball_in_hand);
    assert_eq!(in_play("1 8 9", |told| told.hits("9")).map(in_hand), [anywhere, anywhere, anywhere, None]);
    let scratched = in_play("1 8 9", |told| told.hits("1").pots("cue", 0));
    assert_eq!(scratched.map(in_hand), [anywhere, anywhere, anywhere, Some(Area::Kitchen)]);
    let fouls = under_each(&on_solids("1 8 9"), |state| shoot(state).hits("1").ruling().foul());
    assert_eq!(fouls.map(|foul| foul.is_some()), [true, true, true, false]);
}

#[test]
fn a_scratch_on_the_eight_loses_in_the_apa_and_the_bar_but_missing_it_does_not() {
    let winners = in_play("8 9", |told| told.hits("8").pots("cue", 0)).map(|next| next.winner());
    assert_eq!(winners, [None, Some(Second), None, Some(Second)]);
    assert_eq!(in_play("8 9", |told| told).map(|next| next.winner()), [None; 4]);
}

#[test]
fn a_ball_off_the_table_is_spotted_in_the_apa_and_the_bar_and_is_no_foul_in_the_apa() {
    let outcomes = under_each(&on_solids("1 2 8 9"), |state| {
        let ruling = shoot(state).hits("1").knocks_off("1").ruling();
        (ruling.foul().is_some(), ruling.next.layout.up().contains(ball("1")))
    });
    assert_eq!(outcomes, [(true, false), (false, true), (true, false), (true, true)]);
}
