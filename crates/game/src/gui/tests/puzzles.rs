//! Puzzles, built in and from the player's own mistakes, and the tips of a first game.

use bevy::prelude::*;
use glam::dvec2;

use super::*;
use crate::{
    formats::PUZZLES,
    gui::{
        aim::Aim,
        career::Career,
        game::Game,
        intent::{Aiming, Asking, Going, Intent},
    },
    play::Challenge,
    practice::puzzles::Puzzle,
};

fn open_puzzle(harness: &Harness) -> Puzzle {
    harness.app.world().resource::<Game>().solving.as_ref().unwrap().puzzle.clone()
}

/// Sets each stroke up as the controls would, and lets the aim make the call.
fn solve(harness: &mut Harness) {
    play_solution(harness, |shot| Aim::of(shot.stroke));
}

fn play_solution(harness: &mut Harness, aim: fn(&ghostball_rules::Shot) -> Aim) {
    for turn in open_puzzle(harness).solved().turns.iter() {
        harness.wait_for("Shoot");
        harness.ask(Aiming::Set(aim(turn.shot().unwrap())));
        harness.frames(4);
        harness.shoot();
    }
    harness.wait_for("Try again");
}

fn fail(harness: &mut Harness) {
    harness.enter("Power", "0.1");
    harness.shoot();
    harness.wait_for("Try again");
}

fn puzzle_rating(harness: &Harness) -> f64 {
    harness.app.world().resource::<Career>().puzzle_rating().value()
}

#[test]
fn puzzles_are_solved_and_failed_from_their_page_and_the_rating_is_kept() {
    let mut harness = Harness::open(Subject::Menu);
    harness.click_each(["Ladder and puzzles", "Puzzles", "Solve today's"]);
    let first = open_puzzle(&harness);
    assert!(harness.says("on the first try") && !harness.has_tool("Hint") && !harness.offers("Physics*"));
    // The date picks these puzzles, and a bank has to be called by hand.
    play_solution(&mut harness, Aim::of_shot);
    let rating = puzzle_rating(&harness);
    assert!(harness.says("Solved!") && harness.says(&format!("1000 → {rating}")) && rating > 1000.0);

    harness.click("Next puzzle");
    assert_ne!(open_puzzle(&harness), first);
    fail(&mut harness);
    let lowered = puzzle_rating(&harness);
    harness.frames(100);
    let trajectory = harness.record().turns[0].trajectory.clone().unwrap();
    assert_eq!(harness.balls().get("cue").copied(), trajectory.end(0), "a foul leaves the cue ball where it stopped");
    assert!(harness.says("Not solved") && harness.record().turns.len() == 1 && lowered < rating);
    harness.click("Try again");
    assert_eq!(harness.number("Power"), 0.1);
    play_solution(&mut harness, Aim::of_shot);
    assert!(harness.says("Solved") && harness.says("This try is not rated"), "{:?}", harness.texts());

    let mut harness = harness.restart();
    assert!(harness.offers("Play 8-ball*"));
    harness.click_each(["Ladder and puzzles", "Puzzles"]);
    assert!(harness.shows(&format!("{lowered}?")) && harness.says("2 of 1"), "{:?}", harness.texts());
}

#[test]
fn the_solution_of_every_puzzle_can_be_set_up_and_shot_and_counts_as_a_failure() {
    let mut harness = Harness::open_set("[physics]\nrolling_friction = 0.03", Subject::Menu);
    for puzzle in PUZZLES.iter() {
        harness.ask(Going::Open(Subject::Puzzle(Box::new(puzzle.clone()))));
        harness.frames(4);
        assert!(harness.on_label("You").x < harness.on_label("Opponent").x && !harness.has_tool("Next pot"));
        assert_eq!(harness.app.world().resource::<crate::gui::aim::Aim>().stroke.angle, 0.0);
        harness.click_each(["Solution", "Accept the loss"]);
        for _ in &puzzle.solution {
            assert!(harness.says("The solution is set up"), "{}: {:?}", puzzle.name, harness.texts());
            harness.shoot();
        }
        assert_eq!(harness.record().verdict(), Some(Ok(())), "{}", puzzle.name);
    }
    let career = harness.app.world().resource::<Career>();
    assert_eq!([career.tries.len(), career.unsolved(&PUZZLES).len()], [PUZZLES.len(); 2]);
}

#[test]
fn starting_again_or_leaving_halfway_is_a_failure_and_says_so() {
    let puzzle = PUZZLES.iter().find(|puzzle| puzzle.challenge == Challenge::Run(3)).unwrap();
    let mut harness = Harness::open(Subject::Puzzle(Box::new(puzzle.clone())));
    harness.ask(Asking::SetUp(*puzzle.solved().turns[0].shot().unwrap()));
    harness.frames(4);
    assert!(harness.says("A puzzle has no coach"));
    harness.ask(Aiming::Set(Aim::of(puzzle.solution[0])));
    harness.frames(4);
    harness.shoot();
    assert!(harness.says("Shot 2 of 3") && !harness.says("→"));
    harness.press(KeyCode::KeyZ);
    for tool in ["Restart", "Solution", "Next"] {
        harness.click(tool);
        assert!(harness.says("off your puzzle rating"), "{tool}");
        harness.click("Play on");
    }
    harness.click_each(["Menu", "Ladder and puzzles", "Puzzles"]);
    assert!(!harness.says("Your puzzle rating"));
    harness.click("Back to the puzzle");
    harness.until("the profile", |harness| {
        std::fs::read_to_string(harness.file("profile.json")).unwrap().contains("solved")
    });
    assert!(puzzle_rating(&harness.second_copy()) < 1000.0);
    harness.click_each(["Restart", "Accept the loss"]);
    assert!(harness.says("Shot 1 of 3") && harness.says(&format!("First try: 1000 → {}", puzzle_rating(&harness))));
}

#[test]
fn a_mistake_becomes_a_puzzle_after_the_review_and_waits_until_it_is_solved_unaided() {
    let mut harness = position(EASY_POT);
    harness.enter("Aim", "90");
    harness.shoot();
    harness.click_each(["Coach", "Review the game"]);
    harness.wait_for("Solve 1 mistake as a puzzle");
    let position = harness.record().start.layout.clone();
    harness.click("Solve 1 mistake as a puzzle");
    assert!(harness.has_tool("Next") && harness.says("Find the pot") && harness.record().start.layout == position);
    fail(&mut harness);
    assert!(harness.says("It will come back"));
    harness.click("Show the solution");
    harness.shoot();
    harness.wait_for("Try again");
    harness.click("Try again");
    solve(&mut harness);
    assert!(harness.says("It will come back"));

    let mut harness = harness.restart();
    harness.click_each(["Ladder and puzzles", "Puzzles"]);
    assert!(harness.says("1 to put right"));
    harness.click("Put one right");
    solve(&mut harness);
    assert!(harness.says("is put right") && puzzle_rating(&harness) == 1000.0);
    harness.click("Try again");
    fail(&mut harness);
    assert!(harness.says("solved it before") && !harness.says("put right"));
    harness.click_each(["Menu", "Ladder and puzzles", "Puzzles"]);
    assert!(harness.says("None is waiting") && !harness.offers("Put one right"));
}

#[test]
fn a_review_that_is_left_at_once_still_makes_its_puzzles() {
    for leaving in [Intent::from(Asking::CloseReview), Going::Open(Subject::Menu).into()] {
        let mut harness = position(EASY_POT);
        harness.enter("Aim", "90");
        harness.shoot();
        harness.click_each(["Coach", "Review the game"]);
        harness.until("the list", |harness| harness.offers("1. *"));
        harness.ask(leaving);
        harness.until("the puzzle", |harness| harness.app.world().resource::<Career>().mistakes.len() == 1);
    }
}

#[test]
fn the_review_says_when_a_mistake_makes_no_puzzle() {
    // The 8 cannot be potted from here, nor hidden, and missing it gives the opponent ball in hand.
    let mut harness = position(
        r#"{"balls": [{"id": "cue", "position": [0.1, 0.635]}, {"id": 8, "position": [2.511, 0.635]},
         {"id": 9, "position": [2.49, 0.05]}], "game": {"group": "solids"}}"#,
    );
    harness.enter("Aim", "90");
    harness.shoot();
    harness.click_each(["Coach", "Review the game"]);
    harness.until("the review", |harness| harness.says("fouled") && !harness.says("Making puzzles"));
    assert!(harness.says("makes no puzzle") && !harness.says("as a puzzle"), "{:?}", harness.texts());
}

#[test]
fn a_first_game_shows_each_tip_once() {
    let tips = |harness: &Harness| {
        ["Click where you want", "further is harder", "Ball in hand: drag", "For spin"].map(|tip| harness.says(tip))
    };
    let newcomer = r#"{"version": 1, "games": [], "tries": [], "mistakes": [], "taught": []}"#;
    let mut harness = Harness::open_with(&[("profile.json", newcomer)], game_from(EASY_POT, HUMANS));
    assert_eq!(tips(&harness), [true, false, false, false]);
    harness.click_at(harness.on_table(dvec2(1.9, 1.0)));
    assert_eq!(tips(&harness), [false, true, false, false]);
    harness.enter("Power", "0.2");
    harness.shoot();
    assert_eq!(tips(&harness), [false, false, true, false]);
    let cue = harness.balls()["cue"].truncate();
    harness.drag(harness.on_table(cue), harness.on_table(cue + dvec2(0.2, 0.1)));
    assert_eq!(tips(&harness), [false, false, false, true]);
    harness.type_key(KeyCode::KeyS, "s");
    assert_eq!(tips(&harness), [false; 4]);
    let harness = Harness::open_in(harness.quit(), game_from(EASY_POT, HUMANS));
    assert!(tips(&harness) == [false; 4] && harness.offers("Shoot"));
}

#[test]
fn a_tip_is_shown_even_where_it_has_no_clear_place() {
    let profile = r#"{"version": 1, "games": [], "tries": [], "mistakes": [], "taught": ["aim", "power"]}"#;
    for (width, height) in [(800.0, 600.0), (1280.0, 720.0), (1920.0, 1080.0)] {
        let files = [("profile.json", profile), ("settings.toml", "language = \"en\"\nreduced_motion = true")];
        let crowded = EASY_POT.replace("[0.3, 0.3]", "[2.2, 1.24]");
        let mut harness = Harness::open_with(&files, game_from(&crowded, HUMANS));
        harness.window().resolution.set(width, height);
        harness.frames(8);
        assert!(harness.says("For spin"), "{width}: {:?}", harness.texts());
    }
}

#[test]
fn a_puzzle_whose_solution_no_longer_works_is_solved_again() {
    let mut stale = PUZZLES.iter().find(|puzzle| puzzle.challenge == Challenge::Run(3)).unwrap().clone();
    stale.solution[1].angle += 25.0;
    let mut harness = Harness::open(Subject::Puzzle(Box::new(stale)));
    harness.ask(crate::gui::intent::Playing::ShowSolution);
    harness.until("the solution", |harness| harness.says("The solution is set up"));
    while !harness.record().is_over() {
        harness.wait_for("Shoot");
        harness.shoot();
    }
    assert_eq!(harness.record().verdict(), Some(Ok(())));
}
