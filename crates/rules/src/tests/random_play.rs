//! Whatever legal actions are taken, every game stays in a legal state and comes to an end.

use std::collections::BTreeSet;

use ghostball_physics::{Constants, Model, Stroke, TOUCHING};
use glam::dvec2;
use rand::{RngExt, seq::IndexedRandom};

use super::builder::*;
use crate::{
    Simulator,
    names::Named,
    random::{self, Random},
};

const MOST_ACTIONS: usize = 10_000;

fn offers(game: GameKind) -> &'static [Offer] {
    use Offer::*;
    match game {
        GameKind::EightBall => &[IllegalBreak, BreakFoul, EightOnBreak, EightOnFoulBreak, Rerack],
        GameKind::Heyball => &[IllegalBreak, FoulBreak, EightOnBreak, EightOnHeyballFoul],
        GameKind::NineBall => &[PushOut, SoftBreak],
        GameKind::Blackball => &[FreeShot],
        GameKind::TenBall => &[PushOut, Uncalled],
        GameKind::StraightPool => &[BreakingFoul],
        GameKind::Snooker | GameKind::SixRed => &[Foul, Miss],
        GameKind::ThreeCushion | GameKind::OnePocket => &[],
    }
}

pub fn random_action(state: &State, random: &mut Random) -> Action {
    if let Stage::Choice(offer) = state.stage {
        return Action::Answer(*offer.choices().choose(random).unwrap());
    }
    let wish = state.toward_area(state.table.size() * dvec2(random.random(), random.random()));
    let place = state.ball_in_hand.map(|_| if state.check_place(wish).is_ok() { wish } else { state.default_place() });
    let targets: Vec<_> = state.layout.among(state.balls_on()).collect();
    let foot = state.is_in_lag().then_some((BallId::CUE, state.table.foot_spot()));
    let (target, spot) = targets.choose(random).copied().or(foot).expect("some ball is on");

    // Most strokes go roughly at a ball that is on, or hardly any would be legal.
    let line = spot - place.or(state.cue_spot()).unwrap();
    let spread = if random.random_bool(0.8) { 3.0 } else { 180.0 };
    let angle = libm::atan2(line.y, line.x).to_degrees() + random.random_range(-spread..spread);
    let stroke = Stroke::new(angle, random.random_range(0.0..TOP_SPEED))
        .with_tip(random.random_range(-0.45..0.45), random.random_range(-0.45..0.45))
        .with_elevation(if random.random_bool(0.1) { random.random_range(0.0..Stroke::MOST_ELEVATION) } else { 0.0 });
    let prompt = state.rules().prompt(state);
    let declaration = match random.random_range(0..8) {
        0 if prompt.safety => Declaration::Safety,
        1..4 if prompt.push_out => Declaration::PushOut,
        _ => state.declaration_for(Some(target), Some(random.random_range(0..6))),
    };
    Action::Shoot(Shot { stroke, place, declaration })
}

/// Sends further balls down, since real strokes all but never sink the 8 on a foul break, say.
fn add_flukes(state: &State, facts: &mut Facts, random: &mut Random) {
    let chance = if state.stage == Stage::Break { 0.15 } else { 0.02 };
    for ball in facts.after.up().iter() {
        if !random.random_bool(chance) {
            continue;
        }
        let pocket = random.random_range(0..8);
        if pocket < state.table.table().pockets.len() {
            facts.drop(ball, pocket);
        } else {
            facts.off_table |= ball;
            facts.after.remove(ball);
        }
    }
}

fn assert_legal(state: &State) {
    let up = state.layout.up();
    assert_eq!(up - state.rules().balls(), BallSet::NONE);
    assert!(gaps(state, up).iter().all(|&gap| gap >= -TOUCHING), "balls overlap in {state:?}");
    for (ball, spot) in state.layout.iter() {
        assert!(state.table.has_room_for(ball, spot), "{ball:?} is at {spot} in {state:?}");
    }
    assert_eq!(
        matches!(state.variant, Variant::Snooker(Snooker { before_miss: Some(_), .. })),
        state.stage == Stage::Choice(Offer::Miss),
        "{state:?}"
    );
    if let Variant::OnePocket(OnePocket { scores, to_spot, .. }) = state.variant
        && !state.is_in_lag()
    {
        let credited: i32 = scores.iter().map(|score| score.max(&0)).sum();
        assert_eq!(state.object_balls().len() as i32 + credited + to_spot as i32, 15, "{state:?}");
    }
    if state.awaits_shot() {
        assert_ne!(state.ball_in_hand.is_some(), state.cue_spot().is_some(), "{state:?}");
    }
}

/// Plays a game to its end, and returns the choices that were made in it.
fn play_out(game: GameKind, seed: u64, tune: fn(&mut Constants)) -> Vec<(Offer, Choice)> {
    let mut random = random::generator(seed);
    let (table, calls) =
        (*game.rules().tables().choose(&mut random).unwrap(), *Calls::ALL.choose(&mut random).unwrap());
    let model = if seed.is_multiple_of(4) { Model::Ideal } else { Model::Realistic };
    let mut constants = table.constants(model);
    tune(&mut constants);
    let mut simulator = Simulator::new(&table.into(), &constants).unwrap();
    let rules = RuleSet::ALL[(seed % 7) as usize % RuleSet::ALL.len()];
    let house = HouseRules { rules, calls, lag: seed.is_multiple_of(5), ..HouseRules::of(game) };
    let mut state = house.rack(game, table, seed);
    let mut chosen = Vec::new();
    for _ in 0..MOST_ACTIONS {
        assert_legal(&state);
        if state.is_over() {
            return chosen;
        }
        let action = random_action(&state, &mut random);
        assert_eq!(state.check(&action), Ok(()), "{action:?} in {state:?}");
        if let (Stage::Choice(offer), Action::Answer(choice)) = (state.stage, action) {
            chosen.push((offer, choice));
        }
        state = match action {
            Action::Answer(choice) => state.answer(choice).next,
            Action::Concede(side) => state.concede(side).next,
            Action::Shoot(shot) => {
                let mut facts = simulator.play(&state, &shot);
                if seed % 2 == 1 {
                    add_flukes(&state, &mut facts, &mut random);
                }
                let ruling = state.judge(&shot, &facts);
                assert!(!ruling.reasons.is_empty(), "no reason is given for {shot:?} in {state:?}");
                ruling.next
            }
        };
    }
    panic!("{game} from seed {seed} does not end");
}

#[test]
fn random_legal_actions_lead_to_legal_states_with_reasons_and_the_game_ends() {
    for &game in GameKind::ALL {
        let chosen: BTreeSet<_> = (0..400).flat_map(|seed| play_out(game, seed, |_| {})).collect();
        // Random play seldom puts the balls back four times running.
        let chosen = BTreeSet::from_iter(chosen.into_iter().filter(|&(offer, _)| offer != Offer::FifthMiss));
        let offered = offers(game)
            .iter()
            .chain([&Offer::Lag])
            .flat_map(|&offer| offer.choices().iter().map(move |&choice| (offer, choice)));
        assert_eq!(chosen, offered.collect(), "{game}");
    }
}

#[test]
fn the_same_holds_when_the_shot_clock_stops_balls_on_the_cloth_or_in_the_air() {
    for &game in GameKind::ALL {
        for seed in 0..20 {
            play_out(game, seed, |constants| constants.rolling_friction = 0.0);
            play_out(game, seed, |constants| constants.gravity = 0.001);
            play_out(game, seed, |constants| constants.slate_restitution = 1.0);
        }
    }
}
