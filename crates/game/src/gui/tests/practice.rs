//! The practice table.

use std::fs;

use glam::dvec2;

use super::*;

const LAYOUT: &str = r#"{"balls": [{"id": "cue", "position": [0.6, 0.5]}, {"id": 9, "position": [1.5, 0.7]}],
 "game": {"name": "9-ball"}}"#;

#[test]
fn the_layout_is_there_after_a_game_and_after_a_restart() {
    let mut harness = Harness::open(Subject::Menu);
    harness.click_each(["Practice", "Free table", "Table", "Clear the balls"]);
    harness.choose_tool("Add ball");
    harness.click_at(harness.on_table(dvec2(1.0, 0.3)));
    let layout = harness.balls();
    assert_eq!(layout.len(), 2);

    harness.click_each(["Menu", "Practice", "Draw", "Menu", "Two players", "Start", "Menu", "Practice", "Free table"]);
    assert_eq!(harness.balls(), layout);
    let mut harness = harness.restart();
    harness.click_each(["Practice", "Free table"]);
    assert_eq!(harness.balls(), layout);
}

#[test]
fn a_layout_keeps_its_rules_and_a_fresh_rack_is_another_without_them() {
    for (table, file, has_rules) in
        [(None, "layout", true), (Some("Snooker"), "layout", true), (Some("Snooker"), "layout %282%29", false)]
    {
        let mut harness = Harness::open_with(&[("layout.json", LAYOUT)], Subject::Menu);
        harness.drop_file(harness.file("layout.json"));
        harness.wait_for("Shoot");
        table.into_iter().for_each(|table| harness.click_each(["Table", table]));
        let kept = fs::read_to_string(harness.quit().path().join(format!("layouts/{file}.json"))).unwrap();
        assert_eq!(kept.contains("9-ball"), has_rules, "{kept}");
    }
}

#[test]
fn a_move_and_a_shot_are_undone_and_redone_one_at_a_time() {
    let mut harness = Harness::open(Subject::Menu);
    harness.click_each(["Practice", "Free table"]);
    let racked = harness.balls();
    harness.drag(harness.on_table(racked["cue"].truncate()), harness.on_table(dvec2(1.0, 0.6)));
    let moved = harness.balls();
    assert!(moved["cue"].truncate().distance(dvec2(1.0, 0.6)) < 0.005);
    harness.shoot();
    let played = harness.balls();
    assert_ne!(played, moved);
    for (button, layout) in [("Undo", &moved), ("Undo", &racked), ("Redo", &moved), ("Redo", &played)] {
        harness.click(button);
        assert_eq!(harness.balls(), *layout);
    }
}

#[test]
fn a_drill_shows_its_shot_and_judges_the_players() {
    let mut harness = Harness::open(Subject::Menu);
    harness.click_each(["Practice", "Draw"]);
    harness.shoot();
    assert!(harness.says("✖"));
    harness.click_each(["Show me", "Skip"]);
    assert!(harness.says("That stroke is set up") && !harness.says("Done!"));
    harness.shoot();
    assert!(harness.says("Done!"));
    harness.click("Next ▶");
    assert!(harness.shows(" Follow "));
}

#[test]
fn esc_closes_a_drop_down_and_nothing_behind_it() {
    let mut harness = Harness::open(Subject::FreeTable);
    harness.click("Table");
    harness.press(bevy::prelude::KeyCode::Escape);
    assert!(harness.offers("Shoot") && !harness.offers("Clear the balls"));
}

#[test]
fn an_emptied_table_opens_again_without_a_complaint() {
    let mut harness = Harness::open(Subject::FreeTable);
    harness.click_each(["Table", "Clear the balls"]);
    harness.choose_tool("Remove");
    let cue = harness.balls()["cue"].truncate();
    harness.click_at(harness.on_table(cue));
    assert!(harness.balls().is_empty());
    assert!(!harness.restart().says("Not opened"));
}

#[test]
fn a_layout_that_a_newer_version_saves_meanwhile_is_not_written_over() {
    let (mut harness, newer) = (Harness::open(Subject::Menu), r#"{"version": 2}"#);
    fs::write(harness.file("practice.json"), newer).unwrap();
    harness.click_each(["Practice", "Free table"]);
    assert_eq!(fs::read_to_string(harness.quit().path().join("practice.json")).unwrap(), newer);
}

#[test]
fn the_posts_hit_are_listed_only_until_the_shot_is_undone_or_a_tool_is_chosen() {
    let layout = r#"{"table": {"name": "pool-9ft", "posts": [{"center": [1, 0.6], "radius": 0.05}]},
        "balls": [{"id": "cue", "position": [0.6, 0.6]}], "shot": {"angle": 0, "speed": 0.4}}"#;
    for next in ["Undo", "Wall"] {
        let mut harness = Harness::open_with(&[("layout.json", layout)], Subject::Menu);
        harness.drop_file(harness.file("layout.json"));
        harness.wait_for("Shoot");
        harness.click("Shoot");
        harness.until("the list", |harness| harness.says("Posts hit"));
        if next == "Undo" {
            harness.click(next)
        } else {
            harness.choose_tool(next)
        }
        assert!(!harness.says("Posts hit"), "{next}");
    }
}
