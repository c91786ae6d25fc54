//! Labels on the table: which balls are on, what each is, the call, and the power of a pull.

use bevy::prelude::*;
use bevy_egui::egui;
use ghostball_rules::{BallId, BallSet, Declaration, Lag, Side, Stage};

use super::{Interface, phrases, theme};
use crate::{
    gui::{
        aim::{Aim, Grip},
        game::Game,
        settings::Settings,
        table::{Activity, Preview, Tabletop},
        view::Lens,
    },
    play::Lapse,
};

/// Tags go round the balls that lie still, and round the pockets and posts.
pub fn keep_balls_clear(mut interface: Interface, lens: Res<Lens>, table: Res<Tabletop>) {
    let Some(canvas) = interface.canvas("clear", &lens, &table) else { return };
    let balls = table
        .scene
        .balls
        .iter()
        .filter(|_| table.is_before_the_hit())
        .map(|ball| (ball.position.truncate(), ball.radius));
    let pockets = table.scene.table.pockets.iter().map(|pocket| (pocket.center, pocket.radius));
    let posts = table.scene.table.posts.iter().take(100).map(|post| (post.center, post.radius));
    balls.chain(pockets).chain(posts).for_each(|(centre, radius)| canvas.keep_clear(centre, radius));
}

/// Rings the balls that may be hit, and names balls: the one under the pointer, or all of them if the player wishes.
pub fn mark_balls(
    mut interface: Interface,
    lens: Res<Lens>,
    table: Res<Tabletop>,
    (aim, preview): (Res<Aim>, Res<Preview>),
    settings: Res<Settings>,
) {
    let Some(canvas) = interface.canvas("balls", &lens, &table).filter(|_| table.activity == Activity::Rest) else {
        return;
    };
    let state = table.position.as_ref().filter(|_| table.is_aiming());
    // When nearly all are on, rings would say nothing.
    let on = state
        .map(|state| (state.balls_on(), state.object_balls()))
        .filter(|(on, all)| on.len() <= 7 && on != all)
        .unwrap_or_default()
        .0;
    let on =
        aim.ball.filter(|_| !preview.prompt.must_nominate.is_empty() && table.is_aiming()).map_or(on, BallSet::from);
    let pointer = canvas.painter.ctx().pointer_hover_pos().filter(|_| aim.grip.is_none());
    for (id, ball) in table.scene.ids.iter().zip(&table.scene.balls).filter(|&(_, ball)| Some(ball) != table.cue_ball())
    {
        let (Some(point), known) = (canvas.point(ball.position), id.parse::<BallId>().ok()) else { continue };
        let size = canvas.size(ball.position.truncate(), ball.radius);
        if known.is_some_and(|known| on.contains(known)) {
            canvas.ring(ball.position.truncate(), 1.35 * ball.radius, 1.2, theme::SKY.gamma_multiply(0.8));
        }
        let is_one_of_many = known.is_some_and(|known| known.kind().len() > 1);
        if (settings.label_balls && !is_one_of_many)
            || pointer.is_some_and(|pointer| pointer.distance(point) < size + 3.0)
        {
            let name = known.filter(|known| known.number().is_none()).map_or_else(|| id.clone(), phrases::ball);
            canvas.tag([point - egui::vec2(0.0, (size - 12.0).max(0.0))], name, theme::IVORY);
        }
    }
}

/// Marks the called pocket and ball, for a human's aim and for the shot in play, and the pot that has failed a puzzle.
pub fn draw_call(
    mut interface: Interface,
    lens: Res<Lens>,
    table: Res<Tabletop>,
    (aim, preview): (Res<Aim>, Res<Preview>),
    game: Option<Res<Game>>,
) {
    let (Some(canvas), Some(game)) = (interface.canvas("call", &lens, &table), game) else { return };
    if let Some(Err(Lapse::LeftPot(ball, pocket))) = game.record().verdict().filter(|_| game.has_ended()) {
        canvas.call(&table.scene, Some(ball.name()), pocket);
        let run = game.state().layout.spot(ball).into_iter().chain([game.state().table.mouth(pocket)]);
        canvas.dashes(run.map(|spot| spot.extend(0.0)), 1.5, theme::BAD);
    }
    let playing = game.shot_in_play().map(|(shot, _)| shot);
    let Some(shot) = playing.or(table.is_aiming().then_some(preview.shot)) else { return };
    if let Declaration::Call { ball, pocket } = shot.declaration {
        canvas.call(&table.scene, Some(ball.name()).filter(|_| table.is_still()), pocket);
        let fixed = table.scene.table.pockets.get(pocket).filter(|_| table.is_aiming() && aim.fixed_pocket().is_some());
        fixed.into_iter().for_each(|hole| canvas.rim(hole.center, 1.2 * hole.radius, 4.0, theme::IVORY));
    }
}

/// Rings the pockets that the players own, and marks the lag to beat.
pub fn draw_goals(mut interface: Interface, lens: Res<Lens>, table: Res<Tabletop>, game: Option<Res<Game>>) {
    let set_up = || table.scene.game.as_ref().map(|game| game.with_layout(()));
    let Some(state) = game.map(|game| game.state().with_layout(())).or_else(set_up) else { return };
    let Some(canvas) = interface.canvas("goals", &lens, &table) else { return };
    if let Stage::Lag(lag) = state.stage {
        let Lag::Beat(gap) = lag else { return };
        let x = f64::from(gap) / 1e3 + state.table.radius_of(state.cue_ball());
        return canvas.dashes([0.0, state.table.size().y].map(|y| glam::dvec3(x, y, 0.0)), 1.5, theme::SKY);
    }
    for side in Side::BOTH {
        let Some(hole) = state.rules().own_pocket(side).map(|pocket| state.table.table().pockets[pocket]) else {
            continue;
        };
        let (colour, width) = ([theme::BRASS, theme::SKY][side.index()], if side == state.shooter { 4.0 } else { 2.0 });
        canvas.rim(hole.center, 1.25 * hole.radius, width, colour);
    }
}

/// Tells the power of a pull.
pub fn prompt(mut interface: Interface, lens: Res<Lens>, (table, aim): (Res<Tabletop>, Res<Aim>)) {
    let canvas = interface.canvas("prompt", &lens, &table).filter(|_| table.is_aiming());
    if let (Some(canvas), Some(ball), Some(Grip::Cue(_))) = (canvas, table.scene.cue_spot(), aim.grip) {
        let on_cue = [-0.14, -0.06, 0.0].map(|metres| canvas.spot(ball + aim.stroke.direction() * metres));
        canvas.tag(on_cue.into_iter().flatten(), phrases::power(&aim, interface.free.places.exact), theme::BRASS);
    }
}
