use std::sync::atomic::AtomicBool;

use ghostball_rules::{Action, Named, Shot, Stroke};

use super::*;
use crate::{
    ai::Computer,
    formats::course::COURSE,
    play::{Lapse, Match},
};

fn drill(key: &str) -> &'static Progression {
    COURSE.iter().find(|drill| drill.key == key).unwrap()
}

/// One try, with `player`'s stroke error.
fn play(start: Record, player: &Computer, seed: u64) -> Record {
    let (constants, mut play) = (start.constants(), Match::new(start));
    while let (Terms::Drill(task), None) = (play.record().terms, play.record().verdict()) {
        let (state, taken) = (play.state(), play.record().turns.len());
        let shot = demonstrate(&task, taken, (state, &constants), player, &AtomicBool::new(false)).expect("a stroke");
        let stroke = state.with_error(shot.stroke, player.noise(), seed, taken);
        play.act(Action::Shoot(Shot { stroke, ..shot }), &constants).unwrap();
        play = Progression::after_break(play.record()).map_or(play, Match::new);
    }
    play.record().clone()
}

fn exam(level: Level, seed: u64) -> f64 {
    let score = |(key, number): (&str, u64)| {
        let (drill, mut tries) = (drill(key), Vec::new());
        loop {
            let seed = 1000 * seed + 10 * number + tries.len() as u64;
            let last = play(drill.next_try(&tries, seed), &Computer { budget: 0.1, ..Computer::new(level) }, seed);
            tries.push(last.verdict() == Some(Ok(())));
            if tries.len() == TRIES {
                return f64::from(drill.score(&tries, &last));
            }
        }
    };
    EXAM.into_iter().zip(0..).map(score).sum::<f64>() * 1.25
}

#[test]
fn the_course_has_every_skill_and_each_drill_can_be_done_at_each_level() {
    assert!(COURSE.iter().filter(|drill| drill.has_levels()).count() >= 30);
    assert!(Skill::ALL.iter().all(|&skill| COURSE.iter().any(|drill| drill.skill == skill) == (skill != Skill::Own)));
    Figure::ALL.iter().for_each(|&figure| _ = drill(Progression::for_weakness(figure)));
    let player = Computer { noise: Some(0.0), ..Computer::new(Level::Pro) };
    for (drill, level) in
        COURSE.iter().filter(|drill| drill.has_levels()).flat_map(|drill| LEVELS.map(move |level| (drill, level)))
    {
        let (start, task) = drill.attempt(level, 1);
        assert_eq!(play(alone(start, task, 0), &player, 0).verdict(), Some(Ok(())), "{} at {level}", drill.key);
    }
}

/// `cargo test --lib rates_of_success -- --ignored --nocapture`
#[test]
#[ignore = "prints the manual's figures"]
fn rates_of_success() {
    let (player, mut easier) = (Computer::new(Level::Club), 0);
    for drill in COURSE.iter().filter(|drill| drill.has_levels()) {
        let made = |level| {
            let is_made = |&seed: &u64| {
                let (start, task) = drill.attempt(level, seed);
                play(alone(start, task, seed), &player, seed).verdict() == Some(Ok(()))
            };
            (0..40).filter(is_made).count()
        };
        let made = [1, 4, 7].map(made);
        println!("{}: {made:?} of 40", drill.key);
        easier += usize::from(made[0] < made[2]);
    }
    for level in [Level::Beginner, Level::Casual, Level::Club, Level::Pro, Level::Champion] {
        println!("{level}: {:.1}", (0..10).map(|seed| exam(level, seed)).sum::<f64>() / 10.0);
    }
    assert_eq!(easier, 0);
}

#[test]
fn the_levels_score_in_their_order_in_the_exam() {
    let levels = [Level::Beginner, Level::Casual, Level::Club, Level::Pro, Level::Champion];
    let scores = levels.map(|level| (0..2).map(|seed| exam(level, seed)).sum::<f64>() / 2.0);
    assert!(scores.is_sorted_by(|a, b| a < b), "{scores:?}");
}

#[test]
fn a_score_is_the_level_reached_and_the_successes_at_the_top() {
    let score = |key, marks: &str| {
        let tries = Vec::from_iter(marks.chars().map(|mark| mark == '+'));
        drill(key).score(&tries, &drill(key).next_try(&[], 0))
    };
    let sets = ["----------", "+-+-+-+-+-", "--------++", "+++++-----", "++++++++++"];
    assert_eq!(sets.map(|marks| score("stop-shot", marks)), [0, 4, 3, 4, 10]);
    assert_eq!(sets.map(|marks| score("ghost", marks)), [0, 5, 2, 5, 10]);
}

#[test]
fn each_part_of_a_task_is_held_to() {
    let (start, task) = drill("stop-shot").attempt(4, 0);
    let stop = play(alone(start.clone(), task, 0), &Computer { noise: Some(0.0), ..Computer::new(Level::Pro) }, 0);
    let elsewhere = task.zone.map(|zone| Zone { centre: zone.centre - 2.1 * zone.radius * DVec2::X, ..zone });
    for (other, verdict) in [
        (task, Ok(())),
        (Task { zone: elsewhere, ..task }, Err(Lapse::Zone)),
        (Task { pocket: Some(0), ..task }, Err(Lapse::Pocket)),
        (Task { is_bank: true, ..task }, Err(Lapse::Route)),
        (Task { cushions: 1, ..task }, Err(Lapse::Route)),
        (Task { goal: Goal::Safety, ..task }, Err(Lapse::KeptTable)),
    ] {
        assert_eq!(other.verdict(stop.history()), Some(verdict), "{other:?}");
    }
}

#[test]
fn the_ghost_gives_ball_in_hand_after_any_break_and_the_line_up_counts_points() {
    let mut scratch = Match::new(drill("ghost").next_try(&[], 0));
    scratch.act(Action::Shoot(scratch.state().shot(Stroke::new(180.0, 0.3))), &scratch.record().constants()).unwrap();
    let run = Progression::after_break(scratch.record()).unwrap();
    assert_eq!(
        (run.start.shooter, run.start.ball_in_hand, run.start.object_balls().len()),
        (Side::First, Some(Area::Anywhere), 9)
    );

    let last = play(drill("line-up").next_try(&[], 0), &Computer::new(Level::Pro), 0);
    assert_eq!(last.start.object_balls().len(), 21);
    assert!(drill("line-up").score(&[false], &last) == last.tally(0, last.turns.len()).points && last.turns.len() > 2);
}
