//! The constants that shots are played with.

use ghostball_physics::Constant;

use super::*;

const FRICTION: &str = "Rolling friction";

fn on_practice_table() -> Harness {
    let mut harness = Harness::open(Subject::Menu);
    harness.click_each(["Practice", "Free table", "Physics"]);
    harness
}

/// The rolling friction of a shot in a new game.
fn friction_in_a_game(harness: &mut Harness) -> f64 {
    if harness.has_tool("Menu") {
        harness.click("Menu");
    }
    harness.click_each(["Two players", "Start", "Shoot"]);
    harness.record().turns[0].trajectory.as_ref().unwrap().constants[Constant::RollingFriction]
}

#[test]
fn constants_changed_in_practice_hold_in_games_and_after_a_restart() {
    let mut harness = on_practice_table();
    harness.enter(FRICTION, "0.02");
    assert_eq!(friction_in_a_game(&mut harness), 0.02);
    assert_eq!(friction_in_a_game(&mut harness.restart()), 0.02);
}

#[test]
fn the_same_shot_rolls_less_far_once_the_friction_is_dragged_up() {
    let mut harness = playing(rack(GameKind::EightBall, HUMANS));
    harness.enter("Aim", "180");
    harness.shoot();
    let first = harness.record().turns[0].clone();
    harness.click_each(["Undo", "Physics"]);
    let middle = harness.on_slider(FRICTION);
    harness.drag(middle, middle.with_x(middle.x + 60.0));
    harness.shoot();
    let again = &harness.record().turns[0];
    let [fast, slow] = [&first, again].map(|turn| turn.trajectory.as_ref().unwrap());
    assert!(again.action == first.action && slow.constants[Constant::RollingFriction] > 0.05);
    assert!(slow.duration < 0.5 * fast.duration);
}

#[test]
fn a_saved_preset_is_listed_and_can_be_chosen() {
    let mut harness = on_practice_table();
    harness.enter(FRICTION, "0.02");
    harness.click("Presets");
    harness.write("Club");
    harness.wait_for("Rename…");
    harness.click_each(["Standard", "Club", "Constants"]);
    harness.until("the preset", |harness| harness.number(FRICTION) == 0.02);
}

#[test]
fn my_table_holds_in_games() {
    let mut harness = on_practice_table();
    harness.click_each(["My table", "Cloth speed"]);
    harness.enter("How far it rolled", "2");
    harness.wait_for("Use these");
    harness.click_each(["Use these", "Constants"]);
    let fitted = harness.number(FRICTION);
    assert!((fitted - 0.01).abs() > 1e-4);
    assert_eq!(friction_in_a_game(&mut harness), fitted);
}

#[test]
fn each_model_keeps_its_own_constants_until_they_are_reset() {
    let mut harness = on_practice_table();
    let usual = harness.number(FRICTION);
    harness.enter(FRICTION, "0.02");
    harness.click("Ideal");
    harness.enter(FRICTION, "0.05");
    harness.click("Realistic");
    assert_eq!(harness.number(FRICTION), 0.02);

    let mut harness = harness.restart();
    harness.click_each(["Two players", "Start", "Physics*", "Reset all"]);
    assert_eq!(harness.number(FRICTION), usual);
    harness.click("Ideal");
    assert_eq!(harness.number(FRICTION), 0.05);
}

#[test]
fn a_drills_constants_are_plainly_temporary() {
    let mut harness = on_practice_table();
    harness.enter(FRICTION, "0.02");
    harness.click_each(["Menu", "Practice", "Draw"]);
    assert!(harness.offers("Physics (temporary)") && harness.number(FRICTION) != 0.02);
    harness.enter(FRICTION, "0.03");
    assert_eq!(friction_in_a_game(&mut harness), 0.02);
}

#[test]
fn a_files_constants_are_temporary_until_they_are_kept() {
    let mut harness = Harness::open_with(&[("slow.toml", "rolling_friction = 0.03")], Subject::Menu);
    harness.click_each(["Practice", "Free table", "Physics"]);
    harness.drop_file(harness.file("slow.toml"));
    harness.until("the file's constants", |harness| harness.number(FRICTION) == 0.03);
    assert!(harness.offers("Physics (temporary)"));
    harness.click("Keep these");
    assert_eq!(friction_in_a_game(&mut harness), 0.03);
}

#[test]
fn the_standard_preset_is_no_change() {
    let mut harness = on_practice_table();
    harness.click_each(["Presets", "Slow bar table"]);
    assert!(harness.offers("Physics (changed)"));
    harness.click("Standard");
    assert!(harness.offers("Physics"));
}

#[test]
fn a_refused_entry_is_no_change() {
    for text in ["slow", "NaN"] {
        let mut harness = on_practice_table();
        harness.enter(FRICTION, text);
        assert!(harness.offers("Physics") && !harness.offers("Reset all"), "{text}");
    }
}

#[test]
fn an_ais_shot_that_is_paused_before_the_stroke_takes_new_constants() {
    let mut harness = playing(rack(GameKind::NineBall, [CASUAL; 2]));
    harness.until("the AI to line up", |harness| harness.says("Breaking"));
    harness.click_each(["Pause", "Physics", "Plots"]);
    let has_no_last_shot = harness.says("Aim or play a shot");
    harness.click("Constants");
    harness.enter(FRICTION, "0.02");
    harness.click("Resume");
    harness.until("the shot", |harness| !harness.record().turns.is_empty());
    assert_eq!(harness.record().turns[0].trajectory.as_ref().unwrap().constants[Constant::RollingFriction], 0.02);
    assert!(has_no_last_shot);
}

#[test]
fn the_labs_comparison_does_not_follow_into_the_next_game() {
    let compares = |harness: &Harness| harness.app.world().resource::<crate::gui::ui::Study>().is_comparing();
    let mut harness = on_practice_table();
    harness.enter(FRICTION, "0.02");
    assert!(compares(&harness));
    harness.click_each(["Menu", "Two players", "Start"]);
    assert!(!compares(&harness));
}
