//! Round robins between computer players.

use bevy::prelude::*;

use super::{matches::open_list, *};
use crate::gui::tournament::OpenTournament;

#[test]
fn a_tournament_goes_on_behind_a_game_and_any_of_its_games_can_be_watched() {
    let mut harness = Harness::open(Subject::Menu);
    harness.click_each(["Watch AI against AI", "Tournament…", "9-ball", "4: Pro", "− Remove"]);
    harness.enter("Games for each pair", "2");
    harness.click_each(["Play 6 games", "← Back", "Two players", "Start"]);
    harness.until("the end", |harness| !harness.app.world().resource::<OpenTournament>().is_running());
    harness.click_each(["Menu", "Tournament"]);
    assert!(harness.says("6 of 6 games") && harness.says("95% interval"));
    let open = harness.app.world().resource::<OpenTournament>();
    assert!(open.placings.iter().all(|placing| harness.shows(&format!("{} / 4", placing.wins))));
    let expected = open.results.tournament.play(4, &mut default(), &default()).unwrap();
    harness.click_each(["Club", "▶ Game 5"]);
    harness.wait_for("Done");
    assert!(harness.says("Replay: ") && harness.record().state() == expected.state());
    harness.click("Done");
    assert!(harness.offers("▶ Game 5") && !harness.offers("▶ Game 1"));
    harness.click("New tournament");
    assert!(harness.offers("Play 6 games"));
}

#[test]
fn a_tournament_is_stopped_and_left_and_then_goes_on_to_the_same_results() {
    let mut harness = Harness::open(Subject::Menu);
    harness.click_each(["Watch AI against AI", "Tournament…", "9-ball", "4: Pro", "− Remove", "1: Beginner"]);
    harness.write("=Rex");
    harness.enter("Games for each pair", "30");
    harness.click("Play 90 games");
    harness.wait_for("▶ Game 1");
    harness.click("Stop");
    assert!(!harness.offers("Stop") && harness.offers("▶ Game 1"));
    let first = harness.saved_games();

    let mut harness = harness.restart();
    harness.wait_for("Tournament");
    harness.click("Tournament");
    assert!(first.len() < 90 && harness.says(&format!("{} of 90 games", first.len())) && harness.offers("=Rex"));
    harness.click("Resume");
    harness.until("the end", |harness| harness.says("90 of 90 games"));
    let (all, results) = (harness.saved_games(), harness.app.world().resource::<OpenTournament>().results.clone());
    assert!(all.len() == 90 && first.iter().all(|game| all.contains(game)));
    for index in [0, 45, 89] {
        assert_eq!(
            results.games[&index].winner,
            results.tournament.play(index, &mut default(), &default()).unwrap().state().winner()
        );
    }
    let sheet = String::from_utf8(results.games_sheet().unwrap()).unwrap();
    assert!(
        sheet.lines().count() == 91 && sheet.lines().nth(1).unwrap().starts_with("1,'=Rex,casual,'=Rex,"),
        "{sheet}"
    );

    let mut harness = harness.restart();
    open_list(&mut harness);
    assert!(harness.shows("1 of 1") && harness.says("=Rex, Casual, Club"));
    harness.click_each(["Delete…", "Delete it"]);
    harness.wait_for("Put it back");
    assert_eq!(harness.saved_games(), []);
    harness.click("Put it back");
    harness.wait_for("Standings");
    assert_eq!(harness.saved_games(), all);
}
