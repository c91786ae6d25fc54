//! "My table" from a video: fitting a file of tracks, and its shots over their measured paths.

use bevy::prelude::MessageWriter;
use bevy_egui::egui::{self, Ui, vec2};
use ghostball_rules::{Equipment, Named, TableKind, names::shorten};

use super::{
    Study, theme,
    widgets::{self, AddControl},
};
use crate::{
    formats::{Problem, Subject},
    gui::{
        fitting::Fitting,
        intent::{Filing, Going, Intent, Retune, Setting, Tracking},
        settings::Tunings,
        ui::canvas::Canvas,
        words::named,
    },
    practice::tracks::{FitError, FittedShot, Omission, Scope, ShotFit, TableFit, TrackedShot},
};

const MOST_LISTED: usize = 300;

#[derive(Default)]
pub struct FitForm {
    /// Whether it is shown in place of the form for a stopwatch.
    pub is_chosen: bool,
    /// The table that was filmed, and what is wrong with the tracks on it.
    pub table: Option<(Equipment, Option<Problem>)>,
    pub is_for_strokes_only: bool,
    /// Whether to put the first shot on the table when the fit ends.
    pub awaits_fit: bool,
}

pub fn is_chosen(ui: &mut Ui, form: &mut FitForm) -> bool {
    widgets::segments(ui, &mut form.is_chosen, &[false, true], |is_video| {
        if is_video { t!("by-video") } else { t!("by-stopwatch") }
    });
    form.is_chosen
}

pub fn show(
    ui: &mut Ui,
    form: &mut FitForm,
    fitting: Option<&Fitting>,
    (study, tunings): (&Study, &Tunings),
    (in_use, is_practice): (TableKind, bool),
    intents: &mut MessageWriter<Intent>,
) {
    let width = ui.available_width();
    intents.write_batch(
        ui.add_control([width, 26.0], egui::Button::new(t!("open-tracks")))
            .clicked()
            .then_some(Filing::ChooseTracks.into()),
    );
    let Some(fitting) = fitting else {
        ui.label(theme::note(t!("about-tracks")));
        return;
    };
    let file = std::path::Path::new(&fitting.file.name);
    let [name, stem] = [file.file_name(), file.file_stem()].map(|part| part.unwrap_or_default().display());
    ui.label(format!("{name}  ·  {}", t!("shot-count", count = fitting.file.shots.len())));
    if let Some(progress) = fitting.progress() {
        ui.add(egui::ProgressBar::new(progress).show_percentage());
        intents.write_batch(ui.button(t!("stop")).clicked().then_some(Tracking::StopFitting.into()));
        return;
    }
    intents.write_batch(set_up(ui, form, fitting, tunings, in_use));
    match &fitting.outcome {
        Some(Ok(fit)) => {
            let on_table = study.shot.as_ref().and_then(|shot| fitting.shot_from(&shot.scene)).map(|(place, ..)| place);
            let is_new = std::mem::take(&mut form.awaits_fit) && is_practice;
            let first = fit.shots.iter().find(|shot| shot.outcome.is_ok());
            constants(ui, fit);
            if let Some(table) = first.and_then(|shot| shot.outcome.as_ref().ok()?.scene.base.clone()) {
                intents.write_batch(offer(ui, fit, table, stem.to_string(), tunings));
            }
            if let Some(ShotFit { name, outcome: Ok(fitted) }) = shots(ui, fit, on_table).or(first.filter(|_| is_new)) {
                let name = t!("fitted-layout", file = stem.to_string(), shot = shorten(name));
                intents.write(Going::Open(Subject::Layout(Box::new(fitted.scene.clone()), name)).into());
            }
        }
        Some(Err(FitError::NoShots(omissions))) => {
            ui.colored_label(
                theme::BAD,
                t!("no-shot-fits", reason = omissions.first().map(explain).unwrap_or_default()),
            );
        }
        Some(Err(FitError::Physics(error))) => _ = ui.colored_label(theme::BAD, error),
        Some(Err(FitError::Cancelled)) | None => {}
    }
}

fn set_up(ui: &mut Ui, form: &mut FitForm, fitting: &Fitting, tunings: &Tunings, in_use: TableKind) -> Option<Intent> {
    let own_table = |kind| tunings.lasting(kind).table(kind);
    let checked = |kind: TableKind| (own_table(kind), fitting.file.check(own_table(kind).table()).err());
    let (table, problem) = form.table.clone().unwrap_or_else(|| {
        // The table in use is the likeliest. Failing that, a match's tracks reach every cushion of the smallest that
        // holds them.
        let holds = TableKind::ALL.iter().copied().filter(|&kind| checked(kind).1.is_none());
        let length = |&kind: &TableKind| if kind == in_use { 0.0 } else { own_table(kind).size().x };
        checked(holds.min_by(|a, b| length(a).total_cmp(&length(b))).unwrap_or(in_use))
    });
    let mut kind = table.kind;
    ui.horizontal(|ui| {
        ui.label(t!("filmed-table"));
        ui.menu_button(named("table", kind.name()), |ui| {
            TableKind::ALL
                .iter()
                .for_each(|&option| _ = ui.selectable_value(&mut kind, option, named("table", option.name())));
        });
    });
    problem.iter().for_each(|problem| _ = ui.label(theme::note(problem.to_string()).color(theme::BAD)));
    widgets::tick(ui, &mut form.is_for_strokes_only, t!("strokes-only"));
    let button = |ui: &mut Ui| widgets::main_button(ui, t!("fit"), vec2(ui.available_width(), 28.0));
    let is_clicked = ui.add_enabled_ui(problem.is_none(), button).inner.clicked();
    (form.table, form.awaits_fit) =
        (Some(if own_table(kind) == table { (table, problem) } else { checked(kind) }), form.awaits_fit || is_clicked);
    is_clicked.then_some(
        Tracking::Fit(kind, if form.is_for_strokes_only { Scope::Strokes } else { Scope::StrokesAndConstants }).into(),
    )
}

fn constants(ui: &mut Ui, fit: &TableFit) {
    egui::Grid::new("fitted").striped(true).spacing([8.0, 1.0]).min_row_height(16.0).show(ui, |ui| {
        for constant in &fit.constants {
            ui.label(theme::note(named("constant", constant.constant.key())));
            ui.label(match constant.new {
                Some(new) => {
                    let decimals = (-libm::log10(new.uncertainty)).ceil().clamp(1.0, 6.0) as usize;
                    let unit = super::constants::unit(constant.constant);
                    theme::note(format!("{:.decimals$} ± {:.decimals$} {unit}", new.value, new.uncertainty))
                        .color(theme::IVORY)
                }
                None => theme::note(t!("undecided")),
            });
            ui.end_row();
        }
    });
}

/// Gives the shot that was clicked, if any.
fn shots<'a>(ui: &mut Ui, fit: &'a TableFit, on_table: Option<usize>) -> Option<&'a ShotFit> {
    ui.label(theme::note(t!("about-fitted-shots")));
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut clicked = None;
    for (place, shot) in fit.shots.iter().enumerate().take(MOST_LISTED) {
        let result = match &shot.outcome {
            Ok(fitted) => t!("fitted-error", millimetres = format!("{:.1}", 1e3 * fitted.error)),
            Err(omission) => explain(omission),
        };
        let text = egui::RichText::new(t!("fitted-shot", name = shorten(&shot.name), result = result)).size(13.0);
        let button = ui.add_enabled(shot.outcome.is_ok(), widgets::row(ui, on_table == Some(place), text).wrap());
        clicked = clicked.or(button.clicked().then_some(shot));
    }
    clicked
}

/// The fitted constants, on the table that they were fitted on.
fn offer(ui: &mut Ui, fit: &TableFit, table: Equipment, name: String, tunings: &Tunings) -> Option<Intent> {
    if fit.constants.iter().all(|constant| constant.new.is_none()) {
        return None;
    }
    let (kind, tuning) = (table.kind, fit.tuning.with_table(table));
    let is_in_use = tunings.are_own(kind) && tunings.on(kind).is_like(&tuning, kind);
    let size = vec2((ui.available_width() - ui.spacing().item_spacing.x) / 2.0, 28.0);
    let buttons = |ui: &mut Ui| {
        let text = if is_in_use { t!("in-use") } else { t!("match-apply") };
        let uses = ui.add_enabled_ui(!is_in_use, |ui| widgets::main_button(ui, text, size)).inner;
        let saves = ui.add_control(size, egui::Button::new(t!("save-as-preset")));
        let used = uses.clicked().then(|| Setting::Retune(kind, Retune::Own(tuning.clone())).into());
        used.or(saves.clicked().then_some(Filing::AddPreset(name, tuning).into()))
    };
    ui.horizontal(buttons).inner
}

fn explain(omission: &Omission) -> String {
    match omission {
        Omission::NothingMoves => t!("omission-nothing-moves"),
        Omission::TooFewSamples => t!("omission-too-few"),
        Omission::NoCueBall => t!("omission-no-cue-ball"),
        Omission::MovesFirst(ball) => t!("omission-moves-first", ball = shorten(ball)),
        Omission::OtherTable(_) => t!("omission-other-table"),
        Omission::NoRoom(ball) => t!("omission-no-room", ball = shorten(ball)),
    }
}

/// The measured paths as broad bands, which are faint where they were not fitted.
pub fn draw(canvas: &Canvas, tracked: &TrackedShot, fitted: &FittedShot) {
    for (track, id) in tracked.tracks.iter().zip(&fitted.scene.ids) {
        let cut = track.samples.partition_point(|sample| sample.0 <= fitted.end);
        for (samples, opacity) in [(&track.samples[..cut], 0.45), (&track.samples[cut.saturating_sub(1)..], 0.14)] {
            // Noise among close samples would fold a broad line over itself.
            let mut spots: Vec<_> = samples.iter().map(|sample| sample.1.extend(0.0)).collect();
            spots.dedup_by(|next, kept| next.distance(*kept) < 0.015);
            canvas.line(spots, 8.0, widgets::path_colour(id).gamma_multiply(opacity));
        }
    }
}
