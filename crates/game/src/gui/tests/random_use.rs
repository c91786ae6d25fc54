//! Whatever a player does, nothing that is stored is lost or changed without cause, and the statistics equal the turns.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::PathBuf,
};

use bevy::prelude::*;
use ghostball_physics::Constant;
use ghostball_rules::{
    Action, GameKind, Side, Stage, State, TableKind, Tally,
    random::{self, Random, Stream},
};
use rand::{RngExt, seq::IndexedRandom};

use super::{CASUAL, harness::Harness};
use crate::{
    ai::Level,
    formats::{
        Subject, folder,
        library::{Entry, Library},
    },
    gui::{
        background::Storage,
        game::Game,
        intent::{Aiming, Filing, Going, Intent, Pacing, Playing, Retune, Setting},
        settings::Tunings,
        table::{Activity, Pace, Tabletop},
    },
    play::{Record, Seat},
};

const TABLE: TableKind = TableKind::Pool9;
/// The player's own, which nothing here has cause to touch.
const OTHER_FILES: [(&str, &str); 2] =
    [("practice.json", r#"{"balls": [{"id": "cue", "position": [1, 1]}]}"#), ("games/notes.txt", "mine")];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Use {
    Play,
    Undo,
    Redo,
    ChangeSeat,
    ChangeConstant,
    ToggleEndless,
    OpenFile,
    PlayFromHere,
    Continue,
    Restart,
    NewMatch,
}

const USES: [(Use, u32); 11] = [
    (Use::Play, 40),
    (Use::Undo, 5),
    (Use::Redo, 3),
    (Use::ChangeSeat, 7),
    (Use::ChangeConstant, 3),
    (Use::ToggleEndless, 2),
    (Use::OpenFile, 2),
    (Use::PlayFromHere, 1),
    (Use::Continue, 1),
    (Use::Restart, 3),
    (Use::NewMatch, 1),
];

/// Each file of a game, with its bytes.
type Stored = BTreeMap<PathBuf, (Vec<u8>, Record)>;

fn stored(harness: &Harness, known: &Stored) -> Stored {
    harness.app.world().resource::<Storage>().settle();
    let read = |(_, file): (_, PathBuf)| {
        let bytes = fs::read(&file).unwrap();
        let same = known.get(&file).filter(|(known, _)| *known == bytes);
        (file.clone(), same.cloned().unwrap_or_else(|| (bytes, Record::read(&file).unwrap())))
    };
    folder::files_in(&harness.file("games"), "json").into_iter().map(read).collect()
}

fn new_match(random: &mut Random) -> Subject {
    let seats = *[[Seat::Human, CASUAL], [Seat::Human; 2], [CASUAL, Seat::Ai(Level::Beginner)]].choose(random).unwrap();
    let mut record = Record::new(State::new(GameKind::NineBall, random.random()), seats, random.random());
    // So that games end often.
    (1..8).for_each(|number| record.session.start.layout.remove(number.to_string().parse().unwrap()));
    record.race.to = random.random_range(1..4).into();
    Subject::Game(Box::new(record))
}

fn game(harness: &Harness) -> &Game {
    harness.app.world().resource()
}

fn open(harness: &mut Harness, intent: impl Into<Intent>) {
    let before = harness.app.world().get_resource_ref::<Game>().map(|game| game.added());
    harness.ask(intent);
    harness
        .until("a game", |harness| harness.app.world().get_resource_ref::<Game>().map(|game| game.added()) != before);
}

/// One turn, or the step to the next game. An AI waits meanwhile, so that a seed gives the same run on any machine.
fn play(harness: &mut Harness, random: &mut Random) {
    harness.ask(Pacing::CloseReplay);
    hold(harness);
    let turns = harness.record().turns.len();
    match harness.record().state().stage {
        Stage::Won(_) | Stage::Drawn => return harness.ask(Playing::Rematch),
        _ if game(harness).seat() != Seat::Human => {}
        Stage::Choice(_) => harness.ask(Playing::AnswerNumber(0)),
        _ => {
            // Three fouls lose a game quickly.
            harness.ask(if random.random() { Aiming::NextPot } else { Aiming::Power(-1.0) });
            harness.frames(2);
            harness.ask(Playing::Shoot);
        }
    }
    harness.until("the turn", |harness| {
        harness.record().turns.len() > turns || {
            harness.ask(Pacing::Skip);
            false
        }
    });
}

/// Pauses the table, with the balls at rest.
fn hold(harness: &mut Harness) {
    for _ in 0..5 {
        harness.app.world_mut().resource_mut::<Pace>().paused = true;
        if matches!(
            harness.app.world().resource::<Tabletop>().activity,
            Activity::Rolling | Activity::Cueing { is_played: true, .. }
        ) {
            harness.ask(Pacing::Skip);
        }
        harness.frames(1);
    }
}

fn carry_out(mut harness: Harness, what: Use, before: &Stored, random: &mut Random) -> Harness {
    let entries = |harness: &Harness| Library::of(&harness.file("games")).entries();
    let latest = |entry: &Entry| entry.latest().map(|game| game.file.clone());
    match what {
        Use::Play => play(&mut harness, random),
        Use::Undo => harness.ask(Playing::Undo),
        Use::Redo => harness.ask(Playing::Redo),
        Use::ToggleEndless => harness.ask(Playing::ToggleEndless),
        Use::ChangeSeat => {
            let side = *Side::BOTH.choose(random).unwrap();
            harness.ask(Playing::Reseat(
                side,
                if harness.record().seat(side) == Seat::Human { CASUAL } else { Seat::Human },
            ));
        }
        Use::ChangeConstant => {
            let mut tuning = harness.app.world().resource::<Tunings>().on(TABLE).clone();
            tuning.set(Constant::RollingFriction, Some(random.random_range(0.008..0.02)));
            harness.ask(Setting::Retune(TABLE, Retune::To(tuning)));
        }
        Use::OpenFile => Vec::from_iter(before.keys())
            .choose(random)
            .into_iter()
            .for_each(|&file| open(&mut harness, Filing::OpenFile(file.clone()))),
        Use::PlayFromHere => {
            harness.ask(Playing::ReplayTurn(random.random_range(0..=harness.record().turns.len())));
            hold(&mut harness);
            harness.ask(Playing::PlayFromHere);
        }
        Use::Continue => entries(&harness)
            .choose(random)
            .and_then(latest)
            .into_iter()
            .for_each(|file| open(&mut harness, Filing::Continue(file))),
        Use::NewMatch => open(&mut harness, Going::Open(new_match(random))),
        Use::Restart => {
            let (left, constants) =
                (game(&harness).play.clone(), harness.app.world().resource::<Tunings>().constants(TABLE));
            harness = harness.restart();
            let is_same =
                |entry: &&Entry| entry.latest().is_some_and(|game| game.summary.end.race.id == left.record().race.id);
            let Some(file) = entries(&harness).iter().find(is_same).and_then(latest) else {
                open(&mut harness, Going::Open(new_match(random)));
                return harness;
            };
            open(&mut harness, Filing::Continue(file));
            hold(&mut harness);
            let score = |record: &Record| record.race.wins_after(record.state());
            let (now, tunings) = (&game(&harness).play, harness.app.world().resource::<Tunings>());
            assert_eq!(score(now.record()), score(left.record()));
            if !left.record().is_over() || left.has_next_rack() {
                assert_eq!((now.is_endless(), tunings.constants(TABLE)), (left.is_endless(), constants));
            }
            if !left.record().is_over() {
                assert_eq!(
                    (now.state(), &now.record().lineup, now.record().seated),
                    (left.state(), &left.record().lineup, left.record().seated)
                );
            }
        }
    }
    harness
}

fn actions(record: &Record) -> Vec<Action> {
    record.turns.iter().map(|turn| turn.action).collect()
}

/// Each player's shots, fouls and wins, counted afresh.
fn counted(record: &Record) -> Vec<[u32; 3]> {
    let mut counts =
        Vec::from_iter(record.lineup.iter().map(|one| [one.earlier.shots, one.earlier.fouls, one.earlier.wins]));
    let mut last = record.seated;
    for (before, turn) in record.history() {
        // Only an AI's stroke strays from what was meant.
        assert!(turn.shot().is_none() || turn.intended.is_some() != record.author(turn).is_human());
        last[before.shooter.index()] = turn.by;
        counts[turn.by][0] += u32::from(turn.shot().is_some());
        counts[turn.by][1] += u32::from(turn.is_foul());
    }
    record.state().winner().into_iter().for_each(|side| counts[last[side.index()]][2] += 1);
    counts
}

fn check(harness: &Harness, what: Use, before: &Stored, after: &Stored) {
    let (play, games) = (&game(harness).play, || after.values().map(|(_, record)| record));
    for (file, text) in OTHER_FILES {
        assert_eq!(fs::read_to_string(harness.file(file)).unwrap(), text);
    }
    for (file, (bytes, record)) in before {
        // Endless, ticked between two games, is kept as a game without turns. Unticking it takes that away again.
        let is_unticked = what == Use::ToggleEndless && record.turns.is_empty() && play.record().is_over();
        if record.is_over() {
            assert!(after.get(file).is_some_and(|(now, _)| now == bytes), "{file:?} has changed");
        } else if !(what == Use::Undo || is_unticked) || record.race.id != play.record().race.id {
            let holds_it = |now: &Record| now.race.id == record.race.id && actions(now).starts_with(&actions(record));
            assert!(games().any(holds_it), "{file:?} is lost");
        }
    }
    if play.revision() > 0 && !play.record().turns.is_empty() {
        assert!(games().any(|saved| saved.state() == play.state()), "the game on the table is not saved");
    }
    for record in games().chain([play.record()]) {
        let figures = |tally: &Tally| [tally.shots, tally.fouls, tally.wins];
        assert_eq!(Vec::from_iter(record.match_tallies(record.turns.len()).iter().map(figures)), counted(record));
        // What it carries is what an earlier game came to.
        let carried = Vec::from_iter(record.lineup.iter().map(|one| figures(&one.earlier)));
        let leads_to_it = |earlier: &Record| {
            earlier.is_over()
                && (random::derive(earlier.seed, Stream::Game, 0), earlier.race.wins_after(earlier.state()))
                    == (record.seed, record.race.wins)
                && carried.iter().eq(counted(earlier).iter().chain(std::iter::repeat(&[0; 3])).take(carried.len()))
        };
        assert!(record.race.earlier_games() == 0 || games().any(leads_to_it), "{:?} follows from no game", record.race);
    }
}

/// Gives the number of games that were finished.
fn use_at_random(seed: u64, count: usize) -> usize {
    let mut random = random::generator(seed);
    let (mut harness, mut before) = (Harness::open_with(&OTHER_FILES, new_match(&mut random)), Stored::new());
    for step in 0..count {
        let what = USES.choose_weighted(&mut random, |&(_, weight)| weight).unwrap().0;
        println!("seed {seed}, step {step}: {what:?}");
        harness = carry_out(harness, what, &before, &mut random);
        hold(&mut harness);
        let after = stored(&harness, &before);
        check(&harness, what, &before, &after);
        before = after;
    }
    let ids = BTreeSet::from_iter(before.values().map(|(_, record)| record.race.id));
    assert_eq!(Library::of(&harness.file("games")).entries().len(), ids.len());
    before.values().filter(|(_, record)| record.is_over()).count()
}

#[test]
fn nothing_is_lost_or_miscounted() {
    assert!((0..3).map(|seed| use_at_random(seed, 200)).sum::<usize>() >= 10);
}

#[test]
#[ignore = "it takes minutes; `make endure` runs it"]
fn nothing_is_lost_or_miscounted_for_long() {
    assert!((3..43).map(|seed| use_at_random(seed, 500)).sum::<usize>() >= 400);
}
