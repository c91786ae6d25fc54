//! Labels on the table: which balls are on, what each is, the call, and a newcomer's prompt.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::{Layer, Screen, phrases, theme};
use crate::{
    gui::{
        game::Game,
        input::Device,
        settings::Settings,
        table::{Aim, Grip, Phase, Preview, Stage},
        view::Lens,
    },
    rules::{BallId, BallSet, Declaration},
    session::Seat,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (mark_balls, draw_call, prompt_first_shot).chain().in_set(Layer::Labels));
}

/// Rings the balls that may be hit, and names balls, since a number may face away and a colour
/// is not for everyone: the one under the pointer, or all of them if the player wishes.
fn mark_balls(mut screen: Screen, lens: Res<Lens>, stage: Res<Stage>, aim: Res<Aim>, settings: Res<Settings>) {
    let Some(canvas) = screen.canvas("balls", &lens, &stage).filter(|_| stage.phase == Phase::Rest) else { return };
    let state = stage.scene.game.as_ref().filter(|_| stage.is_aiming());
    // When nearly all are on, rings would say nothing.
    let on = state
        .map(|state| (state.balls_on(), state.object_balls()))
        .filter(|(on, all)| on.len() <= 7 && on != all)
        .unwrap_or_default()
        .0;
    let pointer = canvas.painter.ctx().pointer_hover_pos().filter(|_| aim.grip.is_none());
    for (id, ball) in stage.scene.ids.iter().zip(&stage.scene.balls).filter(|(id, _)| *id != "cue") {
        let (Some(point), known) = (canvas.point(ball.position), id.parse::<BallId>().ok()) else { continue };
        let size = canvas.size(ball.position.truncate(), ball.radius);
        if known.is_some_and(|known| on.contains(known)) {
            canvas.painter.circle_stroke(point, size + 3.5, (1.0, theme::SKY.gamma_multiply(0.7)));
        }
        let is_red = known.is_some_and(|known| BallSet::REDS.contains(known));
        if (settings.label_balls && !is_red) || pointer.is_some_and(|pointer| pointer.distance(point) < size + 3.0) {
            let name = known.filter(|known| known.number().is_none()).map_or_else(|| id.clone(), phrases::ball);
            canvas.tag(point - egui::vec2(0.0, size + 14.0), name, theme::IVORY);
        }
    }
}

/// Rings the called pocket and ball, for a human's aim and for the shot in play.
fn draw_call(mut screen: Screen, lens: Res<Lens>, stage: Res<Stage>, preview: Res<Preview>, game: Option<Res<Game>>) {
    let (Some(canvas), Some(game)) = (screen.canvas("call", &lens, &stage), game) else { return };
    let playing = game.record.turns.get(game.shown).and_then(|turn| turn.shot());
    let Some(shot) = playing.or(stage.is_aiming().then_some(&preview.shot)) else { return };
    if let Declaration::Call { ball, pocket } = shot.declaration {
        canvas.call(&stage.scene, ball.name(), pocket);
    }
}

/// Tells a newcomer the one thing that they need in order to take a shot.
fn prompt_first_shot(
    mut screen: Screen,
    lens: Res<Lens>,
    (stage, aim): (Res<Stage>, Res<Aim>),
    device: Res<Device>,
    game: Option<Res<Game>>,
    mut has_shot: Local<bool>,
) {
    *has_shot |= game.is_none_or(|game| game.record.turns.iter().any(|turn| turn.by == Seat::Human));
    let Some(canvas) = screen.canvas("prompt", &lens, &stage).filter(|_| stage.is_aiming()) else { return };
    let Some(ball) = stage.cue_ball().and_then(|ball| canvas.point(ball.position)) else { return };
    let text = match aim.grip {
        Some(Grip::Cue(_)) => phrases::percent(aim.power()),
        None if !*has_shot && *device == Device::Pointer => t!("first-shot"),
        _ => return,
    };
    canvas.tag(ball + egui::vec2(-110.0, 42.0), text, theme::BRASS);
}
