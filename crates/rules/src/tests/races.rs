//! The lag, and handicaps.

use rand::RngExt;

use super::builder::*;

fn to_lag(game: GameKind) -> State {
    HouseRules { lag: true, ..HouseRules::of(game) }.rack(game, game.rules().tables()[0], 1)
}

fn lag(state: &State, angle: f64, speed: f64) -> Ruling {
    let shot = state.shot(Stroke::new(angle, speed));
    assert_eq!(state.check(&Action::Shoot(shot)), Ok(()));
    state.judge(&shot, &simulator(state).play(state, &shot))
}

#[test]
fn a_lag_takes_the_foot_cushion_once_and_no_side_cushion() {
    let start = to_lag(GameKind::EightBall);
    let is_good = |(angle, speed)| matches!(lag(&start, angle, speed).reasons[..], [Reason::Lagged(_)]);
    // Short of the foot; to it; back off the head; off a side; to the foot again.
    let strokes = [(0.0, 0.3), (0.0, 1.0), (0.0, 1.8), (20.0, 1.5), (0.0, 8.0)];
    assert_eq!(strokes.map(is_good), [false, true, true, false, false]);
}

#[test]
fn the_nearer_ball_wins_the_choice_of_break_in_every_game_and_a_tie_is_lagged_again() {
    for &game in GameKind::ALL {
        let after = |first, second| lag(&lag(&to_lag(game), 0.0, first).next, 0.0, second).next;
        for (first, second, winner) in [(1.2, 1.1, First), (1.1, 1.2, Second), (0.1, 1.1, Second), (1.1, 0.1, First)] {
            let next = after(first, second);
            assert_eq!((next.stage, next.shooter), (Stage::Choice(Offer::Lag), winner), "{game}");
            for (choice, breaker) in [(Choice::Break, winner), (Choice::OpponentBreaks, winner.other())] {
                let rack = choose(&next, choice);
                assert_eq!((rack.stage, rack.shooter, rack.breaker), (Stage::Break, breaker, breaker));
                assert_eq!(rack.layout.up() | rack.cue_ball(), game.rules().balls());
            }
        }
        for tie in [after(1.1, 1.1), after(0.1, 0.2)] {
            assert_eq!((tie.stage, tie.shooter), (Stage::Lag(Lag::First), First));
        }
    }
}

#[test]
fn a_lag_is_no_part_of_the_statistics_and_settles_who_opened() {
    let mut game = Session::new(to_lag(GameKind::NineBall), 1);
    for speed in [0.1, 1.1] {
        let request = game.request().unwrap();
        game.submit(request.side(), request.turn, Action::Shoot(request.state.shot(Stroke::new(0.0, speed)))).unwrap();
    }
    game.submit(Second, 2, Action::Answer(Choice::Break)).unwrap();
    assert_eq!((game.opener(), game.tally(0, 3), game.tally(1, 3)), (Second, Tally::default(), Tally::default()));
}

#[test]
fn each_side_wins_a_race_at_its_own_number() {
    let race: RaceTo = "5-3".parse().unwrap();
    let winners = [[4, 2], [5, 2], [4, 3], [6, 4], [7, 4]].map(|wins| race.winner(wins));
    assert_eq!(winners, [None, Some(First), Some(Second), None, Some(First)]);
    assert!(["0", "100", "5-", "5-3-1", "five"].iter().all(|text| text.parse::<RaceTo>().is_err()));
}

#[test]
fn no_other_race_is_fairer_than_the_fair_one_when_both_are_played_out() {
    let mut random = random::generator(1);
    for (games, lead) in [(5, 0.0), (5, 120.0), (7, -200.0), (9, 60.0), (3, 900.0)] {
        let mut unfairness = |race: RaceTo| {
            let mut play = || {
                let mut wins = [0; 2];
                while race.winner(wins).is_none() {
                    wins[usize::from(random.random_bool(1.0 / (1.0 + libm::pow(10.0, lead / 400.0))))] += 1;
                }
                f64::from(race.winner(wins) == Some(First))
            };
            ((0..20_000).map(|_| play()).sum::<f64>() / 20_000.0 - 0.5).abs()
        };
        let fair = unfairness(RaceTo::fair(games, lead));
        let others = (1..=games).flat_map(|other| [[games, other], [other, games]]);
        assert!(others.into_iter().all(|race| unfairness(RaceTo(race)) > fair - 0.015), "{games} at {lead}");
    }
}

#[test]
fn under_apa_rules_the_winner_of_the_lag_breaks() {
    for (game, stage) in [(GameKind::EightBall, Stage::Break), (GameKind::Snooker, Stage::Choice(Offer::Lag))] {
        let mut start = to_lag(game);
        start.house.rules = RuleSet::Apa;
        let next = lag(&lag(&start, 0.0, 0.1).next, 0.0, 1.1).next;
        assert_eq!((next.stage, next.shooter), (stage, Second), "{game}");
    }
}
