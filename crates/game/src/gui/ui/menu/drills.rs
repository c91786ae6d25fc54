//! The practice page: a free table, or a drill.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, vec2},
};

use super::{Layer, Page, Screen, heading, is_open, theme, widgets};
use crate::{
    gui::{intent::Intent, practice, settings::Settings, ui::Notices, words::named},
    play::Scene,
    practice::drills::Drill,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Menu).run_if(is_open(|page| page == Page::Practice)));
}

fn show(
    mut screen: Screen,
    mut commands: Commands,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
    mut intents: MessageWriter<Intent>,
) {
    let mut chosen = None;
    screen.page(440.0, |ui| {
        heading(ui, t!("practice"), &mut commands);
        let width = ui.available_width();
        let free = widgets::main_button(ui, t!("free-table"), vec2(width, 44.0));
        widgets::focus_by_default(&free);
        chosen = free.clicked().then(|| (Scene::racked(settings.new_game.table(), settings.new_game.rack_gap), None));
        intents.write_batch(
            ui.add_sized([width, 32.0], egui::Button::new(t!("open-layout"))).clicked().then_some(Intent::OpenFile),
        );

        ui.add_space(8.0);
        ui.label(theme::note(t!("drills")));
        ui.horizontal_wrapped(|ui| {
            for name in Drill::names() {
                let button = ui.add_sized([width / 2.0 - 5.0, 36.0], egui::Button::new(named("drill", name)));
                match button.on_hover_text(named("goal", name)).clicked().then(|| Drill::load(name)) {
                    Some(Ok(drill)) => chosen = Some((drill.scene.clone(), Some(drill))),
                    Some(Err(problem)) => notices.warn(t!("not-opened", problem = problem.to_string())),
                    None => {}
                }
            }
        });
    });
    if let Some((scene, drill)) = chosen {
        commands.queue(|world: &mut World| practice::start(world, scene, drill));
    }
}
