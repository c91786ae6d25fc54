//! What holds for every level in every game.

use ghostball_physics::Constant;
use ghostball_rules::{Action, Named};

use super::*;
use crate::{
    ai::{Idea, Route, Shortfall, trial::Objective},
    play::{Match, Record, Seat},
};

fn open_table() -> State {
    let spots = [("cue", [1.2, 0.6]), ("1", [2.1, 0.3]), ("2", [0.5, 0.9]), ("8", [1.9, 0.9]), ("9", [1.3, 0.25])];
    position_at(GameKind::EightBall, &spots)
}

#[test]
fn a_plan_is_the_same_on_any_number_of_threads() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| plan(CHAMPION, &open_table(), 1))
    };
    assert_eq!(on(1), on(3));
    assert_ne!(on(1), plan(CHAMPION, &open_table(), 2));
}

#[test]
fn a_cancelled_search_gives_up() {
    let state = open_table();
    for &level in Level::ALL {
        let endless = Computer { budget: 1e9, ..Computer::new(level) };
        assert_eq!(endless.think(&state, &constants(&state), 1, 0, &AtomicBool::new(true)), Err(NoPlan::Cancelled));
    }
}

#[test]
fn constants_that_the_engine_refuses_are_a_failure() {
    let (state, mut constants) = (open_table(), Constants::default());
    constants.gravity = -1.0;
    let plan = CHAMPION.think(&state, &constants, 1, 0, &AtomicBool::new(false));
    assert_eq!(plan, Err(NoPlan::Failed(constants.validate().unwrap_err())));
}

#[test]
fn the_candidates_are_three_different_shots_with_the_chosen_one_first() {
    let solids = [("1", [1.3, 0.25]), ("2", [1.25, 1.0]), ("3", [2.2, 0.95]), ("4", [0.4, 0.35])];
    let state = on_solids(&[&[("cue", [1.2, 0.6]), ("8", [0.5, 0.9]), ("9", [2.0, 0.3])][..], &solids].concat());
    let Plan { action, candidates, .. } = plan(CHAMPION, &state, 1);
    let [first, second, third] = candidates[..] else { panic!("{candidates:?}") };
    assert_eq!(action, Action::Shoot(first.shot));
    assert!(first.pot != second.pot && second.pot != third.pot && third.pot != first.pot);
    assert!(first.value >= second.value && first.value >= third.value);
}

#[test]
fn it_plans_with_the_current_constants() {
    let state = open_table();
    let mut slow = constants(&state);
    (slow.rolling_friction, slow.sliding_friction, slow.ball_friction) = (0.02, 0.4, 2.0);
    for constants in [slow, Constants::new(Model::Ideal)] {
        let choice = CHAMPION.think(&state, &constants, 1, 0, &AtomicBool::new(false)).unwrap().candidates[0];
        let mut simulator = Simulator::new(&state.table, &constants).unwrap();
        let played = repeated(&mut simulator, &state, &choice.shot, 1.0, 99).take(100);
        assert!(played.filter(|trial| trial.ruling.next.shooter == state.shooter).count() > 90, "{choice:?}");
    }
}

#[test]
fn every_action_is_legal_whatever_the_constants() {
    use Constant::*;
    let extremes: [&[(Constant, f64)]; 5] = [
        &[],
        &[(RollingFriction, 0.0), (SlidingFriction, 0.0)],
        &[(RollingFriction, 1000.0), (SlidingFriction, 1000.0)],
        &[(CueMass, 0.001), (TipRestitution, 0.0)],
        &[(BallRestitution, 0.0), (CushionRestitution, 0.0)],
    ];
    for (&game, (n, changes)) in GameKind::ALL.iter().flat_map(|game| (0..).zip(extremes).map(move |case| (game, case)))
    {
        let mut play = Match::new(Record::new(State::new(game, n), [Seat::Human; 2], n));
        let mut constants = constants(play.state());
        changes.iter().for_each(|&(constant, value)| constants[constant] = value);
        for &level in Level::ALL.iter().filter(|&&level| level != Level::Greedy).cycle().skip(n as usize).take(5) {
            let player = Computer { budget: 0.01, ..Computer::new(level) };
            let plan = player.think(play.state(), &constants, n, play.record().turns.len(), &AtomicBool::new(false));
            assert_eq!(plan.as_ref().err(), play.state().is_over().then_some(&NoPlan::GameOver));
            let Ok(plan) = plan else { break };
            assert_eq!(play.state().check(&plan.action), Ok(()), "{level} at {game} with {changes:?}");
            play.act(play.deliver(&player, &plan), &constants).unwrap();
        }
    }
}

#[test]
fn every_candidate_has_its_cue_raised_already() {
    let mut state = open_table();
    state.layout.put(BallId::CUE, [0.04, 0.6].into());
    let mut simulator = simulator(&state);
    for &level in Level::ALL {
        for Candidate { shot, .. } in plan(Computer { budget: 0.1, ..Computer::new(level) }, &state, 1).candidates {
            assert_eq!(simulator.set_up(&state, &shot), shot.stroke, "{level}");
        }
    }
}

#[test]
fn it_fits_its_break_to_the_current_constants() {
    let rack = State::new(GameKind::EightBall, 5);
    let mut slow = constants(&rack);
    (slow.rolling_friction, slow.sliding_friction, slow.ball_restitution) = (0.02, 0.4, 0.85);
    let kept_on_slow_cloth = |planned_with: Constants| {
        let mut simulator = Simulator::new(&rack.table, &slow).unwrap();
        let kept = |seed| {
            let plan = CHAMPION.think(&rack, &planned_with, seed, 0, &AtomicBool::new(false)).unwrap();
            let played = repeated(&mut simulator, &rack, &plan.candidates[0].shot, 1.0, 99).take(100);
            played.filter(|trial| trial.meets(&rack, Objective::KeepTable)).count()
        };
        SEEDS.map(kept).iter().sum::<usize>() / SEEDS.len()
    };
    let (fitted, habitual) = (kept_on_slow_cloth(slow), kept_on_slow_cloth(constants(&rack)));
    assert!(fitted > 70 && fitted > habitual + 15, "{fitted}% against {habitual}%");
}

#[test]
fn a_taste_for_safety_decides_a_doubtful_pot_and_not_a_sure_one() {
    let long = on_solids(&[("cue", [0.3, 0.3]), ("1", [1.6, 0.75]), ("8", [0.6, 1.0]), ("9", [2.0, 0.25])]);
    let near = on_solids(&[("cue", [2.1, 0.85]), ("1", [2.4, 1.13]), ("8", [0.6, 1.0]), ("9", [2.0, 0.25])]);
    for level in [Level::Casual, Level::Pro] {
        let pots = |state, safety| {
            let player = Computer { safety, noise: Some(3.0), ..Computer::new(level) };
            choices(player, state).map(|choice| choice.pot.is_some())
        };
        let found = [pots(&long, -1.0), pots(&long, 1.0), pots(&near, 1.0)];
        assert_eq!(found, [[true; 3], [false; 3], [true; 3]], "{level}");
    }
}

#[test]
fn a_plan_holds_what_was_tried() {
    let [hurried, thorough] = [0.05, 0.4].map(|budget| plan(Computer { budget, ..CHAMPION }, &open_table(), 1));
    assert!(thorough.shots_tried > 4 * hurried.shots_tried && hurried.shots_tried > hurried.attempts.len() as u64);
    for candidate in thorough.candidates {
        assert!(thorough.attempts.contains(&candidate.shot));
        let [made, missed] = [candidate.if_made, candidate.if_missed].map(Option::unwrap_or_default);
        let mean = candidate.chance * made + (1.0 - candidate.chance) * missed;
        assert!((mean - candidate.penalty - candidate.value).abs() < 0.05, "{candidate:?}");
    }
}

#[test]
fn a_lower_candidate_says_what_it_lacks_most() {
    let chosen = plan(CHAMPION, &open_table(), 1).candidates[0];
    let best =
        Candidate { chance: 0.8, if_made: Some(0.9), if_missed: Some(0.4), penalty: 0.0, errors: [0.0; 3], ..chosen };
    for (lower, shortfall) in [
        (Candidate { chance: 0.6, if_made: Some(0.92), ..best }, Shortfall::LessLikely),
        (Candidate { chance: 1.0, if_made: Some(0.6), if_missed: None, ..best }, Shortfall::LeavesLess),
        (Candidate { if_missed: Some(0.1), penalty: 0.01, ..best }, Shortfall::CostlierMiss),
        (Candidate { penalty: 0.01, ..best }, Shortfall::LessPlain),
        (best, Shortfall::Close),
    ] {
        assert_eq!(lower.shortfall(&best), Some(shortfall));
    }
    let hopeless = Candidate { chance: 0.0, if_made: None, penalty: 0.001, ..best };
    assert_eq!(hopeless.shortfall(&best), Some(Shortfall::LessLikely));
    let from_few_trials = Candidate { chance: 0.65, errors: [0.1; 3], ..best };
    assert_eq!(from_few_trials.shortfall(&best), None);
}

#[test]
fn a_taste_for_banks_takes_a_fair_bank_before_a_sure_pot() {
    let state = on_solids(&[("cue", [1.0, 0.7]), ("1", [1.15, 0.35]), ("8", [0.3, 1.0]), ("9", [0.4, 0.3])]);
    let routes = |banks| {
        choices(Computer { banks, ..Computer::new(Level::Pro) }, &state).map(|choice| match choice.idea {
            Idea::Pot { route, .. } => Some(route),
            _ => None,
        })
    };
    assert_eq!([routes(0.0), routes(0.6)], [[Some(Route::Direct); 3], [Some(Route::Bank); 3]]);
}

#[test]
fn with_doubt_a_bank_is_stated_at_what_it_makes_on_other_tables() {
    let state = on_solids(&[("cue", [1.3, 0.9]), ("1", [1.75, 0.3]), ("8", [0.3, 1.0]), ("9", [0.4, 0.3])]);
    let tables =
        crate::ai::doubt::similar_tables(&constants(&state), 0.15, 300, &mut ghostball_rules::random::generator(5));
    let overstated = |doubt| {
        choices(Computer { banks: 1.0, doubt, ..CHAMPION }, &state).map(|choice| {
            let drops = |&(seed, table): &(u64, &Constants)| {
                let mut simulator = Simulator::new(&state.table, table).unwrap();
                let trial = repeated(&mut simulator, &state, &choice.shot, 1.0, seed).next().unwrap();
                trial.facts.pocket_of(ball("1")) == choice.pot.map(|pot| pot.1) && !fouls(&trial)
            };
            choice.chance - (0..).zip(&tables).filter(drops).count() as f64 / tables.len() as f64
        })
    };
    let [sure, doubting] = [0.0, 0.15].map(overstated);
    assert!(
        sure.iter().sum::<f64>() / 3.0 > 0.05 && doubting.iter().all(|gap| gap.abs() < 0.05),
        "{sure:?} {doubting:?}"
    );
}
