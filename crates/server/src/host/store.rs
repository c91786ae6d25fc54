//! The database, in SQL that SQLite and PostgreSQL both take. The key on room and number decides between two servers.

use std::path::{Path, PathBuf};

use ghostball_rules::Side;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use sqlx::{
    AnyPool, AssertSqlSafe, Error, SqlSafeStr,
    any::AnyPoolOptions,
    migrate::{Migration, MigrationType, Migrator},
    postgres::PgListener,
};

use crate::{Card, DAY, Entry, LIFE, Millis, Signal, Stage, Token};

/// Never change one that has been released; add another.
const MIGRATIONS: [(&str, &str); 1] = [("rooms", include_str!("../../migrations/1-rooms.sql"))];
const CHANNEL: &str = "ghostball";
const LOBBY_ROWS: usize = 50;

#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    Postgres(String),
}

impl std::str::FromStr for Database {
    type Err = &'static str;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        match url.split_once(':').map(|(scheme, rest)| (scheme, rest.strip_prefix("//").unwrap_or(rest))) {
            Some(("sqlite", file)) if !["", ":memory:"].contains(&file) => Ok(Self::Sqlite(file.into())),
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(url.into())),
            _ => Err("expected sqlite:FILE or postgres://USER@HOST/NAME"),
        }
    }
}

/// An entry that is to be added, and its room's card after it.
pub struct Row {
    pub number: usize,
    pub entry: Entry,
    pub guest: Option<Token>,
    pub card: Card,
    pub is_listed: bool,
}

/// What one server tells the others of a room: a signal, or else that it has a new entry.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Notification {
    pub server: u64,
    pub room: Token,
    pub signal: Option<(Option<Side>, Signal)>,
}

pub struct Store {
    pool: AnyPool,
    database: Database,
    /// Tells this server's notifications from the others'.
    pub server: u64,
}

impl Store {
    pub async fn open(database: &Database, server: u64) -> Result<Self, Error> {
        sqlx::any::install_default_drivers();
        let url = match database {
            Database::Sqlite(file) => sqlite_url(file)?,
            Database::Postgres(url) => url.clone(),
        };
        let options = AnyPoolOptions::new().max_connections(8).acquire_timeout(std::time::Duration::from_secs(5));
        let pool = options.connect(&url).await?;
        if let Database::Sqlite(_) = database {
            // The file remembers it. Each commit is still flushed to the disk.
            sqlx::query("PRAGMA journal_mode = WAL").execute(&pool).await?;
        }
        let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
            Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
        };
        Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect()).run(&pool).await?;
        Ok(Self { pool, database: database.clone(), server })
    }

    pub fn is_shared(&self) -> bool {
        matches!(self.database, Database::Postgres(_))
    }

    pub async fn listen(&self) -> Result<Option<PgListener>, Error> {
        let Database::Postgres(url) = &self.database else { return Ok(None) };
        let mut listener = PgListener::connect(url).await?;
        listener.listen(CHANNEL).await?;
        Ok(Some(listener))
    }

    /// Commits `rows`, each of another room and in their rooms' order, so that two servers cannot deadlock. Gives the
    /// rooms whose rows went in. The other servers hear of those, and of `signals`, in the same transaction.
    pub async fn commit(&self, rows: &[&Row], signals: &[Notification]) -> Result<Vec<Token>, Error> {
        let (mut transaction, mut added) = (self.pool.begin().await?, Vec::new());
        if !rows.is_empty() {
            let sql =
                format!("INSERT INTO entries VALUES {} ON CONFLICT DO NOTHING RETURNING room", slots(rows.len(), 4));
            let mut insert = sqlx::query_scalar::<_, String>(AssertSqlSafe(sql));
            for Row { number, entry, guest, card, .. } in rows {
                let (room, guest) = (card.room.to_string(), guest.map(String::from));
                insert = insert.bind(room).bind(*number as i64).bind(to_json(entry)?).bind(guest);
            }
            added.extend(insert.fetch_all(&mut *transaction).await?.iter().filter_map(|id| id.parse::<Token>().ok()));
        }
        if !added.is_empty() {
            let changes = "card = excluded.card, listed = excluded.listed, touched = excluded.touched";
            let sql =
                format!("INSERT INTO rooms VALUES {} ON CONFLICT (id) DO UPDATE SET {changes}", slots(added.len(), 4));
            let mut upsert = sqlx::query(AssertSqlSafe(sql));
            for Row { card, is_listed, .. } in rows.iter().filter(|row| added.contains(&row.card.room)) {
                let listed = i64::from(*is_listed && !matches!(card.stage, Stage::Closed | Stage::Over(_)));
                upsert = upsert.bind(card.room.to_string()).bind(to_json(card)?).bind(listed).bind(card.touched as i64);
            }
            upsert.execute(&mut *transaction).await?;
        }
        let entries = added.iter().map(|&room| Notification { server: self.server, room, signal: None });
        let notifications = Vec::from_iter(entries.chain(signals.iter().copied()));
        if self.is_shared() && !notifications.is_empty() {
            let values = slots(notifications.len(), 1);
            let sql = format!("SELECT count(pg_notify('{CHANNEL}', payload)) FROM (VALUES {values}) AS due (payload)");
            let mut notify = sqlx::query(AssertSqlSafe(sql));
            for notification in &notifications {
                notify = notify.bind(to_json(notification)?);
            }
            notify.execute(&mut *transaction).await?;
        }
        transaction.commit().await.map(|()| added)
    }

    /// Up to `count` from number `since`, each with any key that it seats.
    pub async fn entries(&self, room: Token, since: usize, count: usize) -> Result<Vec<(Entry, Option<Token>)>, Error> {
        let sql = "SELECT entry, guest FROM entries WHERE room = $1 AND number >= $2 ORDER BY number LIMIT $3";
        let query = sqlx::query_as(sql).bind(room.to_string()).bind(since as i64).bind(count as i64);
        let rows: Vec<(String, Option<String>)> = query.fetch_all(&self.pool).await?;
        rows.iter()
            .map(|(entry, guest)| Ok((from_json(entry)?, guest.as_ref().and_then(|key| key.parse().ok()))))
            .collect()
    }

    /// The listed rooms in which something has happened in the last day.
    pub async fn lobby(&self, now: Millis) -> Result<Vec<Card>, Error> {
        let sql = "SELECT card FROM rooms WHERE listed = 1 AND touched > $1 ORDER BY touched DESC LIMIT $2";
        let query = sqlx::query_scalar::<_, String>(sql).bind((now - DAY) as i64).bind(LOBBY_ROWS as i64);
        query.fetch_all(&self.pool).await?.iter().map(|card| from_json(card)).collect()
    }

    pub async fn cards(&self, rooms: &[Token]) -> Result<Vec<Card>, Error> {
        if rooms.is_empty() {
            return Ok(Vec::new());
        }
        let sql = format!("SELECT card FROM rooms WHERE id IN {}", slots(1, rooms.len()));
        let query = sqlx::query_scalar::<_, String>(AssertSqlSafe(sql));
        let query = rooms.iter().fold(query, |query, room| query.bind(room.to_string()));
        query.fetch_all(&self.pool).await?.iter().map(|card| from_json(card)).collect()
    }

    /// A day after the referee has stopped taking their acts, so that no entry is on its way to one.
    pub async fn delete_dead_rooms(&self, now: Millis) -> Result<(), Error> {
        let query = sqlx::query("DELETE FROM rooms WHERE touched < $1").bind((now - LIFE - DAY) as i64);
        query.execute(&self.pool).await.map(drop)
    }

    pub async fn check(&self) -> Result<(), Error> {
        sqlx::query("SELECT id FROM rooms LIMIT 1").execute(&self.pool).await.map(drop)
    }
}

fn sqlite_url(file: &Path) -> Result<String, Error> {
    let file = std::path::absolute(file)?;
    file.parent().map(std::fs::create_dir_all).transpose()?;
    Ok(format!("sqlite:{}?mode=rwc", utf8_percent_encode(&file.to_string_lossy(), NON_ALPHANUMERIC)))
}

/// `($1, $2), ($3, $4)`. The builder of sqlx writes marks that PostgreSQL does not take through its `Any` driver.
fn slots(rows: usize, columns: usize) -> String {
    let row = |row| Vec::from_iter((1..=columns).map(|column| format!("${}", row * columns + column))).join(", ");
    Vec::from_iter((0..rows).map(|index| format!("({})", row(index)))).join(", ")
}

fn to_json(value: &impl Serialize) -> Result<String, Error> {
    serde_json::to_string(value).map_err(|error| Error::Encode(error.into()))
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(|error| Error::Decode(error.into()))
}
