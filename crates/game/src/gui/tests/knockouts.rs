//! A knockout, entered and played.

use super::*;

/// Of single games of 9-ball, at its bracket.
fn entered() -> Harness {
    let mut harness = Harness::open(Subject::Menu);
    harness.click_each(["Enter a tournament", "9-ball", "Make the draw"]);
    harness.wait_for("Play *");
    harness
}

#[test]
fn a_match_outlasts_a_restart_has_no_undo_and_leads_back_to_the_bracket() {
    let mut harness = entered();
    harness.click("Play *");
    harness.play_until("a shot", |harness| harness.record().shots().any(|turn| harness.record().is_humans(turn)));
    assert!(!harness.has_tool("Undo") && !harness.offers("Physics*"));
    let played = |record: &Record| Vec::from_iter(record.turns.iter().map(|turn| (turn.action, turn.after.clone())));
    let turns = played(harness.record());

    let mut harness = harness.restart();
    harness.wait_for("Tournament: Quarter-finals");
    harness.click("Tournament: Quarter-finals");
    harness.wait_for("Continue *");
    harness.click("Continue *");
    harness.play_until("the end", |harness| harness.offers("To the bracket"));
    assert_eq!(played(harness.record())[..turns.len()], turns);
    harness.click("To the bracket");
    harness.wait_for("Watch *");
}

#[test]
fn one_who_has_given_up_skips_to_a_winner_and_the_whole_is_one_saved_entry() {
    let mut harness = entered();
    harness.click("Play *");
    harness.click_each(["Give up", "Give up and lose"]);
    harness.wait_for("To the bracket");
    harness.click("To the bracket");
    harness.until("a winner", |harness| {
        if harness.offers("Skip this round*") {
            harness.click("Skip this round*");
        }
        harness.says("wins the tournament")
    });
    assert_eq!(harness.saved_games().len(), 7);

    let mut harness = harness.restart();
    harness.click("Saved games");
    harness.wait_for("Bracket");
    assert!(harness.says("1 of 1") && harness.says("wins the tournament"));
    harness.click("Bracket");
    harness.wait_for("Replay*");
    harness.click_each(["Replay*", "▶ Game 1"]);
    harness.wait_for("Done");
    harness.click("Done");
    harness.wait_for("New tournament");
}
