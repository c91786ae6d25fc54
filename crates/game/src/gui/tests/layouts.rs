//! The player's layouts: nothing but their own edit changes one.

use std::{collections::BTreeMap, fs};

use glam::{DVec3, dvec2};

use super::*;
use crate::formats::{folder::files_in, scene};

const SCENE: &str = r#"{"balls": [{"id": "cue", "position": [0.6, 0.5]}, {"id": 9, "position": [1.5, 0.7]}],
 "game": {"name": "9-ball"}}"#;

type Balls = BTreeMap<String, DVec3>;

fn add_ball(harness: &mut Harness, x: f64) -> Balls {
    harness.choose_tool("Add ball");
    harness.click_at(harness.on_table(dvec2(x, 0.3)));
    harness.balls()
}

fn with_own_layout() -> (Harness, Balls) {
    let mut harness = Harness::open_with(&[("club.json", SCENE)], Subject::FreeTable);
    harness.click_each(["Table", "Clear the balls"]);
    let own = add_ball(&mut harness, 1.0);
    (harness, own)
}

fn open_club(harness: &mut Harness) {
    harness.drop_file(harness.file("club.json"));
    harness.until("the scene", |harness| harness.balls().contains_key("9"));
    harness.frames(4);
}

fn free_table_after_restart(harness: Harness) -> (Harness, Balls) {
    let mut harness = harness.restart();
    harness.click_each(["Practice", "Free table"]);
    let balls = harness.balls();
    (harness, balls)
}

fn open_listed(harness: &mut Harness, name: &str) -> Balls {
    harness.click("Layouts");
    harness.wait_for(name);
    harness.click(name);
    harness.wait_for("Layouts");
    harness.balls()
}

fn listed(harness: &Harness) -> usize {
    files_in(&harness.file("layouts"), "json").len()
}

#[test]
fn a_scene_that_is_opened_is_a_new_entry_once_and_the_free_table_stays() {
    let (mut harness, own) = with_own_layout();
    open_club(&mut harness);
    let club = harness.balls();
    open_club(&mut harness);
    let (mut harness, free) = free_table_after_restart(harness);
    assert_eq!((free, listed(&harness)), (own, 1));
    assert_eq!(open_listed(&mut harness, "club"), club);
}

#[test]
fn opening_a_file_again_leaves_the_entry_that_was_changed() {
    let (mut harness, _) = with_own_layout();
    open_club(&mut harness);
    let changed = add_ball(&mut harness, 1.0);
    harness.drop_file(harness.file("club.json"));
    harness.until("the scene", |harness| harness.balls().len() == 2);
    let (mut harness, _) = free_table_after_restart(harness);
    assert_eq!(open_listed(&mut harness, "club"), changed);
    assert_eq!(open_listed(&mut harness, "club (2)").len(), 2);
    assert_eq!(fs::read_to_string(harness.file("club.json")).unwrap(), SCENE);
}

#[test]
fn two_windows_on_one_layout_keep_both_edits() {
    let (mut first, _) = with_own_layout();
    first.until("the file", |first| scene::read(&first.file("practice.json")).is_ok_and(|kept| kept.balls.len() == 2));
    let mut second = first.second_copy();
    second.click_each(["Practice", "Free table"]);
    let firsts = add_ball(&mut first, 1.4);
    drop(first);
    let seconds = add_ball(&mut second, 1.8);
    let (mut harness, free) = free_table_after_restart(second);
    assert_eq!(free, firsts);
    assert_eq!(open_listed(&mut harness, "Free table (2)"), seconds);
}

#[test]
fn the_free_table_opens_as_another_window_has_left_it() {
    let mut second = Harness::open(Subject::Menu);
    let mut first = second.second_copy();
    first.click_each(["Practice", "Free table"]);
    let built = add_ball(&mut first, 1.0);
    drop(first);
    second.click_each(["Practice", "Free table"]);
    assert_eq!(second.balls(), built);
}

#[test]
fn shots_leave_a_named_layout_as_it_was_built_and_building_on_them_makes_one_more() {
    let (mut harness, own) = with_own_layout();
    harness.click("Layouts");
    harness.write("Tuesday");
    harness.wait_for("Tuesday");
    harness.click("← Back");
    let free_since = add_ball(&mut harness, 0.8);
    open_listed(&mut harness, "Tuesday");
    harness.shoot();
    add_ball(&mut harness, 2.0);
    harness.shoot();
    let played_on = add_ball(&mut harness, 0.3);
    let (mut harness, free) = free_table_after_restart(harness);
    assert_eq!((free, listed(&harness)), (free_since, 2));
    assert_eq!(open_listed(&mut harness, "Tuesday"), own);
    assert_eq!(open_listed(&mut harness, "Tuesday (2)"), played_on);
}

#[test]
fn a_change_of_table_in_a_game_rewrites_no_layout() {
    let (mut harness, _) = with_own_layout();
    open_club(&mut harness);
    let club = harness.balls();
    let stored = |harness: &Harness| fs::read_to_string(harness.second_copy().file("practice.json")).unwrap();
    let free = stored(&harness);
    harness.click_each(["Menu", "Two players", "Start", "Physics", "My table"]);
    harness.enter("Length", "2000");
    harness.click_each(["Menu", "Practice", "Free table"]);
    assert_eq!(stored(&harness), free);
    assert_eq!(open_listed(&mut harness, "club"), club);
}

#[test]
fn a_layout_keeps_the_constants_that_it_came_with() {
    let slow = SCENE.replacen('{', r#"{"physics": {"rolling_friction": 0.03},"#, 1);
    let mut harness = Harness::open_with(&[("club.json", &slow)], Subject::FreeTable);
    harness.click_each(["Table", "Clear the balls"]);
    open_club(&mut harness);
    add_ball(&mut harness, 1.0);
    let (mut harness, _) = free_table_after_restart(harness);
    open_listed(&mut harness, "club");
    harness.click("Physics*");
    assert_eq!(harness.number("Rolling friction"), 0.03);
}

#[test]
fn a_layout_is_renamed_while_it_is_open_and_a_deletion_is_undone() {
    let (mut harness, _) = with_own_layout();
    open_club(&mut harness);
    harness.click("Layouts");
    harness.wait_for("Rename…");
    harness.click("Rename…");
    harness.type_text("../Joe's");
    harness.click("Rename");
    harness.wait_for("../Joe's");
    harness.click("← Back");
    let changed = add_ball(&mut harness, 1.0);
    let (mut harness, _) = free_table_after_restart(harness);
    harness.click("Layouts");
    harness.wait_for("Delete…");
    harness.click_each(["Delete…", "Delete it"]);
    harness.wait_for("Put it back");
    assert_eq!(listed(&harness), 0);
    harness.click("Put it back");
    harness.wait_for("../Joe's");
    harness.click("← Back");
    assert_eq!((open_listed(&mut harness, "../Joe's"), listed(&harness)), (changed, 1));
}

#[test]
fn retry_brings_a_drill_back_after_any_number_of_shots() {
    let mut harness = Harness::open(Subject::Menu);
    harness.click_each(["Practice", "Draw"]);
    let drill = harness.balls();
    (0..3).for_each(|_| harness.shoot());
    harness.click("Retry");
    assert_eq!(harness.balls(), drill);
}

#[test]
fn a_change_to_a_layout_is_undone_after_leaving_it() {
    let (mut harness, _) = with_own_layout();
    open_club(&mut harness);
    let club = harness.balls();
    add_ball(&mut harness, 1.0);
    harness.click_each(["Menu", "Two players", "Start", "Menu", "Practice", "Free table"]);
    open_listed(&mut harness, "club");
    harness.click("Undo");
    assert_eq!(open_listed(&mut free_table_after_restart(harness).0, "club"), club);
}

#[test]
fn trying_a_layout_on_the_players_own_physics_leaves_its_file() {
    let slow = SCENE.replacen('{', r#"{"physics": {"rolling_friction": 0.03},"#, 1);
    let own = "language = \"en\"\n[physics.tables.pool-9ft]\nlength = 2.0";
    let mut harness = Harness::open_with(&[("club.json", &slow), ("settings.toml", own)], Subject::Menu);
    harness.drop_file(harness.file("club.json"));
    harness.wait_for("Physics*");
    let club = harness.balls();
    harness.click_each(["Physics*", "Use my own"]);
    assert!(harness.balls() != club && harness.number("Rolling friction") == 0.01);
    let (mut harness, _) = free_table_after_restart(harness);
    assert_eq!(open_listed(&mut harness, "club"), club);
    harness.click("Physics*");
    assert_eq!(harness.number("Rolling friction"), 0.03);
}
