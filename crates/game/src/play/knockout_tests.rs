//! A knockout, as a folder of records makes it.

use std::{collections::HashSet, path::Path, sync::atomic::AtomicBool};

use ghostball_rules::{Action, GameKind, Name, Side, State, Tuning};

use super::*;
use crate::formats::{
    library::{Entry, Library},
    slot::Slot,
};

fn drawn(id: u64, size: usize, locals: usize) -> Knockout {
    let local = |number| Entrant {
        player: Player::from(Seat::Human).called(Name::within(&format!("{number}"))),
        rating: 900.0,
    };
    let (rack, physics) = (State::new(GameKind::NineBall, 0), Tuning::default());
    let knockout = Knockout { id, draw: Vec::new(), games_to_win: 2, has_handicaps: true, physics, rack };
    knockout.drawn(size, (0..locals).map(local).collect(), |rung| rung.player().into())
}

fn bracket_in(folder: &Path) -> Bracket {
    match &Library::of(folder).entries()[..] {
        [Entry::Knockout(bracket, ..)] => Bracket::clone(bracket),
        other => panic!("{other:?}"),
    }
}

/// Saves the match from `first` on, with `loser` giving up each game.
fn forfeit(folder: &Path, first: Record, loser: Side) {
    let mut play = Match::new(first);
    loop {
        play.act(Action::Concede(loser), &Default::default()).unwrap();
        Slot::new(folder).save(play.record()).unwrap();
        if !play.has_next_rack() {
            return;
        }
        play = play.next_rack();
    }
}

#[test]
fn a_draw_has_everyone_once_and_byes_only_where_the_characters_run_out() {
    for (id, (size, locals, byes)) in (0..40).zip([(8, 1, 0), (8, 8, 0), (16, 1, 3), (16, 5, 0)].into_iter().cycle()) {
        let knockout = drawn(id, size, locals);
        let players = HashSet::<_>::from_iter(knockout.draw.iter().flatten().map(|one| one.player.to_string()));
        assert!(knockout.is_playable() && (knockout.draw.len(), players.len()) == (size, size - byes));
        assert_eq!(knockout.draw.iter().flatten().filter(|one| one.player.is_human()).count(), locals);
    }
}

#[test]
fn every_match_leads_on_until_one_player_is_left_and_a_second_ending_changes_nothing() {
    let (folder, mut matches) = (tempfile::tempdir().unwrap(), 0);
    drawn(1, 16, 1).write_in(folder.path()).unwrap();
    while let (bracket, Some((number, _))) = {
        let bracket = bracket_in(folder.path());
        (bracket.clone(), bracket.due().next())
    } {
        let (first, loser) = (bracket.first_game(number).unwrap(), Side::BOTH[matches % 2]);
        forfeit(folder.path(), first.clone(), loser);
        let (tie, winner) = (bracket_in(folder.path()).ties.swap_remove(number), loser.other());
        assert_eq!((tie.winner, tie.wins[winner.index()]), (tie.pair[winner.index()], first.race.to.of(winner)));
        if matches == 0 {
            // Files are told apart by their times.
            std::thread::sleep(std::time::Duration::from_millis(20));
            forfeit(folder.path(), first, winner);
            assert_eq!(bracket_in(folder.path()).ties[number].winner, tie.winner);
        }
        matches += 1;
    }
    assert!(matches == 12 && bracket_in(folder.path()).champion().is_some());
}

#[test]
fn a_match_that_is_skipped_ends_as_it_would_have_if_watched() {
    let bracket = drawn(2, 8, 1).bracket(|_| Vec::new());
    let first = bracket.first_game(bracket.due().find(|due| !due.1).unwrap().0).unwrap();
    let (mut skipped, never) = (Vec::new(), AtomicBool::new(false));
    Match::new(first.clone()).play_out(|game| skipped.push(game.clone()), &never).unwrap();
    let mut watched = Match::new(first);
    for game in &skipped {
        while !watched.record().is_over() {
            watched.let_think(&watched.record().constants(), &mut Default::default(), &never).unwrap();
        }
        assert_eq!(watched.record(), game);
        watched = watched.next_rack();
    }
    assert!(!skipped.last().unwrap().has_more());
}
