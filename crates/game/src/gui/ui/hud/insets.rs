//! Small flat pictures of the table: a magnifier while the aim is refined or a ball is placed, and the
//! whole table in the cue view.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Layout, Pos2, Rect, Sense, vec2};

use glam::DVec2;

use super::{Interface, theme, writing};
use crate::{
    ai::angle_of,
    gui::{
        aim::{Aim, Grip},
        camera::Camera,
        game::Aids,
        intent::{Aiming, Intent},
        settings::{Guide, Settings},
        table::{Preview, Tabletop},
        ui::{Canvas, felt::FULL_PULL, guides, last_click::LastClick, miniature::Miniature},
        view::{Lens, ShownTable},
    },
};

/// The magnifier's side, in points and in ball radii.
const GLASS: f32 = 130.0;
const FIELD: f64 = 9.0;
/// Points along the rail at which it has passed a corner pocket.
const PAST_A_POCKET: f32 = 60.0;

fn draw_aim(miniature: &Miniature, table: &Tabletop, preview: &Preview, guide: Guide) {
    if let Some(((_, ghost), ball)) = preview.contact().zip(table.cue_ball()).filter(|_| guide != Guide::Nothing) {
        guides::lines(preview, guide.min(Guide::Short))
            .iter()
            .for_each(|(points, colour)| miniature.line(points, *colour));
        miniature.ghost(ghost.truncate(), ball.radius, guides::ghost_colour(preview));
    }
    miniature.balls_of(&table.scene);
}

pub fn magnify(
    mut interface: Interface,
    (table, aim, preview, aids): (Res<Tabletop>, Res<Aim>, Res<Preview>, Res<Aids>),
    (lens, settings, shown): (Res<Lens>, Res<Settings>, Res<ShownTable>),
    (camera, last_click): (Res<Camera>, Res<LastClick>),
    mut kept: Local<Option<Rect>>,
) {
    // A finger on a table whose balls are too small has it all the time. Zooming in by itself would move the table under a tap.
    let metre = [DVec2::ZERO, DVec2::Y].map(|spot| lens.to_screen(spot.extend(0.0)).unwrap_or_default());
    let is_small = !camera.is_down_the_cue() && metre[0].distance(metre[1]) < 0.98 * shown.least_scale();
    let is_needed = interface.free.places.is_for_fingers
        && !aim.is_untouched
        && preview.aimed_spot().is_some()
        && !aim.is_setting_spin
        && table.position.is_some()
        && is_small;
    let is_refining = is_needed || matches!(aim.grip, Some(Grip::Aim(_))) || interface.free.is_wheel_held;
    let subject = match aim.grip {
        Some(Grip::Ball(index, _)) => table.scene.balls.get(index).map(|ball| ball.position),
        _ => preview.contact().filter(|_| is_refining && aids.guide != Guide::Nothing).map(|(_, ghost)| ghost),
    };
    let (spot, radius) = (subject.map(|centre| centre.truncate()), table.scene.table.ball_radius);
    let canvas = interface.canvas("magnifier", &lens, &table).filter(|_| table.is_aiming());
    let magnifies = |(canvas, spot): &(Canvas, _)| canvas.size(*spot, FIELD * radius) < 0.8 * GLASS;
    let Some((canvas, spot)) = canvas.zip(spot).filter(magnifies) else {
        *kept = None;
        return;
    };
    // It keeps a place that hides nothing until the finger or the shot comes near, and takes one that hides least.
    let (room, context, scene) = (interface.free.places.table.shrink(8.0), canvas.painter.ctx(), &table.scene);
    let pocket = preview.pot.and_then(|(_, pocket)| scene.table.pockets.get(pocket)).map(|pocket| pocket.center);
    let shot = [Some(spot), scene.cue_spot(), pocket].into_iter().filter_map(|spot| canvas.spot(spot?));
    // A finger that has tapped the cloth may tap there again, but a button that it tapped has gone.
    let finger = context.pointer_latest_pos().filter(|&place| !last_click.was_at(place));
    let shunned = Vec::from_iter(shot.chain(finger));
    // What it covers cannot be pulled.
    let cue = scene.cue_spot().and_then(|ball| canvas.ray(ball, -aim.stroke.direction()));
    let held =
        cue.iter().flat_map(|&(ball, back)| (0..=8u8).map(move |n| ball + back * FULL_PULL * f32::from(n) / 8.0));
    let held = Vec::from_iter(held);
    let balls = Vec::from_iter(scene.balls.iter().filter_map(|ball| canvas.point(ball.position)));
    let pockets = Vec::from_iter(scene.table.pockets.iter().filter_map(|pocket| canvas.spot(pocket.center)));
    let cost = |place: &Rect| {
        let within =
            |points: &[Pos2], gap: f32| points.iter().filter(|&&point| place.distance_to_pos(point) < gap).count();
        (within(&held, 16.0) > 0, within(&shunned, 30.0) > 0, within(&balls, 4.0), within(&pockets, 12.0))
    };
    let corners = [Align2::LEFT_TOP, Align2::RIGHT_TOP, Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM];
    let places = [room, room.shrink2(vec2(PAST_A_POCKET, 0.0))]
        .map(|room| corners.map(|corner| corner.align_size_within_rect(egui::Vec2::splat(GLASS), room)));
    let places = places.as_flattened();
    let is_good = |place: &Rect| places.contains(place) && cost(place) == (false, false, 0, 0);
    *kept = kept.filter(is_good).or_else(|| places.iter().copied().min_by_key(cost));
    let Some(rect) = *kept else { return };
    let painter = context.layer_painter(egui::LayerId::new(egui::Order::Middle, "magnifier".into()));
    let (glass, cloth) = (painter.with_clip_rect(rect), settings.cloth.colour(table.scene.kind()));
    draw_aim(
        &Miniature::close_up(&glass, &table.scene.table, (spot, FIELD * radius), cloth),
        &table,
        &preview,
        aids.guide,
    );
    let rim = if aim.refusal.is_some() { theme::BAD } else { theme::BRASS };
    painter.rect_stroke(rect.shrink(2.0), 8, (4.0, rim), egui::StrokeKind::Outside);
    writing::name_painting(context, rect, || t!("magnifier"));
    // A tap on it is not meant for the cloth that it hides.
    interface.float("glass", rect, Layout::default(), |ui| _ = ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG));
}

/// A click on it aims there.
pub fn show_table(
    mut interface: Interface,
    (table, aim, preview, aids): (Res<Tabletop>, Res<Aim>, Res<Preview>, Res<Aids>),
    (camera, settings): (Res<Camera>, Res<Settings>),
    mut intents: MessageWriter<Intent>,
) {
    let Some(base) = table.scene.base.as_ref().filter(|_| camera.is_down_the_cue() && table.is_aiming()) else {
        return;
    };
    let room = interface.free.places.table.with_min_x(interface.free.rect.left()).shrink(6.0);
    let rect: Rect =
        Align2::LEFT_BOTTOM.align_size_within_rect(vec2(1.0, 0.56) * (0.27 * room.width()).min(270.0), room);
    interface.float("inset", rect, Layout::default(), |ui| {
        let response = ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Other, true, t!("inset")));
        let painter = ui.painter().with_clip_rect(rect);
        let miniature = Miniature::of_table(&painter, rect, base, settings.cloth);
        draw_aim(&miniature, &table, &preview, aids.guide);
        if let Some((point, cue)) = response.interact_pointer_pos().zip(table.scene.cue_spot()) {
            intents.write(Aiming::Turn(angle_of(miniature.under(point) - cue) - aim.stroke.angle).into());
        }
    });
}
