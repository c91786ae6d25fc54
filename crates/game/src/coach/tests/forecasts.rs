//! The chance of the shot being aimed.

use super::*;

#[test]
fn a_forecast_follows_the_aim_and_the_level() {
    let state = on_the_eight();
    let of = |shot: Shot, level| forecast(&state, &shot, level, &constants()).unwrap();
    let (sure, shaky) = (of(at_the_eight(0.0), Level::Champion), of(at_the_eight(0.0), Level::Beginner));
    assert!(sure.chance > 0.95 && sure.foul == 0.0 && sure.cue_ends.len() == 150, "{sure:?}");
    assert!(sure.cue_ends.iter().all(|end| end.distance(out(0.45)) < 0.3));
    assert!(shaky.chance < sure.chance);
    assert_eq!(sure, of(at_the_eight(0.0), Level::Champion));
    assert_eq!(of(at_the_eight(3.0), Level::Champion).chance, 0.0);

    let straight_in = Stroke::new(angle_of(state.table.mouth(0) - out(0.8)), 0.3);
    let nowhere = of(Shot { stroke: straight_in, ..Shot::default() }, Level::Champion);
    assert_eq!((nowhere.chance, nowhere.foul), (0.0, 1.0));
    assert_eq!(
        forecast(&in_hand(state.clone(), Area::Anywhere), &at_the_eight(0.0), Level::Club, &constants()),
        Err(ghostball_rules::Refusal::NotPlaced.into())
    );
}

#[test]
fn keeping_the_turn_or_winning_without_a_score_is_no_chance_to_score() {
    let free_shot = r#"{"game": {"name": "blackball", "group": "reds", "free_shot": true}, "balls": [
        {"id": "cue", "position": [0.5, 0.45]}, {"id": "red1", "position": [0.8, 0.45]},
        {"id": "yellow1", "position": [0.2, 0.7]}, {"id": 8, "position": [0.2, 0.2]}]}"#;
    let last_inning = r#"{"game": {"name": "3-cushion", "most_innings": 1, "turns_ended": 1, "shooter": 1, "scores": [0, 5]},
        "balls": [{"id": "other", "position": [0.5, 0.45]}, {"id": "cue", "position": [0.8, 0.45]},
        {"id": "red", "position": [2.0, 1.2]}]}"#;
    for scene in [free_shot, last_inning] {
        let state = position::of(&scene::parse("test", 1, scene, &Default::default()).unwrap()).unwrap();
        let full_ball = Shot { stroke: Stroke::new(0.0, 1.2), ..Shot::default() };
        assert_eq!(one_shot(&state, full_ball, &constants()).state().holder(), state.shooter);
        assert_eq!(forecast(&state, &full_ball, Level::Champion, &constants()).unwrap().chance, 0.0);
    }
}

#[test]
fn a_forecast_agrees_with_the_search_in_every_game() {
    for &game in GameKind::ALL {
        let record = played(game, CLUBS, 2, 3);
        let (state, _) = record.history().rfind(|(state, _)| state.awaits_shot()).unwrap();
        let plan =
            Computer { budget: 0.05, ..Computer::new(Level::Pro) }.think(state, &constants(), 1, 0, &GO_ON).unwrap();
        let best = plan.candidates[0];
        let Forecast { chance, foul, .. } = forecast(state, &best.shot, Level::Pro, &constants()).unwrap();
        let scores = best.pot.is_some() || matches!(best.idea, crate::ai::Idea::Point { .. });
        let same = if scores { chance } else { 1.0 - foul };
        assert!((same - best.chance).abs() < 0.25, "{game}: {chance} and {foul} for {best:?}");
    }
}
