//! Scored drills, the exam and the diamond systems.

use super::*;
use crate::{
    career::{Profile, Score},
    gui::{career::Career, game::Game},
    practice::{
        course::{EXAM, Progression},
        drills::Drill,
    },
};

fn drill(key: &str) -> Subject {
    Subject::Training(Box::new(Progression::built_in(key).unwrap().clone()), None)
}

fn profile(harness: &Harness) -> &Profile {
    harness.app.world().resource::<Career>()
}

/// Straight pots lie on the table's diagonal. A miss barely moves, since a firm one may fluke a scattered ball.
fn try_once(harness: &mut Harness, is_made: bool) {
    harness.wait_for("Shoot");
    harness.ask(crate::gui::intent::Aiming::MoveTip(glam::dvec2(0.0, -0.45)));
    harness.enter("Power", if is_made { "2.5" } else { "0.1" });
    harness.enter("Aim", if is_made { "26.565" } else { "200" });
    harness.shoot();
    harness.until("the verdict", |harness| harness.offers("Next try") || harness.offers("Next ▶"));
}

fn go_on(harness: &mut Harness, marks: &str) {
    for mark in marks.chars() {
        try_once(harness, mark == '+');
        harness.offers("Next try").then(|| harness.click("Next try"));
    }
}

#[test]
fn a_set_gets_harder_and_easier_goes_on_after_a_restart_and_is_scored_by_date() {
    let mut harness = Harness::open(Subject::Menu);
    harness.click_each(["Practice", "Drills and exam", "Straight pots", "Start"]);
    assert!(harness.says("Level 4 of 7") && !harness.offers("Physics"));
    go_on(&mut harness, "++-");
    assert!(harness.says("Level 5 of 7"), "{:?}", harness.texts());

    let mut harness = harness.restart();
    assert!(harness.says("Straight pots: 3 of 10 done"));
    harness.click_each(["Practice", "Drills and exam", "Go on (3 of 10 done)"]);
    go_on(&mut harness, "+++--+-");
    assert!(harness.says("Straight pots: 6 out of 10"), "{:?}", harness.texts());

    let mut harness = harness.restart();
    let [score] = &profile(&harness).scores_at("straight-pots")[..] else { panic!("not one score") };
    assert_eq!((score.points, score.day), (Some(6), crate::platform::local_time().date()));
    harness.click_each(["Practice", "Drills and exam", "Open Straight pots"]);
    assert!(harness.says("Level 4 of 7") && harness.saved_games().is_empty());
}

#[test]
fn two_windows_that_finish_one_set_keep_both_scores() {
    let mut first = Harness::open(drill("straight-pots"));
    go_on(&mut first, "---------");
    let mut first = first.restart();
    let mut second = first.second_copy();
    for harness in [&mut first, &mut second] {
        harness.click_each(["Practice", "Drills and exam", "Straight pots", "Go on *"]);
    }
    go_on(&mut first, "+");
    go_on(&mut second, "-");
    drop(second);
    let mut points =
        Vec::from_iter(profile(&first.restart()).scores_at("straight-pots").iter().map(|score| score.points));
    points.sort();
    assert_eq!(points, [Some(0), Some(2)]);
}

#[test]
fn show_me_sets_up_a_stroke_that_works_and_does_not_count() {
    let mut harness = Harness::open(drill("draw-shot"));
    harness.click("Show me");
    harness.until("the stroke", |harness| harness.app.world().resource::<crate::gui::aim::Aim>().stroke.top < 0.0);
    harness.shoot();
    harness.wait_for("Next try");
    assert!(harness.record().verdict() == Some(Ok(())) && profile(&harness).scores.is_empty());
}

#[test]
fn the_ghosts_rack_is_one_try_from_its_break_to_the_first_miss() {
    let mut harness = Harness::open(drill("ghost"));
    harness.enter("Aim", "180");
    harness.shoot();
    harness.until("ball in hand", |harness| harness.says("Run out"));
    assert!(
        harness.app.world().resource::<Game>().state().ball_in_hand.is_some() && profile(&harness).scores.is_empty()
    );
    try_once(&mut harness, false);
    assert!(harness.says("0 of 1"));
}

#[test]
fn an_exam_goes_on_where_it_was_left_and_has_one_score() {
    let part = |(key, id): (&&str, u64)| {
        format!(r#"{{"id": {id}, "drill": "{key}", "day": "2026-05-01", "points": 6, "exam": 9}}"#)
    };
    let scores = Vec::from_iter(EXAM[..7].iter().zip(0..).map(part)).join(",");
    let file =
        format!(r#"{{"version": 1, "games": [], "tries": [], "mistakes": [], "taught": [], "scores": [{scores}]}}"#);
    let mut harness = Harness::open_with(&[("profile.json", &file)], Subject::Menu);
    harness.click_each(["Practice", "Drills and exam", "Exam", "Go on with drill 8 of 8"]);
    assert!(harness.says("Exam 8/8") && !harness.offers("Show me"));
    go_on(&mut harness, "----------");
    assert!(harness.says("Exam: 53 out of 100"), "{:?}", harness.texts());
    assert_eq!((profile(&harness).scores_at(Score::EXAM).len(), profile(&harness).open_exam()), (1, None));
}

#[test]
fn a_real_score_is_entered_for_its_day_and_stays_taken_back_and_the_diagram_prints() {
    let mut harness = Harness::open(Subject::Menu);
    harness.window().resolution.set(1280.0, 1000.0);
    harness.click_each([
        "Practice",
        "Drills and exam",
        "More points",
        "More points",
        "A day earlier",
        "Add",
        "Diagram to print",
    ]);
    let [score] = &profile(&harness).scores_at("stop-shot")[..] else { panic!("not one score") };
    assert_eq!(
        (score.points, score.is_real, score.day.succ_opt()),
        (Some(2), true, Some(crate::platform::local_time().date()))
    );
    harness.until("the sheet", |harness| harness.says(".svg"));

    let other = harness.second_copy();
    harness.click("Take back");
    let home = harness.quit();
    drop(other);
    assert!(profile(&Harness::open_in(home, Subject::Menu)).scores_at("stop-shot").is_empty());
}

#[test]
fn a_casual_game_says_what_to_practise() {
    let mut harness = Harness::open(game_from(EASY_POT, [Seat::Human, CASUAL]));
    harness.enter("Aim", "191");
    harness.shoot();
    let mut harness = harness.restart();
    harness.click_each(["Ladder and puzzles", "Your figures"]);
    harness.until("the advice", |harness| harness.says("To practise"));
    harness.click("Open *");
    assert!(harness.says("Level 4 of 7"));
}

#[test]
fn a_diamond_lesson_is_on_the_players_own_table_and_follows_the_aim() {
    let open = |settings| Harness::open_set(settings, Subject::Drill(Box::new(Drill::load("corner-five").unwrap())));
    let sum =
        |harness: &Harness| harness.texts().into_iter().find(|text| text.contains("On this table")).map(str::to_owned);
    let (mut usual, dirty) =
        (open("exact_numbers = true"), open("[physics]\ncushion_friction = 0.05\ncushion_restitution = 0.7"));
    assert!(
        usual.says("5 − aim 3 = 2") && usual.says("To arrive at 2, aim at") && sum(&usual) != sum(&dirty),
        "{:?}",
        usual.texts()
    );
    usual.enter("Aim", "250");
    assert!(usual.says("outside the system"));
}
