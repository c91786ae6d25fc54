//! What a player sees and hears of a pot, a foul, the score and the end.

use bevy::prelude::*;
use glam::dvec2;

use super::*;
use crate::gui::{
    sound::Voice,
    table::{Activity, Tabletop},
};

const AGAINST_CASUAL: [Seat; 2] = [Seat::Human, CASUAL];

/// The 1 lies over a corner pocket, the 9 is far away, and the `game` says the rest.
fn hanger(game: &str, seats: [Seat; 2]) -> Harness {
    let balls = r#"[{"id": "cue", "position": [1.9, 0.45]}, {"id": 1, "position": [2.4, 0.14]},
     {"id": 8, "position": [0.3, 1.1]}, {"id": 9, "position": [0.5, 0.2]}]"#;
    Harness::open(game_from(&format!(r#"{{"balls": {balls}, "game": {game}}}"#), seats))
}

/// Gives what is heard until `text` is shown, which has to be before the balls stop.
fn while_rolling(harness: &mut Harness, text: &str) -> Vec<Voice> {
    let mut heard = Vec::new();
    while !harness.says(text) {
        assert!(harness.is_rolling(), "no `{text}` among {:?}", harness.texts());
        heard.extend(harness.listen(1));
    }
    assert!(harness.is_rolling());
    heard
}

#[test]
fn a_pot_is_heard_and_is_in_the_tray_before_the_balls_stop() {
    let mut harness = hanger(r#"{"name": "9-ball"}"#, HUMANS);
    harness.click_each(["Next pot", "Shoot"]);
    assert!(while_rolling(&mut harness, "Potted: the 1").contains(&Voice::Chime));
    harness.click("Skip");
    assert!(harness.says("Potted: the 1") && !harness.says("Made"));
    harness.click("Undo");
    assert!(!harness.says("Potted"));
}

#[test]
fn a_foul_is_called_at_once_and_holds_the_stage_before_the_ai_plays() {
    let mut harness = hanger(r#"{"name": "9-ball"}"#, AGAINST_CASUAL);
    harness.click_at(harness.on_table(dvec2(0.5, 0.2)));
    harness.click("Shoot");
    assert!(while_rolling(&mut harness, "You hit the 9 first.").contains(&Voice::Foul));
    harness.click("Skip");
    for _ in 0..60 {
        assert!(harness.shows("Foul") && harness.shows("Casual has ball in hand"), "{:?}", harness.texts());
        assert_eq!(harness.app.world().resource::<Tabletop>().activity, Activity::Rest);
        harness.frames(1);
    }
    harness.until("the reply", |harness| harness.record().turns.len() == 2);
}

#[test]
fn the_referee_says_wrong_pocket_and_nothing_of_a_plain_miss() {
    let mut harness = hanger("{}", HUMANS);
    harness.click("Next pot");
    harness.press(KeyCode::KeyC);
    harness.shoot();
    assert!(harness.shows("Wrong pocket") && harness.shows("Player 2 to shoot"), "{:?}", harness.texts());

    harness.click("Undo");
    harness.click_at(harness.on_table(dvec2(0.5, 0.2)));
    harness.shoot();
    assert_eq!(harness.record().turns[0].reasons, [ghostball_rules::Reason::Missed]);
    assert!(
        !harness.texts().iter().any(|text| text.contains("dropped") || text.ends_with('.')),
        "{:?}",
        harness.texts()
    );
}

#[test]
fn snookers_scoreboard_has_the_break_what_is_left_and_the_snookers_needed() {
    let mut harness = position(
        r#"{"table": "snooker", "game": {"name": "snooker", "scores": [10, 52]}, "balls": [
         {"id": "cue", "position": [3.0, 0.4]}, {"id": "red1", "position": [3.45, 0.12]}, {"id": "red2", "position": [1.0, 1.5]},
         {"id": "pink", "position": [2.7, 0.9]}, {"id": "black", "position": [3.2, 0.9]}]}"#,
    );
    assert!(harness.says("2 reds  ·  29 points left") && harness.shows("needs 4 snookers"), "{:?}", harness.texts());
    harness.click("Next pot");
    harness.shoot();
    assert!(harness.says("Break 1  ·  1 red  ·  28 points left"), "{:?}", harness.texts());
    harness.click("the black");
    harness.enter("Power", "0.1");
    harness.shoot();
    assert!(harness.says("Foul, seven away") && !harness.says("Break"), "{:?}", harness.texts());
}

#[test]
fn three_cushions_scoreboard_counts_the_cushions_as_they_are_taken() {
    let mut harness = playing(rack(GameKind::ThreeCushion, HUMANS));
    assert!(harness.says("Inning 1 of 50") && harness.shows("of 15"));
    harness.enter("Aim", "60");
    harness.enter("Power", "3");
    harness.click("Shoot");
    for marks in ["○○○", "●○○", "●●○", "●●●"] {
        while_rolling(&mut harness, &format!("Cushions {marks}"));
    }
}

#[test]
fn a_win_ends_on_a_card_that_plays_the_winning_shot_again() {
    let mut harness = Harness::open(game_from(
        r#"{"balls": [{"id": "cue", "position": [1.9, 0.45]}, {"id": 9, "position": [2.4, 0.14]}], "game": {"name": "9-ball"}}"#,
        AGAINST_CASUAL,
    ));
    harness.click_each(["Next pot", "Shoot"]);
    assert!(harness.listen(300).contains(&Voice::Victory));
    assert!(
        harness.shows("🏆 You win!")
            && harness.shows("Fouls")
            && harness.shows("1 / 1")
            && harness.shows("You potted the 9."),
        "{:?}",
        harness.texts()
    );
    harness.click("▶ The winning shot again");
    assert!(harness.says("Replay: your shot") && !harness.offers("Rematch"));
    harness.click_each(["Done", "See the table"]);
    assert!(!harness.shows("Fouls"));
    harness.click_each(["Show the result", "Rematch"]);
    assert!(harness.record().turns.is_empty() && harness.shows("won"));
}

#[test]
fn the_second_of_two_taps_on_a_replays_done_starts_no_rematch() {
    let mut harness = Harness::open(game_from(
        r#"{"balls": [{"id": "cue", "position": [1.9, 0.45]}, {"id": 9, "position": [2.4, 0.14]}], "game": {"name": "9-ball"}}"#,
        AGAINST_CASUAL,
    ));
    harness.click_each(["Next pot", "Shoot"]);
    harness.wait_for("See the table");
    harness.click("See the table");
    harness.use_touch_screen([844.0, 390.0]);
    harness.ask(crate::gui::intent::Playing::ReplayTurn(0));
    harness.wait_for("Done");
    let done = harness.on_label("Done");
    for _ in 0..2 {
        let place = done * harness.zoom();
        harness.touch(&[place]);
    }
    assert!(harness.places(|text| text == "Rematch").iter().any(|(_, place)| place.contains(done)));
}

#[test]
fn a_loss_looks_and_sounds_different_and_a_second_skip_does_not_pass_it_by() {
    let scene = r#"{"balls": [{"id": "cue", "position": [1.9, 0.45]}, {"id": 8, "position": [2.4, 0.14]},
     {"id": 1, "position": [0.3, 1.1]}, {"id": 9, "position": [0.5, 0.2]}], "game": {"group": "solids"}}"#;
    let mut harness = Harness::open(game_from(scene, AGAINST_CASUAL));
    harness.click_at(harness.on_table(dvec2(2.36, 0.18)));
    harness.click("Shoot");
    harness.send_tap(KeyCode::Space, " ");
    assert!(harness.listen(3).contains(&Voice::Defeat));
    harness.press(KeyCode::Space);
    assert!(
        harness.shows("Casual wins") && !harness.says("🏆") && harness.says("before clearing the group"),
        "{:?}",
        harness.texts()
    );
    assert!(harness.offers("▶ The last shot again"));
}

#[test]
fn a_second_foul_comes_with_a_warning() {
    let mut harness = hanger(r#"{"name": "9-ball", "fouls": [1, 0]}"#, HUMANS);
    harness.enter("Power", "0.1");
    harness.shoot();
    assert!(harness.says("One more in a row loses Player 1 the game"), "{:?}", harness.texts());
}

#[test]
fn a_ball_in_the_jaws_is_offered_and_counted_as_a_pot() {
    for (table, spot) in
        [(r#""pool-9ft""#, [0.03, 0.03]), (r#"{"name": "pool-9ft", "corner_mouth": 0.16}"#, [0.075, 0.012])]
    {
        let balls = format!(
            r#"[{{"id": "cue", "position": [0.5, 0.2]}}, {{"id": 1, "position": {spot:?}}}, {{"id": 9, "position": [2, 1]}}]"#
        );
        let mut harness = position(&format!(r#"{{"table": {table}, "balls": {balls}, "game": {{"name": "9-ball"}}}}"#));
        harness.click("Next pot");
        harness.shoot();
        assert_eq!(harness.record().turns[0].pot.map(|(_, pocket)| pocket), Some(0), "{table}");
    }
}

#[test]
fn the_result_card_draws_a_ball_in_hand_where_it_was_put() {
    let mut harness = position(
        r#"{"balls": [{"id": 9, "position": [2.4, 0.14]}], "game": {"name": "9-ball", "ball_in_hand": "anywhere"}}"#,
    );
    let cue = harness.balls()["cue"].truncate();
    harness.drag(harness.on_table(cue), harness.on_table(glam::dvec2(2.1, 0.4)));
    harness.click_each(["Next pot", "Shoot"]);
    harness.wait_for("Rematch");
    let [cue, nine] = ["cue", "9"].map(|id| harness.painted_ball(id, harness.on_label("▶ The winning shot again")));
    assert!(cue.distance(nine) < 50.0, "{cue} {nine}");
}
