//! The physics lab: change a constant, and see at once what it does to a shot.

mod balls;
mod constants;
mod contacts;
mod dial;
mod dimensions;
mod drawing;
mod impact;
mod matching;
mod overlay;
mod plots;
mod presets;
mod rebound;
mod study;
mod time_step;
mod tracks;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use dimensions::Part;
use ghostball_rules::{Named, TableKind};
pub use overlay::draw as draw_study;
pub use presets::BUILT_IN;
pub use study::{Study, follow as follow_study};

use super::{Interface, fields, phrases, shelves, swipes, theme, widgets};
use crate::{
    formats::Subject,
    gui::{
        aim::Aim,
        files::OwnPresets,
        fitting::Fitting,
        history::Way,
        intent::{Building, Going, Intent, Pacing, Retune, Setting, Tool, Tracking},
        practice::Practice,
        settings::{Settings, Tunings},
        states::{Opened, SidePanel},
        table::Tabletop,
        words::named,
    },
    practice::drills::{Drill, Exhibit},
};

#[derive(Default, Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Tab {
    #[default]
    Constants,
    Dimensions,
    Balls,
    Presets,
    Contacts,
    Plots,
    TimeStep,
}

impl Tab {
    fn is_about_a_shot(self) -> bool {
        matches!(self, Self::Contacts | Self::Plots | Self::TimeStep)
    }
}

/// What is chosen and typed in each tab.
#[derive(Resource, Default)]
pub struct Lab {
    tab: Tab,
    /// Whether to study the last shot even while another is being aimed.
    prefers_last_shot: bool,
    group: constants::Group,
    dimensions: dimensions::DimensionsForm,
    balls: balls::BallChoice,
    presets: shelves::Naming,
    contacts: contacts::ContactChoice,
    plots: plots::PlotChoice,
    time_step: time_step::StepForm,
    matching: matching::StopwatchForm,
    tracks: tracks::FitForm,
}

impl Lab {
    fn is_fitting(&self) -> bool {
        (self.tab, self.dimensions.part) == (Tab::Dimensions, Part::Speed)
    }

    pub fn choose_ball(&mut self, index: usize) {
        self.balls.chosen = index;
    }
}

/// Turns the lab to what a lesson is about.
pub fn open_exhibit(mut lab: ResMut<Lab>, opened: Res<Opened>) {
    lab.contacts.has_circles = false;
    if lab.tab == Tab::TimeStep {
        (lab.tab, lab.time_step) = default();
    }
    let Subject::Drill(drill) = &opened.0 else { return };
    let Some(exhibit) = drill.exhibit() else { return };
    (lab.tab, lab.prefers_last_shot) = (Tab::Contacts, false);
    lab.contacts = contacts::ContactChoice { has_circles: exhibit == Exhibit::GrownCircles, ..default() };
    if let Exhibit::FixedStep(seconds) = exhibit {
        (lab.tab, lab.time_step.seconds) = (Tab::TimeStep, seconds);
    }
}

pub fn open_tab(mut intents: MessageReader<Intent>, mut lab: ResMut<Lab>) {
    for intent in intents.read() {
        match intent {
            Intent::Going(Going::MyTable) => lab.tab = Tab::Dimensions,
            Intent::Tracking(Tracking::OpenTracks(_)) => {
                (lab.tab, lab.dimensions.part, lab.tracks) =
                    (Tab::Dimensions, Part::Speed, tracks::FitForm { is_chosen: true, ..default() });
            }
            _ => {}
        }
    }
}

pub fn show(
    mut interface: Interface,
    (mut lab, study, practice): (ResMut<Lab>, Res<Study>, Option<Res<Practice>>),
    (table, aim, tunings): (Res<Tabletop>, Res<Aim>, Res<Tunings>),
    (own_presets, fitting, settings): (Res<OwnPresets>, Option<Res<Fitting>>, Res<Settings>),
    mut intents: MessageWriter<Intent>,
) {
    let (lab, intents) = (&mut *lab, &mut intents);
    let kind = table.scene.kind();
    let mut tuning = tunings.on(kind).clone();
    let (now, mut sought) = (table.replay.as_ref().map(|replay| replay.time), None);
    let (mut step, exhibit) =
        (None, practice.as_ref().and_then(|practice| practice.drill.as_ref()).and_then(Drill::exhibit));
    let steps = |ui: &mut Ui| step = undo_and_redo(ui, &tunings, kind);
    let is_closed = interface.side_panel_with("lab", t!("physics"), steps, |ui| {
        let header = |ui: &mut Ui, lab: &mut Lab, intents: &mut MessageWriter<Intent>| {
            // Nothing on the table can be changed while a trajectory is on it.
            let is_for_changes = tabs(ui, &mut lab.tab) && matches!(lab.tab, Tab::Dimensions | Tab::Balls);
            intents.write_batch((is_for_changes && study.is_on_show(&table)).then_some(Pacing::CloseReplay.into()));
            let has_row = ui.spacing().interact_size.y < theme::FINGER || !tunings.are_own(kind);
            let retune = has_row.then(|| whose(ui, &tunings, kind, practice.as_deref())).flatten();
            intents.write_batch(retune.map(|retune| Setting::Retune(kind, retune).into()));
            if lab.tab == Tab::Constants || lab.tab.is_about_a_shot() {
                choose_shot(ui, &mut lab.prefers_last_shot, &study, &table);
            } else if lab.tab == Tab::Dimensions {
                dimensions::choose_part(ui, &mut lab.dimensions, &table);
            }
        };
        // On a phone it would take half of the panel, so there it scrolls away.
        let has_fixed_header = ui.available_height() > 10.0 * ui.spacing().interact_size.y;
        if has_fixed_header {
            header(ui, lab, intents);
        }
        swipes::scroll_area(ui).id_salt(lab.tab.name()).auto_shrink(false).show(ui, |ui| {
            if !has_fixed_header {
                header(ui, lab, intents);
            }
            match (lab.tab, &study.shot) {
                (Tab::Constants, _) => constants::show(ui, &mut lab.group, &mut tuning, kind, intents),
                (Tab::Dimensions, _) if lab.dimensions.part != Part::Speed => {
                    dimensions::show(ui, &mut lab.dimensions, &mut tuning, &table, settings.cloth)
                }
                (Tab::Balls, _) => {
                    if let Some(practice) = &practice {
                        let mut tool = practice.tool;
                        ui.add_enabled_ui(table.is_aiming(), |ui| {
                            widgets::options(ui, t!("pointer-does"), &mut tool, Tool::ALL.iter().copied(), |tool| {
                                named("tool", tool.name())
                            });
                        });
                        intents.write_batch((tool != practice.tool).then_some(Building::ChooseTool(tool).into()));
                        intents.write_batch(balls::show(ui, &mut lab.balls, &table, &aim, tuning.model()));
                    }
                    dimensions::show_balls(ui, &mut lab.dimensions, &mut tuning, &table);
                }
                (Tab::Presets, _) => presets::show(ui, &mut lab.presets, &mut tuning, kind, &own_presets, intents),
                (Tab::Dimensions, _) if tracks::is_chosen(ui, &mut lab.tracks) => {
                    tracks::show(
                        ui,
                        &mut lab.tracks,
                        fitting.as_deref(),
                        (&study, &tunings),
                        (kind, practice.is_some()),
                        intents,
                    );
                }
                (Tab::Dimensions, _) => matching::show(ui, &mut lab.matching, &mut tuning, kind),
                (_, None) => _ = ui.label(t!("no-shot-yet")),
                (Tab::Contacts, Some(shot)) if let Some(Exhibit::Rebound(filmed)) = exhibit => {
                    rebound::show(ui, filmed, shot, &mut tuning)
                }
                (Tab::Contacts, Some(shot)) => {
                    sought = contacts::show(ui, &mut lab.contacts, shot, now, &mut tuning);
                    plots::export(ui, shot, intents);
                }
                (Tab::Plots, Some(shot)) => sought = plots::show(ui, &mut lab.plots, shot, now, intents),
                (Tab::TimeStep, Some(shot)) => time_step::show(ui, &mut lab.time_step, shot, study.stepped()),
            }
            widgets::follow_focus(ui);
        });
    });

    intents.write_batch(step.map(|way| Setting::Retune(kind, Retune::Step(way)).into()));
    intents.write_batch(is_closed.then_some(Going::TogglePanel(SidePanel::Lab).into()));
    intents.write_batch(study.shot.iter().zip(sought).flat_map(|(shot, time)| shot.show_at(time)));
    intents.write_batch((tuning != *tunings.on(kind)).then_some(Setting::Retune(kind, Retune::To(tuning)).into()));
}

/// Those that change things, and under them those that look at a shot. Says whether one was clicked.
fn tabs(ui: &mut Ui, chosen: &mut Tab) -> bool {
    let rows = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        Tab::ALL.chunks(4).filter(|row| widgets::segments(ui, chosen, row, |tab| named("tab", tab.name()))).count() > 0
    };
    ui.scope(rows).inner
}

/// From right to left, beside the title.
fn undo_and_redo(ui: &mut Ui, tunings: &Tunings, kind: TableKind) -> Option<Way> {
    ui.spacing_mut().item_spacing.x = 4.0;
    let buttons =
        [(Way::Forward, "⮫".into(), t!("redo-change")), (Way::Back, format!("⮪ {}", t!("undo")), t!("undo-change"))];
    let clicked = buttons.map(|(way, text, label): (_, String, _)| {
        let is_enabled = tunings.can_step(kind, way);
        let button = ui
            .add_enabled(is_enabled, egui::Button::new(text).min_size(egui::Vec2::splat(ui.spacing().interact_size.y)));
        button.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, is_enabled, &label));
        button.on_hover_text(label).clicked().then_some(way)
    });
    clicked.into_iter().flatten().next()
}

/// Says whose physics is in force. Where there is room the row is always there, so that the controls under it stay put.
fn whose(ui: &mut Ui, tunings: &Tunings, kind: TableKind, practice: Option<&Practice>) -> Option<Retune> {
    let row = |ui: &mut Ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (4.0, 6.0);
        if tunings.are_own(kind) {
            ui.label(theme::note(t!("physics-of-player", table = named("table", kind.name()))));
            return None;
        }
        let owner = phrases::physics_owner(practice);
        let about = named("about-physics-of", owner);
        ui.label(theme::note(named("physics-of", owner)).color(theme::BRASS)).on_hover_text(&about);
        let buttons = [
            (t!("keep-constants"), Retune::Own(tunings.on(kind).clone())),
            (t!("restore-constants"), Retune::BackToOwn),
        ];
        let mut clicked = |text| ui.button(theme::note(text).color(theme::IVORY)).on_hover_text(&about).clicked();
        buttons.map(|(text, retune)| clicked(text).then_some(retune)).into_iter().flatten().next()
    };
    ui.horizontal(row).inner
}

fn choose_shot(ui: &mut Ui, prefers_last: &mut bool, study: &Study, table: &Tabletop) {
    let (can_choose, mut is_last) = (table.is_aiming() && table.last_shot.is_some(), !study.is_aimed);
    ui.horizontal(|ui| {
        if !can_choose {
            ui.disable();
        }
        if (ui.radio_value(&mut is_last, false, t!("aimed-shot")) | ui.radio_value(&mut is_last, true, t!("last-shot")))
            .changed()
        {
            *prefers_last = is_last;
        }
    });
}
