//! Playing, replaying and reviewing games.

use bevy::prelude::*;
use ghostball_physics::Physics;
use ghostball_rules::{Action, Named, Shot, Side};

use super::*;
use crate::play::{Match, Race};

/// Plays the next shot at its own pace, and holds the entities to its trajectory in every frame.
fn follow_shot(harness: &mut Harness) {
    let turn = harness.record().turns.len();
    if harness.record().has_human() {
        // It is held back while the last ruling is read.
        harness.wait_for("Shoot");
        harness.click_each(["Next *", "Shoot"]);
    }
    harness.until("the stroke", |harness| {
        harness.record().turns.len() > turn && harness.app.world().resource::<Physics>().is_moving()
    });
    let record = harness.record().clone();
    let (trajectory, after) = (record.turns[turn].trajectory.as_ref().unwrap(), &record.turns[turn].after);
    let place = format!("{}, turn {turn} by {}", after.game(), record.author(&record.turns[turn]));
    let mut frames = 0;
    while let physics = harness.app.world().resource::<Physics>()
        && physics.is_moving()
    {
        let (time, balls) = (physics.clock(), harness.balls());
        for (index, path) in trajectory.paths.iter().enumerate() {
            let is_in_play = trajectory.exit(index).is_none_or(|(at, _)| at > time);
            let filmed = is_in_play.then(|| path.at(time).position_at(time));
            let shown = balls.get(&path.id).copied();
            let agree = shown.zip(filmed).map_or(shown == filmed, |(shown, filmed)| shown.distance(filmed) < 1e-9);
            assert!(agree, "{place}: {} is at {shown:?} and not {filmed:?} after {time} s", path.id);
        }
        harness.frames(1);
        frames += 1;
    }
    assert!(frames > 3, "{place}");
    harness.frames(2);
    let balls = harness.balls();
    for (ball, spot) in after.layout.iter() {
        assert_eq!(balls[ball.name()].truncate(), spot, "{place}: {}", ball.name());
    }
}

#[test]
fn the_balls_on_screen_follow_the_record_in_every_game_for_every_player() {
    for &game in GameKind::ALL {
        for seat in [Seat::Human, CASUAL] {
            for breaker in Side::BOTH {
                let mut record = rack(game, [seat; 2]);
                record.session.start = record.start.new_game(1, breaker);
                let mut harness = playing(record);
                follow_shot(&mut harness);
                harness.until("a shot to take", |harness| {
                    if harness.offers("1  *") {
                        harness.click("1  *");
                    }
                    harness.record().state().awaits_shot()
                });
                follow_shot(&mut harness);
            }
        }
    }
}

fn play_to_the_end(game: &str, set_up: fn(&mut Harness)) {
    let mut harness = Harness::open(Subject::Menu);
    harness.click_each(["Play the computer", game, "Club"]);
    set_up(&mut harness);
    harness.click("Start");
    harness.play_until("the end", |harness| harness.offers("Rematch"));

    let record = harness.record().clone();
    assert!(record.state().is_over() && record.shots().any(|turn| record.is_humans(turn)));
    assert!(harness.says(" win") || harness.says("Drawn"), "{:?}", harness.texts());
    let mut harness = harness.restart();
    harness.click("Saved games");
    harness.wait_for("Replay");
    harness.click("Replay");
    harness.wait_for("Done");
    assert_eq!(harness.record().state(), record.state());
}

#[test]
fn a_finished_game_is_reviewed_from_the_list() {
    let mut harness = position(EASY_POT);
    harness.play_until("the end", |harness| harness.offers("Rematch"));
    let mut harness = harness.restart();
    harness.click("Saved games");
    harness.wait_for("Review");
    harness.click("Review");
    harness.wait_for("1. *");
}

#[test]
fn eight_ball_is_played_to_its_end() {
    play_to_the_end("8-ball", |_| ());
}

#[test]
fn nine_ball_is_played_to_its_end() {
    play_to_the_end("9-ball", |_| ());
}

#[test]
fn chinese_eight_ball_is_played_to_its_end() {
    play_to_the_end("Chinese eight-ball", |_| ());
}

#[test]
fn blackball_is_played_to_its_end() {
    play_to_the_end("Blackball", |_| ());
}

#[test]
fn ten_ball_is_played_to_its_end() {
    play_to_the_end("10-ball", |_| ());
}

#[test]
fn straight_pool_is_played_to_its_end() {
    play_to_the_end("Straight pool", |harness| harness.enter("Points", "20"));
}

#[test]
fn snooker_is_played_to_its_end() {
    play_to_the_end("Snooker", |_| ());
}

#[test]
fn one_pocket_is_played_to_its_end() {
    play_to_the_end("One-pocket", |_| ());
}

#[test]
fn six_red_is_played_to_its_end() {
    play_to_the_end("Six-red snooker", |_| ());
}

#[test]
fn three_cushion_is_played_to_its_end() {
    play_to_the_end("Three-cushion", |harness| harness.enter("Innings", "4"));
}

/// Three-cushion, where a weak shot always passes the turn: the human's, and then the AI's.
fn after_a_shot_each() -> Harness {
    let race = Race { to: 5.into(), wins: [2, 0], ..Race::default() };
    let mut harness = playing(Record { race, ..rack(GameKind::ThreeCushion, [Seat::Human, CASUAL]) });
    harness.shoot();
    harness.play_until("the AI's reply", |harness| harness.offers("Shoot"));
    harness
}

#[test]
fn playing_from_an_ais_shot_keeps_the_seats_and_the_score() {
    let mut harness = after_a_shot_each();
    harness.click_each(["Replay", "Play from here"]);
    let record = harness.record();
    assert_eq!((record.seats(), record.race.wins), ([Seat::Human, CASUAL], [2, 0]));
}

#[test]
fn taking_over_a_side_does_not_take_credit_for_its_shots() {
    let mut play = Match::new(rack(GameKind::ThreeCushion, [CASUAL, Seat::Ai(Level::Beginner)]));
    let (stroke, place) = (ghostball_physics::Stroke::new(180.0, 0.2), Some(play.state().default_place()));
    let foul = Action::Shoot(Shot { stroke, place, ..default() });
    play.act(foul, &default()).unwrap();
    let mut harness = playing(play.record().clone());
    harness.click_each(["Pause", "Players", "Take over from Casual"]);
    assert!(harness.says("Casual hit no ball") && !harness.says("You hit"), "{:?}", harness.texts());
    harness.click("Replay");
    assert!(harness.says("Replay: Casual"), "{:?}", harness.texts());
}

#[test]
fn a_side_can_be_handed_back_on_its_own_turn() {
    let mut harness = playing(rack(GameKind::NineBall, [Seat::Human, CASUAL]));
    harness.click_each(["Players", "Hand your side to the computer"]);
    assert!(!harness.record().has_human() && !harness.offers("Shoot"));
}

#[test]
fn back_from_help_returns_to_where_it_was_opened() {
    let mut harness = playing(rack(GameKind::EightBall, HUMANS));
    harness.click_each(["Help", "← Back"]);
    assert!(harness.offers("Shoot"));
    harness.click_each(["Menu", "Rules and controls", "← Back"]);
    assert!(harness.offers("Quit"));
    harness.press(KeyCode::F1);
    harness.press(KeyCode::Escape);
    assert!(harness.offers("Quit"));
}

#[test]
fn the_break_that_the_window_offers_is_no_foul() {
    for &game in GameKind::ALL.iter().filter(|game| game.rules().has_pack()) {
        let mut harness = playing(rack(game, HUMANS));
        harness.shoot();
        let reasons = &harness.record().turns[0].reasons;
        assert!(reasons.iter().all(|reason| reason.foul().is_none()), "{game}: {reasons:?}");
    }
}

#[test]
fn a_card_shows_every_ball_that_its_player_has_to_pot() {
    let mut harness = playing(rack(GameKind::TenBall, HUMANS));
    let painted = harness.painted();
    for number in 1..=10 {
        assert_eq!(painted.iter().filter(|(text, at)| *text == number.to_string() && at.y < 60.0).count(), 2);
    }
}
