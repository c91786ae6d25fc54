//! Phones held sideways, and tablets.

use bevy::prelude::*;
use glam::dvec2;

use super::*;
use crate::gui::aim::Aim;

const PHONE: [f32; 2] = [844.0, 390.0];
const SCREENS: [[f32; 2]; 5] = [[667.0, 375.0], PHONE, [1024.0, 768.0], [1180.0, 820.0], [768.0, 1024.0]];

fn held(screen: [f32; 2], subject: Subject) -> Harness {
    let mut harness = Harness::open_set("reduced_motion = true", subject);
    harness.use_touch_screen(screen);
    harness
}

/// Each button is within the window, clear of the others, and 40 pixels each way.
fn assert_fits_a_finger(harness: &mut Harness) {
    let (window, buttons) = (Rect::from_corners(Vec2::ZERO, harness.window().size()), harness.buttons());
    assert!(buttons.len() >= 4);
    for (n, (text, place)) in buttons.iter().enumerate() {
        let (is_inside, is_large) =
            (window.inflate(1.0).union(*place) == window.inflate(1.0), place.size().min_element() >= 39.0);
        assert!(is_inside && is_large, "{:?}: `{text}` is at {place:?}", window.max);
        let under = buttons[..n].iter().find(|(_, other)| !other.inflate(-1.5).intersect(*place).is_empty());
        assert_eq!(under, None, "{:?}: `{text}` is at {place:?}", window.max);
    }
}

#[test]
fn a_whole_game_is_played_by_touch_with_buttons_that_fit_a_finger() {
    for screen in SCREENS {
        let mut harness = held(screen, Subject::Game(Box::new(rack(GameKind::NineBall, HUMANS))));
        harness.until("the end", |harness| {
            let Some(label) = ["Rematch", "Shoot", "1  *", "Skip"].into_iter().find(|label| harness.offers(label))
            else {
                return false;
            };
            harness.frames(2);
            match label {
                "Rematch" => return true,
                "Shoot" => {
                    assert_fits_a_finger(harness);
                    harness.tap("Next *");
                    harness.tap("Shoot");
                }
                _ if harness.offers(label) => harness.tap(label),
                _ => {}
            }
            false
        });
        for label in ["See the table", "Replay"] {
            harness.tap(label);
            assert_fits_a_finger(&mut harness);
        }
        harness.tap("Done");
        assert!(harness.record().state().is_over());
    }
}

#[test]
fn a_finger_aims_finely_and_pulls_the_cue() {
    let mut harness = held(
        PHONE,
        game_from(r#"{"balls": [{"id": "cue", "position": [1.5, 0.6]}, {"id": 8, "position": [2.3, 0.2]}]}"#, HUMANS),
    );
    let angle = |harness: &Harness| harness.app.world().resource::<Aim>().stroke.angle;
    harness.touch(&[harness.on_table(dvec2(2.0, 1.1))]);
    let tapped = angle(&harness);
    assert!((tapped - 45.0).abs() < 1.0, "{tapped}");
    let wheel = harness.on_label("Fine aim") * harness.zoom();
    harness.touch(&[wheel - Vec2::Y * 50.0]);
    assert!((angle(&harness) - tapped - 0.05).abs() < 1e-9);
    harness.touch(&[0.0, 20.0, 40.0].map(|along| wheel + Vec2::Y * along));
    assert!((0.1..0.5).contains(&(tapped - angle(&harness))), "{}", angle(&harness));

    let [grip, back] = [0.15, 0.4].map(|metres| harness.on_table(dvec2(1.5 - metres, 0.6 - metres)));
    harness.touch(&[grip, back, grip]);
    assert!(harness.record().turns.is_empty());
    harness.touch(&[grip, grip.midpoint(back), back]);
    assert_eq!(harness.record().turns.len(), 1);
}

#[test]
fn the_first_swipe_scrolls_the_menu() {
    let mut harness = held(PHONE, Subject::Menu);
    let before = harness.on_label("Billiards with true physics").y;
    harness.touch(&[340.0, 300.0, 260.0].map(|y| vec2(140.0, y)));
    assert!(harness.on_label("Billiards with true physics").y < before - 30.0);
}

#[test]
fn a_phone_gives_the_reviews_shots_the_room_of_its_puzzles_once_it_is_scrolled() {
    let mut harness = position(EASY_POT);
    harness.enter("Aim", "90");
    (0..5).for_each(|_| harness.shoot());
    harness.click_each(["Coach", "Review the game"]);
    harness.wait_for("Solve *");
    harness.use_touch_screen(PHONE);
    let (button, zoom) = (harness.on_label("Solve "), harness.zoom());
    harness.touch(&[harness.on_label("Player 1's chance") * zoom]);
    harness.touch(&[0.0, 60.0, 120.0, 180.0].map(|up| (button - up * Vec2::Y) * zoom));
    assert!(harness.on_label("1. ").y < button.y, "{:?}", harness.texts());
}

#[test]
fn the_words_over_the_saved_games_are_level() {
    let mut harness = held(SCREENS[3], Subject::Menu);
    harness.tap("Saved games");
    let painted = harness.painted();
    let [back, open] = ["Back", "Open…"].map(|word| painted.iter().find(|(text, _)| text.ends_with(word)).unwrap().1.y);
    assert!((back - open).abs() < 2.0, "{back} {open}");
}

#[test]
fn the_help_opens_at_the_controls_for_touch() {
    let mut harness = held(SCREENS[3], Subject::FreeTable);
    harness.tap("Help");
    assert!(harness.says("Tap the table") && !harness.says("Click the table"));
}

#[test]
fn a_tablet_shows_all_of_a_new_games_choices_above_its_start() {
    let mut harness = held(SCREENS[3], Subject::Menu);
    harness.tap("Two players");
    let [physics, start] = ["My table", "Start"].map(|label| harness.places(|text| text.starts_with(label))[0].1);
    assert!(physics.max.y < start.min.y, "{physics:?} {start:?}");
}

#[test]
fn a_low_screen_opens_the_ladder_and_the_puzzles_with_what_matters_in_view() {
    let mut harness = held(PHONE, Subject::Menu);
    let pages = [
        ("Ladder and *", &["Your 8-ball rating", "Rusty", "Play Rusty"][..]),
        ("Puzzles", &["Your mistakes", "Next puzzle"]),
    ];
    for (page, texts) in pages {
        harness.tap(page);
        harness.frames(30);
        let (top, zoom) = (harness.on_label("Puzzles").y + 24.0, harness.zoom());
        for start in texts {
            let places = harness.places(|text| text.starts_with(start));
            let is_in_view = |(_, place): &(&str, Rect)| place.min.y > top && place.max.y * zoom < PHONE[1];
            assert!(places.iter().any(is_in_view), "{start}: {places:?}");
        }
    }
}

#[test]
fn a_nudge_moves_a_ball_in_hand_and_a_near_miss_of_shoot_keeps_the_aim() {
    let mut harness = held(PHONE, Subject::Game(Box::new(rack(GameKind::Snooker, HUMANS))));
    let angle = |harness: &Harness| harness.app.world().resource::<Aim>().stroke.angle;
    let (spot, aimed) = (harness.balls()["cue"].truncate(), angle(&harness));
    let ball = harness.on_table(spot);
    harness.touch(&[ball, ball - Vec2::Y * 4.0]);
    let moved = harness.balls()["cue"].truncate() - spot;
    assert!(moved.y > 0.01 && (angle(&harness) - aimed).abs() < 2.0, "{moved} {}", angle(&harness));

    let (aimed, shoot) = (angle(&harness), harness.places(|text| text == "Shoot")[0].1);
    let beside = vec2(shoot.min.x - 8.0, shoot.center().y) * harness.zoom();
    harness.touch(&[beside]);
    assert_eq!(angle(&harness), aimed);
}

#[test]
fn no_page_opens_where_the_menu_was_scrolled_to() {
    let mut harness = held(PHONE, Subject::Menu);
    harness.touch(&[340.0, 240.0, 140.0, 140.0, 140.0].map(|y| vec2(140.0, y)));
    harness.frames(60);
    harness.tap("Practice");
    harness.frames(60);
    assert!(harness.on_label("← Back").y > 20.0, "{}", harness.on_label("← Back"));
}
