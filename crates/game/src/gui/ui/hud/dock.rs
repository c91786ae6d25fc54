//! The column beside the table while a human aims: spin, the cue's slope, and power.

use bevy::prelude::*;
use bevy_egui::egui::{self, Sense, Ui, vec2};
use ghostball_physics::Model;

use super::{Interface, phrases, spin, theme, widgets};
use crate::gui::{
    aim::Aim,
    game::Announcer,
    intent::{Aiming, Intent, Playing},
    table::{Preview, Tabletop},
};

pub fn show(
    mut interface: Interface,
    current: Res<Aim>,
    (table, preview, announcer): (Res<Tabletop>, Res<Preview>, Res<Announcer>),

    mut intents: MessageWriter<Intent>,
) {
    let places = interface.free.places;
    let presence = interface.rest("dock").map_or(0.0, |ui| widgets::eased(&ui, "presence", table.is_aiming()));
    if presence == 0.0 || !places.dock.is_positive() {
        return;
    }
    let mut aim = current.clone();
    interface.controls("dock", places.dock, |ui| {
        ui.multiply_opacity(presence);
        if !table.is_aiming() {
            ui.disable();
        }
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.spacing_mut().button_padding.x = 0.0;
        let width = places.dock.width() - 10.0;
        if aim.is_release {
            let release = widgets::main_button(ui, t!("release"), vec2(width, 44.0));
            intents.write_batch(release.clicked().then_some(Playing::Shoot.into()));
            return;
        }
        ui.add_enabled_ui(preview.scene.constants().model != Model::Ideal, |ui| {
            let opens = [spin::small_ball(ui, &aim, width - 4.0), spin::small_slope(ui, &preview, vec2(width, 46.0))];
            aim.is_setting_spin ^= opens.iter().any(egui::Response::clicked);
        });
        let below = 34.0 + ui.spacing().interact_size.y.max(44.0);
        gauge(ui, &mut aim, vec2(width, (places.dock.bottom() - ui.cursor().top() - below).max(50.0)));
        ui.add_sized([width, 20.0], egui::Label::new(theme::strong(phrases::power(&aim, places.exact), 13.0)).extend());
        intents.write_batch((aim != *current).then(|| Aiming::Set(aim.clone()).into()));
        // A late second click must not take the next turn.
        let shoot =
            ui.add_enabled_ui(!announcer.is_holding(), |ui| widgets::main_button(ui, t!("shoot"), vec2(width, 44.0)));
        intents.write_batch(shoot.inner.clicked().then_some(Playing::Shoot.into()));
    });
}

fn gauge(ui: &mut Ui, aim: &mut Aim, size: egui::Vec2) {
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    let bar = rect.shrink2(vec2(size.x / 2.0 - 14.0, 4.0));
    if let Some(pointer) = response.interact_pointer_pos() {
        aim.set_power(((bar.bottom() - pointer.y) / bar.height()).into());
    }
    let (painter, power) = (ui.painter(), aim.power() as f32);
    let level = |share: f32| egui::lerp(bar.bottom()..=bar.top(), share);
    painter.rect_filled(bar, 6, theme::RAISED);
    let heat = theme::GOOD
        .lerp_to_gamma(theme::BRASS, (2.0 * power).min(1.0))
        .lerp_to_gamma(theme::BAD, (2.0 * power - 1.0).max(0.0));
    painter.with_clip_rect(bar.with_min_y(level(power))).rect_filled(bar, 6, heat);
    (1..10u8).for_each(|tenth| {
        _ = painter.hline(bar.x_range(), level(f32::from(tenth) / 10.0), (1.0, theme::PANEL.gamma_multiply(0.6)))
    });
    painter.hline(bar.x_range().expand(5.0), level(power), (3.0, theme::IVORY));
    response
        .on_hover_text(t!("about-power"))
        .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Other, ui.is_enabled(), t!("about-power")));
}
