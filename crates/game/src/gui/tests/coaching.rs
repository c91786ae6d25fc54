//! Hints, the review, and trying a shot again.

use bevy::{input::mouse::MouseScrollUnit, prelude::*};
use ghostball_rules::{Area, Stage, State};

use super::*;
use crate::{
    ai::{Computer, Level},
    gui::{
        coach::Advice,
        intent::{Asking, Going},
    },
    play::Match,
};

#[test]
fn a_hint_sets_up_a_shot_which_is_marked_as_coached() {
    let mut harness = playing(rack(GameKind::NineBall, HUMANS));
    harness.shoot();
    harness.play_until("a shot to take", |harness| harness.offers("Shoot"));
    let angle = harness.number("Aim");
    harness.click("Hint");
    harness.until("the hint", |harness| harness.says("Hint: "));
    harness.frames(1);
    assert_ne!(harness.number("Aim"), angle);
    harness.shoot();
    let turns = &harness.record().turns;
    assert!(!turns[0].coached && turns[turns.len() - 1].coached);
}

#[test]
fn trying_a_shot_again_is_announced_and_closing_it_returns_to_the_game() {
    let mut harness = playing(rack(GameKind::NineBall, HUMANS));
    harness.play_until("three turns", |harness| harness.record().turns.len() == 3 && harness.offers("Shoot"));
    let game = harness.record().clone();
    harness.click_each(["Coach", "Review the game"]);
    harness.wait_for("2. *");
    harness.click_each(["1. *", "Try again"]);
    let is_announced = harness.says("Trying again");
    harness.shoot();
    harness.click("Close");
    assert!(*harness.record() == game && is_announced && !harness.says("Trying again"));

    let mut harness = harness.restart();
    harness.wait_for("Continue*");
    harness.click("Continue*");
    harness.wait_for("Shoot");
    assert_eq!(harness.record().state(), game.state());
}

#[test]
fn a_hint_goes_when_the_aim_leaves_it() {
    let mut harness = position(EASY_POT);
    harness.click("Hint");
    harness.until("the hint", |harness| harness.says("Hint: "));
    harness.frames(4);
    assert!(harness.says("Hint: "));
    harness.press(KeyCode::ArrowLeft);
    assert!(!harness.says("Hint: "));
}

#[test]
fn a_hint_goes_when_the_physics_change() {
    let mut harness = position(EASY_POT);
    harness.click_each(["Physics", "Hint"]);
    harness.until("the hint", |harness| harness.says("Hint: "));
    harness.enter("Rolling friction", "0.1");
    assert!(!harness.says("Hint: "));
}

#[test]
fn the_cards_give_no_win_chance_beside_the_reviews() {
    let mut harness = after_a_blunder();
    harness.click_each(["Close", "Chance of winning"]);
    harness.until("the chances", |harness| harness.says("% to win"));
    harness.click("Review the game");
    harness.wait_for("1. *");
    assert!(!harness.says("% to win"));
}

/// The review of a game whose one shot was a scratch.
fn after_a_blunder() -> Harness {
    let mut harness = position(EASY_POT);
    harness.enter("Aim", "46.3");
    harness.shoot();
    harness.click_each(["Coach", "Review the game"]);
    harness.wait_for("1. *");
    harness.click("1. *");
    harness
}

#[test]
fn the_reviews_list_holds_still_while_puzzles_and_new_shots_arrive_and_a_shot_is_picked() {
    for is_phone in [false, true] {
        let mut harness = position(EASY_POT);
        harness.enter("Aim", "90");
        harness.shoot();
        is_phone.then(|| harness.use_touch_screen([844.0, 390.0]));
        let press = if is_phone { Harness::tap } else { Harness::click };
        press(&mut harness, "Coach");
        press(&mut harness, "Review the game");
        harness.until("the list", |harness| harness.offers("1. *"));
        harness.frames(1);
        let place = harness.on_label("1. ").y;
        harness.wait_for("Solve 1 mistake as a puzzle");
        assert_eq!(harness.on_label("1. ").y, place);
        press(&mut harness, "Shoot");
        harness.wait_for("Add the new shots");
        assert_eq!(harness.on_label("1. ").y, place);
        press(&mut harness, "1. *");
        harness.wait_for("Try again");
        assert_eq!(harness.on_label("1. ").y, place);
    }
}

#[test]
fn the_review_names_each_shot_and_has_the_win_chance_that_the_card_had() {
    let mut harness = Harness::open(game_from(EASY_POT, [Seat::Human, Seat::Ai(Level::Pro)]));
    harness.click_each(["Coach", "Chance of winning"]);
    harness.until("the chances", |harness| harness.says("% to win"));
    let mut cards = harness.places(|text| text.contains("% to win"));
    cards.sort_by(|a, b| a.1.min.x.total_cmp(&b.1.min.x));
    let on_the_card = cards[0].0.split(' ').find(|word| word.ends_with('%')).unwrap().to_owned();
    harness.enter("Aim", "46.3");
    harness.shoot();
    harness.click("Review the game");
    harness.wait_for("1. *");
    harness.click("1. *");
    assert!(harness.says("1. You fouled"), "{:?}", harness.texts());
    assert!(harness.says(&format!("Your win chance: {on_the_card} →")), "{on_the_card} in {:?}", harness.texts());
}

#[test]
fn a_hint_draws_the_order_of_the_run_with_no_guide_and_keeps_it_while_the_power_changes() {
    let scene = r#"{"balls": [{"id": "cue", "position": [1.9, 0.6]}, {"id": 1, "position": [2.3, 1.0]},
     {"id": 2, "position": [2.2, 0.25]}, {"id": 8, "position": [1.3, 0.25]}, {"id": 9, "position": [0.4, 1.0]}],
     "game": {"group": "solids"}}"#;
    let mut harness = Harness::open_set("guide = \"none\"", game_from(scene, HUMANS));
    harness.wait_for_tool("Hint");
    harness.click("Hint");
    harness.until("the plan", |harness| harness.shows("2nd · key ball") && harness.shows("3rd"));
    harness.frames(2);
    harness.press(KeyCode::ArrowUp);
    assert!(harness.shows("3rd") && !harness.says("Hint: "), "{:?}", harness.texts());
    harness.click("Next pot");
    harness.click_at(harness.on_table(glam::DVec2::new(0.5, 0.5)));
    assert!(!harness.shows("3rd"));
}

#[test]
fn the_hint_the_search_and_the_review_give_one_shot() {
    let mut harness = position(EASY_POT);
    harness.click("Hint");
    harness.until("the hint", |harness| harness.says("Hint: "));
    let stroke = |harness: &mut Harness| {
        harness.frames(1);
        harness.app.world().resource::<crate::gui::aim::Aim>().stroke
    };
    let hinted = stroke(&mut harness);
    harness.press(KeyCode::F4);
    harness.until("the search", |harness| harness.says("Chosen: "));
    let searched = harness.app.world().resource::<crate::gui::coach::Thoughts>().shown.as_ref().unwrap().chosen().shot;
    assert_eq!(searched.stroke, hinted);

    let mut harness = after_a_blunder();
    harness.click("Show the better shot");
    harness.until("the hint", |harness| harness.says("Hint: "));
    assert_eq!(stroke(&mut harness), hinted);
}

#[test]
fn the_better_shot_gives_way_to_a_retry_which_gets_a_verdict() {
    let mut harness = after_a_blunder();
    harness.click("Show the better shot");
    harness.until("the hint", |harness| harness.says("Hint: "));
    harness.frames(1);
    assert!(harness.number("Aim") != 46.3);
    harness.click("Try again");
    assert!(!harness.says("Hint: ") && harness.number("Aim") == 46.3);
    harness.click_each(["Next pot", "Shoot", "Skip"]);
    harness.until("the verdict", |harness| harness.says("This try: "));
}

#[test]
fn the_review_says_what_came_of_a_pot_and_goes_with_its_game() {
    let mut harness = position(EASY_POT);
    harness.click("Hint");
    harness.until("the hint", |harness| harness.says("Hint: "));
    harness.shoot();
    harness.wait_for("Review the game");
    harness.click("Review the game");
    harness.wait_for("1. *");
    assert!(harness.says("1. Player 1 potted the 8"), "{:?}", harness.texts());
    harness.click("Rematch");
    assert!(!harness.offers("Close"));
}

#[test]
fn another_games_review_opens_at_its_first_shot() {
    let mut harness = playing(rack(GameKind::NineBall, HUMANS));
    for seed in [1, 2] {
        let mut play = Match::new(Record::new(State::new(GameKind::Snooker, seed), HUMANS, seed));
        for _ in 0..24 {
            play.let_play(Computer { budget: 0.05, ..Computer::new(Level::Beginner) });
        }
        harness.ask(Going::Open(Subject::Game(Box::new(play.record().clone()))));
        harness.frames(4);
        harness.ask(Asking::Review);
        harness.wait_for("1. *");
        let row = |harness: &Harness| harness.places(|text| text.starts_with("1. "))[0].1.center();
        let (first, note) = (row(&harness), harness.places(|text| text.starts_with("Pick a shot"))[0].1);
        harness.move_to(first);
        harness.scroll(MouseScrollUnit::Line, Vec2::NEG_Y * 30.0);
        harness.frames(30);
        assert!(first.y > note.max.y && row(&harness).y < first.y - 20.0, "{seed}: {first} to {}", row(&harness));
    }
}

#[test]
fn missing_an_easy_pot_is_never_graded_best_however_little_it_costs() {
    let scene = r#"{"balls": [{"id": "cue", "position": [1.95, 0.52]}, {"id": 1, "position": [2.2, 0.3]},
     {"id": 2, "position": [0.3, 0.04]}, {"id": 3, "position": [0.36, 0.04]}, {"id": 4, "position": [0.42, 0.04]},
     {"id": 9, "position": [0.48, 0.04]}], "game": {"name": "9-ball"}}"#;
    let mut harness = position(scene);
    harness.click("Next pot");
    let angle = harness.number("Aim") + 1.7;
    harness.enter("Aim", &angle.to_string());
    harness.enter("Power", "0.7");
    harness.shoot();
    harness.click_each(["Coach", "Review the game"]);
    harness.wait_for("1. *");
    assert!(
        harness.says("missed the 1") && !harness.says(": Best") && !harness.says(": Good"),
        "{:?}",
        harness.texts()
    );
    harness.click("1. *");
    assert!(harness.says("Aimed too far left for the 1."), "{:?}", harness.texts());
}

#[test]
fn the_heat_map_can_be_seen_however_few_spots_are_good() {
    for seed in [4, 5, 7] {
        let mut harness = playing(Record::new(State::new(GameKind::Blackball, seed), HUMANS, seed));
        harness.enter("Power", "7");
        harness.shoot();
        let state = State { stage: Stage::Shot, ball_in_hand: Some(Area::Baulk), ..harness.record().state().clone() };
        let size = state.table.size();
        let mut harness = playing(Record::new(state, HUMANS, seed));
        harness.click_each(["Coach", "Good spots for ball in hand"]);
        harness.until("the map", |harness| harness.app.world().resource::<Advice>().heat.answer().is_some());
        let cloth = Rect::from_corners(harness.on_table(glam::DVec2::ZERO), harness.on_table(size));
        let corners = harness.marked_corners(cloth);
        let cell = harness.app.world().resource::<Advice>().heat.answer().unwrap().cell;
        let least_width = harness.on_table(glam::DVec2::X * 0.46 * cell).distance(harness.on_table(glam::DVec2::ZERO));
        assert!(corners >= 4 * 20 && least_width >= 2.0, "{seed}: {corners} {least_width}");
    }
}

#[test]
fn the_heat_map_is_not_drawn_over_the_cue_ball() {
    let mut harness =
        position(r#"{"game": {"name": "9-ball", "ball_in_hand": true}, "balls": [{"id": 9, "position": [0.3, 0.3]}]}"#);
    let cue = harness.balls()["cue"].truncate();
    harness.drag(harness.on_table(cue), harness.on_table(glam::DVec2::splat(0.45)));
    harness.click_each(["Coach", "Good spots for ball in hand"]);
    harness.until("the map", |harness| harness.app.world().resource::<Advice>().heat.answer().is_some());
    let [over, around] = [0.015, 0.1].map(|reach| {
        let [from, to] = [-reach, reach].map(|offset| harness.on_table(glam::DVec2::splat(0.45 + offset)));
        harness.marked_corners(Rect::from_corners(from, to))
    });
    assert!(over == 0 && around > 0, "{over} over it, and {around} around it");
    assert!(harness.says("Good spot  "));
}

#[test]
fn a_retrys_verdict_stays_while_the_opponent_answers() {
    let mut harness = Harness::open(game_from(EASY_POT, [Seat::Human, CASUAL]));
    harness.enter("Aim", "90");
    harness.shoot();
    harness.click_each(["Coach", "Review the game"]);
    harness.wait_for("1. *");
    harness.click_each(["1. *", "Try again"]);
    harness.shoot();
    harness.until("the answer", |harness| harness.record().turns.len() > 1 && !harness.is_rolling());
    harness.until("the verdict", |harness| harness.says("This try: "));
}
