//! The practice table: any layout, under rules only if it names a game, and every change can be taken back.

mod keeping;
mod steps;

use std::{collections::HashMap, path::PathBuf, sync::Arc};

use bevy::prelude::*;
use ghostball_rules::{Scene, Trajectory, Tuning};

use super::{
    GameUpdate, Step,
    aim::Aim,
    background::Storage,
    history::{History, Way},
    intent::{Building, Intent, Tool},
    notice::Notice,
    settings::{Settings, Tunings},
    states::{Mode, Opened},
    table::{Order, Tabletop},
};
use crate::{
    formats::Subject,
    platform,
    play::Record,
    practice::drills::{Drill, Shortfall},
};

use keeping::Keeping;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Mode::Practice), begin.after(Step::Settings));
    app.init_resource::<Histories>().add_systems(OnExit(Mode::Practice), end);
    let systems = (play_shared, steps::settle, steps::change, steps::follow_table, keeping::keep).chain();
    app.add_systems(GameUpdate, systems.in_set(Step::Practice).run_if(in_state(Mode::Practice)));
}

#[derive(Resource, Default)]
pub struct Practice {
    pub tool: Tool,
    pub drill: Option<Drill>,
    /// A shot that came with the layout, which "show me" plays.
    pub example: Option<Scene>,
    /// What to say of the link that it came by, if it did.
    pub about_link: Option<&'static str>,
    is_due_to_show: bool,
    /// The trajectory of that shot, from when it is shown until the layout changes.
    pub shown: Option<Arc<Trajectory>>,
    /// How the last shot met the drill's goal, and the posts that its cue ball hit.
    pub verdict: Option<Result<(), Shortfall>>,
    pub posts_hit: Vec<usize>,
    /// The last shot, if a game's rules have judged it and nothing has changed since.
    pub judged: Option<Record>,
    /// The layout each time that it has been at rest.
    history: History<Stand>,
    /// The present one before the lab changed its table, since stretching it there and back would lose detail.
    unmoved: Option<Scene>,
    /// The shot in play, and the one that Retry sets up.
    rolling: Option<(Scene, Arc<Trajectory>)>,
    retry: Option<Stand>,
    /// A drill has none.
    keeping: Option<Keeping>,
}

/// Of each layout that has been open, by its file, so that a change can still be undone after leaving it.
#[derive(Resource, Default)]
struct Histories(HashMap<PathBuf, History<Stand>>);

/// The balls at rest, with any stroke that was played from there.
#[derive(Clone, Default, PartialEq)]
struct Stand {
    scene: Scene,
    origin: Origin,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Origin {
    /// As it was opened, or changed by hand since then.
    #[default]
    Built,
    /// As a shot has left it.
    Played,
    /// Changed by hand after a shot, or racked afresh.
    Rebuilt,
}

impl Practice {
    pub fn can_step(&self, way: Way) -> bool {
        self.history.peek(way).is_some()
    }

    pub fn keeps_physics(&self) -> bool {
        self.keeping.as_ref().is_some_and(|keeping| keeping.opened.is_some())
    }

    /// Its name among the player's layouts.
    pub fn name(&self) -> Option<&str> {
        self.keeping.as_ref().map(|keeping| &*keeping.name)
    }
}

/// What is on the table, as a new entry among the layouts would hold it.
pub fn as_layout(scene: Scene, tunings: &Tunings) -> Scene {
    Scene { tuning: keeping::physics_of(&scene, &Tuning::default(), tunings), ..scene }
}

/// The balls and the table, without a stroke or constants.
fn layout_of(scene: &Scene) -> Scene {
    Scene { shot: None, tuning: Tuning::default(), ..scene.clone() }
}

fn lay(scene: &Scene, aim: Aim) -> Order {
    Order::Lay { scene: layout_of(scene), aim: Some(aim), position: None }
}

fn aim_at_nearest(scene: &Scene) -> Aim {
    let (mut aim, spots) = (Aim::default(), scene.balls.iter().map(|ball| ball.position.truncate()));
    aim.is_release = scene.has_motion();
    if let Some(cue) = scene.cue_spot() {
        aim.point_at(cue, spots.filter(|&spot| spot != cue), |spot| spot.distance(cue));
    }
    aim
}

fn begin(
    mut commands: Commands,
    (opened, storage): (Res<Opened>, Res<Storage>),
    (settings, tunings, histories): (Res<Settings>, Res<Tunings>, Res<Histories>),
    (mut orders, mut notices): (MessageWriter<Order>, MessageWriter<Notice>),
) {
    let (scene, keeping, drill) = match opened.0.clone() {
        Subject::Drill(drill) if drill.system().is_some() => {
            (drill.scene.moved_to(&tunings.table(settings.new_game.table())), None, Some(*drill))
        }
        Subject::Drill(drill) => (drill.scene.clone(), None, Some(*drill)),
        Subject::Layout(scene, name) => ((*scene).clone(), Keeping::arrival(&storage, *scene, &name), None),
        Subject::Shared(link) => (link.scene.clone(), Keeping::arrival(&storage, link.scene, &t!("shared-shot")), None),
        Subject::Listed(scene, file) => ((*scene).clone(), Some(Keeping::listed(*scene, file)), None),
        _ => {
            let stored = keeping::free_table(&storage).map_err(|problem| notices.write(Notice::not_opened(&problem)));
            let stored = stored.ok().flatten();
            let racked =
                || Scene::racked(settings.new_game.table(), settings.new_game.rack_gap, platform::fresh_seed());
            let scene = layout_of(&stored.clone().unwrap_or_else(racked));
            let scene = scene.moved_to(&tunings.table(scene.kind()));
            (scene.clone(), Keeping::free(&storage, stored, scene), None)
        }
    };
    let moves = !matches!(opened.0, Subject::FreeTable) && (scene.shot.is_some() || scene.has_motion());
    // The stroke that meets a goal is for the player to find.
    let given = scene.shot.filter(|_| drill.as_ref().and_then(Drill::goal).is_none());
    orders.write(lay(&scene, given.map_or_else(|| aim_at_nearest(&scene), Aim::of)));
    let about_link = match &opened.0 {
        Subject::Shared(link) => Some(if link.is_of_other_engine { "shared-by-other-engine" } else { "shared" }),
        _ => None,
    };
    let now = Stand { scene: layout_of(&scene), origin: Origin::Built };
    let earlier = keeping.as_ref().and_then(|keeping| histories.0.get(keeping.paths.last()?));
    let mut history = earlier.cloned().unwrap_or_else(|| History::of(now.clone()));
    if layout_of(&history.now.scene) == now.scene {
        history.now = now
    } else {
        history.push(now)
    }
    commands.insert_resource(Practice {
        drill,
        history,
        example: moves.then_some(scene),
        about_link,
        is_due_to_show: about_link.is_some(),
        keeping,
        ..default()
    });
}

fn end(mut commands: Commands, practice: Res<Practice>, mut histories: ResMut<Histories>) {
    let paths = practice.keeping.iter().flat_map(|keeping| keeping.paths.clone());
    histories.0.extend(paths.map(|path| (path, practice.history.clone())));
    commands.remove_resource::<Practice>();
}

/// As soon as it is on the table.
fn play_shared(mut practice: ResMut<Practice>, table: Res<Tabletop>, mut intents: MessageWriter<Intent>) {
    if table.is_aiming() && std::mem::take(&mut practice.is_due_to_show) {
        intents.write(Building::ShowMe.into());
    }
}
