//! The one win chance, which is shown and searched by.

use super::*;

#[test]
fn the_search_ranks_by_the_win_chance_that_is_shown() {
    for &game in GameKind::ALL {
        let (record, pro) = (played(game, CLUBS, 2, 3), Computer::new(Level::Pro));
        let (state, _) = record.history().rfind(|(state, _)| state.awaits_shot()).unwrap();
        let best = pro.think(state, &constants(), 1, 0, &GO_ON).unwrap().candidates[0];
        let mut simulator = Simulator::new(&state.table, &constants()).unwrap();
        let played = trials::trials(&mut simulator, state, &best.shot, pro.noise_in(state), 400);
        let for_first = trials::mean(&played, |trial| chance(&trial.ruling.next, [Level::Pro; 2]));
        let shown = if state.shooter == Side::First { for_first } else { 1.0 - for_first };
        assert!((shown - best.value - best.penalty).abs() < 0.03, "{game}: {shown} for {best:?}");
    }
}

#[test]
fn a_lead_in_points_counts_for_more_as_the_game_runs_out() {
    let scene = |game: &str, balls: &str| {
        let text = format!(r#"{{"balls": [{{"id": "cue", "position": [0.5, 0.5]}}, {balls}], "game": {game}}}"#);
        chance(&position::of(&scene::parse("test", 1, &text, &Default::default()).unwrap()).unwrap(), CLUBS)
    };
    let carom = r#"{"id": "other", "position": [1, 1]}, {"id": "red", "position": [2, 0.4]}"#;
    let [level, early, late] = ["[2, 2]", "[5, 2]", "[14, 11]"]
        .map(|scores| scene(&format!(r#"{{"name": "3-cushion", "scores": {scores}}}"#), carom));
    assert!((level - 0.5).abs() < 0.1 && level + 0.1 < early && early < late, "{level} {early} {late}");

    let colours = r#"{"id": "pink", "position": [2.5, 0.9]}, {"id": "black", "position": [3.1, 0.9]}"#;
    let [behind, ahead] =
        ["[30, 60]", "[60, 30]"].map(|scores| scene(&format!(r#"{{"name": "snooker", "scores": {scores}}}"#), colours));
    assert!(behind < 0.1 && ahead > 0.9, "{behind} {ahead}");
}

#[test]
fn the_win_chance_at_the_break_follows_the_levels() {
    for &game in GameKind::ALL {
        let state = State::new(game, 1);
        let ladder = [Level::Beginner, Level::Casual, Level::Club, Level::Pro, Level::Champion];
        let chances = ladder.map(|level| chance(&state, [level, Level::Club]));
        assert!(chances.is_sorted() && chances[0] < 0.3 && chances[4] > 0.7, "{game}: {chances:?}");
        assert!((chances[2] - 0.5).abs() < 0.1, "{game}: {chances:?}");
        let mirrored = chance(&state.racked(Side::Second), [Level::Club, Level::Pro]);
        assert!((mirrored + chances[3] - 1.0).abs() < 1e-12);
    }
}

#[test]
fn the_win_chance_sees_the_position_and_the_end() {
    let easy = on_the_eight();
    let mut hidden = easy.clone();
    hidden.layout.put("9".parse().unwrap(), out(0.72));
    assert!(chance(&easy, CLUBS) > 0.75 && chance(&hidden, CLUBS) < chance(&easy, CLUBS) - 0.25);
    for (stage, expected) in [(Stage::Won(Side::First), 1.0), (Stage::Won(Side::Second), 0.0), (Stage::Drawn, 0.5)] {
        assert_eq!(chance(&State { stage, shooter: Side::Second, ..easy.clone() }, CLUBS), expected);
    }
}

#[test]
fn a_choice_is_worth_its_best_answer() {
    let easy = position(GameKind::NineBall, &[("cue", out(0.8)), ("9", out(0.4))]);
    let offered = State { stage: Stage::Choice(Offer::PushOut), ..easy.clone() };
    assert_eq!(chance(&offered, CLUBS), chance(&easy, CLUBS));
    assert!(chance(&offered.answer(Choice::PassBack).next, CLUBS) < 0.3);
}
