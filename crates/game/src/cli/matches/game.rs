//! One game of a match.

use std::sync::atomic::AtomicBool;

use cpu_time::ThreadTime;
use ghostball_physics::Constants;

use crate::{
    ai::{NoPlan, Player},
    cli::Failure,
    formats::store::Slot,
    rules::State,
    session::{Record, Seat, Session},
};

pub struct Played {
    pub record: Record,
    /// Each player's time spent thinking.
    pub cpu_seconds: [f64; 2],
}

/// Plays from `start` to the end, unless `cancel` is set first. With a `slot`, it saves after every turn.
pub fn play(
    start: State,
    players: &[Player; 2],
    constants: &Constants,
    seed: u64,
    mut slot: Option<Slot>,
    cancel: &AtomicBool,
) -> Result<Option<Played>, Failure> {
    let mut session = Session::new(Record::new(start, players.map(|player| Seat::Ai(player.level)), seed));
    let mut cpu_seconds = [0.0; 2];
    while !session.state().is_over() {
        let (state, turn) = (session.state(), session.record().turns.len());
        let (side, started) = (state.shooter.index(), ThreadTime::now());
        let plan = match players[side].think(state, constants, seed, turn, cancel) {
            Err(NoPlan::Cancelled) => return Ok(None),
            plan => plan.map_err(Failure::other)?,
        };
        cpu_seconds[side] += started.elapsed().as_secs_f64();
        session.act(session.deliver(&players[side], &plan), constants).map_err(Failure::other)?;
        if let Some(slot) = &mut slot {
            slot.save(session.record()).map_err(Failure::other)?;
        }
    }
    Ok(Some(Played { record: session.record().clone(), cpu_seconds }))
}
