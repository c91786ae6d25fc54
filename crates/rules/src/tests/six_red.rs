use super::builder::*;

#[test]
fn six_reds_are_racked_for_a_maximum_of_75() {
    let rack = State::new(GameKind::SixRed, 1);
    let Progress { reds_left, points_left, .. } = rack.rules().progress(&rack);
    assert_eq!((reds_left, points_left), (Some(6), Some(75)));
    assert_eq!(shoot(&rack).hits("red1").ruling().next.game(), GameKind::SixRed);
}

/// With the black between the cue ball and the only red.
fn snookered(game: GameKind) -> State {
    let line = [("cue", [1.0, 0.5]), ("black", [1.2, 0.5]), ("red1", [2.0, 0.5])];
    let colours = ["yellow", "green", "brown", "blue", "pink"].into_iter().zip(1..);
    position_at(
        game,
        &[&line[..], &Vec::from_iter(colours.map(|(name, n)| (name, [0.3 * f64::from(n), 1.5])))].concat(),
    )
}

#[test]
fn after_the_fifth_miss_the_balls_are_not_put_back_and_the_cue_ball_may_go_anywhere() {
    let fifth = |game| {
        let put_back = |state: State, _| choose(&shoot(&state).ruling().next, Choice::PutBack);
        shoot(&(0..4).fold(snookered(game), put_back)).ruling().next
    };
    assert_eq!(fifth(GameKind::Snooker).stage, Stage::Choice(Offer::Miss));
    let next = choose(&fifth(GameKind::SixRed), Choice::FreeTable);
    assert_eq!((next.shooter, next.ball_in_hand, next.scores()), (Second, Some(Area::Anywhere), [0, 20]));
    assert_eq!((next.frame().free_ball, next.frame().misses_called), (false, 0));
}

#[test]
fn a_snooker_behind_the_nominated_colour_is_a_foul_only_with_six_reds() {
    let rolled_up = |game| shoot(&snookered(game).on_colour()).nominating("black").hits("black").ruling();
    assert_eq!(rolled_up(GameKind::Snooker).foul(), None);
    let ruling = rolled_up(GameKind::SixRed);
    assert_eq!((ruling.foul(), ruling.penalty()), (Some(Foul::BehindColour(BallId::BLACK)), 7));
}
