//! Sharing a shot as a link.

use std::fs;

use super::*;
use crate::gui::table::Tabletop;

fn shown_events(harness: &Harness) -> Vec<ghostball_physics::Event> {
    harness.app.world().resource::<Tabletop>().trajectory().unwrap().events.clone()
}

#[test]
fn a_shared_shot_plays_as_it_was_played_and_the_visitor_keeps_their_own_table_and_physics() {
    let mut player = playing(rack(GameKind::ThreeCushion, HUMANS));
    player.shoot();
    player.shoot();
    player.click("Replay");
    let link = player.copy_by("Share").unwrap();
    player.until("the notice", |player| player.says("is copied"));

    let (own, settings) =
        (r#"{"balls": [{"id": "cue", "position": [1, 1]}]}"#, "language = \"en\"\n[physics]\nrolling_friction = 0.02");
    let mut visitor = Harness::open_with(&[("practice.json", own), ("settings.toml", settings)], Subject::Menu);
    visitor.paste(&format!("Try this: http://localhost/{link}"));
    visitor.until("the shot", |visitor| visitor.is_rolling());
    let played = player.record().turns[1].trajectory.as_ref().unwrap().events.clone();
    assert_eq!(shown_events(&visitor), played);
    visitor.click("Skip");
    assert!(visitor.says("try it yourself") && !visitor.says("differently"));
    visitor.enter("Power", "1");
    visitor.click("Shoot");
    visitor.until("the try", |visitor| visitor.is_rolling());
    assert_ne!(shown_events(&visitor), played);
    visitor.click("Skip");

    let mut visitor = visitor.restart();
    visitor.click_each(["Practice", "Your layouts"]);
    visitor.wait_for("Shared shot");
    visitor.click("Shared shot");
    visitor.wait_for("Show me");
    visitor.click("Show me");
    visitor.until("the shot again", |visitor| visitor.is_rolling());
    assert_eq!(shown_events(&visitor), played);

    let home = visitor.quit();
    assert_eq!(fs::read_to_string(home.path().join("practice.json")).unwrap(), own);
    assert!(fs::read_to_string(home.path().join("settings.toml")).unwrap().contains("rolling_friction = 0.02"));
}

#[test]
fn a_damaged_link_gets_a_message_and_other_text_does_nothing() {
    let mut harness = playing(rack(GameKind::EightBall, HUMANS));
    harness.paste("a shopping list");
    assert!(!harness.offers("Dismiss"));
    harness.paste("#shot=eNqrVi");
    assert!(harness.says("That link cannot be opened") && !harness.says("damaged or cut short"));
    harness.click("Details");
    assert!(harness.says("damaged or cut short") && harness.says("to break"), "{:?}", harness.texts());
}

#[test]
fn a_warning_goes_when_its_cause_does() {
    let mut harness = playing(rack(GameKind::NineBall, HUMANS));
    harness.paste("#shot=eNqrVi");
    harness.click_each(["Menu", "Two players", "Start"]);
    assert!(!harness.offers("Dismiss"));

    let games = harness.file("games");
    std::fs::remove_dir(&games).and_then(|()| std::fs::write(&games, "")).unwrap();
    harness.shoot();
    harness.until("the warning", |harness| harness.says("could not be saved"));
    assert!(!harness.says("os error") && !harness.says(&games.display().to_string()));
    std::fs::remove_file(&games).unwrap();
    harness.press(bevy::prelude::KeyCode::KeyZ);
    harness.until("the warning to go", |harness| !harness.says("could not be saved"));
}
