//! No shot is played, and nothing is changed, by a touch that was meant for something else.

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
    window::{WindowFocused, WindowOccluded},
};
use glam::dvec2;

use super::*;
use crate::gui::{aim::Aim, intent::Going, states::Screen};

const PHONE: [f32; 2] = [844.0, 390.0];
const AIMING: &str = r#"{"balls": [{"id": "cue", "position": [1.5, 0.6]}, {"id": 8, "position": [2.3, 0.6]}]}"#;

fn on_phone(subject: Subject) -> Harness {
    let mut harness = Harness::open_set("reduced_motion = true", subject);
    harness.use_touch_screen(PHONE);
    harness
}

#[test]
fn a_drag_from_anywhere_near_the_ball_in_hand_moves_it() {
    let crowded = r#"{"balls": [{"id": "cue", "position": [1.2, 0.6]}, {"id": 8, "position": [1.27, 0.6]},
        {"id": 1, "position": [1.2, 0.67]}, {"id": 9, "position": [1.13, 0.6]}], "game": {"ball_in_hand": true}}"#;
    for subject in [Subject::Game(Box::new(rack(GameKind::Snooker, HUMANS))), game_from(crowded, HUMANS)] {
        for (way, miss) in (0..8).flat_map(|way| [(way, 9.0), (way, 18.0)]) {
            let mut harness = on_phone(subject.clone());
            let before = harness.balls()["cue"];
            let start = harness.on_table(before.truncate()) + Rot2::degrees(45.0 * way as f32) * vec2(miss, 0.0);
            harness.touch(&[0.0, 25.0, 50.0].map(|along| start + along * vec2(-1.0, 0.6)));
            assert!(harness.record().turns.is_empty() && harness.balls()["cue"] != before, "{way} {miss}");
        }
    }
}

type Interruption = fn(&mut Harness);

const LOST_WINDOW: [Interruption; 2] = [
    |harness| harness.send(WindowFocused { window: harness.window, focused: false }),
    |harness| harness.send(WindowOccluded { window: harness.window, occluded: true }),
];

#[test]
fn a_pull_that_is_interrupted_is_called_off_and_the_next_touch_starts_afresh() {
    let cancel: Interruption = |harness| harness.send_touch(TouchPhase::Canceled, Vec2::ZERO);
    for (kind, interrupt) in [cancel].into_iter().chain(LOST_WINDOW).enumerate() {
        let mut harness = on_phone(game_from(AIMING, HUMANS));
        let before = harness.app.world().resource::<Aim>().stroke;
        let [grip, back, aside] = [(1.3, 0.6), (0.9, 0.6), (1.0, 1.1)].map(|(x, y)| harness.on_table(dvec2(x, y)));
        harness.send_touch(TouchPhase::Started, grip);
        [grip.midpoint(back), back].into_iter().for_each(|point| harness.send_touch(TouchPhase::Moved, point));
        interrupt(&mut harness);
        harness.frames(4);
        let aim = harness.app.world().resource::<Aim>();
        assert_eq!((aim.grip, aim.stroke), (None, before), "{kind}");
        harness.touch(&[0.0, 30.0, 60.0].map(|along| aside - Vec2::X * along));
        assert!(harness.record().turns.is_empty(), "{kind}");
        harness.tap("Shoot");
        assert_eq!(harness.record().turns.len(), 1, "{kind}");
    }
}

#[test]
fn a_mouse_that_is_let_go_after_the_window_was_lost_neither_shoots_nor_builds() {
    for (interrupt, tool) in LOST_WINDOW.into_iter().flat_map(|lost| [(lost, None), (lost, Some("Add ball"))]) {
        let mut harness = Harness::open(Subject::FreeTable);
        tool.into_iter().for_each(|tool| harness.choose_tool(tool));
        let before = harness.balls();
        let [grip, back] = [0.15, 0.4].map(|metres| harness.on_table(before["cue"].truncate() - dvec2(metres, 0.0)));
        harness.pull(grip, back);
        interrupt(&mut harness);
        harness.set_button(ButtonState::Released);
        harness.frames(10);
        assert_eq!(harness.balls(), before, "{tool:?}");
    }
}

#[test]
fn a_swipe_that_starts_on_a_number_only_scrolls() {
    for way in [vec2(0.0, -1.0), vec2(1.0, 0.0)] {
        let mut harness = on_phone(Subject::Menu);
        harness.tap("Two players");
        while harness.on_field("Games to win").y * harness.zoom() > 290.0 {
            harness.touch(&[290.0, 270.0, 250.0, 250.0, 250.0, 250.0, 250.0].map(|y| vec2(36.0, y)));
            harness.frames(40);
        }
        let start = harness.on_field("Games to win") * harness.zoom();
        harness.touch(&[0.0, 20.0, 40.0, 60.0].map(|along| start + along * way));
        assert_eq!(harness.number("Games to win"), 1.0);
        let moved = start.y - harness.on_field("Games to win").y * harness.zoom();
        assert_eq!(moved > 20.0, way.y < 0.0, "{moved}");
    }
}

#[test]
fn a_slider_takes_a_tap_or_a_drag_along_it_and_lets_a_swipe_scroll() {
    for (way, is_changed) in [(vec2(0.0, -1.0), false), (vec2(1.0, 0.0), true), (Vec2::ZERO, true)] {
        let mut harness = on_phone(Subject::FreeTable);
        harness.tap("Physics");
        let start = harness.on_slider("Rolling friction") * harness.zoom();
        harness.touch(&[0.0, 20.0, 40.0, 60.0].map(|along| start + along * way));
        assert_eq!(harness.offers("Physics (changed)"), is_changed, "{way} {start}");
    }
}

#[test]
fn a_tap_on_the_reviews_graph_picks_a_shot() {
    let mut harness = position(EASY_POT);
    harness.enter("Aim", "90");
    (0..3).for_each(|_| harness.shoot());
    harness.click_each(["Coach", "Review the game"]);
    harness.wait_for("1. *");
    harness.use_touch_screen(PHONE);
    let graph = (harness.on_label("Player 1's chance") + vec2(30.0, 45.0)) * harness.zoom();
    harness.touch(&[graph]);
    assert!(harness.offers("Try again"), "{:?}", harness.texts());
}

#[test]
fn a_tap_on_a_scrolled_page_lands_and_leaves_it_scrolled() {
    let mut harness = on_phone(Subject::Menu);
    harness.ask(Going::TurnTo(Screen::Settings));
    harness.frames(8);
    (0..3).for_each(|_| harness.touch(&[350.0, 200.0, 50.0, 50.0, 50.0, 50.0].map(|y| vec2(340.0, y))));
    harness.frames(40);
    let place = harness.on_label("Label every ball");
    let finger = place * harness.zoom();
    harness.send_touch(TouchPhase::Started, finger);
    harness.frames(4);
    assert_eq!(harness.on_label("Label every ball"), place);
    harness.send_touch(TouchPhase::Ended, finger);
    harness.frames(20);
    assert!(harness.is_chosen("Label every ball") && harness.on_label("Label every ball") == place);
}

#[test]
fn a_mouse_that_misses_the_ball_in_hand_on_the_cues_side_plays_no_shot() {
    for miss in [15.0, 22.0, 30.0, 38.0] {
        let mut harness = playing(rack(GameKind::EightBall, HUMANS));
        let cue = harness.balls()["cue"].truncate();
        let start = harness.on_table(cue) - Vec2::X * miss;
        harness.drag(start, start - Vec2::X * 100.0);
        assert!(harness.record().turns.is_empty(), "{miss}");
    }
}

#[test]
fn a_click_on_the_table_that_ends_the_typing_leaves_the_aim() {
    let mut harness = position(AIMING);
    harness.click("Physics");
    harness.click_at(harness.on_field("Sliding friction"));
    harness.type_text("0.3");
    harness.click_at(harness.on_table(dvec2(0.5, 1.0)));
    assert_eq!([harness.number("Sliding friction"), harness.number("Aim")], [0.3, 0.0]);
}

#[test]
fn an_interrupted_touch_on_the_gauge_or_the_wheel_changes_nothing() {
    for control in ["Power: drag", "Fine aim"] {
        let mut harness = on_phone(game_from(AIMING, HUMANS));
        let stroke = |harness: &Harness| harness.app.world().resource::<Aim>().stroke;
        let (before, start) = (stroke(&harness), harness.on_label(control) * harness.zoom());
        harness.send_touch(TouchPhase::Started, start);
        [20.0, 40.0, 60.0].into_iter().for_each(|up| harness.send_touch(TouchPhase::Moved, start - Vec2::Y * up));
        assert_ne!(stroke(&harness), before);
        harness.send_touch(TouchPhase::Canceled, start);
        harness.frames(4);
        assert_eq!(stroke(&harness), before);
    }
}

#[test]
fn a_tap_just_wide_of_a_ball_aims_at_it_and_a_cut_or_a_kick_stays_as_tapped() {
    for (aside, is_snapped) in
        [([0.0, 6.0], false), ([0.0, 15.0], true), ([0.0, 30.0], false), ([14.0, 3.0], false), ([0.0, 12.0], false)]
    {
        let mut harness = on_phone(game_from(&AIMING.replace("]}]}", r#"]}], "game": {"group": "solids"}}"#), HUMANS));
        harness.touch(&[harness.on_table(dvec2(2.3, 0.6)) - Vec2::from(aside)]);
        assert_eq!(harness.app.world().resource::<Aim>().stroke.angle == 0.0, is_snapped, "{aside:?}");
    }
}

#[test]
fn a_short_drag_aims_finely_and_a_long_one_or_one_on_the_line_follows_the_finger() {
    let drags = [
        ([2.3, 0.92], [2.3, 0.98], 0.1..0.5),
        ([2.3, 0.62], [2.3, 0.68], 4.0..4.6),
        ([2.3, 0.75], [2.3, 1.0], 26.0..27.0),
        ([1.2, 1.0], [1.5, 1.1], 89.0..91.0),
        ([1.0, 0.9], [0.6, 1.1], 0.0..1.0),
    ];
    for (from, to, turn) in drags {
        let mut harness = on_phone(game_from(&AIMING.replace("]}]}", r#"]}], "game": {"group": "solids"}}"#), HUMANS));
        harness.touch(&[harness.on_table(dvec2(2.3, 0.6))]);
        harness.frames(20);
        harness
            .touch(&[0.0, 0.5, 1.0, 1.0].map(|share| harness.on_table(glam::DVec2::from(from).lerp(to.into(), share))));
        let angle = harness.app.world().resource::<Aim>().stroke.angle;
        assert!(turn.contains(&angle.min(360.0 - angle)), "{to:?}: {angle}");
    }
}

#[test]
fn the_second_of_two_taps_on_a_menus_button_does_not_reach_the_table() {
    let mut harness = on_phone(Subject::Menu);
    harness.tap("Two players");
    let start = harness.places(|text| text == "Start")[0].1.center() * harness.zoom();
    harness.touch(&[start]);
    harness.frames(8);
    let before = harness.app.world().resource::<Aim>().stroke;
    harness.touch(&[start + vec2(6.0, -6.0)]);
    assert_eq!(harness.app.world().resource::<Aim>().stroke, before);
    harness.frames(200);
    harness.touch(&[start]);
    assert_ne!(harness.app.world().resource::<Aim>().stroke, before);
}

#[test]
fn a_tap_on_the_magnifier_leaves_the_aim() {
    let mut harness = on_phone(Subject::Game(Box::new(rack(GameKind::Snooker, HUMANS))));
    let pink = harness.balls()["pink"].truncate();
    harness.touch(&[harness.on_table(pink)]);
    harness.frames(4);
    let before = harness.app.world().resource::<Aim>().stroke;
    let glass = harness.on_label("Magnifier") * harness.zoom();
    harness.touch(&[glass]);
    assert_eq!(harness.app.world().resource::<Aim>().stroke, before);
}

#[test]
fn the_magnifier_never_covers_the_cue() {
    for (x, y) in [(3.0, 1.4), (3.0, 0.4), (0.6, 1.4), (0.6, 0.4)] {
        // A ball lies in each of the other corners.
        let corners =
            [(0.2, 0.2), (0.2, 1.6), (3.3, 0.2), (3.3, 1.6)].into_iter().zip(["green", "brown", "blue", "pink"]);
        let others = corners.filter(|((a, b), _)| dvec2(a - x, b - y).length() > 1.0);
        let others =
            String::from_iter(others.map(|((a, b), id)| format!(r#", {{"id": "{id}", "position": [{a}, {b}]}}"#)));
        let balls =
            format!(r#"{{"id": "cue", "position": [{x}, {y}]}}, {{"id": "yellow", "position": [1.8, {y}]}}{others}"#);
        let mut harness = on_phone(game_from(
            &format!(r#"{{"table": "snooker", "game": {{"name": "snooker"}}, "balls": [{balls}]}}"#),
            HUMANS,
        ));
        harness.touch(&[harness.on_table(dvec2(1.8, y))]);
        assert!(harness.shows("Magnifier"));
        let [grip, back] = [0.3, 0.55].map(|metres| harness.on_table(dvec2(x + metres * (x - 1.8_f64).signum(), y)));
        harness.touch(&[grip, grip.midpoint(back), back]);
        assert_eq!(harness.record().turns.len(), 1, "{x} {y}");
    }
}

#[test]
fn the_magnifier_leaves_the_balls_and_pockets_in_view_where_it_can() {
    let balls = r#"{"id": "cue", "position": [1.78, 0.8]}, {"id": "yellow", "position": [1.78, 0.4]},
        {"id": "green", "position": [0.3, 0.3]}, {"id": "brown", "position": [3.3, 0.3]}, {"id": "blue", "position": [3.3, 1.5]}"#;
    let scene = format!(r#"{{"table": "snooker", "game": {{"name": "snooker"}}, "balls": [{balls}]}}"#);
    let mut harness = on_phone(game_from(&scene, HUMANS));
    harness.tap("Hint");
    harness.until("the hint", |harness| harness.says("Hint: "));
    harness.frames(200);
    let (zoom, balls) = (harness.zoom(), harness.balls());
    let glass = harness.places(|text| text == "Magnifier")[0].1;
    let pockets = harness.record().start.table.table().pockets.iter().map(|pocket| pocket.center);
    let mut sights = balls.values().map(|ball| ball.truncate()).chain(pockets);
    assert!(sights.all(|spot| !glass.inflate(10.0).contains(harness.on_table(spot) / zoom)));
}

#[test]
fn a_tap_in_the_d_or_behind_the_line_places_the_ball_in_hand_and_one_beyond_aims() {
    for (game, spot) in [(GameKind::Snooker, dvec2(0.6, 1.08)), (GameKind::EightBall, dvec2(0.3, 1.0))] {
        let mut harness = on_phone(Subject::Game(Box::new(rack(game, HUMANS))));
        harness.touch(&[harness.on_table(spot)]);
        harness.touch(&[harness.on_table(spot + dvec2(1.0, 0.0))]);
        let angle = harness.app.world().resource::<Aim>().stroke.angle;
        assert!(harness.balls()["cue"].truncate().distance(spot) < 0.005 && angle.min(360.0 - angle) < 0.5, "{game}");
    }
}

#[test]
fn a_row_of_the_review_takes_a_tap_beside_its_words() {
    let mut harness = position(EASY_POT);
    harness.click("Next pot");
    harness.shoot();
    harness.click_each(["Coach", "Review the game"]);
    harness.wait_for("1. *");
    harness.use_touch_screen(PHONE);
    let beside = vec2(harness.on_label("Close").x, harness.on_label("1. ").y) * harness.zoom();
    harness.touch(&[beside]);
    assert!(harness.offers("Try again"), "{:?}", harness.texts());
}

#[test]
fn a_tap_for_skip_that_comes_too_late_leaves_the_aim() {
    let mut harness = on_phone(game_from(EASY_POT, HUMANS));
    harness.touch(&[harness.on_table(dvec2(0.3, 0.3))]);
    harness.tap("Shoot");
    let skip = harness.on_label("Skip") * harness.zoom();
    harness.wait_for("Shoot");
    let before = harness.app.world().resource::<Aim>().stroke;
    harness.touch(&[skip]);
    assert_eq!(harness.app.world().resource::<Aim>().stroke, before);
}

#[test]
fn a_tap_on_the_pocket_that_the_aim_has_called_says_that_it_is_now_fixed() {
    let mut harness = on_phone(game_from(EASY_POT, HUMANS));
    harness.tap("Next pot");
    harness.frames(200);
    for is_fixed in [true, false] {
        harness.touch(&[harness.on_table(dvec2(2.55, -0.01))]);
        assert!(harness.says("bottom right"));
        assert_eq!(harness.says("Pocket fixed"), is_fixed, "{:?}", harness.texts());
    }
}

#[test]
fn a_turn_does_not_open_on_a_double_hit() {
    let harness = position(
        r#"{"balls": [{"id": "cue", "position": [1, 0.6]}, {"id": 1, "position": [1.06, 0.6]},
            {"id": 2, "position": [1.4, 0.6]}, {"id": 3, "position": [1, 1.1]}, {"id": 8, "position": [2, 0.2]}]}"#,
    );
    assert!(!harness.says("twice") && (harness.number("Aim") - 90.0).abs() < 0.1);
}

#[test]
fn down_the_cue_a_pull_just_behind_the_ring_of_a_ball_in_hand_shoots() {
    let mut harness = on_phone(Subject::Game(Box::new(rack(GameKind::Snooker, HUMANS))));
    harness.tap("View*");
    harness.frames(120);
    let spot = harness.balls()["cue"].truncate();
    let ball = harness.on_table(spot);
    harness.touch(&[55.0, 90.0, 125.0].map(|down| ball + Vec2::Y * down));
    assert_eq!(harness.record().turns.len(), 1);
}

#[test]
fn a_ball_that_is_sent_nowhere_near_a_pocket_is_not_called_until_one_is_picked() {
    let mut harness = position(&AIMING.replace("]}]}", r#"]}], "game": {"group": "solids"}}"#));
    harness.enter("Aim", "0.1");
    assert!(harness.says("aim at a pot to call it"), "{:?}", harness.texts());
    harness.ask(crate::gui::intent::Aiming::NextPocket);
    harness.frames(4);
    assert!(harness.says("calling the 8") && harness.says("Pocket fixed"), "{:?}", harness.texts());
}
