//! What one try at a drill asks for.

use ghostball_physics::{Event, EventKind};
use ghostball_rules::{Reason, State, Turn};
use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{Challenge, Lapse};

#[derive(Clone, Copy, Debug, Default, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Goal {
    /// Or a point, in a game without pockets.
    #[default]
    Pot,
    RunOut,
    Safety,
    Hit,
    /// Any break will do.
    Break,
}

/// Where the cue ball is to stop.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Zone {
    pub centre: DVec2,
    pub radius: f64,
}

/// All but the goal is asked only of the first shot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub goal: Goal,
    pub pocket: Option<usize>,
    /// The fewest that the cue ball takes before its first hit.
    pub cushions: usize,
    pub is_bank: bool,
    pub zone: Option<Zone>,
}

impl Task {
    /// Judges the shot that follows `taken` others. The cue ball is the first of its `events`' balls.
    pub fn judge(
        &self,
        taken: usize,
        before: &State,
        after: &State,
        reasons: &[Reason],
        events: &[Event],
    ) -> Result<(), Lapse> {
        match self.goal {
            Goal::Break => return Ok(()),
            Goal::Pot | Goal::RunOut => Challenge::Run(1).judge(taken, before, after, reasons)?,
            Goal::Safety if after.is_over() && after.winner() == Some(before.shooter) => return Err(Lapse::KeptTable),
            Goal::Safety => Challenge::LeaveNothing.judge(taken, before, after, reasons)?,
            Goal::Hit => Challenge::Escape.judge(taken, before, after, reasons)?,
        }
        let require = |holds: bool, lapse| if holds || taken > 0 { Ok(()) } else { Err(lapse) };
        let early = events.iter().take_while(|event| !matches!(event.kind, EventKind::Ball(_)));
        require(early.filter(|event| matches!(event.kind, EventKind::Wall(_))).count() >= self.cushions, Lapse::Route)?;

        let drop =
            |event: &Event| if let EventKind::Pocket(pocket) = event.kind { Some((event.ball, pocket)) } else { None };
        let mut drops =
            events.iter().filter_map(drop).filter(|&(_, pocket)| self.pocket.is_none_or(|wanted| wanted == pocket));
        require(self.pocket.is_none() || drops.clone().next().is_some(), Lapse::Pocket)?;
        let is_banked =
            |(ball, pocket)| events.iter().any(|event| event.ball == ball && before.table.is_bank(event.kind, pocket));
        require(!self.is_bank || drops.any(is_banked), Lapse::Route)?;

        let end = after.layout.spot(before.cue_ball());
        require(
            self.zone.is_none_or(|zone| end.is_some_and(|end| end.distance(zone.centre) <= zone.radius)),
            Lapse::Zone,
        )
    }

    /// What these turns, each with its position, have made of it. Nothing while it is open.
    pub fn verdict<'a>(&self, history: impl Iterator<Item = (&'a State, &'a Turn)>) -> Option<Result<(), Lapse>> {
        history.enumerate().find_map(|(taken, (before, turn))| {
            let events = turn.trajectory.as_ref().map_or(&[][..], |trajectory| &trajectory.events);
            let judged = self.judge(taken, before, &turn.after, &turn.reasons, events);
            (judged.is_err() || self.goal != Goal::RunOut || turn.after.is_over()).then_some(judged)
        })
    }
}
