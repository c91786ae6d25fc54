//! Players' own settings, and statistics over many games.

use bevy::prelude::*;
use ghostball_rules::{Side, Tally};

use super::*;
use crate::{
    ai::Computer,
    formats::tuning,
    gui::{
        files::SavedGames,
        intent::{Filing, Going, Pacing, Playing},
    },
    play::Race,
};

const LAST_BALL: &str = r#"{"balls": [{"id": "cue", "position": [2.0, 0.8]}, {"id": 9, "position": [2.4, 1.15]}],
 "game": {"name": "9-ball"}}"#;

/// The end of a game in a race `to` so many. Each player has had 70 shots for their `wins`.
fn last_ball(seats: [Seat; 2], to: u32, wins: [u32; 2]) -> Record {
    let Subject::Game(mut record) = game_from(LAST_BALL, seats) else { unreachable!() };
    record.race = Race { to: to.into(), wins, ..default() };
    record.lineup.iter_mut().zip(wins).for_each(|(one, wins)| one.earlier = Tally { wins, shots: 70, ..default() });
    *record
}

pub fn open_list(harness: &mut Harness) {
    harness.click("Saved games");
    harness.until("the list", |harness| harness.app.world().resource::<SavedGames>().unread == Some(0));
    harness.frames(4);
}

fn skip_to_the_end(harness: &mut Harness, button: &str) {
    harness.until(button, |harness| {
        harness.ask(Pacing::Skip);
        harness.offers(button)
    });
}

fn count(harness: &Harness, label: &str) -> usize {
    harness.texts().iter().filter(|text| **text == label).count()
}

#[test]
fn a_match_has_the_players_and_the_physics_of_its_page() {
    let mut harness = Harness::open(Subject::Menu);
    harness.click_each(["Watch AI against AI", "Sprocket", "Fine-tune"]);
    for (caption, value) in [("Stroke error", "0.5"), ("Thinking time", "2"), ("Taste for safety", "-1")] {
        harness.enter(caption, value);
    }
    harness.click_each(["My table*", "Slow bar table", "Start"]);
    harness.play_until("the break", |harness| !harness.record().turns.is_empty());
    let (record, bar) = (harness.record(), tuning::preset("bar").unwrap());
    let tuned = Computer { level: Level::Casual, noise: Some(0.5), budget: 2.0, safety: -1.0, banks: 0.0, doubt: 0.0 };
    assert_eq!(
        Side::BOTH.map(|side| record.computer_on(side)),
        [Some(tuned), Some(crate::play::Rung::Firewall.player())]
    );
    assert_eq!(record.turns[0].trajectory.as_ref().unwrap().constants, bar.constants(record.start.table.kind));
    assert!(harness.shows("Casual*"));

    let mut harness = harness.restart();
    harness.click_each(["Watch AI against AI", "Fine-tune"]);
    assert_eq!(harness.number("Stroke error"), 0.5);
    harness.click_each(["Character", "Padlock"]);
    assert!(!harness.says("tuned"));
}

#[test]
fn the_watch_page_seats_two_professionals_of_different_styles_by_name() {
    let mut harness = Harness::open(Subject::Menu);
    harness.click_each(["Watch AI against AI", "Start"]);
    harness.until("the table", |harness| harness.shows("Quartz") && harness.shows("Firewall"));
    let [first, second] = Side::BOTH.map(|side| harness.record().computer_on(side).unwrap());
    assert!([first.level, second.level] == [Level::Pro; 2] && first.safety != second.safety);
}

#[test]
fn results_add_up_over_an_endless_run() {
    let mut harness = Harness::open(game_from(LAST_BALL, [CASUAL; 2]));
    harness.click_each(["Endless", "Coach", "Statistics"]);
    assert!(harness.says("This game") && !harness.says("All games"));
    harness.play_until("a third game", |harness| harness.record().race.wins.iter().sum::<u32>() == 2);
    harness.click("Pause");
    let (record, shown) = (harness.record(), harness.app.world().resource::<crate::gui::game::Game>().shown());
    let totals = record.match_tallies(shown);
    assert!(record.lineup[0].earlier.shots > 1 && harness.says("All games") && harness.says("in the long run"));
    assert!(totals.iter().all(|total| harness.shows(&total.shots.to_string())), "{:?}", harness.texts());
}

#[test]
fn the_card_at_the_end_of_a_match_has_the_figures_of_all_its_games() {
    let mut harness = playing(last_ball([CASUAL; 2], 2, [1, 1]));
    harness.play_until("the card", |harness| harness.offers("Rematch"));
    assert!(harness.shows("All games") && harness.shows("71"), "{:?}", harness.texts());
}

#[test]
fn a_match_is_one_entry_with_its_final_score_and_no_earlier_game_continues_it() {
    let mut record = last_ball([CASUAL; 2], 2, [0, 0]);
    record.lineup.iter_mut().for_each(|one| one.earlier = default());
    let mut harness = playing(record);
    skip_to_the_end(&mut harness, "Rematch");
    let [first, second] = harness.record().race.wins_after(harness.record().state());

    let mut harness = harness.restart();
    open_list(&mut harness);
    assert!(harness.shows(&format!("9-ball: Casual 1 v Casual 2, {first} : {second}")), "{:?}", harness.texts());
    assert!(harness.shows("1 of 1") && harness.says("wins the match") && !harness.offers("Continue"));
    harness.click("Games and statistics");
    assert_eq!((count(&harness, "Replay") as u32, harness.offers("Continue")), (first + second, false));

    let before = harness.saved_games();
    harness.ask(Going::Open(Subject::Replay(Box::new(before[0].1.clone()))));
    harness.wait_for("Done");
    harness.ask(Playing::PlayFromHere);
    harness.frames(4);
    assert!(harness.record().race.id != before[0].1.race.id && harness.saved_games().starts_with(&before));
}

#[test]
fn endless_that_is_ticked_before_the_deciding_game_ends_keeps_that_game_the_score_and_the_tick() {
    let mut harness = playing(last_ball([CASUAL; 2], 10, [9, 3]));
    harness.click("Endless");
    harness.play_until("two more games", |harness| harness.record().race.earlier_games() == 14);
    let wins = harness.record().race.wins;

    let mut harness = harness.restart();
    let games = harness.saved_games();
    assert_eq!(Vec::from_iter(games.iter().map(|(_, game)| game.race.earlier_games())), [12, 13, 14]);
    open_list(&mut harness);
    harness.click("Continue");
    harness.wait_for("Endless");
    assert!(harness.is_chosen("Endless") && harness.record().race.wins == wins && wins[0] >= 10);
}

#[test]
fn endless_that_is_unticked_between_two_games_stays_so_and_the_menu_continues_the_match() {
    let mut record = last_ball([CASUAL; 2], 3, [7, 0]);
    record.race.endless = true;
    let mut harness = playing(record);
    skip_to_the_end(&mut harness, "Next game");
    harness.click_each(["Pause", "Endless"]);
    assert!(harness.offers("Next game") && harness.offers("Endless"), "{:?}", harness.texts());

    let mut harness = harness.restart();
    harness.wait_for("Continue");
    harness.click("Continue");
    harness.wait_for("Endless");
    assert!(!harness.is_chosen("Endless") && harness.record().race.earlier_games() == 8);
}

#[test]
fn a_guests_name_is_not_taken_for_the_players_own() {
    let mut harness = Harness::open(Subject::Menu);
    harness.click("Two players");
    harness.write("Mary");
    harness.click("Start");
    assert!(harness.says("Mary to break"));
    harness.click_each(["Menu", "Play the computer", "Start"]);
    assert!(harness.shows("You") && !harness.says("Mary"));
    harness.click_each(["Menu", "Two players", "Start"]);
    assert!(harness.says("Mary to break"));
}

#[test]
fn a_replay_ends_with_the_result() {
    let mut harness = playing(last_ball([CASUAL; 2], 1, [0, 0]));
    skip_to_the_end(&mut harness, "Rematch");
    harness.ask(Playing::Again);
    harness.wait_for("Done");
    assert!(!harness.says(" wins"));
    harness.ask(Pacing::Seek(f64::MAX));
    harness.frames(4);
    assert!(harness.offers("Done") && harness.says(" wins") && !harness.says("to win"), "{:?}", harness.texts());
}

#[test]
fn whoever_takes_over_has_only_their_own_figures_and_hands_back_to_the_same_player() {
    let mut record = last_ball([Seat::Ai(Level::Club), CASUAL], 9, [4, 1]);
    record.lineup[0].player.settings.noise = Some(0.5);
    let mut harness = playing(record);
    harness.click_each(["Pause", "Players", "Take over from Club*", "Coach", "Statistics"]);
    assert_eq!([count(&harness, "70"), count(&harness, "You")], [2, 3], "{:?}", harness.texts());
    harness.enter("Power", "0.1");
    harness.click("Shoot");

    let mut harness = harness.restart();
    harness.wait_for("Continue");
    harness.click("Continue");
    harness.wait_for_tool("Players");
    harness.click_each(["Players", "Hand your side back to Club*"]);
    let (record, club) = (harness.record(), Computer { noise: Some(0.5), ..Computer::new(Level::Club) });
    let figures = Vec::from_iter(record.match_tallies(1).iter().map(|tally| (tally.shots, tally.wins)));
    assert_eq!((record.computer_on(Side::First), figures), (Some(club), vec![(70, 4), (70, 1), (1, 0)]));

    harness.click("Menu");
    open_list(&mut harness);
    for filter in ["Played", "Watched"] {
        harness.click(filter);
        assert!(harness.shows("1 of 1"), "{filter}");
    }
}

#[test]
fn nothing_changes_a_finished_game_and_what_is_changed_after_it_holds_for_the_next() {
    let mut harness = playing(last_ball([CASUAL; 2], 5, [0, 0]));
    skip_to_the_end(&mut harness, "Next game");
    harness.ask(Pacing::TogglePause);
    let finished = harness.saved_games();
    harness.click("Physics");
    harness.enter("Rolling friction", "0.02");

    let mut harness = harness.restart();
    open_list(&mut harness);
    harness.click("Continue");
    harness.wait_for("Physics (*");
    assert_eq!((harness.record().race.earlier_games(), harness.record().constants().rolling_friction), (1, 0.02));

    harness.ask(Filing::Continue(finished[0].0.clone()));
    harness.wait_for("Next game");
    harness.click_each(["Players", "Take over from Casual 1"]);
    assert!(harness.says("This is the next one") && harness.record().seat(Side::First) == Seat::Human);
    assert!(harness.saved_games().starts_with(&finished));
}

#[test]
fn names_are_typed_kept_and_found_and_stay_text() {
    let mut harness = Harness::open(Subject::Menu);
    harness.click("Play the computer");
    harness.write("{ $x } O'Neil");
    harness.click("Start");
    assert!(harness.says("{ $x } O'Neil to break") && !harness.shows("You"), "{:?}", harness.texts());
    harness.shoot();
    for (name, game) in [("snooker", GameKind::Snooker), ("nine", GameKind::NineBall)] {
        rack(game, [CASUAL; 2]).write(&harness.file(format!("games/{name}.json"))).unwrap();
    }

    let mut harness = harness.restart();
    open_list(&mut harness);
    assert!(harness.shows("3 of 3"));
    harness.click("Watched");
    assert!(harness.shows("2 of 3") && !harness.says("O'Neil"));
    harness.click_each(["Any game*", "Snooker"]);
    assert!(harness.shows("1 of 3") && harness.says("Snooker: Casual 1"));
    harness.click_each(["Snooker*", "Any game", "All"]);
    harness.write("8-BALL ó'n");
    assert!(harness.shows("1 of 3") && harness.shows("8-ball: { $x } O'Neil v Casual"));
}

#[test]
fn escape_closes_a_pages_list_or_field_before_the_page() {
    let mut harness = Harness::open(Subject::Menu);
    harness.click_each(["Watch AI against AI", "Fine-tune", "My table*"]);
    harness.press(KeyCode::Escape);
    assert!(harness.offers("Start") && !harness.offers("Ice"));
    harness.click_at(harness.on_field("Thinking time"));
    harness.type_text("3");
    harness.press(KeyCode::Escape);
    assert!(harness.offers("Start") && harness.number("Thinking time") == 1.0);
    harness.press(KeyCode::Escape);
    assert!(harness.offers("Quit"));
}

#[test]
fn a_count_that_is_being_typed_outlasts_a_click_on_another_game() {
    let mut harness = Harness::open(Subject::Menu);
    harness.click("Two players");
    harness.click_at(harness.on_field("Games to win"));
    harness.type_text("3");
    harness.click("9-ball");
    harness.frames(2);
    assert_eq!(harness.number("Games to win"), 3.0);
}

#[test]
fn a_single_game_that_was_being_watched_goes_on_after_a_restart() {
    let mut harness = playing(rack(GameKind::EightBall, [CASUAL; 2]));
    harness.until("the break", |harness| !harness.saved_games().is_empty());
    let mut harness = harness.restart();
    harness.wait_for("Continue");
    harness.click("Continue");
    harness.wait_for("Pause");
    assert!(!harness.record().turns.is_empty());
}
