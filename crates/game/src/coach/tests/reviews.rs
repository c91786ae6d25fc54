//! Grades and their causes.

use super::*;

#[test]
fn a_planted_blunder_is_flagged_as_a_poor_choice() {
    let state = on_the_eight();
    let blunder = graded(&state, Shot { stroke: Stroke::new(180.0, 0.3), ..Shot::default() });
    assert_eq!((blunder.grade, blunder.cause, blunder.is_turning_point), (Grade::Blunder, Some(Cause::Choice), true));
    assert_eq!(blunder.better.unwrap().pot, Some((BallId::EIGHT, CORNER)));

    let winner = graded(&state, at_the_eight(0.0));
    assert_eq!((winner.win_chance_after, winner.loss, winner.cause, winner.better), (1.0, 0.0, None, None));
    assert_eq!(winner.grade, Grade::Best);
}

#[test]
fn a_missed_pot_is_a_poor_stroke_whether_called_or_not() {
    let uncalled = Shot { declaration: Declaration::Nothing, ..at_the_eight(2.0) };
    for (calls, shot) in [(Calls::Every, at_the_eight(2.0)), (Calls::Never, uncalled)] {
        let miss = graded(&on_the_eight().with_calls(calls), shot);
        assert!(miss.grade >= Grade::Mistake && miss.cause == Some(Cause::Stroke), "{miss:?}");
    }
}

#[test]
fn a_stroke_that_nearly_always_wins_and_did_not_is_bad_luck() {
    let mut record = one_shot(&on_the_eight(), at_the_eight(0.0), &constants());
    record.session.turns[0].after.stage = Stage::Won(Side::Second);
    let unlucky = reviewed(&record)[0];
    assert_eq!((unlucky.cause, unlucky.better), (Some(Cause::Luck), None));
}

#[test]
fn a_champion_is_graded_above_a_beginner() {
    // The beginner breaks, or it might never get to the table.
    let records = (0..8).map(|seed| played(GameKind::EightBall, [Level::Beginner, Level::Champion], seed, 14));
    let shots: Vec<_> = records.flat_map(|record| reviewed(&record)).collect();
    let [beginner, champion] = Side::BOTH.map(|side| {
        let own: Vec<_> = shots.iter().filter(|shot| shot.player == side).collect();
        let mean = |of: fn(&Graded) -> f64| own.iter().map(|shot| of(shot)).sum::<f64>() / own.len() as f64;
        (mean(|shot| shot.loss), mean(|shot| f64::from(shot.grade as u8)))
    });
    assert!(champion.0 < beginner.0 && champion.1 < beginner.1, "{champion:?} against {beginner:?}");
}

#[test]
fn a_review_counts_repeats_and_can_be_cancelled() {
    let record = played(GameKind::NineBall, CLUBS, 3, 4);
    let done = std::cell::Cell::new(0);
    let first = review(&record, Levels::all(Level::Club), &|count| done.set(count), &GO_ON).unwrap().shots;
    assert_eq!(done.get(), record.turns.iter().filter_map(Turn::shot).count());
    assert!(first.iter().all(|shot| record.before(shot.turn).shooter == shot.player));
    assert_eq!(first, reviewed(&record));
    assert_eq!(review(&record, Levels::all(Level::Club), &|_| (), &AtomicBool::new(true)), Err(NoPlan::Cancelled));
}

#[test]
fn a_needless_foul_is_poor_and_costs_more_among_better_players() {
    let spots = [
        ("cue", [1.2, 0.6]),
        ("1", [2.1, 0.3]),
        ("2", [0.5, 0.9]),
        ("3", [1.9, 0.9]),
        ("4", [0.4, 0.3]),
        ("5", [1.0, 1.1]),
        ("9", [1.5, 0.2]),
    ];
    let state = position(GameKind::NineBall, &spots.map(|(name, spot)| (name, spot.into())));
    let record = one_shot(&state, Shot { stroke: Stroke::new(90.0, 0.3), ..Shot::default() }, &constants());
    let [among_beginners, among_champions] = [Level::Beginner, Level::Champion].map(|standard| {
        let levels = Levels { standard, ..Levels::all(Level::Club) };
        review(&record, levels, &|_| (), &GO_ON).unwrap().shots[0]
    });
    assert!(among_beginners.grade >= Grade::Inaccuracy && among_champions.loss > 2.0 * among_beginners.loss);
}

#[test]
fn a_review_that_is_shared_out_is_the_same() {
    let record = played(GameKind::NineBall, CLUBS, 3, 7);
    let part = |first| {
        let turns = Vec::from_iter(record.shots().skip(first).step_by(3));
        grade_turns(&record, &turns, Levels::all(Level::Club), &|_| (), &GO_ON).unwrap()
    };
    assert_eq!(Review::of([2, 0, 1].map(part).concat()).shots, reviewed(&record));
}

#[test]
fn a_hint_that_is_played_as_given_is_the_best_whatever_comes_of_it() {
    let (state, adviser) = (on_the_eight(), adviser::adviser(Computer::new(Level::Club)));
    let hint = adviser.plan(&adviser::question(&state, &constants()), &mut Default::default(), &GO_ON).unwrap();
    let mut record = one_shot(&state, hint.candidates[0].shot, &constants());
    record.session.turns[0].after.stage = Stage::Won(Side::Second);
    let Graded { grade, loss, cause, better, .. } = reviewed(&record)[0];
    assert!(loss > 0.5 && (grade, cause, better) == (Grade::Best, None, None), "{grade}");
}
