//! What the databases keep, and share.

use std::fs;

use sqlx::{Connection, SqliteConnection, sqlite::SqliteConnectOptions};

use super::{postgres::Postgres, *};

fn execute(file: &Path, sql: &str) {
    Runtime::new().unwrap().block_on(async {
        let options = SqliteConnectOptions::new().filename(file).create_if_missing(true);
        let mut database = SqliteConnection::connect_with(&options).await.unwrap();
        sqlx::raw_sql(sqlx::AssertSqlSafe(sql)).execute(&mut database).await.unwrap();
    });
}

#[test]
fn a_game_outlasts_its_server_and_no_secret_is_stored() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a b?c#d%20/球.sqlite");
    let mut pair = Server::on(&file).play_a_while();
    let server = Server::on(&file);
    pair.iter_mut().for_each(|one| *one = Visitor::new(&server.address, one.client.id, one.client.secret));
    assert_eq!(
        pair.each_ref().map(|one| (one.client.seat, one.client.entries() >= 12)),
        Side::BOTH.map(|side| (Some(side), true))
    );
    play(&mut pair, 3, &mut generator(2));

    let files = fs::read_dir(file.parent().unwrap()).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap());
    let stored = String::from_utf8_lossy(&files.collect::<Vec<_>>().concat()).into_owned();
    let [host, guest] = pair.each_ref().map(|one| one.client.secret);
    let is_stored = |token: serde_json::Value| stored.contains(token.as_str().unwrap());
    let tokens = serde_json::json!([host.key(), guest.key(), host, guest, host.invite(), guest.invite()]);
    assert!(tokens.as_array().unwrap().iter().cloned().map(is_stored).eq([true, true, false, false, false, false]));
}

impl Server {
    fn play_a_while(self) -> [Visitor; 2] {
        let mut pair = self.pair(terms(GameKind::Snooker));
        play(&mut pair, 10, &mut generator(1));
        pair
    }
}

#[test]
fn a_dead_room_is_deleted_and_a_live_one_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("rooms.sqlite");
    let [dead, live] = [(); 2].map(|()| Server::on(&file).play_a_while());
    execute(
        &file,
        &format!("UPDATE rooms SET touched = touched - {} WHERE id = '{}'", LIFE + 2 * DAY, dead[0].client.id),
    );
    let server = Server::on(&file);
    assert_eq!([&dead, &live].map(|pair| server.watcher(&pair[0]).client.is_nowhere()), [true, false]);
}

#[test]
fn the_database_of_the_first_version_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("rooms.sqlite");
    fs::copy(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/rooms-1/rooms.sqlite"), &file).unwrap();
    execute(&file, &format!("UPDATE rooms SET touched = {}", host::now()));
    let server = Server::on(&file);
    let [listed, _] = server.look(&[]);
    assert_eq!(listed.len(), 8);
    for card in listed {
        let watcher = Visitor::new(&server.address, card.room, Secret::fresh());
        assert!(watcher.room().card(card.room) == card && watcher.room().entries > 20);
    }
}

#[test]
fn two_servers_on_one_postgresql_share_a_room_and_it_outlasts_either_and_the_database() {
    let (postgres, mut random) = (Postgres::start(), generator(1));
    let [first, second] = [(); 2].map(|()| Server::with(postgres.url().parse().unwrap(), 1000));
    let mut pair = Visitor::pair([&first.address, &second.address], terms(GameKind::ThreeCushion));
    until(&mut pair, |pair| pair[0].client.is_here(Side::Second, host::now()));
    play(&mut pair, 10, &mut random);

    // Two tabs of one player, with another shot from each.
    let side = pair[0].room().state.shooter.index();
    let mut all = Vec::from(pair);
    all.push(Visitor::new(&[&second, &first][side].address, all[side].client.id, all[side].client.secret));
    let turn = all[0].room().turn;
    [side, 2].into_iter().for_each(|tab| all[tab].play_on(&mut random));
    settle(&mut all);
    assert!(all.pop().unwrap().client.games == all[1 - side].client.games && all[0].room().turn == turn + 1);

    assert!(postgres.control("stop") && first.get("/health").contains(" 503 "));
    all.iter_mut().for_each(|one| one.play_on(&mut random));
    until(&mut all, |all| all.iter().any(|one| one.line.fault.is_some()));
    assert!(postgres.control("start"));
    play(&mut all, 10, &mut random);

    drop(first);
    all[0].line.server = second.address.clone();
    play(&mut all, 10, &mut random);
    assert!(all[0].client.games == all[1].client.games && second.watcher(&all[0]).client.games == all[0].client.games);
}
