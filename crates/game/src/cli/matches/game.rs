//! One game of a match.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Instant,
};

use cpu_time::ThreadTime;
use ghostball::{
    players::{Gauge, NoPlan},
    records::{Match, Record, Slot, Summary, Unplayed},
};
use ghostball_physics::Constants;
use ghostball_rules::{Action, Agent, Side};
use serde::Serialize;

use crate::cli::{Common, Failure};

pub struct Played {
    pub summary: Summary,
    /// Each player's time spent thinking. A bot's is by the clock.
    pub cpu_seconds: [f64; 2],
    pub forfeit: Option<Forfeit>,
}

#[derive(Clone, Serialize)]
pub struct Forfeit {
    /// From 1.
    pub game: usize,
    pub player: String,
    pub cause: String,
}

/// A game is played for at least this many times as long as its last save took, before it is saved
/// again. Otherwise quick players would spend a long game rewriting its file.
const PLAY_FOR_EACH_SAVE: u32 = 30;

/// Plays from `start` to the end, unless `cancel` is set first. With a `slot`, it saves as it goes.
pub fn play(
    start: Record,
    constants: &Constants,
    mut slot: Option<Slot>,
    gauge: &mut Gauge,
    common: &Common,
    cancel: &AtomicBool,
) -> Result<Option<Played>, Failure> {
    let (mut bots, mut forfeit) = (Side::BOTH.map(|side| common.bot(start.player(side))), None);
    let (mut game, mut cpu_seconds, mut due) = (Match::new(start), [0.0; 2], Instant::now());
    loop {
        let (side, started, asked) = (game.state().shooter, ThreadTime::now(), Instant::now());
        let (outcome, time) = match bots[side.index()].as_mut().zip(game.request(constants)) {
            Some((bot, request)) => {
                let player = game.record().player(side);
                let next = bot.answer(&request, cancel).map(|meant| player.deliver(meant, &request)).or_else(|cause| {
                    let game = game.record().race.fixture.unwrap_or_default() + 1;
                    forfeit = Some(Forfeit { game, player: player.to_string(), cause });
                    if cancel.load(Ordering::Relaxed) {
                        Err(NoPlan::Cancelled.into())
                    } else {
                        Ok(Action::Concede(side).into())
                    }
                });
                (next.and_then(|next| Ok(game.act(next, constants).map(drop)?)), asked.elapsed())
            }
            None => (game.let_think(constants, gauge, cancel), started.elapsed()),
        };
        cpu_seconds[side.index()] += time.as_secs_f64();
        let (record, now) = (game.record(), Instant::now());
        let is_last = outcome.is_err() || record.is_over();
        if let Some(slot) = slot.as_mut().filter(|_| !record.turns.is_empty() && (is_last || now >= due)) {
            slot.save(record).map_err(Failure::other)?;
            due = now + PLAY_FOR_EACH_SAVE * now.elapsed();
        }
        match outcome {
            Err(Unplayed::NoPlan(NoPlan::Cancelled)) => return Ok(None),
            Err(error) => return Err(Failure::other(error)),
            Ok(()) if is_last => return Ok(Some(Played { summary: record.summary(), cpu_seconds, forfeit })),
            Ok(()) => {}
        }
    }
}
