//! Setting a position up from a photo: its table's corners first, and then its balls.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Pos2, Rect, Sense, Ui, vec2};
use ghostball_physics::Ball;
use ghostball_rules::{Equipment, Scene, Stage, State};
use glam::{DVec2, dvec2};

use super::{game_of, tray};
use crate::{
    formats::{Subject, photo::Photo},
    gui::{
        intent::{Building, Going, Intent, Wishes},
        table::Tabletop,
        ui::{Interface, theme, widgets},
    },
    look::{DIAMOND_SETBACK, DIAMONDS},
    practice::photo::View,
};

/// Points: how near a mark is taken hold of, and half the magnifier's side.
const REACH: f32 = 26.0;
const LOUPE: f32 = 70.0;
const MAGNIFICATION: f32 = 4.0;

/// All places are the photo's pixels.
#[derive(Resource, Default)]
pub struct Tracing {
    photo: Option<Arc<Photo>>,
    texture: Option<egui::TextureHandle>,
    corners: [DVec2; 4],
    turns: usize,
    is_at_balls: bool,
    balls: Vec<(String, DVec2)>,
    chosen: Option<String>,
    /// The corner or ball that is being dragged, and its offset from the pointer.
    held: Option<(usize, DVec2)>,
    /// How many times it has been doubled in size, and its middle's points from the middle of its room.
    doublings: f32,
    pan: egui::Vec2,
}

pub fn open(mut intents: Wishes<Building>, mut tracing: ResMut<Tracing>) {
    for intent in intents.read() {
        let Building::OpenPhoto(photo) = intent else { continue };
        let corners =
            [(0.12, 0.8), (0.88, 0.8), (0.78, 0.25), (0.22, 0.25)].map(|share| DVec2::from(share) * size_of(photo));
        *tracing = Tracing { photo: Some(photo.clone()), corners, chosen: Some("cue".into()), ..default() };
    }
}

fn size_of(photo: &Photo) -> DVec2 {
    dvec2(photo.size[0] as f64, photo.size[1] as f64)
}

pub fn show(
    mut interface: Interface,
    (mut tracing, table): (ResMut<Tracing>, Res<Tabletop>),
    mut intents: MessageWriter<Intent>,
) {
    let (tracing, game) = (&mut *tracing, game_of(&table.scene));
    let (Some(photo), equipment) = (tracing.photo.clone(), table.scene.base.clone().unwrap_or_default()) else {
        return;
    };
    let view = View::of(tracing.corners, size_of(&photo), &equipment, tracing.turns);
    interface.panel("photo", interface.free.rect.width(), theme::frame(10, 6), |ui| {
        ui.horizontal(|ui| {
            if ui.button(t!("back")).clicked() && !std::mem::take(&mut tracing.is_at_balls) {
                intents.write(Going::Back.into());
            }
            if !tracing.is_at_balls {
                tracing.turns += 2 * usize::from(ui.button(t!("swap-ends")).clicked());
                tracing.turns += usize::from(ui.button(t!("turn-the-table")).clicked());
            }
            let next = if tracing.is_at_balls { t!("done") } else { t!("now-the-balls") };
            let is_ready = view.is_some() && !(tracing.is_at_balls && tracing.balls.is_empty());
            let is_wanted =
                ui.add_enabled_ui(is_ready, |ui| widgets::main_button(ui, next, vec2(130.0, 28.0))).inner.clicked();
            if let Some(view) = view.filter(|_| is_wanted && std::mem::replace(&mut tracing.is_at_balls, true)) {
                let scene = traced(&tracing.balls, &view, &equipment, table.scene.game.as_ref());
                intents.write_batch(
                    [Going::Open(Subject::Layout(Box::new(scene), t!("photo"))), Going::SetUp].map(Intent::from),
                );
            }
            let about = if tracing.is_at_balls { t!("about-tapping") } else { t!("about-corners") };
            ui.add(egui::Label::new(egui::RichText::new(about).size(13.0)).wrap());
        });
        let (room, row) = ui.available_rect_before_wrap().split_top_bottom_at_y(ui.max_rect().bottom() - 44.0);
        trace(ui, room, tracing, &photo, view.map(|view| (view, &equipment)));
        if tracing.is_at_balls {
            let ui = &mut ui.new_child(
                egui::UiBuilder::new().max_rect(row).layout(egui::Layout::left_to_right(egui::Align::Center)),
            );
            let is_out = |id: &str| tracing.balls.iter().any(|(known, _)| known == id);
            let places = tray::show(ui, row.width(), game, tracing.chosen.as_deref(), is_out);
            if let Some((id, _)) = places.iter().find(|(_, place)| place.clicked()) {
                tracing.chosen = Some((*id).into());
            }
            // After one is put down, the next of its kind or the next along is taken up.
            tracing.chosen = tracing.chosen.take().or_else(|| {
                let last: Option<ghostball_rules::BallId> = tracing.balls.last().and_then(|(id, _)| id.parse().ok());
                game.rules()
                    .balls()
                    .iter()
                    .find(|&ball| Some(ball) > last && !is_out(ball.name()))
                    .map(|ball| ball.name().into())
            });
        }
    });
}

impl Tracing {
    /// Two fingers or the wheel zoom, and a drag that holds no mark moves the photo, which is `fitted` at its smallest.
    fn look_round(&mut self, ui: &Ui, response: &egui::Response, fitted: egui::Vec2) {
        let (pinch, zoom, wheel) =
            ui.input(|input| (input.multi_touch(), input.zoom_delta(), input.smooth_scroll_delta.y));
        let (before, fixed) = (self.doublings, pinch.map(|pinch| pinch.center_pos).or(response.hover_pos()));
        self.doublings = (before + libm::log2f(zoom) + wheel / 200.0).clamp(0.0, 3.0);
        let fixed = fixed.map_or(egui::Vec2::ZERO, |point| point - response.rect.center());
        self.held.take_if(|_| pinch.is_some());
        let is_panning = self.held.is_none() && !response.drag_started();
        let moved = pinch.map_or(response.drag_delta() * f32::from(is_panning), |pinch| pinch.translation_delta);
        let most = fitted * (libm::exp2f(self.doublings) - 1.0) / 2.0;
        self.pan = (fixed + (self.pan - fixed) * libm::exp2f(self.doublings - before) + moved).clamp(-most, most);
    }
}

fn trace(ui: &mut Ui, room: Rect, tracing: &mut Tracing, photo: &Photo, view: Option<(View, &Equipment)>) {
    // A corner may lie a little outside the photo.
    let size = vec2(photo.size[0] as f32, photo.size[1] as f32);
    let response = ui.interact(room, "photo".into(), Sense::CLICK | Sense::DRAG);
    let fit = (room.shrink(14.0).size() / size).min_elem();
    tracing.look_round(ui, &response, size * fit);
    let scale = fit * libm::exp2f(tracing.doublings);
    let rect = Rect::from_center_size(room.center() + tracing.pan, size * scale);
    let pixel = |point: Pos2| dvec2((point.x - rect.left()).into(), (point.y - rect.top()).into()) / f64::from(scale);

    let Tracing { corners, balls, held, chosen, is_at_balls, .. } = tracing;
    if let (true, Some(pointer), Some(id)) =
        (*is_at_balls && response.clicked(), response.interact_pointer_pos(), chosen.clone())
    {
        balls.retain(|(known, _)| *known != id);
        balls.push((id, pixel(pointer)));
        *chosen = None;
    }
    let mut marks = if *is_at_balls {
        Vec::from_iter(balls.iter_mut().map(|ball| &mut ball.1))
    } else {
        corners.iter_mut().collect()
    };
    if let Some(from) = ui.input(|input| input.pointer.press_origin()).filter(|_| response.drag_started()).map(pixel) {
        let offsets = marks.iter().map(|mark| **mark - from).enumerate();
        *held = offsets
            .filter(|(_, offset)| offset.length() < f64::from(REACH / scale))
            .min_by(|a, b| a.1.length().total_cmp(&b.1.length()));
    }
    let dragged = held.zip(response.interact_pointer_pos()).map(|((index, offset), pointer)| {
        *marks[index] = pixel(room.clamp(pointer)) + offset;
        *marks[index]
    });
    if held.take_if(|_| !response.dragged()).is_some() {
        // A ball that is dragged off the table is taken away.
        balls.retain(|&(_, at)| {
            !*is_at_balls || view.is_none_or(|(view, table)| is_near_cloth(view.spot(at, table.ball_radius()), table))
        });
    }

    let load = || ui.ctx().load_texture("photo", egui::ColorImage::from_rgb(photo.size, &photo.rgb), default());
    let texture = tracing.texture.get_or_insert_with(load).id();
    paint(&ui.painter_at(room), (texture, rect), scale, tracing, view);
    if let Some(mark) = dragged {
        let mark = vec2(mark.x as f32, mark.y as f32) * scale;
        let corner = if mark.x < rect.width() / 2.0 { egui::Align2::RIGHT_TOP } else { egui::Align2::LEFT_TOP };
        let loupe = corner.align_size_within_rect(egui::Vec2::splat(2.0 * LOUPE), room);
        let (painter, larger) = (
            ui.painter_at(loupe),
            Rect::from_min_size(loupe.center() - mark * MAGNIFICATION, rect.size() * MAGNIFICATION),
        );
        painter.rect_filled(loupe, 0, theme::PANEL);
        paint(&painter, (texture, larger), scale * MAGNIFICATION, tracing, view);
        painter.rect_stroke(loupe, 0, (2.0, theme::IVORY), egui::StrokeKind::Inside);
    }
}

fn is_near_cloth(spot: DVec2, table: &Equipment) -> bool {
    spot.clamp(DVec2::ZERO, table.size()).distance(spot) < 4.0 * table.ball_radius()
}

fn paint(
    painter: &egui::Painter,
    (texture, rect): (egui::TextureId, Rect),
    scale: f32,
    tracing: &Tracing,
    view: Option<(View, &Equipment)>,
) {
    let point = |pixel: DVec2| rect.min + vec2(pixel.x as f32, pixel.y as f32) * scale;
    painter.image(texture, rect, Rect::from_min_max(Pos2::ZERO, egui::pos2(1.0, 1.0)), Color32::WHITE);
    if let Some((view, table)) = view {
        for (along, count) in [(DVec2::X, DIAMONDS.x), (DVec2::Y, DIAMONDS.y)] {
            for share in (0..=count as u32).map(|line| f64::from(line) / count) {
                let rails = [-DIAMOND_SETBACK, (table.size() + DIAMOND_SETBACK).dot(1.0 - along)];
                for side in rails.into_iter().filter(|_| share % 1.0 != 0.0) {
                    let diamond = view.on_rails(along * share * table.size() + (1.0 - along) * side);
                    painter.circle_stroke(point(diamond), 4.0, (1.0, theme::BRASS));
                }
                let ends =
                    [along * share, along * share + 1.0 - along].map(|end| point(view.on_noses(end * table.size())));
                painter.line_segment(
                    ends,
                    (1.0, if share % 1.0 == 0.0 { theme::BRASS } else { Color32::from_white_alpha(90) }),
                );
            }
        }
        let head = point(view.on_noses(table.size() * dvec2(0.06, 0.5)));
        painter.text(head, egui::Align2::CENTER_CENTER, t!("head-end"), theme::bold(13.0), theme::BRASS);
    }
    for corner in tracing.corners.iter().filter(|_| !tracing.is_at_balls) {
        painter.circle_stroke(point(*corner), 14.0, (2.5, theme::BRASS));
        painter.circle_filled(point(*corner), 1.5, theme::IVORY);
    }
    for (id, at) in &tracing.balls {
        painter.circle(point(*at), 2.0, theme::IVORY, (1.0, Color32::BLACK));
        painter.line_segment([point(*at) - vec2(0.0, 9.0), point(*at) - vec2(0.0, 16.0)], (1.0, theme::IVORY));
        widgets::paint_ball(painter, point(*at) - vec2(0.0, 25.0), 9.0, id);
    }
}

fn traced(balls: &[(String, DVec2)], view: &View, table: &Equipment, game: Option<&State<()>>) -> Scene {
    let bare = Scene::bare(table.kind, &ghostball_rules::Tuning::default().with_table(table.clone()));
    let mut measured = Scene {
        game: game.map(|game| State { stage: Stage::Shot, ball_in_hand: None, ..game.clone() }),
        ..bare.clone()
    };
    for (id, pixel) in balls {
        let Ball { radius, mass, .. } = bare.usual_ball(id, DVec2::ZERO);
        measured.balls.push(Ball::new(
            view.spot(*pixel, radius).max(DVec2::splat(radius)).min(table.size() - radius),
            radius,
            mass,
        ));
        measured.ids.push(id.clone());
    }
    // Balls that touch are measured as overlapping. What easing does not part goes where there is room.
    measured.ease_apart(0.01);
    let mut scene = Scene {
        struck: game.map(State::cue_ball).filter(|&ball| ball != ghostball_rules::BallId::CUE),
        game: measured.game,
        ..bare
    };
    measured.ids.iter().zip(&measured.balls).for_each(|(id, ball)| scene.put_ball(id, ball.position.truncate()));
    scene
}
