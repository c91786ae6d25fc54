//! A data folder as a release has left it.

use std::{fs, path::Path, sync::Arc};

use ghostball_physics::Constant;

use super::*;
use crate::{formats::folder::files_in, gui::intent::Filing};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data-0.1.1");

fn upgraded() -> Harness {
    let home = tempfile::tempdir().unwrap();
    for folder in ["", "games", "presets"] {
        fs::create_dir_all(home.path().join(folder)).unwrap();
        let mut files =
            Vec::from_iter(fs::read_dir(Path::new(FOLDER).join(folder)).unwrap().map(|file| file.unwrap().path()));
        // The names of games are in the order in which they were played.
        files.sort();
        for (age, file) in files.iter().rev().filter(|file| file.is_file()).enumerate() {
            let copy = home.path().join(folder).join(file.file_name().unwrap());
            fs::copy(file, &copy).unwrap();
            crate::platform::files::set_written(
                &copy,
                std::time::SystemTime::now() - std::time::Duration::from_secs(age as u64),
            );
        }
    }
    Harness::open_in(Arc::new(home), Subject::Menu)
}

#[test]
fn its_games_pass_their_check_and_its_match_and_rated_game_go_on() {
    let mut harness = upgraded();
    let games = files_in(&harness.file("games"), "json");
    for (_, file) in &games {
        Record::parse_verified("stored", &fs::read_to_string(file).unwrap()).unwrap();
    }
    harness.click("Saved games");
    harness.wait_for("Games and statistics");
    assert!(harness.shows("2 of 2") && harness.says("1 : 0"), "{:?}", harness.texts());
    harness.click("← Back");
    harness.wait_for("Continue");
    harness.click("Continue");
    harness.wait_for_tool("Give up");
    harness.ask(Filing::Continue(games[1].1.clone()));
    harness.wait_for("Physics (this game)");
    harness.shoot();
    let record = harness.record();
    let friction = record.turns[1].constants().unwrap()[Constant::RollingFriction];
    assert_eq!(record.turns[1].constants(), record.turns[0].constants());
    assert_eq!(record.constants()[Constant::CushionDrag], 0.0, "it goes on without what its engine lacked");
    assert_eq!((record.race.wins, friction, record.start.table.table().ball_mass), ([1, 0], 0.006, 0.2));
}

#[test]
fn its_layout_physics_preset_and_link_open() {
    let mut harness = upgraded();
    harness.click_each(["Practice", "Free table", "Physics (changed)"]);
    assert_eq!((harness.balls()["red"].x, harness.number("Rolling friction")), (2.13, 0.006));
    harness.click("Presets");
    harness.wait_for("Joe's club");
    assert!(harness.is_chosen("Joe's club") && !harness.offers("Dismiss"));
    harness.paste(&fs::read_to_string(harness.file("link.txt")).unwrap());
    harness.until("the shot", |harness| harness.is_rolling());
    assert!(harness.says("may play differently"));
}
