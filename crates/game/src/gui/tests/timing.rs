//! The window's part of `make bench`: from a press to its answer on screen, without the drawing.

use std::{fs, path::PathBuf, time::Instant};

use super::*;
use crate::{gui::coach::Reviewing, platform::files};

fn time(feature: &str, harness: &mut Harness, act: impl FnOnce(&mut Harness), is_done: impl Fn(&mut Harness) -> bool) {
    let started = Instant::now();
    act(harness);
    harness.until(feature, is_done);
    println!("timed {:.4} {feature}", started.elapsed().as_secs_f64());
}

#[test]
#[ignore = "a benchmark"]
fn each_feature() {
    let inputs = PathBuf::from(std::env::var_os("INPUTS").expect("scripts/bench.py makes the inputs"));
    let mut harness = Harness::open(Subject::Menu);
    for (_, game) in files::list(&inputs.join("ghostball/games")) {
        fs::copy(&game, harness.file("games").join(game.file_name().unwrap())).unwrap();
    }
    for feature in ["saved games, unindexed", "saved games"] {
        harness = harness.restart();
        let is_whole = |harness: &mut Harness| harness.offers("Replay") && !harness.says("Reading older");
        time(feature, &mut harness, |harness| harness.click("Saved games"), is_whole);
    }

    let mut harness = Harness::open(Subject::read(&inputs.join("long.json")).unwrap());
    harness.click("Coach");
    let is_graded = |harness: &mut Harness| harness.app.world().resource::<Reviewing>().review.is_some();
    time("review", &mut harness, |harness| harness.click("Review the game"), is_graded);

    let mut record = Record::read(&inputs.join("long.json")).unwrap();
    record.session.turns.pop();
    record.lineup.iter_mut().for_each(|one| one.player = Seat::Human.into());
    let mut harness = playing(record);
    time("suggest", &mut harness, |harness| harness.click("Hint"), |harness| harness.says("Hint: "));
    let is_saved = |harness: &mut Harness| !files::list(&harness.file("games")).is_empty();
    time("recording", &mut harness, |harness| harness.click("Shoot"), is_saved);

    let mut harness = Harness::open(Subject::read(&inputs.join("crowd.json")).unwrap());
    time("render", &mut harness, |harness| harness.click("Picture"), |harness| harness.says("Saved"));
    harness.drop_file(inputs.join("tracks.csv"));
    harness.wait_for("Fit");
    time("fit", &mut harness, |harness| harness.click("Fit"), |harness| harness.offers("Shot 2: *"));
}
