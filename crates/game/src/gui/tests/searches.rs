//! The search made visible, and the director's camera.

use bevy::prelude::*;
use glam::DVec2;

use super::*;
use crate::{
    ai::{self, Computer},
    gui::{
        coach::{Source, Thoughts},
        game::Game,
        table::{Pace, Tabletop},
        ui::Pointed,
        view::{Uncovered, Vantage, Viewpoint},
    },
    play::{Match, Player},
};

const OPEN_TABLE: &str = r#"{"balls": [{"id": "cue", "position": [1.5, 0.6]}, {"id": 1, "position": [2.2, 0.95]},
 {"id": 2, "position": [2.1, 0.3]}, {"id": 8, "position": [1.0, 0.2]}, {"id": 9, "position": [0.4, 1.0]}],
 "game": {"group": "solids"}}"#;
const CLUB: Seat = Seat::Ai(Level::Club);

fn has_tags(harness: &Harness) -> bool {
    !harness.places(|text| text.starts_with("the ") && text.ends_with('%')).is_empty()
}

/// The room of the map that is drawn under this caption.
fn map(harness: &mut Harness, caption: &str) -> Rect {
    let drawn = |harness: &Harness| {
        harness.places(|text| text == caption).into_iter().map(|(_, place)| place).find(|place| place.height() > 50.0)
    };
    harness.until("the map", |harness| drawn(harness).is_some());
    drawn(harness).unwrap()
}

fn thoughts(harness: &Harness) -> &Thoughts {
    harness.app.world().resource()
}

#[test]
fn one_shot_stops_with_the_next_candidates_drawn() {
    let mut harness = Harness::open(game_from(OPEN_TABLE, [CLUB; 2]));
    harness.click("One shot");
    harness.until("the pause", |harness| harness.offers("Resume"));
    harness.until("the candidates", |harness| has_tags(harness));
    harness.frames(100);
    assert!(has_tags(&harness) && harness.record().turns.len() == 1);

    let drawn = thoughts(&harness).shown.as_ref().unwrap().chosen().shot.stroke;
    harness.click("One shot");
    harness.until("the next shot", |harness| harness.record().turns.len() == 2);
    assert_eq!(harness.record().turns[1].intended, Some(drawn));
}

#[test]
fn skip_in_a_pause_plays_one_turn_at_once() {
    let mut harness = Harness::open(game_from(OPEN_TABLE, [CLUB; 2]));
    harness.click("One shot");
    harness.until("the pause", |harness| harness.offers("Resume") && has_tags(harness));
    harness.click("Skip");
    harness.frames(40);
    assert!(harness.record().turns.len() == 2 && harness.offers("Resume") && !harness.is_rolling());
}

#[test]
fn the_panel_explains_each_candidate_and_pointing_at_the_map_draws_that_shot() {
    let mut harness = Harness::open(game_from(OPEN_TABLE, [CLUB; 2]));
    harness.click_each(["Pause", "Search"]);
    let close_up = map(&mut harness, "Close-up");
    for words in ["Club 1 tried ", "Potting the ", " power · ", "The chosen shot", "Chosen: ", "Ranks lower"] {
        assert!(harness.says(words), "no `{words}` among {:?}", harness.texts());
    }
    let chosen = *thoughts(&harness).shown.as_ref().unwrap().chosen();
    let height = crate::gui::aim::Aim::of(chosen.shot.stroke).power() as f32 * close_up.height();
    let mut pots_at = |across: f32| {
        harness.move_to(vec2(close_up.min.x + across * close_up.width(), close_up.max.y - height));
        harness.frames(2);
        assert!(harness.says("struck perfectly") && !has_tags(&harness));
        let (_, trajectory) = harness.app.world().resource::<Pointed>().0.as_ref().unwrap();
        let ball = trajectory.paths.iter().position(|path| path.id == chosen.pot.unwrap().0.name()).unwrap();
        trajectory.exit(ball).is_some()
    };
    assert_eq!([pots_at(0.5), pots_at(0.02)], [true, false]);
}

#[test]
fn a_human_may_take_a_shot_from_the_map_and_it_is_marked_as_coached() {
    let mut harness = position(OPEN_TABLE);
    harness.press(KeyCode::F4);
    let all_round = map(&mut harness, "Every aim, with the chosen spin");
    let chosen = thoughts(&harness).shown.as_ref().unwrap().chosen().shot.stroke;
    assert!(harness.says("The coach tried") && has_tags(&harness));
    harness.click_at(all_round.center() + Vec2::X * all_round.width() / 4.0);
    assert!((harness.number("Aim") - (chosen.angle + 90.0).rem_euclid(360.0)).abs() < 1.5);
    harness.click_at(harness.on_label("Chosen: "));
    harness.shoot();
    let turn = &harness.record().turns[0];
    assert!(turn.coached && turn.shot().unwrap().stroke == chosen);
}

/// A club player's first shot, with so wild a stroke that it misses.
fn wild() -> Record {
    let Subject::Game(record) = game_from(OPEN_TABLE, [CLUB; 2]) else { unreachable!() };
    let settings = ai::Settings { noise: Some(12.0), safety: Some(-1.0), ..default() };
    Record::new(record.start.clone(), record.seats().map(|seat| Player { settings, ..seat.into() }), 2)
}

#[test]
fn a_miss_shows_its_plan_beside_its_path_until_the_next_shot() {
    let mut harness = playing(wild());
    harness.until("the miss", |harness| harness.shows("Planned"));
    assert!(harness.says("° off line") && harness.record().turns.iter().all(|turn| !turn.made_pot()));
    harness.until("the next candidates", |harness| !harness.shows("Planned"));
    assert_eq!(harness.record().turns.len(), 1);
}

#[test]
fn a_replay_shows_the_candidates_and_says_when_they_are_not_the_games() {
    let mut play = Match::new(wild());
    play.let_play(play.record().computer_on(play.state().shooter).unwrap());
    let mut another = Match::new(wild());
    another.let_play(Computer { budget: 0.3, ..Computer::new(Level::Club) });
    for (play, source) in [(play, Source::Ai), (another, Source::Afterthought)] {
        let mut harness = Harness::open(Subject::Replay(Box::new(play.record().clone())));
        harness.click_each(["Pause", "Search"]);
        harness.until("the candidates", |harness| has_tags(harness));
        assert!(thoughts(&harness).shown.as_ref().unwrap().source == source);
        assert_eq!(harness.says("The game itself had another search"), source == Source::Afterthought);
    }
}

#[test]
fn the_director_never_loses_the_cue_ball_or_its_target() {
    for (game, hurry) in [(GameKind::NineBall, 0), (GameKind::EightBall, 2), (GameKind::Snooker, 1)] {
        let mut harness = Harness::open_set("", Subject::Game(Box::new(rack(game, [CASUAL; 2]))));
        harness.click_each(["View: *", "View: *"]);
        (0..hurry).for_each(|_| harness.click("Faster"));
        let mut close_frames = 0;
        harness.until("ten turns", |harness| {
            let (balls, world) = (harness.balls(), harness.app.world());
            let (game, room) = (world.resource::<Game>(), world.resource::<Uncovered>().0.inflate(4.0));
            let target = game.shot_in_play().and_then(|(_, pot)| pot).map(|(ball, _)| ball.name());
            // A cut to the pocket is only of the ball that drops there.
            let is_cut = world.resource::<Viewpoint>().vantage != Vantage::End;
            for name in ["cue"].into_iter().chain(target).filter(|_| harness.is_rolling() && !is_cut) {
                let place = balls.get(name).map(|ball| harness.on_table(ball.truncate()));
                assert!(
                    place.is_none_or(|place| room.contains(place)),
                    "the {name} at {place:?} in turn {}",
                    game.shown()
                );
            }
            let size = world.resource::<Tabletop>().scene.table.bed.unwrap().size;
            let lens = world.resource::<crate::gui::view::Lens>();
            let [near, far] = [DVec2::ZERO, size * DVec2::X].map(|corner| lens.to_screen(corner.extend(0.0)));
            close_frames += usize::from(near.zip(far).is_none_or(|(near, far)| (near.y - far.y).abs() > 20.0));
            game.shown() >= 10 || game.state().is_over()
        });
        assert!(close_frames > 20, "{game} was seen only from above");
    }
}

#[test]
fn the_director_cuts_to_a_long_pot_and_shows_it_again_slowly_and_the_game_goes_on() {
    let long = r#"{"balls": [{"id": "cue", "position": [0.15, 0.25]}, {"id": 1, "position": [1.1, 0.6]},
{"id": 2, "position": [0.3, 1.0]}, {"id": 9, "position": [2.0, 0.1]}], "game": {"name": "9-ball"}}"#;
    let sure = Player::from(Computer { noise: Some(0.0), ..Computer::new(Level::Club) });
    let Subject::Game(record) = game_from(long, HUMANS) else { unreachable!() };
    let record = Record::new(record.start.clone(), [sure.clone(), sure], 1);
    let mut harness = Harness::open_set("", Subject::Game(Box::new(record)));
    harness.click_each(["View: *", "View: *"]);
    let mut takes = Vec::new();
    harness.until("the second shot", |harness| {
        let (ball, world) = (harness.balls().get("1").copied(), harness.app.world());
        let is_cut = world.resource::<Viewpoint>().vantage != Vantage::End;
        let is_slow = world.resource::<Tabletop>().replay.is_some() && world.resource::<Pace>().speed() == 0.5;
        let place = ball.filter(|_| is_cut).map(|ball| harness.on_table(ball.truncate()));
        assert!(place.is_none_or(|place| world.resource::<Uncovered>().0.contains(place)), "{place:?}");
        takes.push((is_cut, is_slow));
        harness.record().turns.len() == 2
    });
    takes.dedup();
    assert!(
        takes.starts_with(&[(false, false), (true, false), (false, false)]) && takes.contains(&(true, true)),
        "{takes:?}"
    );
    assert_eq!(takes.last(), Some(&(false, false)));
}
