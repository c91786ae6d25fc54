//! Undo, branching and matches, without a window.

use std::sync::atomic::AtomicBool;

use ghostball_physics::{Constants, Model};
use ghostball_rules::{GameKind, Named, Side, State, Turn};

use super::*;
use crate::ai::{Computer, Level};

const BEGINNER: Seat = Seat::Ai(Level::Beginner);

impl Match {
    /// Has `player` take the next turn, on the table's own constants.
    pub fn let_play(&mut self, player: Computer) -> &Turn {
        let (constants, turn) = (self.state().table.constants(Model::Realistic), self.record().turns.len());
        let request =
            ghostball_rules::Request { state: self.state().clone(), constants, seed: self.record().seed, turn };
        let plan = player.plan(&request, &mut Default::default(), &AtomicBool::new(false)).unwrap();
        self.act(self.deliver(&player, &plan), &constants).unwrap()
    }
}

/// A game of at most this many `turns`.
fn played(game: GameKind, seats: [Seat; 2], turns: usize) -> Match {
    let mut play = Match::new(Record::new(State::new(game, 1), seats, 1));
    while play.record().turns.len() < turns && !play.state().is_over() {
        play.let_play(Computer::new(Level::Beginner));
    }
    play
}

#[test]
fn undo_and_redo_stop_at_each_of_the_humans_turns_in_every_game() {
    for &game in GameKind::ALL {
        let mut play = played(game, [Seat::Human, BEGINNER], 14);
        let whole = play.record().clone();
        for turn in (0..whole.turns.len()).rev().filter(|&turn| whole.before(turn).shooter == Side::First) {
            play.undo();
            assert_eq!((play.state(), play.taken_back()), (whole.before(turn), whole.turns.get(turn)), "{game}");
        }
        assert!(!play.can_undo());
        whole.turns.iter().for_each(|_| play.redo());
        assert_eq!(*play.record(), whole);
    }
}

#[test]
fn undo_stops_at_the_humans_first_turn_when_the_ai_broke() {
    let mut play = played(GameKind::EightBall, [BEGINNER, Seat::Human], 1);
    let before = play.clone();
    play.undo();
    assert_eq!(play, before);
}

#[test]
fn a_new_turn_forgets_what_was_undone() {
    let mut play = played(GameKind::NineBall, [Seat::Human; 2], 3);
    play.undo();
    play.let_play(Computer::new(Level::Casual));
    assert_eq!(play.taken_back(), None);
}

#[test]
fn a_branch_keeps_the_seats_and_the_score_wherever_it_begins() {
    let race = Race { to: 5.into(), wins: [3, 1], ..Race::default() };
    let record = Record { race, ..played(GameKind::EightBall, [Seat::Human, BEGINNER], 12).record().clone() };
    assert!(record.history().any(|(before, _)| before.shooter == Side::Second));
    for turn in 0..record.turns.len() {
        let branch = Match::branch(&record, turn);
        assert_eq!(
            (branch.record().seats(), branch.record().race.wins, branch.state()),
            (record.seats(), race.wins, record.before(turn))
        );
    }
}

#[test]
fn each_turn_is_credited_to_whoever_took_it_through_any_change_of_seats_and_games() {
    let tuned = Computer { noise: Some(0.5), ..Computer::new(Level::Casual) };
    let mut play =
        Match::new(Record::new(State::new(GameKind::NineBall, 1), [tuned, Computer::new(Level::Beginner)], 1));
    let (mut shots, mut wins) = ([0; 3], [0; 3]);
    for _ in 0..6 {
        let mut last = [0, 1];
        while !play.state().is_over() {
            let (side, is_taken_over) = (play.state().shooter, play.record().turns.len() % 3 == 1);
            play.reseat(Side::First, if is_taken_over { Seat::Human } else { Seat::Ai(Level::Casual) });
            last[side.index()] = if side == Side::Second { 1 } else { 2 * usize::from(is_taken_over) };
            shots[last[side.index()]] += u32::from(play.let_play(tuned).shot().is_some());
        }
        wins[last[play.state().winner().unwrap().index()]] += 1;

        let finished = play.record().clone();
        Side::BOTH.into_iter().for_each(|side| play.reseat(side, Seat::Human));
        assert_eq!(*play.record(), finished);
        play = play.next_rack();
    }
    let record = Record::parse("saved", &String::from_utf8(play.record().to_json().unwrap()).unwrap()).unwrap();
    let totals = Vec::from_iter(record.match_tallies(0).iter().map(|tally| (tally.shots, tally.wins)));
    assert_eq!((totals, &record), (Vec::from_iter(shots.into_iter().zip(wins)), play.record()));
    assert!(shots[2] > 0 && record.lineup[0].player.computer() == Some(tuned));
}

#[test]
fn a_race_counts_its_games_alternates_the_break_and_then_starts_afresh() {
    let start = Record::new(State::new(GameKind::NineBall, 1), [BEGINNER; 2], 1);
    let mut play = Match::new(Record { race: Race { to: 2.into(), ..Race::default() }, ..start });
    for game in 0..3 {
        assert_eq!(
            (play.record().race.wins.iter().sum::<u32>(), play.state().breaker),
            (game, Side::BOTH[game as usize % 2])
        );
        while !play.state().is_over() {
            play.let_play(Computer::new(Level::Beginner));
        }
        if !play.has_next_rack() {
            break;
        }
        play = play.next_rack();
    }
    assert!(play.record().race.wins_after(play.state()).contains(&2));
    let (race, next) = (play.record().race, play.next_rack().record().race);
    assert_eq!((next.to, next.wins, next.id == race.id), (2.into(), [0, 0], false));
}

#[test]
fn statistics_and_settings_carry_from_game_to_game() {
    let players =
        [Computer { noise: Some(0.5), safety: -1.0, ..Computer::new(Level::Casual) }, Computer::new(Level::Beginner)];
    let (mut play, mut shots) = (Match::new(Record::new(State::new(GameKind::NineBall, 1), players, 1)), 0);
    for _ in 0..3 {
        while !play.state().is_over() {
            play.let_think(&Constants::default(), &mut Default::default(), &AtomicBool::new(false)).unwrap();
        }
        shots += play.record().shots().count() as u32;
        play = play.next_rack();
    }
    let [first, second] = play.record().match_tallies(0)[..] else { panic!("there are two players") };
    assert_eq!((first.shots + second.shots, [first.wins, second.wins]), (shots, play.record().race.wins));
    assert_eq!(([first.breaks, second.breaks], play.record().computer_on(Side::First)), ([2, 1], Some(players[0])));
}

#[test]
fn a_game_under_earlier_rules_goes_on_and_only_its_next_rack_is_judged_again() {
    let text = include_str!("../../../../tests/cases/9-ball-break-in-the-first-edition.json");
    let mut play = Match::new(Record::parse("first", text).unwrap());
    while !play.state().is_over() {
        play.let_play(Computer::new(Level::Casual));
    }
    let saved = String::from_utf8(play.record().to_json().unwrap()).unwrap();
    assert!(!Record::parse_verified("saved", &saved).unwrap().has_todays_rules());
    assert!(play.next_rack().record().has_todays_rules());
}
