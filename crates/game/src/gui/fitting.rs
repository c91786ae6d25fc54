//! Tracks from a video, and fitting them in the background.

use std::sync::Arc;

use bevy::prelude::*;
use ghostball_rules::Scene;

use super::{
    GameUpdate, Step,
    background::Working,
    intent::{Going, Intent, Tracking},
    notice::Notice,
    redraw::Redraw,
    settings::Tunings,
    states::Opened,
};
use crate::{
    formats::{Subject, tracks::TrackFile},
    practice::tracks::{FitError, FittedShot, TableFit, TrackedShot},
    work::TrackFitting,
};

pub fn plugin(app: &mut App) {
    app.add_systems(GameUpdate, run.in_set(Step::Fitting));
}

/// There from when a file of tracks is opened until the program ends.
#[derive(Resource)]
pub struct Fitting {
    pub file: Arc<TrackFile>,
    pub outcome: Option<Result<TableFit, FitError>>,
    job: Option<Working<TrackFitting>>,
}

impl Fitting {
    /// From 0 to 1, while a fit is under way.
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(Working::progress)
    }

    /// The shot that starts from the balls of `scene`: its place in the file, its tracks and its fit.
    pub fn shot_from(&self, scene: &Scene) -> Option<(usize, &TrackedShot, &FittedShot)> {
        let shots = self.file.shots.iter().zip(&self.outcome.as_ref()?.as_ref().ok()?.shots).enumerate();
        let mut fitted = shots.filter_map(|(place, (tracked, fit))| Some((place, tracked, fit.outcome.as_ref().ok()?)));
        // Shots may start from the same spots, and then the stroke tells them apart.
        let is_alike = |(.., fitted): &(usize, &TrackedShot, &FittedShot)| fitted.scene.balls == scene.balls;
        (fitted.clone().find(|shot| is_alike(shot) && shot.2.scene.shot == scene.shot))
            .or_else(|| fitted.find(is_alike))
    }
}

fn run(
    mut commands: Commands,
    mut intents: ParamSet<(MessageReader<Intent>, MessageWriter<Intent>)>,
    mut fitting: Option<ResMut<Fitting>>,
    (tunings, opened): (Res<Tunings>, Res<Opened>),
    (mut redraw, mut notices): (MessageWriter<Redraw>, MessageWriter<Notice>),
) {
    let mut needs_table = false;
    for intent in intents.p0().read() {
        match (intent, fitting.as_deref_mut()) {
            (Intent::Tracking(Tracking::OpenTracks(file)), _) => {
                commands.insert_resource(Fitting { file: Arc::clone(file), outcome: None, job: None });
                needs_table =
                    matches!(opened.0, Subject::Menu | Subject::Online(_) | Subject::Hosting(..) | Subject::Drill(_));
            }
            (&Intent::Tracking(Tracking::Fit(kind, scope)), Some(fitting)) => {
                let (shots, table) = (fitting.file.shots.clone(), Scene::bare(kind, tunings.lasting(kind)));
                (fitting.outcome, fitting.job) = (None, Some(Working::start(TrackFitting { shots, table, scope })));
            }
            (Intent::Tracking(Tracking::StopFitting), Some(fitting)) => fitting.job = None,
            _ => {}
        }
    }
    intents.p1().write_batch(needs_table.then_some(Going::Open(Subject::FreeTable).into()));
    let Some(fitting) = fitting.as_deref_mut() else { return };
    if let Some(outcome) = fitting.job.as_mut().and_then(Working::collect) {
        (fitting.outcome, fitting.job) = (outcome.map_err(|cause| notices.write(Notice::failed(&cause))).ok(), None);
        redraw.write(Redraw);
    }
}
