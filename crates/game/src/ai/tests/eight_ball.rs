//! The champion's judgement at 8-ball.

use ghostball_physics::Stroke;
use ghostball_rules::{Action, Area, Choice, Declaration, Offer, Side, Stage};
use glam::dvec2;

use super::*;
use crate::ai::{Evaluator, Idea, Route};

/// How good the shooter's next pot is after `shot`; nothing if the table is lost.
fn position_after(state: &State, shot: &Shot) -> f64 {
    mean(state, shot, 30, |trial| {
        let next = &trial.ruling.next;
        if next.shooter == state.shooter && !next.is_over() { best_pot(next) } else { 0.0 }
    })
}

#[test]
fn it_plays_position_on_the_next_ball() {
    let state = on_solids(&[("cue", [2.15, 0.6]), ("1", [2.3, 0.2]), ("8", [0.25, 0.62]), ("9", [1.3, 1.0])]);
    let careless = Computer { noise: Some(1.0), ..Computer::new(Level::Beginner) };
    assert!(position_after(&state, &choices(careless, &state)[0].shot) < 0.6);
    for choice in choices(CHAMPION, &state) {
        assert!(matches!(choice.idea, Idea::Pot { next: Some(BallId::EIGHT), .. }), "{choice:?}");
        let position = position_after(&state, &choice.shot);
        assert!(position > 0.85, "{position} after {choice:?}");
    }
}

#[test]
fn it_takes_the_pot_that_leaves_position_over_the_easier_one() {
    // The 1 goes from anywhere and leads to the 8. The stripes leave the 2 one pocket, from here.
    let state = on_solids(&[
        ("cue", [1.75, 0.2]),
        ("1", [0.06, 0.06]),
        ("2", [2.2, 0.11]),
        ("8", [0.3, 0.9]),
        ("9", [2.2, 0.25]),
        ("10", [2.0, 0.33]),
        ("11", [1.8, 0.38]),
    ]);
    assert_eq!(choices(Computer::new(Level::Beginner), &state)[0].pot, Some((ball("1"), 0)));
    for choice in choices(CHAMPION, &state) {
        assert_eq!(choice.pot, Some((ball("2"), 2)));
    }
}

#[test]
fn it_avoids_the_scratch() {
    let state = on_solids(&[("cue", [0.5, 0.5]), ("1", [0.13, 0.13]), ("8", [0.2, 1.0]), ("9", [2.0, 0.6])]);
    let plain = Shot { stroke: Stroke::new(225.0, 1.2).with_tip(0.0, 0.3), ..Shot::default() };
    assert!(share(&state, &plain, fouls) > 0.4);
    for choice in choices(CHAMPION, &state) {
        assert_eq!(choice.pot, Some((ball("1"), 0)));
        assert!(share(&state, &choice.shot, fouls) < 0.02, "{choice:?}");
    }
}

#[test]
fn it_plays_safe_without_a_shot() {
    let state = on_solids(&[
        ("cue", [1.7, 0.635]),
        ("1", [2.511, 0.635]),
        ("8", [2.511, 0.5]),
        ("10", [2.511, 0.77]),
        ("11", [2.511, 0.83]),
    ]);
    for choice in choices(CHAMPION, &state) {
        assert!(matches!(choice.idea, Idea::Safety { .. }), "{choice:?}");
        assert_eq!(choice.shot.declaration, Declaration::Safety);
        let left = mean(&state, &choice.shot, 30, |trial| best_pot(&trial.ruling.next));
        assert!(left < 0.25, "{left} after {choice:?}");
    }
}

fn snookered() -> State {
    on_solids(&[
        ("cue", [0.6, 0.635]),
        ("1", [1.9, 0.635]),
        ("8", [0.67, 0.635]),
        ("9", [0.67, 0.575]),
        ("10", [0.67, 0.695]),
    ])
}

#[test]
fn it_kicks_out_of_a_snooker() {
    let state = snookered();
    for choice in choices(CHAMPION, &state) {
        assert!(matches!(choice.idea, Idea::Escape | Idea::Pot { route: Route::Kick, .. }), "{choice:?}");
        assert!(share(&state, &choice.shot, fouls) < 0.1, "{choice:?}");
    }
}

#[test]
fn a_beginner_kicks_off_one_cushion_at_most() {
    let state = on_solids(&[("cue", [1.4, 0.635]), ("1", [2.2, 0.635]), ("8", [1.7, 0.635])]);
    let mut simulator = simulator(&state);
    for seed in 0..20 {
        let choice = plan(Computer::new(Level::Beginner), &state, seed).candidates[0];
        assert_eq!((simulator.play(&state, &choice.shot).cushions_before_first, choice.pot), (1, None));
    }
}

#[test]
fn it_banks_a_ball_that_has_no_other_way() {
    let state = on_solids(&[("cue", [0.8, 0.5]), ("8", [0.9, 0.15]), ("9", [1.8, 0.08])]);
    for choice in choices(CHAMPION, &state) {
        assert!(matches!(choice.idea, Idea::Pot { route: Route::Bank, .. }), "{choice:?}");
        assert!(share(&state, &choice.shot, |trial| trial.ruling.next.winner() == Some(Side::First)) > 0.7);
    }
}

#[test]
fn it_opens_a_cluster_while_it_pots() {
    let state = on_solids(&[
        ("cue", [1.85, 0.25]),
        ("1", [2.3, 0.2]),
        ("2", [2.38, 0.62]),
        ("8", [1.0, 0.9]),
        ("9", [2.38, 0.68]),
        ("10", [2.38, 0.56]),
    ]);
    let moves_the_two = |trial: &Trial| trial.facts.after.spot(ball("2")) != state.layout.spot(ball("2"));
    for choice in choices(CHAMPION, &state) {
        assert_eq!(choice.pot, Some((ball("1"), 2)));
        assert!(share(&state, &choice.shot, moves_the_two) > 0.7, "{choice:?}");
    }
}

#[test]
fn with_ball_in_hand_it_takes_the_hard_ball_first() {
    let spots = [("1", [0.07, 0.07]), ("2", [2.511, 0.5]), ("8", [0.4, 0.9]), ("9", [1.5, 0.8])];
    let state = State { ball_in_hand: Some(Area::Anywhere), ..on_solids(&spots) };
    for choice in choices(CHAMPION, &state) {
        assert_eq!(choice.pot.map(|pot| pot.0), Some(ball("2")));
        assert!(choice.chance > 0.95 && choice.shot.place.unwrap().distance(dvec2(2.511, 0.5)) < 0.7);
    }
}

#[test]
fn after_a_foul_break_it_takes_the_better_of_the_table_and_ball_in_hand() {
    let answer = |state: State| plan(CHAMPION, &State { stage: Stage::Choice(Offer::BreakFoul), ..state }, 1).action;
    assert_eq!(answer(snookered()), Action::Answer(Choice::BallInHand));
    // A ball behind the head string cannot be hit directly from in hand.
    let hanging = on_solids(&[("cue", [0.4, 0.35]), ("8", [0.1, 0.1]), ("9", [2.4, 1.15])]);
    assert_eq!(answer(hanging), Action::Answer(Choice::Accept));
}

#[test]
fn its_break_keeps_the_table() {
    for game in [GameKind::EightBall, GameKind::NineBall] {
        let state = State::new(game, 5);
        let choice = plan(CHAMPION, &state, 1).candidates[0];
        let keeps_the_table = |trial: &Trial| !fouls(trial) && trial.ruling.next.shooter == state.shooter;
        assert_eq!(choice.idea, Idea::Break);
        assert!(share(&state, &choice.shot, keeps_the_table) > 0.8, "{game}: {choice:?}");
    }
}

#[test]
fn it_pots_an_easy_last_ball_directly_softly_and_without_side() {
    let state = on_solids(&[("cue", [1.5, 0.75]), ("8", [1.35, 0.2]), ("9", [0.4, 0.9])]);
    for choice in choices(CHAMPION, &state) {
        let Stroke { side, speed, .. } = choice.shot.stroke;
        assert!(matches!(choice.idea, Idea::Pot { route: Route::Direct, .. }), "{choice:?}");
        assert!(side.abs() < 0.1 && speed < 1.5 && choice.chance > 0.99, "{choice:?}");
    }
}

#[test]
fn a_ball_behind_its_own_group_is_less_trouble_than_one_behind_the_other() {
    // The 1 is on the rail, with its only pocket taken by the 2 or the 9. The other lies in the open.
    let value = |blocker: &str, open: &str| {
        let (cue, eight) = (("cue", [1.9, 0.6]), ("8", [0.5, 0.9]));
        let state = on_solids(&[cue, eight, ("1", [2.0, 0.03]), (blocker, [2.45, 0.05]), (open, [2.2, 0.9])]);
        Evaluator::new(&state, &constants(&state), CHAMPION, &mut Default::default())
            .unwrap()
            .win_chance(&state, state.shooter)
    };
    assert!(value("2", "9") > value("9", "2") + 0.05, "{} against {}", value("2", "9"), value("9", "2"));
}

#[test]
fn nobody_breaks_short_in_order_to_break_again() {
    for (seed, noise) in (0..6).zip([2.2, 3.0, 4.2].into_iter().cycle()) {
        let mut state = State::new(GameKind::EightBall, seed);
        state.house.rules = ghostball_rules::RuleSet::Apa;
        let player = Computer { noise: Some(noise), budget: 0.2, ..Computer::new(Level::Champion) };
        let constants = Constants::default();
        let shot = crate::suggest(&state, &constants, &player, seed).unwrap().candidates[0].shot;
        let facts = Simulator::new(&state.table, &constants).unwrap().play(&state, &shot);
        assert_ne!(state.judge(&shot, &facts).next.stage, Stage::Break, "{seed}: {shot:?}");
    }
}
