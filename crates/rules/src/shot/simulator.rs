//! Playing a game's shot through the physics: for real, or as one of a search's many trials.

use ghostball_physics::{Ball, Constants, Error, Event, Simulation, Stroke};

use crate::{BallId, Equipment, Facts, Layout, Reason, Shot, State};

/// Simulated seconds after which a game stops balls that are still moving.
pub const SHOT_CLOCK: f64 = 60.0;

/// A table to play shots on. Each thread needs its own.
#[derive(Clone, Default)]
pub struct Simulator {
    pub table: Equipment,
    constants: Constants,
    simulation: Simulation,
    /// The balls of the last shot as it began, cue ball first, and which each is.
    balls: Vec<Ball>,
    ids: Vec<BallId>,
    before: Layout,
    shots: u64,
    steps: u64,
}

impl Simulator {
    pub fn new(table: &Equipment, constants: &Constants) -> Result<Self, Error> {
        let simulation = Simulation::new(table.table(), constants)?;
        Ok(Self { table: table.clone(), constants: *constants, simulation, ..Self::default() })
    }

    #[must_use]
    pub fn keeping_paths(self) -> Self {
        Self { simulation: self.simulation.keeping_paths(), ..self }
    }

    /// Plays `shot` to its end.
    pub fn play(&mut self, state: &State, shot: &Shot) -> Facts {
        self.play_until(state, shot, |_, _| false)
    }

    /// Plays `shot`, stopping early at the first event for which `seen_enough` is true. It is
    /// given the event and the balls that the event's indices stand for.
    pub fn play_until(
        &mut self,
        state: &State,
        shot: &Shot,
        seen_enough: impl FnMut(&Event, &[BallId]) -> bool,
    ) -> Facts {
        let cut_short = self.run_until(state, shot, seen_enough);
        let end = if cut_short == Some(Reason::Halted) { SHOT_CLOCK } else { self.simulation.time() };
        let in_play = self.ids.iter().enumerate().filter(|&(index, _)| self.simulation.exit(index).is_none());
        let after =
            in_play.map(|(index, &ball)| (ball, self.simulation.ball(index, end).position.truncate())).collect();
        let mut facts = Facts::observe(&self.table, &self.before, &self.ids, self.simulation.events(), after);
        if let Some(reason) = cut_short {
            facts.stop_short(&self.table, reason, &self.ids, |index| self.simulation.ball(index, end).position.z);
        }
        facts
    }

    /// As [`play_until`](Self::play_until), for a caller that reads the engine and needs no
    /// facts. Says why the balls were stopped, if it was at a limit.
    pub fn run_until(
        &mut self,
        state: &State,
        shot: &Shot,
        mut seen_enough: impl FnMut(&Event, &[BallId]) -> bool,
    ) -> Option<Reason> {
        let stroke = self.set_up(state, shot);
        self.simulation.strike(&self.balls, 0, &stroke);
        let mut events = self.simulation.events();
        let cut_short = loop {
            if events.iter().any(|event| seen_enough(event, &self.ids)) {
                break None;
            }
            match self.simulation.step(SHOT_CLOCK) {
                Ok(Some(next)) => events = next,
                Ok(None) => break self.simulation.is_moving().then_some(Reason::Halted),
                Err(_) => break Some(Reason::EventLimit),
            }
        };
        (self.shots, self.steps) = (self.shots + 1, self.steps + self.simulation.work());
        cut_short
    }

    /// Whether `shot` ends within so much of the engine's work. No more than that is spent in finding out.
    pub fn ends_within(&mut self, state: &State, shot: &Shot, most_work: u64) -> bool {
        let stroke = self.set_up(state, shot);
        self.simulation.strike(&self.balls, 0, &stroke);
        while self.simulation.work() <= most_work {
            if !matches!(self.simulation.step(SHOT_CLOCK), Ok(Some(_))) {
                return true;
            }
        }
        false
    }

    /// Lays the balls out for `shot`, and returns its stroke with the cue raised as far as it
    /// has to be.
    pub fn set_up(&mut self, state: &State, shot: &Shot) -> Stroke {
        let (table, cue_ball) = (self.table.table(), state.cue_ball());
        let cue_spot = shot.place.or(state.cue_spot()).unwrap_or_else(|| state.default_place());
        self.before.clone_from(&state.layout);
        self.before.put(cue_ball, cue_spot);
        self.ids.clear();
        self.balls.clear();
        for (ball, spot) in [(cue_ball, cue_spot)].into_iter().chain(state.layout.among(state.object_balls())) {
            self.ids.push(ball);
            self.balls.push(self.table.ball_at(ball, spot));
        }
        shot.stroke.raised_to_clear(&self.balls[0], &self.balls[1..], table)
    }

    pub fn set_constants(&mut self, constants: &Constants) -> Result<(), Error> {
        self.simulation.set_constants(constants)?;
        self.constants = *constants;
        Ok(())
    }

    pub fn constants(&self) -> &Constants {
        &self.constants
    }

    /// The engine, as the last shot left it.
    pub fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    /// The ball that each of the engine's indices stands for.
    pub fn ids(&self) -> &[BallId] {
        &self.ids
    }

    /// The shots that it has played, or begun.
    pub fn shots(&self) -> u64 {
        self.shots
    }

    /// The engine's work over all shots so far, in ordinary steps.
    pub fn steps(&self) -> u64 {
        self.steps
    }
}
