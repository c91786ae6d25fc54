//! One game of a match.

use std::sync::atomic::AtomicBool;

use cpu_time::ThreadTime;
use ghostball_physics::Constants;

use crate::{
    ai::NoPlan,
    cli::Failure,
    formats::store::Slot,
    session::{Record, Session, Unplayed},
};

pub struct Played {
    pub record: Record,
    /// Each player's time spent thinking.
    pub cpu_seconds: [f64; 2],
}

/// Plays from `start` to the end, unless `cancel` is set first. With a `slot`, it saves after every turn.
pub fn play(
    start: Record,
    constants: &Constants,
    mut slot: Option<Slot>,
    cancel: &AtomicBool,
) -> Result<Option<Played>, Failure> {
    let (mut session, mut cpu_seconds) = (Session::new(start), [0.0; 2]);
    while !session.state().is_over() {
        let (side, started) = (session.state().shooter.index(), ThreadTime::now());
        match session.let_think(constants, cancel) {
            Err(Unplayed::NoPlan(NoPlan::Cancelled)) => return Ok(None),
            outcome => outcome.map_err(Failure::other)?,
        }
        cpu_seconds[side] += started.elapsed().as_secs_f64();
        if let Some(slot) = &mut slot {
            slot.save(session.record()).map_err(Failure::other)?;
        }
    }
    Ok(Some(Played { record: session.record().clone(), cpu_seconds }))
}
