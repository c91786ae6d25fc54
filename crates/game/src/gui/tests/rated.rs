//! The ladder, rated games and the profile.

use std::fs;

use bevy::prelude::*;
use ghostball_rules::Tuning;

use super::*;
use crate::{
    career::Profile,
    gui::{career::Career, game::Aids, settings::Guide},
    play::Rung,
};

/// A rated game against Rusty, with the 8 over a pocket and straight ahead of the first aim.
fn on_the_eight() -> Record {
    let scene = r#"{"balls": [{"id": "cue", "position": [2.14, 0.4]}, {"id": 8, "position": [2.44, 0.1]},
     {"id": 9, "position": [0.3, 0.3]}], "game": {"group": "solids"}}"#;
    let Subject::Game(position) = game_from(scene, HUMANS) else { unreachable!() };
    Record { session: position.session, ..Profile::default().new_game(GameKind::EightBall, Some(Rung::Rusty)) }
}

fn pot_the_eight(harness: &mut Harness) {
    harness.enter("Power", "0.5");
    harness.shoot();
    harness.wait_for("Review the game");
}

fn counted(harness: &Harness) -> usize {
    harness.app.world().resource::<Career>().games.len()
}

fn start_against_rusty(harness: &mut Harness) {
    harness.click_each(["Ladder and puzzles", "Play Rusty"]);
    harness.shoot();
}

#[test]
fn a_rated_game_is_played_from_the_ladder_to_its_card_and_its_figures() {
    let mut harness = Harness::open(Subject::Menu);
    harness.click_each(["Ladder and puzzles", "9-ball", "Ricochet"]);
    assert!(harness.says("Why pot a ball straight") && harness.says("1000?"));
    harness.click("Play Ricochet");
    harness.play_until("the end", |harness| harness.offers("Review the game"));
    let has_won = harness.says("You win");
    let rating = harness.app.world().resource::<Career>().rating(GameKind::NineBall).value();
    assert!(harness.says(&format!("Your rating: 1000 → {rating}")) && (rating > 1000.0) == has_won);
    assert!(harness.offers(if has_won { "Play Firewall" } else { "Play Mirror" }), "{:?}", harness.texts());

    let mut harness = harness.restart();
    harness.click_each(["Ladder and puzzles", "Your figures"]);
    assert!(harness.shows(&format!("{rating}?")) && harness.says("In your one game"), "{:?}", harness.texts());
    let (graph, figures) = (harness.on_label("Won ").y, harness.places(|text| text == "Short pots")[0].1.min.x);
    let is_stray =
        |(text, at): &(String, Vec2)| text.len() == 1 && text != "–" && at.x > figures - 10.0 && at.y < graph;
    assert_eq!(harness.painted().into_iter().find(is_stray), None);
    harness.click("8-ball");
    assert!(harness.shows("1000?") && harness.says("After your first game"));
}

#[test]
fn a_win_leads_up_the_ladder_and_the_coach_takes_its_level_from_the_rating() {
    let mut harness = playing(on_the_eight());
    pot_the_eight(&mut harness);
    assert!(harness.says("Next on the ladder: Tin Can"));
    harness.click("Play Tin Can");
    assert_eq!(harness.record().computer_on(ghostball_rules::Side::Second), Some(Rung::TinCan.player()));
    harness.click_each(["Menu", "Play the computer", "Start", "Coach"]);
    let level = |harness: &Harness| harness.app.world().resource::<Aids>().coach.level;
    assert!(harness.offers("From your rating: Casual") && level(&harness) == Level::Casual);
    harness.click("Pro");
    assert_eq!(level(&harness), Level::Pro);
    harness.click("From your rating: Casual");
    assert_eq!(level(&harness), Level::Casual);
}

#[test]
fn a_rated_game_has_no_help_whatever_the_settings_and_a_casual_one_gets_it_back() {
    let settings = "guide = \"full\"\nreduced_motion = true\n[coach]\nforecast = true\nwin_chance = true\n\
                    thinking_in_play = true\n[physics]\nrolling_friction = 0.03";
    let mut harness = Harness::open_set(settings, Subject::Menu);
    harness.click_each(["Play 8-ball*", "Physics*", "Menu"]);
    start_against_rusty(&mut harness);
    harness.play_until("a second turn", |harness| harness.offers("Shoot"));
    let (record, preset) = (harness.record().clone(), harness.file("ice.toml"));
    fs::write(&preset, "rolling_friction = 0.001").unwrap();
    harness.drop_file(preset);
    harness.until("a refusal", |harness| harness.says("A rated game has no undo, coach or lab"));
    [KeyCode::KeyZ, KeyCode::KeyH, KeyCode::F2, KeyCode::F3, KeyCode::F4]
        .into_iter()
        .for_each(|key| harness.press(key));
    harness.frames(20);
    let helps = ["Undo", "Hint", "Coach", "Physics*", "Players", "Next pot", "Close"];
    assert_eq!((helps.map(|help| harness.has_tool(help)), harness.record()), ([false; 7], &record));
    assert!(!["to win", "to score", "Hint"].iter().any(|words| harness.says(words)), "{:?}", harness.texts());
    let preview = harness.app.world().resource::<crate::gui::table::Preview>();
    assert_eq!(preview.scene.constants(), Tuning::default().constants(record.start.table.kind));
    assert_eq!(harness.app.world().resource::<Aids>().guide, Guide::Short);
    harness.click("Replay");
    assert!(harness.offers("Done") && !harness.offers("Play from here"));

    harness.click_each(["Menu", "Play the computer", "Start", "Physics*"]);
    assert!(
        harness.has_tool("Guide: Full paths") && harness.has_tool("Hint") && harness.number("Rolling friction") == 0.03
    );
}

#[test]
fn the_guide_goes_round_its_first_three_steps() {
    let mut harness = playing(on_the_eight());
    harness.click_each(["Guide: Short lines", "Guide: None", "Guide: Ghost ball"]);
    assert!(harness.has_tool("Guide: Short lines"));
}

#[test]
fn a_game_that_is_left_waits_and_giving_it_up_is_a_loss() {
    let mut harness = Harness::open(Subject::Menu);
    start_against_rusty(&mut harness);
    let id = harness.record().stake();
    harness.click_each(["Menu", "Two players", "Start"]);
    harness.shoot();

    let mut harness = harness.restart();
    harness.click("Saved games");
    harness.until("the list", |harness| harness.says("Rated 8-ball: You v Rusty"));
    assert_eq!(harness.places(|text| text == "Delete…").len(), 1);
    harness.click_each(["← Back", "Ladder and puzzles", "Cog", "Continue against Rusty"]);
    harness.wait_for_tool("Give up");
    harness.click("Give up");
    let warning = harness.texts().into_iter().find_map(|text| text.strip_prefix("Giving up is a loss, and takes "));
    let loss = format!("(-{})", warning.unwrap().split(' ').next().unwrap());
    harness.click("Play on");
    assert_eq!((harness.record().stake(), counted(&harness)), (id, 0));
    harness.click_each(["Give up", "Give up and lose"]);
    harness.wait_for("Play Rusty");
    assert!(harness.says("Rusty wins") && harness.says("You gave up") && harness.says(&loss));
    assert!(harness.offers("▶ The last shot again"));
    harness.press(KeyCode::KeyZ);
    harness.click_each(["Ladder", "Cog"]);
    assert!(harness.offers("Play Cog") && counted(&harness.restart()) == 1);
}

#[test]
fn a_game_that_two_copies_finish_counts_once_and_their_other_games_both_count() {
    let mut first = Harness::open(Subject::Menu);
    start_against_rusty(&mut first);
    let mut first = first.restart();
    let mut second = first.second_copy();
    for copy in [&mut first, &mut second] {
        copy.click_each(["Ladder and puzzles", "Continue against Rusty"]);
        copy.wait_for_tool("Give up");
    }
    for copy in [&mut first, &mut second] {
        copy.click_each(["Give up", "Give up and lose"]);
        copy.wait_for("Play *");
        copy.click_each(["Play *", "Give up", "Give up and lose"]);
    }
    drop(second);
    assert_eq!(counted(&first.restart()), 3);
}

#[test]
fn a_result_that_cannot_be_saved_is_held_until_it_can() {
    let mut harness = playing(on_the_eight());
    // Something else in their places stops both the profile and the game from being written.
    let (lock, games) = (harness.file("profile.lock"), harness.file("games"));
    fs::remove_file(&lock).and_then(|()| fs::create_dir(&lock)).unwrap();
    fs::remove_dir(&games).and_then(|()| fs::write(&games, "")).unwrap();
    pot_the_eight(&mut harness);
    harness.until("a word about it", |harness| harness.says("Your profile cannot be saved"));
    fs::remove_dir(&lock).unwrap();
    assert_eq!(counted(&harness.restart()), 1);
}

#[test]
fn results_come_back_from_the_saved_games_when_both_profiles_are_damaged() {
    let mut harness = playing(on_the_eight());
    pot_the_eight(&mut harness);
    let home = harness.quit();
    ["profile.json", "profile-spare.json"].iter().for_each(|name| fs::write(home.path().join(name), "{").unwrap());
    let harness = Harness::open_in(home, Subject::Menu);
    assert!(harness.says("no whole copy") && !harness.says("other copy") && counted(&harness) == 1);
}

#[test]
fn a_rated_game_from_a_file_counts_for_nothing() {
    let mut winner = playing(on_the_eight());
    pot_the_eight(&mut winner);
    let mut harness = Harness::open(Subject::Replay(Box::new(winner.record().clone())));
    harness.click("Done");
    harness.wait_for("Review the game");
    assert!(!harness.says("Your rating") && counted(&harness.restart()) == 0);
    let mut harness = Harness::open(Subject::Replay(Box::new(on_the_eight())));
    pot_the_eight(&mut harness);
    assert_eq!(counted(&harness.restart()), 0);
}

#[test]
fn rated_straight_pool_is_short_and_says_so() {
    let mut harness = Harness::open_set("[new_game]\ngame = \"14.1\"", Subject::Menu);
    harness.click("Ladder and puzzles");
    assert!(harness.says("First to 25 points"));
    harness.click("Play Rusty");
    assert!(harness.says("of 25"));
}
