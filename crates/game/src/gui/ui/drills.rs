//! The words for drills, and their marks on the cloth.

use bevy::prelude::*;
use ghostball_rules::{Group, Named, names::shorten};
use glam::DVec2;

use super::{Interface, theme};
use crate::{
    gui::{game::Game, table::Tabletop, view::Lens, words::named},
    play::{Goal, Task, Terms},
    practice::course::{LEVELS, Pattern, Progression},
};

pub fn name(drill: &Progression) -> String {
    drill.name.as_deref().map_or_else(|| named("course", &drill.key), shorten)
}

pub fn task(drill: &Progression, task: &Task) -> String {
    let goal = match task.goal {
        _ if drill.pattern == Pattern::LineUp => t!("task-line-up"),
        Goal::Pot if task.is_bank => t!("task-bank"),
        Goal::Pot if task.pocket.is_some() => t!("task-pocket"),
        Goal::Pot if !drill.start.table.has_pockets() => t!("task-carom"),
        Goal::Pot if let Some(group) = group_in(drill) => t!("task-group", group = named("group", group.name())),
        goal => named("task", goal.name()),
    };
    let cushions = (task.cushions > 0).then(|| t!("task-cushions", count = task.cushions));
    Vec::from_iter([Some(goal), cushions, task.zone.map(|_| t!("task-zone"))].into_iter().flatten()).join(" ")
}

/// The shooter's, while any of it is up.
fn group_in(drill: &Progression) -> Option<Group> {
    let (state, _) = drill.attempt(*LEVELS.end(), 0);
    state.standing(state.shooter).group.filter(|group| group.balls().meets(state.balls_on()))
}

pub fn scoring(drill: &Progression) -> String {
    match drill.tries() {
        1 => t!("scoring-points"),
        _ if drill.has_levels() => t!("scoring-levels"),
        _ => t!("scoring-count"),
    }
}

pub fn draw_marks(mut interface: Interface, (lens, table, game): (Res<Lens>, Res<Tabletop>, Res<Game>)) {
    let (Terms::Drill(task), Some(canvas)) = (game.record().terms, interface.canvas("drill", &lens, &table)) else {
        return;
    };
    if game.shown() > usize::from(game.has_ended()) {
        return;
    }
    if let Some(zone) = task.zone {
        canvas.ring(zone.centre, zone.radius, 2.0, theme::SKY);
        let edges =
            [DVec2::Y, DVec2::NEG_Y].into_iter().filter_map(|way| canvas.on_cloth(zone.centre + way * zone.radius));
        canvas.tag(edges, t!("cue-ball-here"), theme::SKY);
    }
    if let Some(pocket) = task.pocket.and_then(|pocket| table.scene.table.pockets.get(pocket)) {
        canvas.rim(pocket.center, 1.25 * pocket.radius, 3.0, theme::SKY);
    }
}
