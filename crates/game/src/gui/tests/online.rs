//! Two windows and a real server.

use std::{num::NonZeroU32, sync::mpsc};

use bevy::prelude::*;
use ghostball_server::{
    Address, Place,
    host::{self, Config, Database},
};

use super::*;
use crate::gui::{intent::Going, notice::Notice, states::Screen, table::Tabletop};

/// It lasts until the tests end.
fn server(file: std::path::PathBuf) -> Address {
    let (sender, listening) = mpsc::channel();
    std::thread::spawn(move || {
        let (address, database) = (([127, 0, 0, 1], 0).into(), Database::Sqlite(file));
        let config = Config { address, database, page: None, proxies: Vec::new(), rooms_a_day: NonZeroU32::MAX };
        host::run(config, |address| sender.send(address).unwrap()).unwrap();
    });
    listening.recv().unwrap().to_string().parse().unwrap()
}

fn player(name: &str, settings: &str) -> Harness {
    Harness::open_set(
        &format!("reduced_motion = true\nexact_numbers = true\nname = \"{name}\"\n{settings}"),
        Subject::Menu,
    )
}

/// The host, who has copied the invite, and that.
fn invite(terms: &str) -> (Harness, String) {
    let mut host = player("Ann", &format!("[online]\n{terms}"));
    host.ask(Going::Open(Subject::Online(server(host.file("rooms.sqlite")).link(Place::Lobby))));
    host.frames(4);
    host.click("← Back");
    host.click_each(["Play a friend", "Invite a friend"]);
    host.wait_for("Copy the link");
    let link = host.copy_by("Copy the link").unwrap();
    (host, link)
}

fn seated(terms: &str) -> ([Harness; 2], String) {
    let ((host, link), mut guest) = (invite(terms), player("Bob", ""));
    guest.paste(&format!("Come and play: {link} !"));
    guest.wait_for("Take the seat");
    assert!(guest.says("Ann invites you"));
    guest.click("Take the seat");
    let mut pair = [host, guest];
    until(&mut pair, "the table", |pair| pair[0].offers("Shoot") && pair[1].says("Ann to break"));
    (pair, link)
}

fn until(all: &mut [Harness], what: &str, has_happened: impl Fn(&[Harness]) -> bool) {
    let started = std::time::Instant::now();
    while !has_happened(all) {
        assert!(started.elapsed().as_secs() < 120, "{what}: {:?}", Vec::from_iter(all.iter().map(Harness::texts)));
        all.iter_mut().for_each(|one| one.frames(1));
    }
}

fn all_have_seen(all: &mut [Harness], turns: usize) {
    let has_seen = |one: &Harness| {
        let game = one.app.world().get_resource::<crate::gui::game::Game>().filter(|game| game.record().is_online());
        game.is_some_and(|game| game.shown() == turns && (game.is_waiting() || game.has_ended()))
    };
    until(all, "the turn", |all| all.iter().all(has_seen));
    all.iter_mut().for_each(|one| one.frames(4));
    let first = all[0].record().turns.clone();
    assert!(all.iter().all(|one| one.record().turns == first));
}

fn give_up(harness: &mut Harness) {
    harness.click_each(["Give up", "Give up and lose"]);
}

#[test]
fn friends_play_by_a_link_and_each_has_the_game_to_review() {
    let (mut pair, _) = seated("");
    assert!(!pair[0].offers("Physics") && !pair[0].has_tool("Coach") && !pair[0].has_tool("Undo"));
    pair[0].enter("Aim", "3");
    let cue = |one: &Harness| one.app.world().resource::<Tabletop>().scene.shot.map(|stroke| stroke.angle);
    until(&mut pair, "the aim", |pair| cue(&pair[1]) == Some(3.0));
    pair[1].click_each(["Say", "Good luck!"]);
    until(&mut pair, "the words", |pair| pair[0].says("Good luck!"));
    pair[0].click("Shoot");
    assert_eq!(pair[0].record().turns.len(), 1);
    all_have_seen(&mut pair, 1);
    assert_eq!(pair[0].balls(), pair[1].balls());

    give_up(&mut pair[1]);
    until(&mut pair, "the end", |pair| pair.iter().all(|one| one.says("Ann wins") && one.offers("Review the game")));
    for (one, seats) in pair.iter().zip([[Seat::Human, Seat::Remote], [Seat::Remote, Seat::Human]]) {
        let [(file, saved)] = &one.saved_games()[..] else { panic!("not one game") };
        assert_eq!((saved.seats(), saved.turns.len()), (seats, 2));
        assert!(Record::parse_verified("game", &std::fs::read_to_string(file).unwrap()).is_ok());
    }
    pair[0].click("Rematch");
    until(&mut pair, "the offer", |pair| pair[1].offers("Accept rematch"));
    pair[1].click("Accept rematch");
    until(&mut pair, "the next rack", |pair| pair[1].offers("Shoot") && pair[0].says("Bob to break"));
    assert_eq!(pair[0].record().race.wins, [1, 0]);
}

#[test]
fn the_servers_stroke_error_reaches_both_tables_and_a_second_copy_and_a_watcher() {
    let ([host, guest], link) = seated("stroke_error = 4.0");
    let (mut copy, mut late) = (host.second_copy(), player("Cy", ""));
    [&mut copy, &mut late].into_iter().for_each(|one| one.paste(&link));
    let mut all = [host, guest, copy, late];
    until(&mut all, "the others", |all| all[2].offers("Shoot") && all[3].says("Ann to break"));
    all[3].frames(4);
    assert!(all[3].says("has taken the seat"), "{:?}", all[3].texts());
    assert!(!all[0].says("is copied"), "{:?}", all[0].texts());
    all[3].click("Dismiss");
    assert!(!all[3].has_tool("Give up") && !all[3].offers("Search") && !all[3].says("to win"));
    all[2].click("Shoot");
    all_have_seen(&mut all, 1);
    let turn = &all[0].record().turns[0];
    assert_ne!(turn.intended.unwrap().angle, turn.shot().unwrap().stroke.angle);
    give_up(&mut all[0]);
    all_have_seen(&mut all, 2);
    assert_eq!(all.each_ref().map(|one| one.saved_games().len()), [1, 1, 1, 0]);
}

#[test]
fn news_that_comes_as_a_rooms_table_opens_does_not_cover_it() {
    let ([mut host, _], _) = seated("");
    let table = Subject::Remote(Box::new(host.record().clone()), 0);
    host.app.world_mut().write_message(Notice::News("The link is copied".into()));
    host.ask(Going::Open(table));
    host.frames(4);
    assert!(!host.says("is copied"));
}

#[test]
fn the_menu_says_whose_turn_it_is_and_saves_a_game_that_ended_meanwhile_once() {
    let ([host, guest], _) = seated("");
    let mut pair = [host.restart(), guest.restart()];
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&pair[0].file("seats").metadata().unwrap()) & 0o077, 0);
    assert!(pair[0].offers("Your turn") && pair[1].offers("Ann to play"));
    pair[1].click("Ann to play");
    until(&mut pair[1..], "the table", |guest| guest[0].says("Ann is away"));
    pair[1].frames(4);
    give_up(&mut pair[1]);
    until(&mut pair, "the save", |pair| pair[0].offers("You won. See Saved games") && pair[0].saved_games().len() == 1);

    let [mut host, _] = pair;
    host.click("Saved games");
    host.wait_for("Delete…");
    assert!(host.says("8-ball: Ann v Bob") && !host.offers("Continue"));
    std::fs::remove_file(&host.saved_games()[0].0).unwrap();
    let mut host = host.restart();
    host.frames(100);
    assert!(host.saved_games().is_empty() && !host.says("Ann v Bob") && !host.says("You v Bob"));
}

#[test]
fn a_listed_table_is_joined_from_the_lobby_while_its_host_is_in_the_menu() {
    let (mut host, link) = invite("listed = true");
    host.click("← Back");
    host.wait_for("Waiting for a friend");
    let mut guest = player("Bob", "");
    guest.ask(Going::Open(Subject::Online(link.split('#').next().unwrap().parse().unwrap())));
    guest.wait_for("8-ball: Ann");
    guest.click("8-ball: Ann");
    guest.wait_for("Take the seat");
    guest.click("Take the seat");
    until(&mut [host, guest], "the table", |pair| pair[0].offers("Shoot"));
}

#[test]
fn a_closed_table_a_damaged_link_and_a_missing_server_are_each_told() {
    let ((mut host, link), mut guest) = (invite(""), player("Bob", "[online]\nserver = \"127.0.0.1:1\""));
    host.click("Close the table");
    host.until("the closing", |host| host.says("has closed"));
    guest.paste(&link);
    guest.until("the answer", |guest| guest.says("has closed"));
    guest.paste(&link[..link.len() - 3]);
    assert!(guest.offers("Details"));
    guest.ask(Going::TurnTo(Screen::Lobby));
    guest.until("the fault", |guest| guest.says("No server answers"));
}

#[test]
fn a_finished_game_is_played_on_by_two_at_one_screen() {
    let (mut pair, _) = seated("");
    pair[0].click("Shoot");
    all_have_seen(&mut pair, 1);
    give_up(&mut pair[1]);
    all_have_seen(&mut pair, 2);
    let mut host = Harness::open(Subject::Replay(Box::new(pair[0].saved_games().remove(0).1)));
    host.click("Play from here");
    assert_eq!(host.record().seats(), HUMANS);
}

#[test]
fn a_second_tap_on_menu_opens_nothing_and_leaving_a_clock_is_warned_of() {
    let ([mut host, _guest], _) = seated("clock = 120");
    host.use_touch_screen([844.0, 390.0]);
    host.tap("More");
    let menu = host.buttons().into_iter().find(|(label, _)| label == "Menu").unwrap().1.center();
    (0..2).for_each(|_| host.touch(&[menu]));
    host.frames(8);
    assert_eq!(*host.app.world().resource::<State<Screen>>().get(), Screen::Start);

    host.wait_for("Your turn, on the clock");
    host.ask(Going::Open(Subject::FreeTable));
    host.frames(6);
    assert!(host.says("has a shot clock"));
}
