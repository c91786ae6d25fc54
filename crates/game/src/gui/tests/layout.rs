//! Which controls there are, and where.

use bevy::prelude::*;
use ghostball_rules::Named;
use glam::{DVec2, dvec2};

use super::*;
use crate::{gui::table::Tabletop, play::Race};

const OPEN_TABLE: &str = r#"{"balls": [{"id": "cue", "position": [0.9, 0.6]}, {"id": 1, "position": [1.9, 0.9]},
 {"id": 2, "position": [1.8, 0.3]}, {"id": 8, "position": [2.0, 0.6]}, {"id": 9, "position": [0.4, 1.0]}]}"#;

fn cloth(harness: &Harness) -> Rect {
    let size = harness.app.world().resource::<Tabletop>().scene.table.bed.unwrap().size;
    Rect::from_corners(harness.on_table(DVec2::ZERO), harness.on_table(size))
}

/// No text but a side panel's is over the cloth, over another, or out of the window.
fn assert_is_tidy(harness: &mut Harness, has_panel: bool) {
    let window = Rect::from_corners(Vec2::ZERO, harness.window().size());
    let top = harness.places(|text| text == "Close").first().map_or(f32::MAX, |(_, close)| close.min.y - 8.0);
    let is_in_panel = |place: &Rect| has_panel && place.min.x < (0.39 * window.width()).min(330.0) && place.min.y > top;
    let mut places = harness.places(|text| !text.is_empty());
    // The reply to a hint's safety is tagged on the cloth.
    places.retain(|(text, place)| !is_in_panel(place) && !text.starts_with("Opponent's best reply: "));
    for (n, (text, place)) in places.iter().enumerate() {
        assert!(cloth(harness).intersect(*place).is_empty(), "{window:?}: `{text}` is over the cloth");
        assert!(window.union(*place) == window, "{window:?}: `{text}` is cut off");
        let under = places[..n].iter().find(|(_, other)| !other.inflate(-1.5).intersect(*place).is_empty());
        assert_eq!(under, None, "{window:?}: `{text}` at {place:?}");
    }
}

#[test]
fn nothing_floats_over_the_cloth_or_over_anything_else() {
    for (width, height) in [(800.0, 600.0), (1090.0, 620.0), (1280.0, 720.0)] {
        for &game in GameKind::ALL {
            let mut harness =
                playing(Record { race: Race { to: 5.into(), wins: [2, 1], ..Race::default() }, ..rack(game, HUMANS) });
            harness.window().resolution.set(width, height);
            harness.enter("Power", "0.2");
            for has_panel in [false, true] {
                harness.frames(4);
                assert_is_tidy(&mut harness, has_panel);
                harness.shoot();
                harness.frames(90);
                assert_is_tidy(&mut harness, has_panel);
                harness.click_each(["Replay", "Pause"]);
                assert_is_tidy(&mut harness, has_panel);
                harness.click_each(["Done", "Undo", "Physics"]);
            }
        }
    }
}

#[test]
fn the_table_fills_the_window_and_keeps_its_place() {
    let mut harness = Harness::open_set("reduced_motion = true", game_from(OPEN_TABLE, [Seat::Human, CASUAL]));
    let aiming = cloth(&harness);
    assert!(aiming.width() > 0.75 * 1280.0, "{aiming:?}");
    harness.click("Shoot");
    assert_eq!(cloth(&harness), aiming);
}

#[test]
fn a_player_has_one_way_to_hurry_and_a_watcher_has_them_all() {
    let pace = |harness: &Harness| ["Skip", "Pause", "One shot", "Faster"].map(|label| harness.offers(label));
    let mut harness = Harness::open(game_from(OPEN_TABLE, [Seat::Human, CASUAL]));
    harness.click("Shoot");
    assert_eq!(pace(&harness), [true, false, false, false]);
    assert_eq!(pace(&Harness::open(game_from(OPEN_TABLE, [CASUAL; 2]))), [true; 4]);
}

#[test]
fn power_has_one_unit_and_numbers_are_for_practice_and_the_lab() {
    let units = |harness: &Harness| [harness.says("%"), harness.says("m/s"), harness.shows("Aim")];
    let mut harness = Harness::open_set("", game_from(OPEN_TABLE, HUMANS));
    assert_eq!(units(&harness), [true, false, false]);
    harness.click("Physics");
    assert_eq!(units(&harness), [false, true, true]);
    assert_eq!(units(&Harness::open_set("", Subject::FreeTable)), [false, true, true]);
}

#[test]
fn the_spin_ball_opens_large_and_a_click_on_the_table_only_closes_it() {
    let mut harness = position(OPEN_TABLE);
    let angle = harness.number("Aim");
    harness.click("Spin");
    let [ball, slope] = ["Where the tip hits the cue ball", "Drag to raise the cue"].map(|name| {
        harness
            .places(|text| text == name)
            .into_iter()
            .map(|(_, place)| place)
            .max_by_key(|place| place.height() as u32)
            .unwrap()
    });
    assert!(ball.width() >= 200.0);
    harness.click_at(ball.center() + vec2(-30.0, 20.0));
    assert!(harness.shows("Draw · Left side"));
    harness.click_at(slope.center());
    harness.click_at(harness.on_table(dvec2(0.3, 0.2)));
    assert!(!harness.offers("Done"));
    harness.click("Shoot");
    let stroke = harness.record().turns[0].shot().unwrap().stroke;
    assert!((stroke.side + 0.3).abs() < 0.01 && (stroke.top + 0.2).abs() < 0.01, "{stroke:?}");
    assert!(stroke.angle == angle && (25.0..40.0).contains(&stroke.elevation), "{stroke:?}");
}

#[test]
fn an_ais_candidates_are_labelled_apart_and_only_for_a_watcher() {
    let labels = |seats| {
        let mut harness =
            Harness::open(game_from(&OPEN_TABLE.replace("]}]}", r#"]}], "game": {"group": "solids"}}"#), seats));
        harness.until("the cue", |harness| {
            matches!(harness.app.world().resource::<Tabletop>().activity, crate::gui::table::Activity::Cueing { .. })
        });
        harness.frames(3);
        let balls: Vec<_> = harness.balls().values().map(|ball| harness.on_table(ball.truncate())).collect();
        let labels = harness.places(|text| text.contains(" · ") && text.contains('%'));
        for (n, (text, place)) in labels.iter().enumerate() {
            assert!(!text.contains('①') && !balls.iter().any(|&ball| place.contains(ball)), "{text}");
            assert!(labels[..n].iter().all(|(_, other)| other.intersect(*place).is_empty()), "{text}");
        }
        labels.len()
    };
    let club = Seat::Ai(Level::Club);
    assert!(labels([club; 2]) > 1);
    assert_eq!(labels([club, Seat::Human]), 0);
}

#[test]
fn the_menu_has_a_line_on_each_opponent_and_sets_the_yardstick_apart() {
    let mut harness = Harness::open(Subject::Menu);
    harness.click("Play the computer");
    assert!(harness.says("Give it one chance") && harness.says("Not a level"));
    harness.click_each(["Test robot", "Start"]);
    assert_eq!(harness.record().seats()[1], Seat::Ai(Level::Greedy));
}

#[test]
fn no_line_of_the_status_is_left_out_for_want_of_room() {
    for (width, height) in [(800.0, 600.0), (1090.0, 620.0), (1280.0, 720.0)] {
        let mut harness = playing(rack(GameKind::Snooker, HUMANS));
        harness.window().resolution.set(width, height);
        harness.enter("Power", "0.2");
        harness.shoot();
        harness.wait_for("2  *");
        harness.click("2  *");
        harness.wait_for("Shoot");
        harness.click("Hint");
        harness.until("the search", |harness| !harness.says("The coach is thinking"));
        harness.frames(2);
        for line in ["Player 1 to", "15 reds", "Hint: ", "passed the shot back"] {
            assert!(harness.says(line), "no `{line}` at {width}: {:?}", harness.texts());
        }
        assert_is_tidy(&mut harness, false);
    }
}

#[test]
fn on_a_phone_no_message_reaches_down_to_the_side_pocket() {
    let close = r#"{"balls": [{"id": "cue", "position": [1.0, 0.6]}, {"id": 1, "position": [1.059, 0.6]},
     {"id": 9, "position": [2.0, 1.0]}], "game": {"name": "9-ball"}}"#;
    let check = |harness: &Harness| {
        let pocket = harness.on_table(dvec2(1.27, 1.27 + 0.05));
        let over_it = |(_, place): &&(&str, Rect)| (place.min.x..place.max.x).contains(&pocket.x);
        for (text, place) in harness.places(|text| !text.is_empty()).iter().filter(over_it) {
            assert!(place.max.y < pocket.y || place.min.y > 300.0, "`{text}` at {place:?} is over {pocket}");
        }
    };
    for size in [[844.0, 390.0], [667.0, 375.0]] {
        let mut harness = position(close);
        harness.use_touch_screen(size);
        harness.touch(&[harness.on_table(dvec2(2.0, 0.6))]);
        harness.until("the warning", |harness| harness.says("or raise the cue"));
        check(&harness);
        harness.tap("Shoot");
        harness.until("the ruling", |harness| harness.says("pushed it") && harness.says("in hand"));
        check(&harness);
        harness.wait_for("Shoot");
        harness.tap("Hint");
        harness.until("the hint", |harness| harness.says("Hint: "));
        check(&harness);
    }
}

#[test]
fn a_page_opens_with_its_main_button_ready() {
    let mut harness = Harness::open(Subject::Menu);
    harness.press(KeyCode::Tab);
    harness.click("Practice");
    harness.press(KeyCode::Enter);
    harness.frames(4);
    assert!(harness.offers("Set up"));
    harness.click("Help");
    assert!(harness.says("Refine the aim") && !harness.says("Pocket your group"));
}

#[test]
fn words_fit_the_view_and_the_position() {
    assert!(playing(rack(GameKind::Snooker, HUMANS)).has_tool("Next ball"));
    let mut harness = position(OPEN_TABLE);
    harness.click_each(["Next pot", "Hint"]);
    harness.until("the hint", |harness| harness.says("Hint: "));
    let names_a_corner = |harness: &Harness| harness.says(" right") || harness.says(" left") || harness.says(" side");
    assert!(names_a_corner(&harness));
    harness.click("View: *");
    assert!(harness.says("Hint: ") && !names_a_corner(&harness), "{:?}", harness.texts());
}

#[test]
fn a_click_where_a_button_has_just_been_is_no_aim() {
    let mut harness = position(OPEN_TABLE);
    harness.click("Shoot");
    let skip = harness.on_label("Skip");
    harness.press(KeyCode::Space);
    harness.press(KeyCode::Space);
    harness.click("Next *");
    let angle = harness.number("Aim");
    harness.click_at(skip - Vec2::X * 500.0);
    assert_eq!(harness.number("Aim"), angle);
}
