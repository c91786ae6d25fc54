//! What a review says went wrong.

use super::*;
use crate::ai::{direct_pots, estimator::view, suggest};

fn ball(name: &str) -> BallId {
    name.parse().unwrap()
}

/// The 1 is a cut of 30° to the corner, and the 2 is at the same end.
fn two_at_one_end() -> State {
    let spots =
        [("cue", out(0.3) - dvec2(0.48, 0.13)), ("1", out(0.3)), ("2", dvec2(2.3, 0.25)), ("9", dvec2(1.3, 0.2))];
    position(GameKind::NineBall, &spots)
}

/// A rolling ball at `speed`, aimed to pot the 1.
fn at_the_one(speed: f64) -> Shot {
    let state = two_at_one_end();
    let cue = state.cue_spot().unwrap();
    let stroke = Stroke::new(angle_of(direct_pots(&state, cue)[0].ghost - cue), speed).with_tip(0.0, 0.4);
    let mut simulator = Simulator::new(&state.table, &constants()).unwrap();
    intention::corrected(&mut simulator, &state, &Shot { stroke, ..Shot::default() }, None).unwrap()
}

fn changed(mut shot: Shot, degrees: f64, speed_factor: f64) -> Shot {
    (shot.stroke.angle, shot.stroke.speed) = (shot.stroke.angle + degrees, shot.stroke.speed * speed_factor);
    shot
}

#[test]
fn a_missed_cut_was_too_thick_or_too_thin() {
    let (state, shot) = (two_at_one_end(), at_the_one(1.2));
    let full = angle_of(out(0.3) - state.cue_spot().unwrap());
    let fuller = (full - shot.stroke.angle).signum();
    let faults = [1.6 * fuller, -1.4 * fuller].map(|off| graded(&state, changed(shot, off, 1.0)).fault);
    assert_eq!(faults, [Some(Fault::Thick { ball: ball("1") }), Some(Fault::Thin { ball: ball("1") })]);
}

#[test]
fn a_ball_that_stops_on_its_way_was_hit_too_softly_even_if_that_is_a_foul() {
    let shot = graded(&two_at_one_end(), changed(at_the_one(1.2), 0.0, 0.25));
    assert_eq!(shot.fault, Some(Fault::Soft { ball: ball("1") }));
}

#[test]
fn a_foul_on_the_break_is_poor_even_where_the_best_break_is_doubtful() {
    let rack = State::new(GameKind::TenBall, 1);
    let wide = Shot { stroke: Stroke::new(90.0, 0.5), place: Some(rack.default_place()), ..Shot::default() };
    assert!(graded(&rack, wide).grade > Grade::Good);
}

#[test]
fn a_pot_that_ends_a_tables_length_from_the_next_ball_is_not_the_best() {
    let state = two_at_one_end();
    let mut far = 0;
    for speed in (8..40).map(|tenths| f64::from(tenths) / 10.0) {
        let record = one_shot(&state, at_the_one(speed), &constants());
        if record.state().shooter == Side::First && record.state().cue_spot().unwrap().x < 0.4 && far < 3 {
            let shot = reviewed(&record)[0];
            assert!(shot.grade > Grade::Best && shot.fault.is_some(), "{speed}: {shot:?}");
            far += 1;
        }
    }
    assert!(far > 0);
}

#[test]
fn the_better_shot_is_the_hints() {
    let state = two_at_one_end();
    let hint = suggest(&state, &constants(), &adviser::adviser(Computer::new(Level::Club)), 0).unwrap();
    let blunder = graded(&state, Shot { stroke: Stroke::new(180.0, 0.3), ..Shot::default() });
    assert_eq!(
        blunder.better.map(|better| (better.shot, better.chance)),
        Some((hint.candidates[0].shot, hint.candidates[0].chance))
    );
}

/// Each is checked against the balls alone, by playing the shot another way.
#[test]
fn every_fault_in_whole_games_is_true() {
    let mut kinds = std::collections::HashSet::new();
    for (game, seed) in
        [(GameKind::EightBall, 1), (GameKind::EightBall, 2), (GameKind::NineBall, 3), (GameKind::NineBall, 4)]
    {
        let record = played(game, [Level::Casual, Level::Club], seed, 30);
        let mut simulator = Simulator::new(&record.start.table, &constants()).unwrap();
        for (index, fault) in reviewed(&record).iter().filter_map(|shot| Some((shot.turn, shot.fault?))) {
            let (before, turn) = (record.before(index), &record.turns[index]);
            let (after, shot, goes_on) = (&turn.after, *turn.shot().unwrap(), turn.after.shooter == before.shooter);
            let (cue, end) = (shot.place.or(before.cue_spot()).unwrap(), after.cue_spot().unwrap_or_default());
            let mut drops = |ball, angle: f64, factor: f64| {
                let facts = simulator.play(before, &changed(shot, angle, factor));
                facts.pocket_of(ball).and(facts.after.spot(BallId::CUE).or(Some(cue)))
            };
            let is_true = match fault {
                Fault::Thick { ball } | Fault::Thin { ball } => {
                    let ghost = direct_pots(before, cue)
                        .into_iter()
                        .find(|pot| Some((pot.ball, pot.pocket)) == turn.pot)
                        .unwrap()
                        .ghost;
                    let fuller = (ghost - cue).angle_to(before.layout.spot(ball).unwrap() - cue).signum();
                    let way = if fault == (Fault::Thin { ball }) { fuller } else { -fuller };
                    drops(ball, 0.0, 1.0).is_none()
                        && (1..1000).any(|step| drops(ball, way * 0.01 * f64::from(step), 1.0).is_some())
                }
                Fault::Left { ball } | Fault::Right { ball } => {
                    let way = if fault == (Fault::Right { ball }) { 0.01 } else { -0.01 };
                    (1..1000).any(|step| drops(ball, way * f64::from(step), 1.0).is_some())
                }
                Fault::Soft { ball } => {
                    drops(ball, 0.0, 1.0).is_none()
                        && (11..51).any(|tenths| drops(ball, 0.0, f64::from(tenths) / 10.0).is_some())
                }
                Fault::Overran { metres } | Fault::Short { metres } => {
                    let way = if fault == (Fault::Short { metres }) { 1 } else { -1 };
                    let mut ends =
                        (1..10).filter_map(|step| drops(turn.made()?, 0.0, libm::pow(1.06, f64::from(way * step))));
                    goes_on && ends.any(|other| other.distance(end) <= metres + 0.3)
                }
                Fault::KeyBall { ball } => turn.made() == Some(ball) && !after.standing(after.shooter).balls.is_empty(),
                Fault::WrongSide { ball } => {
                    goes_on && direct_pots(after, end).iter().any(|pot| pot.ball == ball && pot.fullness < 0.995)
                }
                Fault::Snookered => goes_on && view(after) == 0.0,
                Fault::Far { metres, .. } => {
                    goes_on && after.layout.among(after.balls_on()).all(|(_, spot)| spot.distance(end) >= metres)
                }
                Fault::NoPot => goes_on && direct_pots(after, end).is_empty(),
                Fault::LeftOn { ball } => !goes_on && direct_pots(after, end).iter().any(|pot| pot.ball == ball),
            };
            assert!(is_true, "{game}, seed {seed}, turn {index}: {fault:?}");
            kinds.insert(std::mem::discriminant(&fault));
        }
    }
    assert!(kinds.len() >= 6, "{kinds:?}");
}

#[test]
fn the_hints_shot_hit_too_hard_is_never_said_to_have_come_up_short() {
    let (record, mut judged) = (played(GameKind::NineBall, CLUBS, 3, 14), 0);
    for state in record.history().map(|(before, _)| before).filter(|state| state.stage == Stage::Shot) {
        let hint =
            suggest(state, &constants(), &adviser::adviser(Computer::new(Level::Club)), 0).unwrap().candidates[0];
        for factor in
            [1.6, 2.2, 2.8].into_iter().filter(|factor| hint.pot.is_some() && factor * hint.shot.stroke.speed < 9.0)
        {
            let fault = graded(state, changed(hint.shot, 0.0, factor)).fault;
            assert!(!matches!(fault, Some(Fault::Short { .. })), "{state:?}");
            judged += usize::from(fault.is_some());
        }
    }
    assert!(judged > 3);
}
