//! The lessons, and looking into a shot.

use bevy::math::{Vec2, vec2};
use glam::dvec2;

use super::*;
use crate::{formats::scene, practice::drills::Drill};

fn lesson(name: &str) -> Harness {
    let mut harness = Harness::open(Subject::Menu);
    harness.click_each(["Practice", name]);
    harness
}

fn contacts_of(scene: &str) -> Harness {
    let mut harness = Harness::open(Subject::Layout(
        Box::new(scene::parse("test", 1, scene, &Default::default()).unwrap()),
        "test".into(),
    ));
    harness.click_each(["Physics*", "Contacts"]);
    harness
}

/// The figures on the line of `caption`.
fn figures<'a>(harness: &'a Harness, caption: &str) -> Vec<Vec<&'a str>> {
    let line = |(_, row): (_, bevy::math::Rect)| {
        let mut cells = harness.places(|text| text.ends_with(|letter: char| letter.is_ascii_digit()));
        cells.retain(|(_, cell)| cell.min.x > row.max.x && (cell.center().y - row.center().y).abs() < 6.0);
        cells.sort_by(|a, b| a.1.min.x.total_cmp(&b.1.min.x));
        cells.into_iter().map(|(text, _)| text).collect()
    };
    let mut rows = harness.places(|text| text == caption);
    rows.sort_by(|a, b| a.1.min.y.total_cmp(&b.1.min.y));
    rows.into_iter().map(line).collect()
}

/// The panel shows the textbook's figures for a ball at 1 m/s that hits one at rest.
#[track_caller]
fn assert_is_textbook(harness: &Harness, e: f64, [m1, m2]: [f64; 2]) {
    let [v1, v2] = [(m1 - e * m2) / (m1 + m2), (1.0 + e) * m1 / (m1 + m2)];
    let along = |values: [f64; 2]| values.map(|value| format!("{value:.3}, 0.000"));
    assert_eq!(figures(harness, "v, m/s"), [along([1.0, v1]), along([0.0, v2])]);
    assert_eq!(figures(harness, "Σp, kg·m/s"), [along([m1; 2])]);
    assert_eq!(
        figures(harness, "Energy, J"),
        [[m1, m1 * v1 * v1 + m2 * v2 * v2].map(|twice| format!("{:.4}", twice / 2.0))]
    );
}

#[test]
fn the_collision_lessons_show_the_textbooks_numbers() {
    let mut harness = lesson("Elastic to inelastic");
    for (e, masses) in [
        (1.0, [0.2, 0.2]),
        (0.5, [0.2, 0.2]),
        (0.0, [0.2, 0.2]),
        (1.0, [0.6, 0.2]),
        (1.0, [0.2, 0.6]),
        (0.0, [0.6, 0.2]),
    ] {
        let start = harness.balls();
        harness.click_each(["Release", "Skip"]);
        assert_eq!(harness.balls(), start);
        harness.click("Next event ▶");
        assert_is_textbook(&harness, e, masses);
        harness.click("Next ▶");
    }
    assert!(harness.says("Tunnelling 1/2"));
}

#[test]
fn a_collision_can_be_set_up_by_hand_on_the_free_table() {
    let mut harness = Harness::open(Subject::FreeTable);
    let [first, second] = [dvec2(0.8, 0.4), dvec2(1.6, 0.4)];
    harness.click_each(["Physics", "Ideal"]);
    harness.enter("Rolling friction", "0");
    harness.click_each(["Table", "Clear the balls"]);
    let cue = harness.balls()["cue"].truncate();
    harness.drag(harness.on_table(cue), harness.on_table(first));
    harness.choose_tool("Add ball");
    harness.click_at(harness.on_table(second));
    harness.choose_tool("Velocity");
    harness.drag(harness.on_table(first), harness.on_table(first + dvec2(0.28, 0.001)));
    harness.click("Balls");
    harness.enter("Mass m", "0.5");
    harness.click("the 1");
    harness.enter("Mass m", "2");
    harness.click("Contacts");
    harness.enter("Ball bounce", "0.6");
    assert_is_textbook(&harness, 0.6, [0.5, 2.0]);
    harness.click("Release");
    harness.until("the rebound", |harness| harness.balls()["cue"].x < 0.7);
}

#[test]
fn events_are_stepped_through_both_ways_and_follow_a_change_of_constants() {
    let mut harness = lesson("Unequal masses");
    let gap =
        |harness: &mut Harness| harness.balls().values().map(|ball| ball.x).reduce(|first, second| second - first);
    harness.click("Next event ▶");
    assert!(
        (gap(&mut harness).unwrap() - 0.122).abs() < 1e-6 && harness.shows("line of centres") && harness.shows("#1")
    );
    harness.click("Next event ▶");
    assert!(!harness.balls().contains_key("2") && harness.offers("◀ Previous event"));
    harness.click("◀ Previous event");
    assert!(!harness.offers("◀ Previous event"));
    harness.enter("Ball bounce", "0.2");
    harness.frames(4);
    assert_is_textbook(&harness, 0.2, [0.6, 0.2]);
    assert!((gap(&mut harness).unwrap() - 0.122).abs() < 1e-6);
    harness.click("Balls");
    harness.enter("Mass m", "1");
    harness.click("Contacts");
    assert_is_textbook(&harness, 0.2, [1.0, 0.2]);
}

#[test]
fn a_shorter_step_ends_the_tunnelling() {
    let mut harness = lesson("Tunnelling");
    harness.until("the late contact", |harness| harness.says("late, "));
    harness.click("Next ▶");
    harness.until("the tunnel", |harness| harness.shows("tunnels through"));
    harness.enter("Step Δt", "0.1");
    harness.until("the true shot", |harness| harness.says("late: 0. Missed: 0."));
}

#[test]
fn each_lesson_and_drill_leads_to_the_next_and_its_words_stay_off_the_cloth() {
    let mut harness = lesson("Elastic to inelastic");
    harness.window().resolution.set(800.0, 600.0);
    for name in Drill::course() {
        harness.frames(4);
        let goal = crate::gui::words::named("goal", name);
        let top = harness.on_table(Drill::load(name).unwrap().scene.table.bed.map_or(dvec2(0.0, 9.0), |bed| bed.size));
        let words = harness.places(|text| text == goal)[0].1;
        assert!(words.max.y < top.y.max(140.0) || words.min.x > top.x, "{name}");
        assert_eq!(harness.offers("Next ▶"), name != "pinball");
        if name != "pinball" {
            harness.click("Next ▶");
        }
    }
}

#[test]
fn a_plot_has_axes_values_under_the_pointer_and_a_large_size() {
    let mut harness = lesson("Unequal masses");
    harness.click_each(["Plots", "Momentum along x"]);
    harness.move_to(harness.on_label("Zoom out") + vec2(10.0, 100.0));
    harness.frames(6);
    assert!(
        harness.says("all together: 0.600 kg·m/s") && harness.shows("Momentum along x, kg·m/s"),
        "{:?}",
        harness.texts()
    );
    harness.click("Larger");
    assert!(harness.on_label("Zoom in").x < 200.0);
    harness.press(bevy::prelude::KeyCode::Escape);
    assert!(harness.offers("Larger") && harness.offers("Paths, CSV…"));
}

#[test]
fn the_numbers_on_a_plots_axes_go_up_in_step_with_their_places() {
    let mut harness = lesson("Elastic to inelastic");
    harness.click_each(["Next ▶", "Next ▶", "Plots"]);
    for button in ["Speed", "Zoom in", "Zoom in", "Zoom in", "Energy", "Momentum along x", "Larger", "Zoom out"] {
        harness.click(button);
        harness.frames(3);
        let corner = harness.on_label("Zoom in") - vec2(40.0, 0.0);
        let in_plot = harness.painted().into_iter().filter(|(_, at)| at.cmpgt(corner).all());
        let numbers: Vec<_> = in_plot.filter_map(|(text, at)| Some((text.parse::<f32>().ok()?, at))).collect();
        let foot = numbers.iter().map(|(_, at)| at.y).fold(0.0, f32::max);
        let axes: (Vec<_>, Vec<_>) = numbers.into_iter().partition(|(_, at)| at.y > foot - 2.0);
        for (marks, along) in [(axes.0, Vec2::X), (axes.1, Vec2::NEG_Y)] {
            let slopes: Vec<_> =
                marks.windows(2).map(|two| (two[1].0 - two[0].0) / (two[1].1 - two[0].1).dot(along)).collect();
            let is_even = slopes.iter().all(|slope| *slope > 0.0 && (slope / slopes[0] - 1.0).abs() < 0.1);
            assert!(marks.len() >= 3 && is_even, "{button}: {marks:?}");
        }
    }
}

#[test]
fn balls_that_push_each_other_make_one_contact_and_a_short_list() {
    let scene = r#"{"physics": {"ball_restitution": 0}, "balls": [
     {"id": "cue", "position": [0.63, 0.55], "mass": 0.5, "velocity": [1.5, 0]}, {"id": 1, "position": [1.4, 0.5526]}]}"#;
    let harness = contacts_of(scene);
    assert!(harness.places(|text| text.contains("starts to roll")).len() < 8);
    assert!(harness.says("#2  2.268 s  the 1 hits a cushion") && harness.says("the cue ball stops"));
    // A rolling ball has two sevenths of its energy in its spin.
    let [all, spin] = ["Energy, J", "of it in spin"].map(|row| figures(&harness, row)[0][0].parse::<f64>().unwrap());
    assert!((spin / all - 2.0 / 7.0).abs() < 1e-3);
}

#[test]
fn a_zoom_does_not_follow_into_another_shot() {
    let mut harness = lesson("Unequal masses");
    let time_under_pointer = |harness: &mut Harness| {
        harness.move_to(harness.on_label("Larger") + vec2(0.0, 100.0));
        harness.frames(6);
        harness.texts().into_iter().find(|text| text.contains(" s\nthe 1")).unwrap().to_owned()
    };
    harness.click("Plots");
    let whole = time_under_pointer(&mut harness);
    harness.click("Zoom in");
    assert_ne!(time_under_pointer(&mut harness), whole);
    harness.click_each(["Next ▶", "Plots", "◀ Previous", "Plots"]);
    assert_eq!(time_under_pointer(&mut harness), whole);
}

#[test]
fn the_ball_that_moves_is_the_one_said_to_hit() {
    let scene =
        r#"{"balls": [{"id": "cue", "position": [0.6, 0.6]}, {"id": 2, "position": [1, 0.6], "velocity": [-1, 0]}]}"#;
    let harness = contacts_of(scene);
    assert!(harness.says("the 2 hits the cue ball") && !harness.says("the cue ball hits the 2"));
}

#[test]
fn the_fixed_steps_of_a_lesson_do_not_follow_to_the_free_table() {
    let mut harness = lesson("Tunnelling");
    harness.click_each(["Menu", "Practice", "Free table"]);
    assert!(harness.offers("Time step") && !harness.is_chosen("Time step"));
}

#[test]
fn stepping_through_a_games_last_shot_names_its_player() {
    let mut harness = position(
        r#"{"balls": [{"id": "cue", "position": [1, 0.6]}, {"id": 9, "position": [1.5, 0.6]}], "game": {"name": "9-ball"}}"#,
    );
    harness.shoot();
    assert!(harness.says("Player 2 to shoot"));
    harness.click_each(["Physics", "Contacts", "Last shot", "Next event ▶"]);
    assert!(harness.says("Replay: Player 1's shot"), "{:?}", harness.texts());
    harness.click("Done");
    assert!(harness.says("Player 2 to shoot") && harness.offers("Shoot"), "{:?}", harness.texts());
}

#[test]
fn the_cushion_lesson_shows_our_rebound_beside_the_filmed_one_and_follows_the_sliders() {
    let mut harness = lesson("What a cushion does");
    harness.click("Next ▶");
    assert!(harness.shows("Filmed") && harness.shows("65%") && harness.shows("27°"), "{:?}", harness.texts());
    let kept = |harness: &Harness| {
        let row = harness.places(|text| text == "Speed kept")[0].1.center().y;
        let mut cells = harness.places(|text| text.ends_with('%'));
        cells.retain(|(_, cell)| (cell.center().y - row).abs() < 6.0);
        let ours = cells.into_iter().min_by(|a, b| a.1.min.x.total_cmp(&b.1.min.x)).unwrap().0;
        ours.trim_end_matches('%').parse::<u32>().unwrap()
    };
    let usual = kept(&harness);
    harness.enter("Cushion drag", "0");
    assert!(usual.abs_diff(65) <= 8 && kept(&harness) > usual + 1, "{usual} {}", kept(&harness));
}
