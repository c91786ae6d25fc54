//! Shots and changes by hand, each a step that can be undone.

use std::sync::Arc;

use bevy::prelude::*;
use ghostball_rules::{SHOT_CLOCK, Scene, Trajectory};

use super::{Origin, Practice, Stand, aim_at_nearest, lay, layout_of};
use crate::{
    formats::position,
    gui::{
        aim::Aim,
        history::Way,
        intent::{Building, Intent, Playing, Tool, Wishes},
        pointer::Pointer,
        settings::{Settings, Tunings},
        table::{Order, Preview, Tabletop},
    },
    platform,
    practice::{drills::Drill, refereed},
};

impl Practice {
    fn shoot(&mut self, scene: Scene, seconds: f64) -> Option<Order> {
        let trajectory = Arc::new(Trajectory::shoot(&scene, SHOT_CLOCK).ok()?);
        self.edit(&scene);
        (self.history.now.scene.shot, self.verdict, self.shown, self.tool) = (scene.shot, None, None, Tool::Play);
        // A drill is tried again from its start, however many shots have followed.
        if self.drill.is_none() || self.history.now.origin == Origin::Built {
            self.retry = Some(self.history.now.clone());
        }
        self.judged = None;
        self.rolling = Some((scene.clone(), Arc::clone(&trajectory)));
        Some(Order::Play(scene, trajectory, seconds))
    }

    /// Makes the layout of `scene` a step, if it is a change.
    fn remember(&mut self, scene: &Scene, origin: Origin) {
        let scene = layout_of(scene);
        if scene != layout_of(&self.history.now.scene) {
            self.history.push(Stand { scene, origin });
            (self.shown, self.unmoved, self.judged) = (None, None, None);
        }
    }

    fn edit(&mut self, scene: &Scene) {
        self.remember(scene, if self.history.now.origin == Origin::Built { Origin::Built } else { Origin::Rebuilt });
    }

    /// Lays out a scene, with the stroke that was played from it.
    fn restore(&mut self, scene: &Scene, aim: &Aim) -> Order {
        (self.rolling, self.verdict, self.shown, self.judged) = (None, None, None, None);
        self.posts_hit.clear();
        let mut aim = scene.shot.map_or_else(|| aim.clone(), Aim::of);
        (aim.grip, aim.slip, aim.is_release) = (None, None, scene.shot.is_none() && scene.has_motion());
        lay(scene, aim)
    }
}

/// Takes in the end of a shot, and each change of the layout.
pub fn settle(
    mut intents: Wishes<Building>,
    mut practice: ResMut<Practice>,
    (table, aim, pointer): (Res<Tabletop>, Res<Aim>, Pointer),
    mut orders: MessageWriter<Order>,
) {
    // One drag of a slider is one step, and its last move arrives after the button is up.
    let is_changing =
        intents.read().filter(|intent| matches!(intent, Building::Build(_))).count() > 0 || pointer.is_down();
    if !table.is_aiming() || aim.grip.is_some() {
        return;
    }
    let Some((scene, trajectory)) = practice.rolling.take() else {
        if !is_changing {
            practice.edit(&table.scene);
        }
        return;
    };
    // What was shown, and a lesson's shot, are to be looked at and played again.
    if practice.shown.is_some() || practice.drill.as_ref().and_then(Drill::exhibit).is_some() {
        let shown = practice.shown.take();
        orders.write(practice.restore(&scene, &aim));
        practice.shown = shown;
    } else {
        practice.verdict = practice.drill.as_ref().and_then(Drill::goal).map(|goal| goal.check(&scene, &trajectory));
        let position = scene.game.as_ref().and_then(|_| position::of(&scene).ok());
        let judged = position.and_then(|state| refereed::judged(state, &scene));
        // A game that is over has no more rules to play by.
        let after = match judged.as_ref().map(|record| record.state()) {
            Some(state) if state.is_over() => Scene { game: None, ..scene.after(&trajectory) },
            Some(state) => Scene::of_game(state, None),
            None => scene.after(&trajectory),
        };
        practice.remember(&after, Origin::Played);
        practice.judged = judged;
        orders.write(lay(&practice.history.now.scene, Aim::of(aim.stroke.with_tip(0.0, 0.0).with_elevation(0.0))));
    }
    practice.posts_hit = trajectory.posts_hit(scene.cue_ball().unwrap_or_default());
}

pub fn change(
    mut intents: MessageReader<Intent>,
    mut practice: ResMut<Practice>,
    (table, aim, preview): (Res<Tabletop>, Res<Aim>, Res<Preview>),
    (tunings, settings): (Res<Tunings>, Res<Settings>),
    mut orders: MessageWriter<Order>,
) {
    for intent in intents.read() {
        let practice = &mut *practice;
        let is_still = table.is_aiming() && practice.rolling.is_none();
        match intent {
            Intent::Building(Building::ChooseTool(tool)) => (practice.tool, practice.posts_hit) = (*tool, Vec::new()),
            Intent::Building(Building::Build(scene)) if is_still => _ = orders.write(practice.restore(scene, &aim)),
            &Intent::Building(Building::Rack(kind)) if is_still => {
                let (equipment, seed) = (tunings.table(kind), platform::fresh_seed());
                let scene = match table.scene.game.as_ref().filter(|game| game.game().check_table(kind).is_ok()) {
                    Some(game) => Scene::of_game(
                        &ghostball_rules::HouseRules { lag: false, ..game.house }.rack(game.game(), equipment, seed),
                        None,
                    ),
                    None => Scene::racked(equipment, settings.new_game.rack_gap, seed),
                };
                practice.history.now.scene.shot = preview.scene.shot;
                // A fresh rack is no change to a named layout, but the start of another.
                practice.remember(&scene, Origin::Rebuilt);
                orders.write(practice.restore(&scene, &aim_at_nearest(&scene)));
            }
            Intent::Playing(Playing::Shoot) if is_still && aim.grip.is_none() => {
                let shot = preview.scene.shot.map(|stroke| aim.delivered(stroke));
                orders.write_batch(practice.shoot(Scene { shot, ..preview.scene.clone() }, aim.swing_seconds()));
            }
            Intent::Building(Building::ShowMe) if let Some(example) = &practice.example => {
                let example = tunings.applied_to(example.moved_to(&tunings.table(example.kind())));
                practice.remember(&example, Origin::Built);
                orders.write(practice.restore(&example, &aim));
                let seconds = if example.shot.is_some() { 1.5 } else { 0.3 };
                orders.write_batch(practice.shoot(example, seconds));
                practice.shown = practice.rolling.as_ref().map(|(_, trajectory)| Arc::clone(trajectory));
            }
            Intent::Playing(Playing::Again) if let Some(Stand { scene, origin }) = practice.retry.clone() => {
                practice.remember(&scene, origin);
                orders.write(practice.restore(&scene, &aim));
            }
            Intent::Playing(Playing::Undo | Playing::Redo) => {
                let way = if matches!(intent, Intent::Playing(Playing::Undo)) { Way::Back } else { Way::Forward };
                if (way == Way::Back && practice.rolling.is_some()) || practice.history.step(way) {
                    practice.unmoved = None;
                    orders.write(practice.restore(&practice.history.now.scene.clone(), &aim));
                }
            }
            _ => {}
        }
    }
}

/// Keeps the layout on the table that the lab has. It is the lab's step to undo.
pub fn follow_table(
    mut practice: ResMut<Practice>,
    (table, aim, tunings): (Res<Tabletop>, Res<Aim>, Res<Tunings>),
    mut orders: MessageWriter<Order>,
) {
    let (practice, kind) = (&mut *practice, table.scene.kind());
    let (wanted, settled) = (tunings.table(kind), &mut practice.history.now.scene);
    let is_settled = table.is_aiming() && layout_of(settled) == table.scene;
    if is_settled && settled.base.as_ref().is_some_and(|base| *base != wanted) {
        *settled = practice.unmoved.get_or_insert_with(|| settled.clone()).moved_to(&wanted);
        let layout = layout_of(settled);
        orders.write(practice.restore(&layout, &aim));
    }
}
