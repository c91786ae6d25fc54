//! Making the world's balls and walls those of the table.

use bevy::prelude::*;
use ghostball_physics::{OutOfPlay, Table};
use ghostball_rules::{BallSet, Scene, TableKind, snooker};
use glam::dvec2;

use super::Tabletop;
use crate::{
    gui::{
        aim::{Aim, Grip},
        settings::Settings,
        states::Mode,
        view::{BallLook, Faded, ShownTable, Style},
    },
    look::{Look, Venue},
};

/// A ball's id in the scene.
#[derive(Component)]
pub struct BallName(pub String);

#[derive(Component, Clone)]
pub struct Fixture;

fn shown_table(scene: &Scene, cloth: Vec3, venue: Venue) -> ShownTable {
    let mut shown = ShownTable { table: scene.table.clone(), cloth, venue, ..default() };
    let Some(base) = &scene.base else { return shown };
    let (kind, line) = (base.kind, base.head_string());
    shown.style = Style::of(kind);
    shown.lines = vec![[dvec2(line, 0.0), dvec2(line, base.size().y)]];
    shown.spots = vec![base.head_spot(), base.foot_spot()];
    if kind == TableKind::Snooker {
        shown.arcs = vec![(base.head_spot(), base.d_radius())];
        shown.spots = BallSet::COLOURS.iter().map(|colour| snooker::home(base, colour)).collect();
    }
    if kind == TableKind::English {
        shown.spots = vec![base.foot_spot()];
    }
    if kind == TableKind::Carom {
        shown.lines.clear();
        shown.spots.push(base.size() / 2.0);
    }
    shown
}

pub fn lay_table(
    mut commands: Commands,
    (table, mode, settings): (Res<Tabletop>, Res<State<Mode>>, Res<Settings>),
    mut shown: ResMut<ShownTable>,
    fixtures: Query<Entity, With<Fixture>>,
    mut laid: Local<Table>,
) {
    let cloth = LinearRgba::from(Srgba::from_u8_array_no_alpha(settings.cloth.colour(table.scene.kind()))).to_vec3();
    let venue = settings.room.of(table.scene.kind());
    if !table.needs_laying && (shown.cloth, shown.venue) == (cloth, venue) {
        return;
    }
    shown.set_if_neq(shown_table(&table.scene, cloth, venue));
    if *laid != table.scene.table || fixtures.is_empty() {
        laid.clone_from(&table.scene.table);
        fixtures.iter().for_each(|fixture| commands.entity(fixture).despawn());
        laid.spawn(&mut commands, (Fixture, DespawnOnExit(*mode.get())));
    }
}

/// Moves the balls that exist, so that they keep the way they face.
pub fn lay_balls(
    mut commands: Commands,
    mut table: ResMut<Tabletop>,
    mode: Res<State<Mode>>,
    balls: Query<(Entity, &BallName, Has<OutOfPlay>)>,
) {
    if !table.needs_laying {
        return;
    }
    table.needs_laying = false;
    let scene = &table.scene;
    for (entity, name, is_down) in &balls {
        // One that has just dropped is left to finish falling.
        let may_stay = is_down && name.0.parse::<ghostball_rules::BallId>().is_ok();
        if !scene.ids.contains(&name.0) && !may_stay {
            commands.entity(entity).despawn();
        }
    }
    for (id, ball) in scene.ids.iter().zip(&scene.balls) {
        if let Some((entity, ..)) = balls.iter().find(|(_, name, _)| name.0 == *id) {
            commands.entity(entity).remove::<OutOfPlay>().insert(ball.bundle());
        } else {
            commands.spawn((BallName(id.clone()), BallLook(Look::of(id)), ball.bundle(), DespawnOnExit(*mode.get())));
        }
    }
}

pub fn fade_misplaced_ball(
    mut commands: Commands,
    table: Res<Tabletop>,
    aim: Res<Aim>,
    balls: Query<(Entity, &BallName, Has<Faded>)>,
) {
    let misplaced = match aim.grip {
        Some(Grip::Ball(index, _)) if aim.refusal.is_some() => table.scene.ids.get(index),
        _ => None,
    };
    for (entity, name, is_faded) in &balls {
        if misplaced == Some(&name.0) {
            commands.entity(entity).insert(Faded);
        } else if is_faded {
            commands.entity(entity).remove::<Faded>();
        }
    }
}
