//! One action and what came of it.

use std::sync::Arc;

use ghostball_physics::{Constants, Event, EventKind, Exit, Stroke};
use serde::{Deserialize, Serialize};

use crate::{
    Action, BallId, Declaration, PlayerId, Reason, Refusal, Ruling, SHOT_CLOCK, Scene, Shot, Simulator, State,
    Trajectory, Tuning,
};

/// What a player hands in for a turn: an action, and what the record notes beside it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub action: Action,
    pub intended: Option<Stroke>,
    pub pot: Option<(BallId, usize)>,
    pub coached: bool,
}

impl From<Action> for Move {
    fn from(action: Action) -> Self {
        Self { action, intended: None, pot: None, coached: false }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub by: PlayerId,
    /// As it was carried out: with any stroke error, and the cue raised to clear.
    pub action: Action,
    /// What was meant, before any stroke error or the slip of a real stroke.
    pub intended: Option<Stroke>,
    /// The ball that the player meant to pot, and the pocket, where that is known.
    pub pot: Option<(BallId, usize)>,
    /// Whether the player had help from the coach.
    pub coached: bool,
    pub reasons: Vec<Reason>,
    pub after: State,
    /// Shared, so that a copy of a whole game is cheap.
    #[serde(with = "crate::shared")]
    pub trajectory: Option<Arc<Trajectory>>,
    #[serde(with = "crate::shared")]
    pub omitted: Option<Arc<Omitted>>,
}

/// What is kept of a trajectory that was too long to save: enough to play it again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Omitted {
    pub engine: String,
    pub constants: Constants,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum TurnError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Physics(#[from] ghostball_physics::Error),
}

impl Turn {
    pub fn take(state: &State, by: PlayerId, next: Move, constants: &Constants) -> Result<Self, TurnError> {
        let Move { action, intended, pot, coached } = next;
        state.check(&action)?;
        let (action, trajectory, Ruling { reasons, next: after }) = match action {
            Action::Answer(choice) => (action, None, state.answer(choice)),
            Action::Concede(side) => (action, None, state.concede(side)),
            Action::Shoot(shot) => {
                let mut simulator = Simulator::new(&state.table, constants)?.keeping_paths();
                let shot = Shot { stroke: simulator.set_up(state, &shot), ..shot };
                let ruling = state.judge(&shot, &simulator.play(state, &shot));
                let ids = simulator.ids().iter().map(|ball| ball.name().to_owned());
                let simulation = simulator.simulation();
                let end = if ruling.reasons.contains(&Reason::Halted) { SHOT_CLOCK } else { simulation.time() };
                (Action::Shoot(shot), Some(Arc::new(Trajectory::of(simulation, ids, constants, end))), ruling)
            }
        };
        let pot = match action {
            Action::Shoot(Shot { declaration: Declaration::Call { ball, pocket }, .. }) => Some((ball, pocket)),
            _ => pot,
        };
        Ok(Self { by, action, intended, pot, coached, trajectory, omitted: None, reasons, after })
    }

    /// What was handed in for it.
    pub fn as_move(&self) -> Move {
        let Self { action, intended, pot, coached, .. } = *self;
        Move { action, intended, pot, coached }
    }

    /// What its shot was played with.
    pub fn constants(&self) -> Option<&Constants> {
        let played = self.trajectory.as_ref().map(|trajectory| &trajectory.constants);
        played.or(self.omitted.as_ref().map(|kept| &kept.constants))
    }

    pub fn leave_trajectory_out(&mut self) {
        if let Some(Trajectory { engine, constants, .. }) = self.trajectory.take().as_deref() {
            self.omitted = Some(Arc::new(Omitted { engine: engine.clone(), constants: *constants }));
        }
    }

    /// Its shot as it was played from `before`: which ball, from where, and with which constants.
    pub fn scene(&self, before: &State) -> Option<Scene> {
        let tuning = self.constants().map(Tuning::of).unwrap_or_default();
        Some(Scene { tuning, ..Scene::of_game(before, Some(self.shot()?)) })
    }

    /// Whether the ball that was meant for a pocket went there, without a foul. With no trajectory, any pocket will do.
    pub fn made_pot(&self) -> bool {
        let Some((ball, pocket)) = self.pot.filter(|_| !self.is_foul()) else { return false };
        let Some(trajectory) = &self.trajectory else {
            return self.made() == Some(ball) || !self.after.layout.up().contains(ball);
        };
        let is_the_pot =
            |event: &Event| event.kind == EventKind::Pocket(pocket) && trajectory.paths[event.ball].id == ball.name();
        trajectory.events.iter().any(is_the_pot)
    }

    /// Whether it was meant for a pot or a point and missed it, or was a foul.
    pub fn is_miss(&self) -> bool {
        let has_no_point = !self.after.table.has_pockets() && !self.reasons.contains(&Reason::Scored(1));
        let has_failed = self.is_foul() || has_no_point || (self.pot.is_some() && !self.made_pot());
        self.intended.is_some() && has_failed
    }

    /// The ball that kept the turn or won the game, in the games that name one.
    pub fn made(&self) -> Option<BallId> {
        self.reasons.iter().find_map(|reason| if let Reason::Made(ball) = reason { Some(*ball) } else { None })
    }

    pub fn shot(&self) -> Option<&Shot> {
        if let Action::Shoot(shot) = &self.action { Some(shot) } else { None }
    }

    /// Whether the cue ball dropped, also where the referee calls another foul.
    pub fn is_scratch(&self) -> bool {
        matches!(self.trajectory.as_ref().and_then(|trajectory| trajectory.exit(0)), Some((_, Exit::Pocket(_))))
    }

    pub fn is_foul(&self) -> bool {
        self.reasons.iter().any(|reason| reason.foul().is_some())
    }
}
