//! The coach on set positions and on whole games.

mod faults;

use std::sync::atomic::AtomicBool;

use ghostball_physics::{Constants, Model, Stroke};
use ghostball_rules::{
    Action, Area, BallId, Calls, Choice, Declaration, GameKind, Group, Named, Offer, Shot, Side, Simulator, Stage,
    State, Turn,
};
use glam::{DVec2, dvec2};

use super::*;
use crate::{
    ai::{Computer, Evaluator, Level, NoPlan, angle_of},
    builder::OwnState,
    formats::{position, scene},
    play::{Match, Record, Seat},
};

const CLUBS: [Level; 2] = [Level::Club; 2];
/// The corner at the foot, on the far side from the origin.
const CORNER: usize = 3;

static GO_ON: AtomicBool = AtomicBool::new(false);

fn constants() -> Constants {
    Constants::default()
}

fn position(game: GameKind, spots: &[(&str, DVec2)]) -> State {
    let layout = spots.iter().map(|&(name, spot)| (name.parse().unwrap(), spot)).collect();
    State { layout, ..State::empty(game) }
}

/// The spot that many metres from the corner, on its diagonal.
fn out(metres: f64) -> DVec2 {
    ghostball_rules::Equipment::default().mouth(CORNER) - DVec2::ONE.normalize() * metres
}

/// 8-ball: the first player has a straight 8 to win, and the second an easy stripe to follow.
fn on_the_eight() -> State {
    let spots = [("cue", out(0.8)), ("8", out(0.4)), ("9", dvec2(2.3, 0.25))];
    position(GameKind::EightBall, &spots).with_group(Group::Solids)
}

/// A stop shot along the diagonal, `off` degrees from true.
fn at_the_eight(off: f64) -> Shot {
    let stroke = Stroke::new(45.0 + off, 1.8).with_tip(0.0, -0.3);
    Shot { stroke, place: None, declaration: Declaration::Call { ball: BallId::EIGHT, pocket: CORNER } }
}

fn in_hand(mut state: State, area: Area) -> State {
    state.give_ball_in_hand(area);
    state
}

fn one_shot(state: &State, shot: Shot, constants: &Constants) -> Record {
    let mut play = Match::new(Record::new(state.clone(), [Seat::Human; 2], 1));
    play.act(Action::Shoot(shot), constants).unwrap();
    play.record().clone()
}

fn reviewed(record: &Record) -> Vec<Graded> {
    review(record, Levels::all(Level::Club), &|_| (), &GO_ON).unwrap().shots
}

fn graded(state: &State, shot: Shot) -> Graded {
    reviewed(&one_shot(state, shot, &constants()))[0]
}

/// Up to `turns` of a game between hurried players.
fn played(game: GameKind, levels: [Level; 2], seed: u64, turns: usize) -> Record {
    let mut play = Match::new(Record::new(State::new(game, seed), levels.map(Seat::Ai), seed));
    while !play.state().is_over() && play.record().turns.len() < turns {
        play.let_play(Computer { budget: 0.05, ..Computer::new(levels[play.state().shooter.index()]) });
    }
    play.record().clone()
}

fn chance(state: &State, levels: [Level; 2]) -> f64 {
    Evaluator::between(state, &constants(), levels.map(Computer::new), &mut Default::default())
        .unwrap()
        .win_chance(state, Side::First)
}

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

#[test]
fn the_heat_is_behind_the_ball() {
    let state = in_hand(on_the_eight(), Area::Anywhere);
    let map = heat_map(&state, Level::Club, &constants(), &GO_ON).unwrap();
    let near = |at: DVec2| map.spots.iter().min_by(|a, b| a.0.distance(at).total_cmp(&b.0.distance(at))).unwrap().1;
    assert!(near(out(0.6)) > 0.85 && near(dvec2(0.1, 0.1)) < 0.6, "{} {}", near(out(0.6)), near(dvec2(0.1, 0.1)));

    assert_eq!(heat_map(&state, Level::Club, &constants(), &AtomicBool::new(true)), Err(NoPlan::Cancelled));
    assert_eq!(heat_map(&on_the_eight(), Level::Club, &constants(), &GO_ON).unwrap().spots, []);
    assert_eq!(heat_map(&State::new(GameKind::EightBall, 1), Level::Club, &constants(), &GO_ON).unwrap().spots, []);
}

#[test]
fn a_heat_map_covers_its_area_with_legal_spots() {
    let areas =
        [(GameKind::NineBall, Area::Anywhere), (GameKind::Heyball, Area::Kitchen), (GameKind::Snooker, Area::D)];
    for (game, area) in areas {
        let state = in_hand(State { stage: Stage::Shot, ..State::new(game, 1) }, area);
        let HeatMap { spots, .. } = heat_map(&state, Level::Club, &constants(), &GO_ON).unwrap();
        assert!((500..=2100).contains(&spots.len()), "{game}: {}", spots.len());
        assert!(spots.iter().all(|&(spot, heat)| state.check_place(spot).is_ok() && (0.0..=1.0).contains(&heat)));
        assert!(spots.iter().any(|&(_, heat)| heat == 1.0));
    }
}

#[test]
fn a_ball_in_the_kitchen_gives_no_heat_from_there() {
    let spots = [("1", dvec2(0.15, 0.15)), ("2", dvec2(0.95, 1.05)), ("8", dvec2(2.0, 0.3))];
    let state = in_hand(position(GameKind::EightBall, &spots).with_group(Group::Solids), Area::Kitchen);
    let map = heat_map(&state, Level::Club, &constants(), &GO_ON).unwrap();
    let mut behind_the_barred_ball = map.spots.iter().filter(|(spot, _)| spot.distance(dvec2(0.3, 0.3)) < 0.05);
    assert!(behind_the_barred_ball.clone().count() > 0 && behind_the_barred_ball.all(|&(_, heat)| heat < 0.6));
}

#[test]
fn a_ball_in_the_kitchen_takes_no_heat_from_a_pot_past_the_line() {
    // From beside the 4, it is easier to pot than the 3.
    let spots = [("4", dvec2(0.35, 1.2)), ("3", dvec2(1.9, 1.15)), ("1", dvec2(2.0, 0.6))];
    let state = in_hand(position(GameKind::StraightPool, &spots), Area::Kitchen);
    let map = heat_map(&state, Level::Club, &constants(), &GO_ON).unwrap();
    let near = |at: DVec2| map.spots.iter().min_by(|a, b| a.0.distance(at).total_cmp(&b.0.distance(at))).unwrap().1;
    let (behind_the_3, far_off) = (near(dvec2(0.6, 1.05)), near(dvec2(0.1, 0.1)));
    assert!(behind_the_3 > 0.5 && behind_the_3 > far_off, "{behind_the_3} {far_off}");
}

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
fn balls_that_never_slow_down_get_answers() {
    for model in [Model::Realistic, Model::Ideal] {
        let mut ice = Constants::new(model);
        (ice.sliding_friction, ice.rolling_friction, ice.spin_deceleration) = (0.0, 0.0, 0.0);
        let (state, shot) = (on_the_eight(), at_the_eight(2.0));
        let graded = reviewed(&one_shot(&state, shot, &ice))[0];
        let map = heat_map(&in_hand(state.clone(), Area::Anywhere), Level::Club, &ice, &GO_ON).unwrap();
        let chances = [forecast(&state, &shot, Level::Club, &ice).unwrap().chance, graded.win_chance, graded.loss];
        assert!(map.spots.iter().map(|spot| spot.1).chain(chances).all(|share| (0.0..=1.0).contains(&share)));
    }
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
