//! A position of the player's own, and pictures.

use bevy::prelude::*;
use ghostball_rules::{Group, Side};
use glam::{DVec2, dvec2};

use super::*;
use crate::gui::{
    coach::{Advice, Thoughts},
    table::Tabletop,
};

const DIAMOND: f64 = 0.3175;

fn tray(harness: &mut Harness, ball: &str) -> Vec2 {
    let label = format!("the {ball}");
    harness
        .buttons()
        .into_iter()
        .find(|(text, _)| *text == label)
        .unwrap_or_else(|| panic!("{:?}", harness.texts()))
        .1
        .center()
}

fn at(harness: &mut Harness, ball: &str) -> Option<DVec2> {
    harness.balls().get(ball).map(|position| (position.truncate() / DIAMOND * 1e6).round() / 1e6)
}

/// The 1 is straight in, and the player has solids.
fn set_up() -> Harness {
    let mut harness = Harness::open(Subject::Menu);
    harness.click_each(["Practice", "Set up a position", "Clear the balls"]);
    for (ball, spot) in
        [("1", dvec2(7.05, 2.95)), ("8", dvec2(1.0, 3.0)), ("11", dvec2(4.0, 1.0)), ("cue ball", dvec2(6.0, 2.0))]
    {
        let from = tray(&mut harness, ball);
        harness.drag(from, harness.on_table(spot * DIAMOND));
    }
    harness.click("You: solids");
    harness
}

#[test]
fn balls_come_from_the_tray_snap_move_and_leave_and_all_of_it_outlasts_a_restart() {
    let mut harness = set_up();
    assert_eq!((harness.balls().len(), at(&mut harness, "1")), (4, Some(dvec2(7.0, 3.0))));
    harness.click("the 5");
    harness.click_at(harness.on_table(dvec2(2.0, 1.0) * DIAMOND));
    harness.drag(harness.on_table(dvec2(2.0, 1.0) * DIAMOND), harness.on_table(dvec2(3.0, 0.0) * DIAMOND));
    assert_eq!(at(&mut harness, "5"), Some(dvec2(3.0, 0.09)));
    harness.drag(harness.on_table(dvec2(4.0, 1.0) * DIAMOND), harness.on_table(dvec2(2.0, -0.5) * DIAMOND));
    assert_eq!(at(&mut harness, "11"), None);
    harness.click("Undo");

    let (balls, mut harness) = (harness.balls(), harness.restart());
    harness.click_each(["Practice", "Free table"]);
    assert!(harness.balls() == balls && harness.says("solids") && !harness.offers("Wall"));
}

#[test]
fn the_coach_gives_directions_that_allow_for_a_real_table() {
    let mut harness = set_up();
    harness.click("Ask the coach");
    harness.until("the advice", |harness| harness.says("table lengths"));
    assert!(harness.says("Hit the 1 full") || harness.says("of the 1"), "{:?}", harness.texts());
    assert!(harness.says("Point the cue at diamond") && harness.says("Tip: "));
    assert!(harness.app.world().resource::<Advice>().hint.as_ref().unwrap().planning.player.doubt > 0.0);
    harness.click("Search");
    harness.until("the search", |harness| harness.says("The coach tried"));
    let (hint, search) = (harness.app.world().resource::<Advice>(), harness.app.world().resource::<Thoughts>());
    assert_eq!(hint.hint.as_ref().unwrap().chosen(), search.shown.as_ref().unwrap().chosen());
    assert!(harness.saved_games().is_empty());
}

#[test]
fn it_is_played_out_with_its_group_and_its_shooter() {
    let mut harness = set_up();
    harness.click_each(["Opponent shoots", "Play it out against"]);
    let start = harness.record().start.clone();
    assert_eq!((start.shooter, start.standing(Side::First).group), (Side::Second, Some(Group::Solids)));
    harness.until("the opponent's shot", |harness| !harness.record().turns.is_empty());
}

#[test]
fn it_becomes_a_drill_that_is_kept_once_with_its_scores() {
    let mut harness = set_up();
    harness.click("Practise ten times");
    harness.until("the drill", |harness| harness.says("0 of 0"));
    for _ in 0..10 {
        harness.wait_for("Shoot");
        harness.ask(crate::gui::intent::Aiming::MoveTip(dvec2(0.0, -0.25)));
        harness.enter("Aim", "45");
        harness.shoot();
        harness.until("the verdict", |harness| harness.offers("Next try") || harness.offers("Again"));
        harness.offers("Next try").then(|| harness.click("Next try"));
    }
    assert!(harness.says("My position: 10 out of 10"), "{:?}", harness.texts());

    let mut harness = harness.restart();
    harness.click_each(["Practice", "Set up a position", "Practise ten times"]);
    harness.until("the drill", |harness| harness.says("0 of 0"));
    harness.click("All drills");
    harness.until("its scores", |harness| harness.says("Best: 10 out of 10"));
    assert_eq!(std::fs::read_dir(harness.file("drills")).unwrap().count(), 1);
}

#[test]
fn a_scene_with_a_game_opens_under_its_rules() {
    let scene = scene::parse("test", 1, EASY_POT, &default()).unwrap();
    let mut harness = Harness::open(Subject::Layout(Box::new(scene), "test".into()));
    assert!(
        harness.says("8-ball  ·  Player 1 to shoot  ·  solids") && harness.offers("Ask the coach"),
        "{:?}",
        harness.texts()
    );
    harness.enter("Aim", "191");
    harness.shoot();
    harness.until("the ruling", |harness| harness.says("Foul"));
    assert!(harness.says("Player 2 to shoot  ·  stripes"), "{:?}", harness.texts());
    harness.click("Undo");
    assert!(harness.says("Player 1 to shoot") && !harness.says("Foul"));
}

#[test]
fn a_photo_becomes_a_layout_of_its_own_and_a_file_that_is_none_says_so() {
    let mut harness = Harness::open(Subject::FreeTable);
    std::fs::write(harness.file("bad.JPG"), "no picture").unwrap();
    harness.drop_file(harness.file("bad.JPG"));
    harness.until("the refusal", |harness| harness.says("bad"));

    image::RgbImage::new(1600, 1000).save(harness.file("table.png")).unwrap();
    harness.drop_file(harness.file("table.png"));
    harness.wait_for("Next: the balls");
    harness.click("Next: the balls");
    [vec2(500.0, 450.0), vec2(700.0, 300.0), vec2(702.0, 300.0)].into_iter().for_each(|place| harness.click_at(place));
    harness.click("Done");
    harness.wait_for("Ask the coach");
    let scene = harness.app.world().resource::<Tabletop>().scene.clone();
    assert_eq!(scene.ids, ["cue", "1", "2"]);
    assert!(scene.balls[1].position.distance(scene.balls[2].position) >= 2.0 * scene.table.ball_radius);
    harness.until("its file", |harness| harness.file("layouts/Photo.json").exists());
}

#[test]
fn one_press_saves_a_position_a_diagram_or_a_clip() {
    let mut harness = position(EASY_POT);
    assert!(!harness.has_tool("Clip"));
    harness.shoot();
    for tool in ["Picture", "Shot diagram", "Clip"] {
        let saved = |harness: &Harness| {
            crate::platform::files::list(&harness.file("pictures"))
                .into_iter()
                .filter(|(_, file)| file.extension().is_some())
                .count()
        };
        let before = saved(&harness);
        harness.click(tool);
        harness.until(tool, |harness| saved(harness) > before && harness.says("ghostball-20"));
    }
    let endings = |ending| crate::formats::folder::files_in(&harness.file("pictures"), ending).len();
    assert_eq!(["png", "gif"].map(endings), [2, 1]);
}

#[test]
fn a_rematch_from_a_position_starts_from_it_again() {
    let mut harness = position(EASY_POT);
    let balls = harness.balls();
    harness.play_until("the end", |harness| harness.offers("Rematch"));
    harness.click("Rematch");
    harness.wait_for("Shoot");
    assert!(harness.record().turns.is_empty() && harness.balls() == balls);
}
