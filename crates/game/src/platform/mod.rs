//! All that differs between a desktop and a browser. Both halves have the same items.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
use std::sync::atomic::{AtomicU64, Ordering};

use ghostball_rules::random::{Stream, derive};
use web_time::{SystemTime, UNIX_EPOCH};

pub fn since_1970() -> std::time::Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}

#[cfg(feature = "gui")]
pub fn milliseconds() -> u64 {
    since_1970().as_millis() as u64
}

/// Days from 1970, in UTC, so that everyone has the same day.
#[cfg(feature = "gui")]
pub fn today() -> u64 {
    since_1970().as_secs() / (24 * 60 * 60)
}

/// On the player's own calendar and clock.
#[cfg(feature = "gui")]
pub fn local_time() -> chrono::NaiveDateTime {
    chrono::Local::now().naive_local()
}

/// A number that no other call, in this process or another, will give.
pub fn fresh_id() -> u64 {
    static CALLS: AtomicU64 = AtomicU64::new(0);
    let of_process = derive(since_1970().as_nanos() as u64, Stream::Game, copy_id().into());
    derive(of_process, Stream::Game, CALLS.fetch_add(1, Ordering::Relaxed))
}

/// A seed for when the user gives none.
pub fn fresh_seed() -> u64 {
    fresh_id() % 1_000_000_000
}
