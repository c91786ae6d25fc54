//! The physics lab: change a constant, and see at once what it does to a shot.

mod constants;
mod matching;
mod plots;
mod presets;
mod study;

use bevy::prelude::*;
use bevy_egui::egui;

use super::{Interface, theme};
use crate::{
    gui::{files::OwnPresets, intent::Intent, settings::Tunings, states::SidePanel, table::Tabletop, words::named},
    names::Named,
};
pub use presets::BUILT_IN;
pub use study::{Study, draw as draw_study, follow as follow_study};

#[derive(Default, Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Tab {
    #[default]
    Constants,
    Shot,
    Presets,
    Matching,
}

#[derive(Resource, Default)]
pub struct Lab {
    tab: Tab,
    /// Whether to study the last shot even while another is being aimed.
    prefers_last_shot: bool,
    preset_name: String,
    matching: matching::Form,
}

pub fn show(
    mut interface: Interface,
    (mut lab, study): (ResMut<Lab>, Res<Study>),
    (table, tunings, own_presets): (Res<Tabletop>, Res<Tunings>, Res<OwnPresets>),
    mut intents: MessageWriter<Intent>,
) {
    let (mut tuning, kind) = (tunings.now().clone(), table.scene.base.unwrap_or_default());
    let mut sought = None;
    let is_closed = interface.side_panel("lab", t!("physics"), |ui| {
        ui.horizontal(|ui| {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (2.0, 7.0);
            for &tab in Tab::ALL {
                ui.selectable_value(&mut lab.tab, tab, named("tab", tab.name()));
            }
        });
        if tunings.are_temporary() {
            ui.label(theme::note(t!("temporary-note")).color(theme::BRASS));
            ui.horizontal(|ui| {
                intents.write_batch(ui.button(t!("keep-constants")).clicked().then_some(Intent::KeepConstants));
                intents.write_batch(ui.button(t!("restore-constants")).clicked().then_some(Intent::RestoreConstants));
            });
        }
        if matches!(lab.tab, Tab::Constants | Tab::Shot) {
            ui.horizontal(|ui| {
                let (can_choose, mut is_last) = (table.is_aiming() && table.last_shot.is_some(), !study.is_aimed);
                ui.add_enabled_ui(can_choose, |ui| {
                    if (ui.radio_value(&mut is_last, false, t!("aimed-shot"))
                        | ui.radio_value(&mut is_last, true, t!("last-shot")))
                    .changed()
                    {
                        lab.prefers_last_shot = is_last;
                    }
                });
            });
            study::key(ui, &study);
        }
        egui::ScrollArea::vertical().id_salt(lab.tab.name()).auto_shrink(false).show(ui, |ui| {
            match lab.tab {
                Tab::Constants => constants::show(ui, &mut tuning, kind, tunings.are_temporary(), &mut intents),
                Tab::Shot => sought = plots::show(ui, &study, table.replay.as_ref().map(|replay| replay.time)),
                Tab::Presets => presets::show(ui, &mut tuning, &own_presets, &mut lab.preset_name, &mut intents),
                Tab::Matching => matching::show(ui, &mut lab.matching, &mut tuning, kind),
            }
            super::widgets::follow_focus(ui);
        });
    });

    intents.write_batch(is_closed.then_some(Intent::TogglePanel(SidePanel::Lab)));
    if let Some((time, (scene, film))) = sought.and_then(|time| Some((time, study.shot.clone()?))) {
        intents.write_batch([Intent::ShowFilm(Box::new(scene), film), Intent::Seek(time)]);
    }
    intents.write_batch((tuning != *tunings.now()).then_some(Intent::Tune(tuning)));
}
