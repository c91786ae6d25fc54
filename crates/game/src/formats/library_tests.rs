//! Folders of records, as matches leave them and as they are listed.

use std::fs;

use ghostball_rules::{Action, GameKind, Side, State};

use super::{
    library::{Entry, Library},
    slot::{ENDLESS_GAMES, Slot},
};
use crate::{
    ai::Level,
    play::{Match, Race, Record, Seat},
};

fn conceded(play: &mut Match, side: Side) -> &Record {
    play.act(Action::Concede(side), &Default::default()).unwrap();
    play.record()
}

fn race(to: u32, seats: [Seat; 2]) -> Match {
    let race = Race { id: Some(7), to: to.into(), ..Race::default() };
    Match::new(Record { race, ..Record::new(State::new(GameKind::ThreeCushion, 1), seats, 1) })
}

/// Of each match, how many games came before each of its own.
fn numbers(library: &Library) -> Vec<Vec<u32>> {
    let numbers = |entry| match entry {
        Entry::Match(games) => games.iter().map(|game| game.summary.end.race.earlier_games()).collect(),
        other => panic!("{other:?}"),
    };
    let mut all: Vec<Vec<_>> = library.entries().into_iter().map(numbers).collect();
    all.sort();
    all
}

#[test]
fn an_endless_match_keeps_its_latest_games_its_race_and_any_that_a_human_played_in() {
    let folder = tempfile::tempdir().unwrap();
    let (mut play, mut slot) = (race(2, [Seat::Ai(Level::Club); 2]), Slot::new(folder.path()));
    play.set_endless(true);
    for number in 0..ENDLESS_GAMES + 8 {
        slot.save(play.record()).unwrap();
        play.reseat(Side::Second, if number == 4 { Seat::Human } else { Seat::Ai(Level::Club) });
        slot.save(conceded(&mut play, Side::Second)).unwrap();
        play = play.next_rack();
    }
    assert_eq!(
        numbers(&Library::of(folder.path())),
        [Vec::from_iter([0, 1, 4].into_iter().chain(8..ENDLESS_GAMES + 8))]
    );
    assert_eq!(play.record().race.wins, [ENDLESS_GAMES + 8, 0]);
}

#[test]
fn games_with_no_id_are_one_match_where_each_follows_from_the_last() {
    let folder = tempfile::tempdir().unwrap();
    let mut play = race(2, [Seat::Human; 2]);
    for (number, loser) in [Side::First, Side::Second, Side::First, Side::First, Side::Second].into_iter().enumerate() {
        let mut record = conceded(&mut play, loser).clone();
        record.race.id.take_if(|_| number < 4);
        record.write(&folder.path().join(format!("{number}.json"))).unwrap();
        play = play.next_rack();
    }
    assert_eq!(numbers(&Library::of(folder.path())), [vec![0, 1], vec![0, 1, 2]]);
}

#[test]
fn the_index_spares_the_reading_and_never_outlasts_a_change() {
    let home = tempfile::tempdir().unwrap();
    let (games, index) = (home.path().join("games"), home.path().join("index"));
    let (mut play, mut slot) = (race(1, [Seat::Human; 2]), Slot::new(&games));
    let mut play_on = |_| {
        let file = slot.save(conceded(&mut play, Side::First)).unwrap().unwrap();
        play = play.next_rack();
        file
    };
    let files = Vec::from_iter((0..30).map(&mut play_on));
    let mut library = Library::of(&games);
    library.store_index(&index);

    let mut again = Library::from_index(&index);
    assert_eq!((again.unread(&games), again.entries()), (Vec::new(), library.entries()));
    fs::remove_file(&files[0]).unwrap();
    fs::write(&files[1], "{").unwrap();
    again.unread(&games).into_iter().for_each(|file| again.read(file));
    assert_eq!((again.games().count(), again.entries()), (28, Library::of(&games).entries()));

    fs::write(&index, "[").unwrap();
    assert_eq!(Library::from_index(&index).unread(&games).len(), 29);
}
