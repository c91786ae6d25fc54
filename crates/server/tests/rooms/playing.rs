//! What players and watchers do.

use ghostball_rules::{Action, Named, Refusal as Illegal, Stroke};

use ghostball_rules::{Breaks, Choice, RaceTo};

use super::*;

#[test]
fn every_game_is_the_same_for_both_players_and_for_a_watcher_who_comes_late() {
    let server = Server::start();
    std::thread::scope(|scope| {
        for (seed, &game) in (0..).zip(GameKind::ALL) {
            let mut pair = server.pair(Terms { stroke_error: 2.0, ..terms(game) });
            let address = &server.address;
            scope.spawn(move || {
                // More than the server sends at a time.
                play(&mut pair, 130, &mut generator(seed));
                let watcher = Visitor::new(address, pair[0].client.id, Secret::fresh());
                for client in [&pair[0].client, &pair[1].client, &watcher.client] {
                    assert!(client.games == pair[0].client.games && client.disagreements == 0, "{game}");
                }
                let first = &watcher.client.games[0].session.turns[0];
                assert_ne!(first.intended.unwrap().angle, first.shot().unwrap().stroke.angle);
            });
        }
    });
}

#[test]
fn messages_that_are_dropped_delayed_or_repeated_change_nothing() {
    let server = Server::start();
    let trial = rough_line::run(&server.address.to_string(), 2000, 1).unwrap();
    assert!(trial.shots >= 2000 && trial.faults == 0, "{} in {}", trial.faults, trial.shots);
}

#[test]
fn an_invite_seats_one_person_and_looking_does_not_use_it_up() {
    let server = Server::start();
    let host = Visitor::host(&server.address, terms(GameKind::NineBall));
    let sit = |invite| Act::Sit(Name::within("<b>Bob</b>"), invite);
    let [mut first, mut second] = [(); 2].map(|()| server.watcher(&host));
    assert_eq!(first.act(sit(None)), Err(Refusal::NotInvited));
    assert_eq!(first.act(sit(Some(Secret::fresh().invite()))), Err(Refusal::NotInvited));
    assert_eq!(first.act(sit(Some(host.client.secret.invite()))), Ok(()));
    assert_eq!(second.act(sit(Some(host.client.secret.invite()))), Err(Refusal::Taken));
    assert_eq!(second.act(Act::Concede { game: 0 }), Err(Refusal::NotSeated));

    let again = Visitor::new(&server.address, host.client.id, first.client.secret);
    assert_eq!([again.client.seat, second.client.seat], [Some(Side::Second), None]);
    assert_eq!(again.room().names[1].get(), Some("<b>Bob</b>"));
}

#[test]
fn a_player_acts_only_for_their_own_side_and_only_once() {
    let server = Server::start();
    let mut pair = server.pair(terms(GameKind::ThreeCushion));
    let next = common::any_move(&pair[0].room().state, &mut generator(1));
    let play = |next| Act::Play { game: 0, turn: 0, next };
    assert_eq!(pair[1].act(play(next)), Err(Illegal::WrongSide.into()));
    assert_eq!(pair[1].act(play(Action::Concede(Side::First).into())), Err(Illegal::WrongSide.into()));
    let too_hard = Action::Shoot(pair[0].room().state.shot(Stroke::new(0.0, 50.0)));
    assert_eq!(pair[0].act(play(too_hard.into())), Err(Illegal::Stroke.into()));
    assert_eq!([pair[0].act(play(next)), pair[0].act(play(next))], [Ok(()); 2]);
    assert_eq!(pair[0].room().turn, 1);
    assert_eq!(pair[0].act(Act::Claim { game: 0, turn: 1 }), Err(Refusal::TooEarly));
}

#[test]
fn a_race_goes_on_at_one_players_word_and_a_rematch_needs_both() {
    let server = Server::start();
    let mut pair = server.pair(Terms { race_to: 2.into(), ..terms(GameKind::EightBall) });
    let mut act = |side: usize, act| {
        assert_eq!(pair[side].act(act), Ok(()));
        settle(&mut pair);
        (pair[0].room().stage, pair[0].room().wins())
    };
    assert_eq!(act(1, Act::Concede { game: 0 }), (Stage::BetweenGames, [1, 0]));
    assert_eq!(act(0, Act::GoOn { game: 0 }), (Stage::TurnOf(Side::Second), [1, 0]));
    assert_eq!(act(1, Act::Concede { game: 0 }), (Stage::TurnOf(Side::Second), [1, 0]));
    let won = (Stage::Over(Some(Side::First)), [2, 0]);
    assert_eq!(act(1, Act::Concede { game: 1 }), won);
    assert_eq!([act(1, Act::GoOn { game: 1 }), act(1, Act::GoOn { game: 1 })], [won; 2]);
    assert_eq!(act(0, Act::GoOn { game: 1 }), (Stage::TurnOf(Side::First), [0, 0]));
}

#[test]
fn each_sees_the_others_aim_their_words_and_whether_they_are_there() {
    let server = Server::start();
    let mut all = Vec::from(server.pair(terms(GameKind::EightBall)));
    all.push(server.watcher(&all[0]));
    until(&mut all, |all| Side::BOTH.iter().all(|&side| all[2].client.is_here(side, host::now())));
    let (entries, shot) = (all[0].client.entries(), all[0].room().state.shot(Stroke::new(12.0, 2.0)));
    all[2].client.signal(Signal::Say(Phrase::Unlucky));
    all[0].client.signal(Signal::Aim(entries, shot));
    all[0].client.signal(Signal::Say(Phrase::GoodLuck));
    until(&mut all, |all| {
        all[1].client.aim() == Some(shot) && all[1].client.saying(Side::First, host::now()).is_some()
    });
    assert_eq!(Side::BOTH.map(|side| all[1].client.saying(side, host::now())), [Some(Phrase::GoodLuck), None]);
    all.remove(0);
    until(&mut all, |all| !all[0].client.is_here(Side::First, host::now()));
}

#[test]
fn the_lobby_has_only_listed_rooms_and_anyone_may_sit_in_one() {
    let server = Server::start();
    let [private, open, mut closed] = [false, true, true]
        .map(|is_listed| Visitor::host(&server.address, Terms { is_listed, ..terms(GameKind::Snooker) }));
    assert_eq!(closed.act(Act::Close), Ok(()));
    assert_eq!(server.watcher(&closed).act(Act::Sit(Name::default(), None)), Err(Refusal::Taken));
    assert_eq!(server.watcher(&open).act(Act::Sit(Name::default(), None)), Ok(()));
    let cards = server.look(&[private.client.id, Secret::fresh().key()]);
    let seen = cards.map(|cards| Vec::from_iter(cards.iter().map(|card| (card.room, card.stage))));
    assert_eq!(seen, [[(open.client.id, Stage::TurnOf(Side::First))], [(private.client.id, Stage::Inviting)]]);
}

#[test]
fn the_clock_fouls_a_player_who_is_there_and_spares_one_who_sleeps() {
    let server = Server::start();
    let [awake, asleep] = [(); 2].map(|()| server.pair(Terms { clock: Some(10), ..terms(GameKind::NineBall) }));
    let mut all = Vec::from_iter(asleep.into_iter().chain(awake));
    until(&mut all, |all| all.iter().all(|one| one.client.time_left(host::now()).is_some()));
    until(&mut all[1..], |all| all[1].room().turn == 1);
    let game = &all[2].client.games[0];
    assert!(game.causes == [Cause::OutOfTime] && game.session.turns[0].is_foul());

    let next = common::any_move(&all[0].room().state, &mut generator(1));
    assert_eq!(all[0].act(Act::Play { game: 0, turn: 0, next }), Ok(()));
    assert_eq!(all[0].client.games[0].causes, [Cause::Chosen]);
}

#[test]
fn a_handicap_race_is_lagged_for_and_the_winner_breaks() {
    let (server, mut terms) = (Server::start(), Terms { race_to: RaceTo([3, 2]), ..terms(GameKind::OnePocket) });
    (terms.house.lag, terms.house.breaks) = (true, Breaks::Winner);
    let mut pair = server.pair(terms);
    let lag = |speed| Action::Shoot(pair[0].room().state.shot(Stroke::new(0.0, speed)));
    let opening = [(0, lag(0.1)), (1, lag(1.1)), (1, Action::Answer(Choice::OpponentBreaks))];
    let mut act = |side: usize, act| {
        assert_eq!(pair[side].act(act), Ok(()));
        settle(&mut pair);
        assert_eq!(pair[0].client.disagreements, 0);
        pair[0].room().stage
    };
    let turns = opening
        .into_iter()
        .enumerate()
        .map(|(turn, (side, next))| act(side, Act::Play { game: 0, turn, next: next.into() }));
    assert!(turns.eq([Side::Second, Side::Second, Side::First].map(Stage::TurnOf)));
    for game in 0..2 {
        assert_eq!(act(1, Act::Concede { game }), Stage::BetweenGames);
        assert_eq!(act(1, Act::GoOn { game }), Stage::TurnOf(Side::First));
    }
    assert_eq!(
        [act(0, Act::Concede { game: 2 }), act(0, Act::GoOn { game: 2 })],
        [Stage::BetweenGames, Stage::TurnOf(Side::Second)]
    );
    assert_eq!(act(0, Act::Concede { game: 3 }), Stage::Over(Some(Side::Second)));
}
