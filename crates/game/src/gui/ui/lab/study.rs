//! The shot that the lab studies, played again under the constants as they change.

use std::sync::Arc;

use bevy::prelude::*;
use ghostball_physics::{Event, EventKind};
use ghostball_rules::{Impact, SHOT_CLOCK, Scene, Trajectory, Tuning};

use super::{Lab, Tab};
use crate::{
    gui::{
        aim::Aim,
        background::Recomputed,
        fitting::Fitting,
        intent::{Intent, Pacing},
        notice::Notice,
        pointer::Pointer,
        redraw::Redraw,
        settings::Tunings,
        states::SidePanel,
        table::{Activity, Preview, Tabletop},
    },
    practice::fixed_step::Stepped,
    work::FixedSteps,
};

/// Seconds.
const REPEAT: f64 = 0.02;

#[derive(Resource, Default)]
pub struct Study {
    pub shot: Option<StudiedShot>,
    pub is_aimed: bool,
    /// The physics before the latest drag or entry, and the same shot under it.
    earlier: Option<Tuning>,
    pub(super) earlier_trajectory: Option<Trajectory>,
    pub(super) is_mid_drag: bool,
    latest: Option<Tuning>,
    stepped: Recomputed<FixedSteps>,
}

pub struct StudiedShot {
    pub scene: Scene,
    pub trajectory: Arc<Trajectory>,
    pub impacts: Vec<Impact>,
    /// What there is to step through, in order.
    pub incidents: Vec<Incident>,
}

/// An impact with all its contacts, or any other event.
#[derive(Clone, Copy)]
pub struct Incident {
    pub time: f64,
    /// Places among the trajectory's events, and among the impacts.
    pub event: usize,
    pub impact: Option<usize>,
}

impl StudiedShot {
    fn of(scene: Scene) -> Option<Self> {
        let trajectory = Arc::new(Trajectory::glimpse(&scene).ok()?);
        let impacts = Impact::all_in(&scene, trajectory.events.len()).ok()?;
        let incident = |event, time| {
            let impact = impacts.partition_point(|impact| impact.events.end <= event);
            let within = impacts.get(impact).filter(|impact| impact.events.contains(&event));
            within.is_none_or(|within| within.events.start == event).then(|| Incident {
                time,
                event,
                impact: within.map(|_| impact),
            })
        };
        // A ball that pushes another starts to roll again and again, and only the last time counts.
        let is_repeated = |place: usize, event: &Event| {
            let mut soon = trajectory.events[place + 1..].iter().take_while(|later| later.time < event.time + REPEAT);
            event.kind == EventKind::Rolling && soon.any(|later| (later.ball, later.kind) == (event.ball, event.kind))
        };
        let events = trajectory.events.iter().enumerate().filter(|&(place, event)| !is_repeated(place, event));
        let incidents = events.filter_map(|(place, event)| incident(place, event.time)).collect();
        Some(Self { scene, trajectory, impacts, incidents })
    }

    /// What puts its trajectory on the table, paused at `time`.
    pub fn show_at(&self, time: f64) -> [Intent; 2] {
        [
            Intent::Pacing(Pacing::ShowTrajectory(Box::new(self.scene.clone()), Arc::clone(&self.trajectory))),
            Intent::Pacing(Pacing::Seek(time.min(self.trajectory.duration))),
        ]
    }
}

impl Study {
    /// Whether a change of the constants is drawn on the table.
    pub fn is_comparing(&self) -> bool {
        self.earlier.is_some()
    }

    /// Whether the trajectory on the table is the study's own.
    pub fn is_on_show(&self, table: &Tabletop) -> bool {
        table
            .replay
            .as_ref()
            .zip(self.shot.as_ref())
            .is_some_and(|(replay, shot)| Arc::ptr_eq(&replay.trajectory, &shot.trajectory))
    }

    /// The shot in fixed steps, or for a moment an earlier one.
    pub fn stepped(&self) -> Option<&Stepped> {
        self.stepped.latest()
    }

    /// One drag of a slider is one change, however many frames it lasts.
    fn note_change(&mut self, now: &Tuning, is_held: bool) {
        let before = self.latest.replace(now.clone()).filter(|before| before != now);
        let has_changed = before.is_some();
        if has_changed && !self.is_mid_drag {
            (self.earlier, self.earlier_trajectory) = (before, None);
        }
        self.is_mid_drag = is_held && (has_changed || self.is_mid_drag);
    }
}

pub fn follow(
    mut study: ResMut<Study>,
    (lab, side, tunings): (Res<Lab>, Res<State<SidePanel>>, Res<Tunings>),
    (table, aim, fitting): (Res<Tabletop>, Res<Aim>, Option<Res<Fitting>>),
    (preview, pointer): (Res<Preview>, Pointer),
    (mut intents, mut redraw): (MessageWriter<Intent>, MessageWriter<Redraw>),
    mut notices: MessageWriter<Notice>,
) {
    if *side != SidePanel::Lab {
        *study = Study::default();
        return;
    }
    let (study, tuning) = (&mut *study, tunings.on(table.scene.kind()).with_tables(&[]));
    study.note_change(&tuning, pointer.is_down());
    // A trajectory of the study itself may be showing, which must not change what is studied.
    let shows_study = table.activity == Activity::Replay
        && study.shot.as_ref().is_some_and(|shot| shot.scene.balls == table.scene.balls);
    if !shows_study {
        // The fit's tab is about the shot that is set up, and has no such choice.
        let wants_last = lab.prefers_last_shot && !lab.is_fitting() && table.last_shot.is_some();
        study.is_aimed = table.is_aiming() && !wants_last;
    }
    // The table would raise the cue for a fitted stroke, which has no allowance for that.
    let unraised = Scene { shot: Some(aim.stroke), ..preview.scene.clone() };
    let is_fitted =
        |fitting: Res<Fitting>| fitting.shot_from(&unraised).is_some_and(|(.., fit)| fit.scene.shot == unraised.shot);
    let aimed = if fitting.is_some_and(is_fitted) { &unraised } else { &preview.scene };
    let subject = if study.is_aimed { Some(aimed) } else { table.last_shot.as_ref() };
    let subject = subject.map(|scene| Scene { tuning, ..scene.clone() });
    if subject.as_ref() != study.shot.as_ref().map(|shot| &shot.scene) {
        let now = table.replay.as_ref().filter(|_| study.is_on_show(&table)).map(|replay| replay.time);
        let place =
            study.shot.as_ref().and_then(|shot| shot.incidents.iter().position(|incident| Some(incident.time) == now));
        (study.shot, study.earlier_trajectory) = (subject.and_then(StudiedShot::of), None);
        if let Some((shot, now)) = study.shot.as_ref().zip(now) {
            intents.write_batch(
                shot.show_at(place.and_then(|place| shot.incidents.get(place)).map_or(now, |incident| incident.time)),
            );
        }
    }
    let Some(StudiedShot { scene, trajectory, .. }) = &study.shot else { return };
    if let (Some(tuning), None) = (&study.earlier, &study.earlier_trajectory) {
        study.earlier_trajectory = Trajectory::glimpse(&Scene { tuning: tuning.clone(), ..scene.clone() }).ok();
    }
    if lab.tab == Tab::TimeStep {
        let until = SHOT_CLOCK.min(2.0 * trajectory.duration + 1.0);
        notices.write_batch(study.stepped.ask(FixedSteps { scene: scene.clone(), step: lab.time_step.seconds, until }));
        redraw.write_batch(study.stepped.is_pending().then_some(Redraw));
    } else {
        study.stepped = default();
    }
}
