//! The bottom bar while a human aims: spin, elevation, aim, power and the call.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Sense, Ui, vec2};
use ghostball_physics::{Model, Stroke};
use glam::dvec2;

use super::{Interface, theme, widgets};
use crate::gui::{
    aim::{Aim, MOST_TIP_OFFSET, SPEEDS},
    intent::Intent,
    table::{Preview, Tabletop},
};

pub fn show(
    mut interface: Interface,
    current: Res<Aim>,
    (table, preview): (Res<Tabletop>, Res<Preview>),
    mut intents: MessageWriter<Intent>,
) {
    let mut aim = current.clone();
    let power_width = (interface.free.0.width() - 700.0).clamp(60.0, 240.0);
    interface.bar(|ui| {
        ui.spacing_mut().item_spacing = vec2(12.0, 2.0);
        ui.add_enabled_ui(preview.scene.constants().model != Model::Ideal, |ui| {
            spin_ball(ui, &mut aim);
            // It shows the height that the cue has risen to by itself, if that is more.
            let mut elevation = aim.stroke.elevation.max(preview.shot.stroke.elevation);
            let drag = widgets::number(ui, &mut elevation)
                .range(0.0..=Stroke::MOST_ELEVATION)
                .speed(0.3)
                .fixed_decimals(1)
                .suffix("°");
            if captioned(ui, t!("elevation"), 66.0, |ui| ui.add_sized([66.0, 26.0], drag)).changed() {
                aim.stroke.elevation = elevation;
            }
        });
        let mut angle = aim.stroke.angle;
        let drag = widgets::number(ui, &mut angle).speed(0.01).fixed_decimals(2).suffix("°");
        if captioned(ui, t!("aim"), 80.0, |ui| ui.add_sized([80.0, 26.0], drag)).changed() {
            aim.set_angle(angle);
        }
        captioned(ui, t!("power"), power_width + 88.0, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                let speed = widgets::number(ui, &mut aim.stroke.speed).range(SPEEDS).clamp_existing_to_range(false);
                ui.add_sized([84.0, 26.0], speed.speed(0.01).fixed_decimals(2).suffix(" m/s"));
                power_bar(ui, &mut aim, power_width);
            })
        });
        intents.write_batch((aim != *current).then(|| Intent::Aim(aim.clone())));
        if widgets::main_button(ui, t!("shoot"), vec2(92.0, 46.0)).clicked() {
            intents.write(Intent::Shoot);
        }
        intents.write_batch(declare(ui, &aim, &preview, table.position.is_some()));
    });
}

fn captioned<T>(ui: &mut Ui, caption: String, width: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let column = |ui: &mut Ui| {
        ui.set_width(width);
        ui.add(egui::Label::new(theme::note(caption)).truncate());
        contents(ui)
    };
    ui.allocate_ui_with_layout(vec2(width, 46.0), egui::Layout::top_down(egui::Align::Min), column).inner
}

/// The cue ball as the shooter sees it, with the ring outside which the tip slips.
fn spin_ball(ui: &mut Ui, aim: &mut Aim) {
    let (rect, response) = ui.allocate_exact_size(vec2(68.0, 68.0), Sense::CLICK | Sense::DRAG);
    let (centre, radius) = (rect.center(), rect.width() / 2.0);
    if response.double_clicked() || response.secondary_clicked() {
        aim.set_tip(dvec2(0.0, 0.0));
    } else if let Some(pointer) = response.interact_pointer_pos() {
        let tip = dvec2((pointer.x - centre.x).into(), (centre.y - pointer.y).into()) / f64::from(radius);
        // Just past the ring is taken to mean on it.
        let most = if tip.length() < MOST_TIP_OFFSET { Stroke::MISCUE_OFFSET } else { MOST_TIP_OFFSET };
        aim.set_tip(tip.clamp_length_max(most));
    }
    let tip = vec2(aim.stroke.side as f32, -aim.stroke.top as f32);
    let (painter, faint) = (ui.painter(), (1.0, Color32::from_gray(185)));
    painter.circle_filled(centre, radius, theme::IVORY);
    painter.hline(rect.x_range(), centre.y, faint);
    painter.vline(centre.x, rect.y_range(), faint);
    painter.circle_stroke(centre, radius * Stroke::MISCUE_OFFSET as f32, (1.2, Color32::from_rgb(200, 70, 60)));
    painter.circle_filled(centre + tip * radius, 5.0, Color32::from_rgb(30, 96, 190));
    if aim.stroke.miscues(&default()) {
        let place = centre - vec2(0.0, 0.3 * radius * tip.y.signum());
        painter.text(
            place,
            egui::Align2::CENTER_CENTER,
            t!("miscue"),
            theme::bold(13.0),
            Color32::from_rgb(190, 30, 24),
        );
    }
    response.on_hover_text(t!("about-spin"));
}

fn power_bar(ui: &mut Ui, aim: &mut Aim, width: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 26.0), Sense::CLICK | Sense::DRAG);
    if let Some(pointer) = response.interact_pointer_pos() {
        aim.set_power(((pointer.x - rect.left()) / rect.width()).into());
    }
    let power = aim.power() as f32;
    let filled = rect.with_max_x(rect.left() + power * rect.width());
    ui.painter().rect_filled(rect, 6, theme::RAISED);
    ui.painter().with_clip_rect(filled).rect_filled(rect, 6, theme::GOOD.lerp_to_gamma(theme::BAD, power * power));
    for tenth in 1..10 {
        ui.painter().vline(
            rect.left() + rect.width() * tenth as f32 / 10.0,
            rect.y_range(),
            (1.0, theme::PANEL.gamma_multiply(0.5)),
        );
    }
}

fn declare(ui: &mut Ui, aim: &Aim, preview: &Preview, is_game: bool) -> Option<Intent> {
    let prompt = preview.prompt;
    let defence = if prompt.push_out { Some(t!("push-out")) } else { prompt.safety.then(|| t!("safety")) };
    let buttons = [
        Some((t!("next-pot"), false, Intent::NextPot)),
        is_game.then(|| (t!("hint"), false, Intent::Hint)),
        ((prompt.must_call | prompt.must_nominate).len() > 1)
            .then(|| (t!("next-ball"), aim.ball.is_some(), Intent::NextBall)),
        defence.map(|text| (text, aim.defensive, Intent::ToggleDeclaration)),
    ];
    let (mut wish, height) = (None, if buttons.iter().flatten().count() > 2 { 56.0 } else { 26.0 });
    let grid = |ui: &mut Ui| {
        ui.set_width(208.0);
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for (text, selected, intent) in buttons.into_iter().flatten() {
            let button = egui::Button::new(egui::RichText::new(text).size(13.0)).selected(selected);
            wish = ui.add_sized([100.0, 26.0], button).clicked().then_some(intent).or(wish.take());
        }
    };
    ui.allocate_ui_with_layout(
        vec2(208.0, height),
        egui::Layout::left_to_right(egui::Align::Min).with_main_wrap(true),
        grid,
    );
    wish
}
