//! The map of all strokes.

use super::*;

fn survey(state: State, constants: Constants) -> Survey {
    let (players, shot) = (CLUBS.map(Computer::new), Shot { declaration: Declaration::Nothing, ..at_the_eight(0.0) });
    Survey { state, constants, players, shot, angles: 35.0..55.0, speeds: vec![0.05, 1.8], most_columns: 81 }
}

#[test]
fn a_shot_map_is_brightest_where_the_ball_goes_in() {
    let ShotMap { survey, columns, chosen } = survey(on_the_eight(), constants()).map(&GO_ON).unwrap();
    let winners: Vec<_> =
        (0..81).filter(|&column| columns[column][1] == 1.0).map(|column| survey.angle_of(column, 81)).collect();
    assert!(winners.contains(&45.0) && (4..12).contains(&winners.len()), "{winners:?}");
    assert_eq!(chosen, 1.0);
    assert!(columns.iter().all(|column| column[0] < 0.4), "a stroke that reaches no ball is a foul");
    assert_eq!(survey.map(&AtomicBool::new(true)), Err(NoPlan::Cancelled));
}

#[test]
fn a_shot_map_of_balls_that_never_slow_down_is_coarser() {
    let mut ice = Constants::new(Model::Ideal);
    (ice.sliding_friction, ice.rolling_friction, ice.cushion_restitution, ice.ball_restitution) = (0.0, 0.0, 1.0, 1.0);
    let wide = Survey { most_columns: 100_000, ..survey(State::new(GameKind::ThreeCushion, 1), ice) };
    assert!((1..5_000).contains(&wide.map(&GO_ON).unwrap().columns.len()));
}
