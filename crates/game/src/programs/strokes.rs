//! Many strokes from one position.

use std::{
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use ghostball_physics::{Event, EventKind, Exit, Simulation};
use ghostball_rules::{BallId, Scene};

use crate::formats::{Problem, shot_report::Detail, stroke};

/// A thread takes this many strokes at a time, over the number of balls.
const SHARE: usize = 2048;

pub struct Many<'a, Strokes> {
    pub scene: &'a Scene,
    /// The angle, speed, side, top and elevation of each.
    pub stroke: Strokes,
    /// Whether the cue is raised over rails and balls, as in a game.
    pub raises_cue: bool,
}

/// Where the results go, stroke after stroke. An index is -1 for none.
pub struct Ends<'a> {
    /// The x and y of each ball, or NaN for one that has left play.
    pub positions: &'a mut [f64],
    pub pockets: &'a mut [i16],
    pub first_hits: &'a mut [i16],
}

impl<Strokes: Fn(usize) -> [f64; 5] + Sync> Many<'_, Strokes> {
    pub const MOST_THREADS: usize = 1024;

    /// Plays as many as `ends` has room for, on the calling thread and `threads - 1` others. The caller's asks `goes_on`
    /// between its shares.
    pub fn play(&self, ends: Ends, threads: usize, goes_on: &mut dyn FnMut() -> bool) -> Result<(), Problem> {
        if !(1..=Self::MOST_THREADS).contains(&threads) {
            return Err(Problem::new("threads", format!("expected a number from 1 to {}", Self::MOST_THREADS)));
        }
        let (scene, id) = (self.scene, self.scene.struck.unwrap_or(BallId::CUE).name());
        let no_cue_ball = || Problem::new("balls", format!("there is no ball with the id `{id}` to strike"));
        let cue = scene.cue_ball().ok_or_else(no_cue_ball)?;
        let fresh = Simulation::new(&scene.table, &scene.constants());
        let fresh = fresh.map_err(|error| Problem::new("physics", error.to_string()))?;

        let (balls, share) = (scene.balls.len(), SHARE / scene.balls.len());
        let shares = ends.positions.chunks_mut(2 * balls * share).zip(ends.pockets.chunks_mut(balls * share));
        let shares = shares.zip(ends.first_hits.chunks_mut(share)).enumerate();
        let (others, has_stopped) = (threads.min(shares.len()).saturating_sub(1), AtomicBool::new(false));
        let shares = Mutex::new(shares);
        let work = |goes_on: &mut dyn FnMut() -> bool| {
            let mut simulation = fresh.clone();
            let next = || if has_stopped.load(Ordering::Relaxed) { None } else { shares.lock().ok()?.next() };
            while let Some((number, ((positions, pockets), first_hits))) = next() {
                let outcome =
                    self.play_share(&mut simulation, cue, number * share, Ends { positions, pockets, first_hits });
                if outcome.is_err() || !goes_on() {
                    has_stopped.store(true, Ordering::Relaxed);
                    return outcome.err();
                }
            }
            None
        };
        let earliest = thread::scope(|scope| {
            // If a thread cannot be started, the rest do its share.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, || work(&mut || true)).ok();
            let others = Vec::from_iter((0..others).filter_map(spawn));
            let own = work(goes_on);
            let join = |other: thread::ScopedJoinHandle<_>| {
                other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            others.into_iter().filter_map(join).chain(own).min()
        });
        earliest.map_or(Ok(()), |(index, cause)| Err(Problem::new(format!("strokes[{index}]"), cause)))
    }

    fn play_share(
        &self,
        simulation: &mut Simulation,
        cue: usize,
        first: usize,
        ends: Ends,
    ) -> Result<(), (usize, String)> {
        let Scene { balls, table, .. } = self.scene;
        let others = Vec::from_iter(balls.iter().copied().filter(|ball| self.raises_cue && *ball != balls[cue]));
        let rows = ends.positions.chunks_exact_mut(2 * balls.len()).zip(ends.pockets.chunks_exact_mut(balls.len()));
        for (index, ((positions, pockets), first_hit)) in (first..).zip(rows.zip(ends.first_hits)) {
            let stroke = stroke::from_numbers((self.stroke)(index)).map_err(|cause| (index, cause))?;
            let stroke = if self.raises_cue { stroke.raised_to_clear(&balls[cue], &others, table) } else { stroke };
            simulation.strike(balls, cue, &stroke);
            simulation.run(Detail::USUAL.until).map_err(|error| (index, error.to_string()))?;

            let end = if simulation.is_moving() { Detail::USUAL.until } else { simulation.time() };
            for (ball, (position, pocket)) in positions.chunks_exact_mut(2).zip(pockets).enumerate() {
                let exit = simulation.exit(ball);
                let spot = exit.map_or_else(|| simulation.ball(ball, end).position.truncate(), |_| glam::DVec2::NAN);
                spot.write_to_slice(position);
                *pocket = if let Some(Exit::Pocket(pocket)) = exit { pocket as i16 } else { -1 };
            }
            let hit = |event: &Event| match event.kind {
                EventKind::Ball(other) if event.ball == cue => Some(other),
                EventKind::Ball(other) if other == cue => Some(event.ball),
                _ => None,
            };
            *first_hit = simulation.events().iter().find_map(hit).map_or(-1, |ball| ball as i16);
        }
        Ok(())
    }
}
