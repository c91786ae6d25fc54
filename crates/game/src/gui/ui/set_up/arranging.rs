//! The pointer while a position is set up: balls go from the tray to the cloth, about it, and off it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Pos2, Sense};
use ghostball_rules::Scene;
use glam::DVec2;

use super::{SetUp, arranged, game_of, tray};
use crate::{
    gui::{
        intent::Intent,
        table::Tabletop,
        ui::{Interface, canvas::Canvas, theme, widgets},
        view::Lens,
    },
    look::DIAMONDS,
    play::Zone,
};

/// Places to snap to, from one diamond to the next.
const STEPS: f64 = 4.0;
/// Metres past a cushion's nose at which a ball is off the table.
const RAIL: f64 = 0.1;
/// Points within which a ball is taken hold of.
const REACH: f32 = 22.0;
/// Metres: a zone's radius when it is tapped into place, and the least and most when dragged.
const ZONE: [f64; 3] = [0.2, 0.05, 1.0];

pub fn arrange(
    mut interface: Interface,
    (lens, table, mut form): (Res<Lens>, Res<Tabletop>, ResMut<SetUp>),
    mut intents: MessageWriter<Intent>,
    mut held: Local<Option<Pos2>>,
) {
    let (scene, form, deck) = (&table.scene, &mut *form, interface.free.places.deck);
    let (Some(ui), Some(canvas)) = (interface.rest("arranging"), interface.canvas("arranging", &lens, &table)) else {
        return;
    };
    let felt = ui.interact(ui.max_rect(), "arranging".into(), Sense::CLICK | Sense::DRAG);
    draw(&canvas, scene, form);

    // The ball that is on the move, and whether it has been let go.
    let mut carried = None;
    interface.controls("balls", deck, |ui| {
        let is_out = |id: &str| scene.ids.iter().any(|known| known == id);
        for (id, place) in tray::show(ui, deck.width() - 12.0, game_of(scene), form.chosen.as_deref(), is_out) {
            if place.clicked() {
                (form.chosen, form.is_placing_zone) = ((form.chosen.as_deref() != Some(id)).then(|| id.into()), false);
            } else if place.dragged() || place.drag_stopped() {
                carried = place.interact_pointer_pos().map(|pointer| (id.to_owned(), pointer, place.drag_stopped()));
            }
        }
    });
    if felt.drag_started() {
        *held = ui.input(|input| input.pointer.press_origin());
    }
    let is_let_go = felt.clicked() || felt.drag_stopped();
    match (felt.interact_pointer_pos(), *held) {
        (Some(pointer), from) if form.is_placing_zone => {
            let radius = from
                .and_then(|from| Some(canvas.under(from)?.distance(canvas.under(pointer)?).clamp(ZONE[1], ZONE[2])));
            form.zone =
                canvas.under(from.unwrap_or(pointer)).map(|centre| Zone { centre, radius: radius.unwrap_or(ZONE[0]) });
            form.is_placing_zone = !is_let_go;
        }
        (Some(pointer), Some(from)) => carried = ball_at(&canvas, scene, from).map(|id| (id, pointer, is_let_go)),
        (Some(pointer), None) if is_let_go => match form.chosen.take() {
            Some(id) => carried = Some((id, pointer, true)),
            None => form.chosen = ball_at(&canvas, scene, pointer),
        },
        _ => {}
    }
    held.take_if(|_| !felt.dragged());

    let Some((id, pointer, is_let_go)) = carried else { return };
    let mut changed = scene.clone();
    match canvas.under(pointer).and_then(|spot| snapped(scene, spot, !form.is_free_of_grid)) {
        Some(spot) => changed.put_ball(&id, spot),
        None => changed.keep_balls(|known| known != id),
    }
    if is_let_go {
        form.chosen = None;
        intents.write_batch((changed != *scene).then(|| arranged(changed)));
    } else {
        let ball = changed.ids.iter().position(|known| *known == id).map(|index| changed.balls[index]);
        ball.into_iter().for_each(|ball| canvas.ring(ball.position.truncate(), 1.8 * ball.radius, 2.0, theme::BRASS));
        let centre = ball.and_then(|ball| canvas.point(ball.position)).unwrap_or(pointer);
        widgets::paint_ball(
            &ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, "carried".into())),
            centre,
            12.0,
            &id,
        );
    }
}

fn ball_at(canvas: &Canvas, scene: &Scene, pointer: Pos2) -> Option<String> {
    let gaps = scene
        .ids
        .iter()
        .zip(&scene.balls)
        .filter_map(|(id, ball)| Some((id, canvas.point(ball.position)?.distance(pointer))));
    gaps.filter(|&(_, gap)| gap < REACH).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| id.clone())
}

/// Nothing if it is off the table.
fn snapped(scene: &Scene, spot: DVec2, snaps: bool) -> Option<DVec2> {
    let Some(bed) = scene.table.bed else { return Some(spot) };
    let step = bed.size / DIAMONDS / STEPS;
    (spot.clamp(DVec2::ZERO, bed.size).distance(spot) < RAIL)
        .then(|| if snaps { (spot / step).round() * step } else { spot })
}

fn draw(canvas: &Canvas, scene: &Scene, form: &SetUp) {
    for (along, size) in scene.table.bed.iter().flat_map(|bed| [(DVec2::X, bed.size), (DVec2::Y, bed.size)]) {
        let halves = 2 * DIAMONDS.dot(along) as u32;
        for half in (1..halves).filter(|half| half % 2 == 0 || !form.is_free_of_grid) {
            let start = along * size * f64::from(half) / f64::from(halves);
            let shade = Color32::from_white_alpha(if half % 2 == 0 { 56 } else { 18 });
            canvas.line([start, start + (1.0 - along) * size].map(|end| end.extend(0.0)), 1.0, shade);
        }
    }
    form.zone.iter().for_each(|zone| canvas.ring(zone.centre, zone.radius, 2.0, theme::SKY));
    for (ball, spot) in form.easiest.iter().flat_map(|(state, _)| state.layout.iter()) {
        canvas.ghost(spot.extend(0.0), scene.table.ball_radius, widgets::path_colour(ball.name()));
    }
    let chosen = scene.ids.iter().position(|id| Some(id) == form.chosen.as_ref()).map(|index| scene.balls[index]);
    chosen.into_iter().for_each(|ball| canvas.ring(ball.position.truncate(), 1.8 * ball.radius, 2.0, theme::BRASS));
}
