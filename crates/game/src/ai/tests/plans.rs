//! The pattern that follows a shot, and the reasons that are given for the other shots.

use ghostball_rules::{Named, Stage};

use super::*;
use crate::{
    ai::{Idea, Pattern, Shortfall, direct_pots},
    play::{Match, Record},
};

fn plan_ahead(player: Computer, state: &State, seed: u64) -> Plan {
    crate::suggest(state, &constants(state), &player, seed).unwrap()
}

#[test]
fn a_run_clears_one_end_and_ends_with_the_key_ball_and_the_8() {
    let state = on_solids(&[
        ("cue", [0.6, 0.6]),
        ("1", [0.25, 0.25]),
        ("2", [0.25, 1.02]),
        ("3", [1.3, 0.2]),
        ("4", [2.25, 0.3]),
        ("8", [2.3, 1.0]),
        ("9", [1.5, 1.2]),
    ]);
    for seed in SEEDS {
        let Plan { candidates, pattern, .. } = plan_ahead(CHAMPION, &state, seed);
        let order = Vec::from_iter(pattern.run.iter().map(|step| step.pot.unwrap().0.name()));
        assert!(matches!(order[..], ["1", "2", _, _, "8"] | ["2", "1", _, _, "8"]), "{order:?}");
        assert_eq!(pattern.key_ball(), Some(ball(order[3])));
        assert_eq!(pattern.run[0].pot, candidates[0].pot);
        assert!(matches!(candidates[0].idea, Idea::Pot { next, .. } if next == Some(ball(order[1]))));
    }
}

#[test]
fn a_plan_names_the_cluster_that_it_opens() {
    let cluster = [("2", [2.38, 0.62]), ("9", [2.38, 0.68]), ("10", [2.38, 0.56])];
    let state = on_solids(&[&[("cue", [1.85, 0.25]), ("1", [2.3, 0.2]), ("8", [1.0, 0.9])][..], &cluster].concat());
    for seed in SEEDS {
        assert_eq!(plan_ahead(CHAMPION, &state, seed).pattern.run[0].opens, [ball("2")]);
    }
}

#[test]
fn below_club_there_is_no_plan_past_the_shot() {
    let state = on_solids(&[("cue", [2.15, 0.6]), ("1", [2.3, 0.2]), ("8", [1.9, 1.0]), ("9", [1.3, 1.0])]);
    let runs = [Level::Casual, Level::Club].map(|level| plan_ahead(Computer::new(level), &state, 1).pattern.run.len());
    assert_eq!(runs, [0, 2]);
}

/// A hurried champion's plan for each position that awaits a shot, early in a game of each kind.
fn plans(plan: fn(Computer, &State, u64) -> Plan) -> impl Iterator<Item = (State, Computer, Plan)> {
    let player = Computer { noise: Some(2.2), budget: 0.1, ..CHAMPION };
    GameKind::ALL.iter().flat_map(move |&game| {
        let mut play = Match::new(Record::new(State::new(game, 4), [Computer::new(Level::Casual); 2], 4));
        while play.record().turns.len() < 14 && !play.state().is_over() {
            play.let_play(Computer::new(Level::Casual));
        }
        let positions =
            play.record().history().map(|(state, _)| state.clone()).filter(|state| state.stage == Stage::Shot);
        Vec::from_iter(positions.map(|state| (state.clone(), player, plan(player, &state, 1))))
    })
}

#[test]
fn every_route_zone_and_answer_is_borne_out() {
    let (mut zones, mut answers) = (0, 0);
    for (state, _, Plan { candidates, pattern, .. }) in plans(plan_ahead) {
        let (next, Pattern { run, route, zone, answer }) = (ruling(&state, &candidates[0].shot).next, pattern);
        assert_eq!(route.first().copied(), candidates[0].shot.place.or(state.cue_spot()));
        let end = next.layout.spot(state.cue_ball()).filter(|_| next.ball_in_hand.is_none());
        assert!(end.is_none_or(|end| end.distance(*route.last().unwrap()) < 1e-6), "{candidates:?}");
        if let Some(answer) = answer {
            assert!(run.is_empty() && next.shooter != state.shooter);
            assert_eq!(next.check(&ghostball_rules::Action::Shoot(answer.shot.shot)), Ok(()));
            answers += 1;
        } else if let Some((second, _)) = run.get(1).and_then(|step| step.pot).filter(|_| !zone.is_empty()) {
            let pots_from = |cue| direct_pots(&next, cue).iter().any(|pot| pot.ball == second);
            // A pot that goes in off a jaw, or past a ball by a hair, is no direct one to that rougher reckoning.
            let is_plain = pots_from(end.unwrap());
            assert!(!is_plain || zone.iter().filter(|&&spot| pots_from(spot)).count() > zone.len() * 3 / 4, "{run:?}");
            zones += usize::from(is_plain);
        }
    }
    assert!(zones > 20 && answers > 5, "{zones} and {answers}");
}

/// Each shot is played afresh. The reason has to hold there to within the error of the search's own trials.
#[test]
fn every_other_shot_is_one_to_weigh_and_its_reason_is_true() {
    let mut reasons = Vec::new();
    for (state, player, Plan { candidates, .. }) in plans(plan) {
        let evaluator = crate::ai::Evaluator::new(&state, &constants(&state), player, &mut Default::default()).unwrap();
        let afresh = |candidate: &Candidate| {
            let mut simulator = simulator(&state);
            let works = |trial: &Trial| match candidate.pot {
                Some((ball, pocket)) => !fouls(trial) && trial.facts.pocket_of(ball) == Some(pocket),
                None => !fouls(trial) && (trial.ruling.has_scored() || !candidate.is_to_score()),
            };
            let trials = repeated(&mut simulator, &state, &candidate.shot, player.noise_in(&state), 77).take(300);
            let (made, missed): (Vec<_>, Vec<_>) = trials.partition(works);
            let worth = |trials: &[Trial]| {
                trials.iter().map(|trial| evaluator.win_chance(&trial.ruling.next, state.shooter)).sum::<f64>()
                    / trials.len() as f64
            };
            [made.len() as f64 / 300.0, worth(&made), worth(&missed)]
        };
        let (chosen, others) = candidates.split_first().unwrap();
        for other in others {
            let ([chance, made, missed], [best_chance, best_made, best_missed]) = (afresh(other), afresh(chosen));
            let reason = other.shortfall(chosen).unwrap();
            let is_true = match reason {
                Shortfall::Close => (chance - best_chance).abs() < 0.15,
                Shortfall::LessLikely => chance < best_chance + 0.02,
                Shortfall::LeavesLess => made < best_made + 0.01,
                Shortfall::CostlierMiss => best_missed.is_nan() || missed < best_missed + 0.02,
                Shortfall::LessPlain => other.penalty > chosen.penalty,
                Shortfall::GivesUpTheTable => other.pot.is_none() && chosen.is_to_score(),
                Shortfall::Riskier => chosen.pot.is_none() && missed < best_made,
            };
            let figures = [[chance, made, missed], [best_chance, best_made, best_missed]];
            assert!(
                is_true && chance > 0.15,
                "{}: {reason} for {other:?} beside {chosen:?}: {figures:?}",
                state.game()
            );
            reasons.push(reason);
        }
    }
    assert!(Shortfall::ALL.iter().filter(|reason| reasons.contains(reason)).count() >= 5, "{reasons:?}");
}

#[test]
fn a_plan_ends_at_a_shot_that_opens_the_pack() {
    let mut state = State { stage: Stage::Shot, ball_in_hand: None, ..State::new(GameKind::StraightPool, 1) };
    let foot = state.table.foot_spot();
    let apex = state.layout.within(0.01, foot).lowest().unwrap();
    state.layout.put(apex, foot + glam::dvec2(0.06, -0.19));
    state.layout.put(BallId::CUE, foot + glam::dvec2(-0.42, -0.18));
    let Pattern { run, .. } = plan_ahead(Computer { noise: Some(0.25), budget: 0.1, ..CHAMPION }, &state, 1).pattern;
    assert_eq!(Vec::from_iter(run.iter().map(|step| step.pot.unwrap().0)), [apex]);
}

#[test]
fn position_is_not_said_to_be_on_a_ball_that_may_not_be_hit() {
    let spots =
        [("cue", [1.2, 0.55]), ("1", [1.27, 0.15]), ("2", [2.43, 1.16]), ("3", [0.04, 0.65]), ("9", [2.49, 1.22])];
    let state = position_at(GameKind::NineBall, &spots);
    let plans = SEEDS.map(|seed| plan_ahead(Computer::new(Level::Club), &state, seed));
    let second = |plan: &Plan| plan.pattern.run.get(1)?.pot;
    assert!(plans.iter().filter_map(second).any(|(ball, _)| ball == BallId::NINE));
    assert!(plans.iter().all(|plan| !matches!(plan.candidates[0].idea, Idea::Pot { next: Some(BallId::NINE), .. })));
}

#[test]
fn a_plan_counts_on_no_ball_that_a_later_shot_has_moved() {
    for seed in 0..12 {
        let rack = State::new(GameKind::EightBall, seed);
        let state = ruling(&rack, &plan(Computer::new(Level::Club), &rack, seed).candidates[0].shot).next;
        let Plan { candidates, pattern, .. } = plan_ahead(Computer::new(Level::Pro), &state, seed);
        let Some(first) = candidates.first().map(|chosen| ruling(&state, &chosen.shot).next) else { continue };
        for (ball, spot) in pattern.run.iter().skip(1).filter_map(|step| Some((step.pot?.0, step.spot?))) {
            assert!(first.layout.spot(ball).unwrap().distance(spot) <= state.table.ball_radius(), "{seed}: {ball:?}");
        }
    }
}
