//! Tables, balls, presets and tracks in the lab.

use std::fs;

use ghostball_physics::Constant;
use ghostball_rules::{Dimension, Scene, Tuning, random};
use glam::dvec2;

use super::*;
use crate::{
    gui::{table::Tabletop, ui::Study, view::ShownTable},
    practice::tracks::tests::{any_shot, as_csv, filmed},
};

fn in_tab(tab: &str) -> Harness {
    let mut harness = Harness::open(Subject::FreeTable);
    harness.click_each(["Physics", tab]);
    harness
}

fn drawn_length(harness: &Harness) -> f64 {
    harness.app.world().resource::<ShownTable>().table.bed.unwrap().size.x
}

fn scene(harness: &Harness) -> &Scene {
    &harness.app.world().resource::<Tabletop>().scene
}

#[test]
fn a_tables_size_and_balls_hold_in_practice_in_games_and_after_a_restart() {
    let mut harness = in_tab("My table");
    harness.enter("Length", "2000");
    harness.click("Balls");
    harness.enter("Size of all", "30");
    assert!(drawn_length(&harness) == 2.0 && harness.offers("Physics (changed)"));
    assert!(harness.balls().len() == 16 && harness.balls().values().all(|ball| ball.x < 1.97 && ball.z == 0.03));

    let mut harness = harness.restart();
    harness.click_each(["Two players", "Start"]);
    harness.shoot();
    let table = &harness.record().start.table;
    assert_eq!(Vec::from_iter(table.changes()), [(Dimension::Length, 2.0), (Dimension::BallRadius, 0.03)]);
    harness.click_each(["Physics*", "My table", "Reset all"]);
    assert_eq!(drawn_length(&harness), 2.0);
    harness.click_each(["Menu", "Two players", "Start"]);
    assert_eq!(drawn_length(&harness), 2.54);
}

#[test]
fn a_game_has_the_labs_cue_ball_and_its_control_offers_only_sizes_that_are_allowed() {
    let mut harness = in_tab("Balls");
    harness.enter("Cue ball mass", "0.19");
    harness.enter("Cue ball radius", "60");
    assert!(harness.says("25.8 to 31.4"), "{:?}", harness.texts());
    harness.enter("Cue ball radius", "31.4");
    let mut harness = harness.restart();
    harness.click_each(["Two players", "Start"]);
    let balls = harness.balls();
    assert!((balls["cue"].z - 0.0314).abs() < 1e-9 && (balls["8"].z - 0.028575).abs() < 1e-9);
    assert_eq!(harness.record().start.table.measure(Dimension::CueBallMass), Some(0.19));
}

#[test]
fn an_unbroken_rack_moves_to_the_labs_table() {
    let mut harness = playing(rack(GameKind::EightBall, HUMANS));
    harness.click_each(["Physics", "My table"]);
    harness.enter("Length", "3000");
    assert!(drawn_length(&harness) == 3.0 && harness.balls()["8"].x > 2.25);
}

#[test]
fn a_pocket_that_would_take_no_ball_is_refused_with_its_cause() {
    let mut harness = in_tab("My table");
    harness.click("Corners");
    harness.enter("Corner mouth", "50");
    assert!(harness.says("would not pass between the jaws") && harness.offers("Physics"));
    harness.enter("Corner mouth", "150");
    assert!(!harness.says("would not pass") && harness.number("Corner mouth") == 150.0);
}

#[test]
fn a_drag_of_a_balls_mass_is_one_step_and_a_ball_without_room_does_not_grow() {
    let mut harness = in_tab("Balls");
    let slider = harness.on_slider("Mass m");
    harness.drag(slider, slider.with_x(slider.x + 60.0));
    assert!(scene(&harness).balls[0].mass > 1.0);
    harness.click("Undo");
    assert_eq!(scene(&harness).balls[0].mass, 0.17);
    harness.click("the 8");
    harness.enter("Radius R", "40");
    assert!(harness.says("no room") && scene(&harness).balls.iter().all(|ball| ball.radius < 0.03));
}

#[test]
fn a_ball_given_only_spin_sets_off_the_way_that_its_arrow_points() {
    let mut harness = Harness::open(Subject::FreeTable);
    let cue = harness.balls()["cue"].truncate();
    harness.choose_tool("Ball spin");
    harness.drag(harness.on_table(cue), harness.on_table(cue + dvec2(0.0, 0.25)));
    harness.click_each(["Release", "Skip"]);
    let moved = harness.balls()["cue"].truncate() - cue;
    assert!(moved.y > 0.2 && moved.x.abs() < 0.01 && harness.offers("Shoot"), "{moved}");
}

#[test]
fn every_constant_is_reached_without_scrolling_and_has_its_physics_name() {
    let (mut harness, mut unseen) = (in_tab("Constants"), Constant::ALL.to_vec());
    harness.window().resolution.set(800.0, 600.0);
    for group in ["Cloth", "Cushion", "Impact", "Cue", "Other"] {
        harness.frames(4);
        harness.click(group);
        let is_in_view =
            |text: String| harness.places(|found| found == text).iter().any(|(_, place)| place.max.y < 580.0);
        unseen.retain(|constant| !is_in_view(crate::gui::words::named("term", constant.key())));
    }
    assert_eq!(unseen, []);
}

#[test]
fn a_preset_takes_any_name_is_marked_while_in_force_and_can_be_renamed_and_deleted() {
    let (mut harness, name) = (in_tab("My table"), "../Joe's 9′?");
    harness.enter("Length", "2000");
    harness.click("Presets");
    harness.write(name);
    harness.wait_for(name);
    assert!(harness.is_chosen(name));
    harness.click_each(["Ice", "Delete…", "My table"]);
    assert_eq!(drawn_length(&harness), 2.0);
    harness.click_each(["Reset all", "Presets", "Rename…"]);
    assert!(harness.is_chosen("Ice") && !harness.is_chosen(name));
    harness.type_text("Club");
    harness.click("Rename");
    harness.wait_for("Club");
    harness.click("Club");
    harness.until("the preset's table", |harness| drawn_length(harness) == 2.0);
    harness.click_each(["Delete…", "Keep it", "Delete…", "Delete it"]);
    harness.until("the preset to go", |harness| !harness.offers("Delete…"));
    assert_eq!(fs::read_dir(harness.file("presets")).unwrap().count(), 0);
}

#[test]
fn dropped_tracks_are_fitted_shown_and_kept() {
    let (mut slow, mut random) = (Tuning::default(), random::generator(5));
    slow.set(Constant::RollingFriction, Some(0.009));
    let shots = [1, 2, 3].map(|name| filmed(name, &any_shot(&slow, &mut random), &mut random));
    let mut harness = Harness::open_with(&[("club.CSV", &as_csv(&shots))], Subject::Menu);
    harness.drop_file(harness.file("club.CSV"));
    harness.wait_for("Fit");
    harness.click("Fit");
    harness.wait_for("Shot 2: *");
    harness.frames(4);
    harness.click_each(["Shot 3: *", "Shot 2: *"]);
    let trajectory = &harness.app.world().resource::<Study>().shot.as_ref().unwrap().trajectory;
    let (time, measured) = shots[1].tracks[0].samples[50];
    assert!(trajectory.paths[0].at(time - 0.113).position_at(time - 0.113).truncate().distance(measured) < 0.005);
    harness.click_each(["Keep these", "Constants"]);
    assert!((harness.number("Rolling friction") - 0.009).abs() < 0.0003);
}

#[test]
fn tracks_in_centimetres_get_a_message_and_no_fit() {
    let mut harness = Harness::open_with(&[("a.csv", "t;x;y\n0;50;50\n0,1;60;50\n0,2;70;50\n")], Subject::FreeTable);
    harness.drop_file(harness.file("a.csv"));
    harness.until("the message", |harness| harness.says("centimetres"));
    assert!(!harness.offers("Fit"));
}

#[test]
fn tracks_are_checked_again_when_the_filmed_table_changes_size() {
    let mut harness =
        Harness::open_with(&[("a.csv", "t,x,y\n0,2.3,1.2\n0.1,2.4,1.2\n0.2,2.5,1.2\n")], Subject::FreeTable);
    harness.drop_file(harness.file("a.csv"));
    harness.wait_for("Fit");
    harness.click("Size");
    harness.enter("Length", "2000");
    harness.click_each(["My table", "Cloth speed"]);
    assert!(harness.says("is off the table") && !harness.offers("Fit"));
}

#[test]
fn a_free_table_with_a_moving_ball_has_no_example_to_show() {
    let mut harness = in_tab("Balls");
    harness.enter("vx", "1");
    let mut harness = harness.restart();
    harness.click_each(["Practice", "Free table"]);
    assert!(harness.offers("Release") && !harness.offers("Show me"));
}

#[test]
fn a_number_typed_in_another_unit_is_converted_or_refused() {
    let mut harness = in_tab("Balls");
    for (caption, text, wanted) in [
        ("Mass m", "500 g", 0.5),
        ("Mass m", "3 cm", 0.5),
        ("Mass m", "0,3KG", 0.3),
        ("Mass m", "2 stone", 0.3),
        ("Radius R", "4 cm", 40.0),
        ("Radius R", "1in", 25.4),
        ("Power", "9 km/h", 2.5),
        ("Power", "50%", 2.5),
        ("Aim", "12 deg", 12.0),
        ("vx", "5e1 cm/s", 0.5),
    ] {
        harness.enter(caption, text);
        assert!((harness.number(caption) - wanted).abs() < 1e-9, "{text}: {}", harness.number(caption));
    }
}

#[test]
fn a_preset_is_not_in_force_on_a_table_other_than_its_own() {
    let mut harness = in_tab("My table");
    harness.enter("Length", "2000");
    harness.click("Presets");
    assert!(!harness.is_chosen("Standard") && harness.says("2000 × 1270 mm"));
    harness.click("Use the standard table");
    assert!(harness.is_chosen("Standard") && harness.offers("Physics") && drawn_length(&harness) == 2.54);
}

#[test]
fn a_games_page_says_when_the_labs_constants_would_be_played_with() {
    let mut harness = Harness::open(Subject::FreeTable);
    harness.click_each(["Menu", "Two players"]);
    assert!(!harness.says("Constants changed"));
    let mut harness = Harness::open_in(harness.quit(), Subject::FreeTable);
    harness.click("Physics");
    harness.enter("Sliding friction", "0.3");
    harness.click_each(["Menu", "Two players"]);
    assert!(harness.says("Constants changed"), "{:?}", harness.texts());
}

#[test]
fn a_games_page_offers_the_players_presets_and_names_a_changed_table() {
    let mut harness = in_tab("My table");
    harness.enter("Length", "2000");
    harness.click("Presets");
    harness.write("Class 4b");
    harness.wait_for("Rename…");
    harness.click("Use the standard table");
    let mut harness = harness.restart();
    harness.click("Two players");
    harness.until("the presets", |harness| {
        !harness.app.world().resource::<crate::gui::files::OwnPresets>().all.is_empty()
    });
    harness.click("My table*");
    assert!(!harness.says("2000"));
    harness.wait_for("Class 4b");
    harness.click("Class 4b");
    assert!(harness.says("2000 × 1270 mm"));
    harness.click("Start");
    harness.shoot();
    assert_eq!(harness.record().start.table.size().x, 2.0);
}
