//! Rule sets, handicaps and the lag.

use ghostball_rules::{Calls, RaceTo, RuleSet, Side, Stage};

use super::*;

#[test]
fn a_rule_set_brings_its_calls_is_named_at_the_table_and_is_compared_in_the_help() {
    let mut harness = Harness::open(Subject::Menu);
    harness.click_each(["Two players", "APA", "Start"]);
    let house = harness.record().state().house;
    assert!((house.rules, house.calls) == (RuleSet::Apa, Calls::EightOnly) && harness.says("APA rules"));
    harness.shoot();
    let mut harness = harness.restart();
    harness.wait_for("Continue");
    harness.click("Continue");
    harness.wait_for("More");
    assert_eq!(harness.record().state().house, house);
    harness.click("Help");
    assert!(harness.says("BCA/CSI") && harness.says("Wins; loses on a foul"));
}

#[test]
fn a_fair_race_is_lagged_for_and_each_card_has_its_own_number_after_a_restart() {
    let mut harness = Harness::open(Subject::Menu);
    harness.click_each(["Play the computer", "9-ball", "Beginner"]);
    harness.enter("Games to win", "5");
    harness.click_each(["Handicap, lag", "Make it fair*", "The winner", "Lag for the first break", "Done", "Start"]);
    let RaceTo([own, other]) = harness.record().race.to;
    assert!(own == 5 && other < 5 && harness.says("Your lag"), "{:?}", harness.texts());
    harness.play_until("the break", |harness| harness.record().state().stage == Stage::Break);
    let mut harness = harness.restart();
    harness.wait_for("Continue");
    harness.click("Continue");
    harness.play_until("the end", |harness| harness.offers("Next game") || harness.offers("Rematch"));
    assert!(harness.says("of 5") && harness.says(&format!("of {other}")));
    let winner = harness.record().state().winner().unwrap();
    harness.click("Next game");
    let start = &harness.record().start;
    assert_eq!((start.stage, start.breaker), (Stage::Break, winner));
}

#[test]
fn one_pocket_marks_the_shooters_pocket_and_offers_no_other() {
    let scene = r#"{"balls": [{"id": "cue", "position": [2.0, 0.7]}, {"id": 1, "position": [2.4, 1.12]},
        {"id": 2, "position": [2.3, 0.3]}], "game": {"name": "one-pocket", "scores": [6, 7]}}"#;
    let mut harness = position(scene);
    assert!(harness.says("into the gold ring"), "{:?}", harness.texts());
    harness.click("Next pot");
    harness.shoot();
    assert_eq!(
        (harness.record().turns[0].pot, harness.record().state().shooter),
        (Some(("2".parse().unwrap(), 2)), Side::First)
    );
}
