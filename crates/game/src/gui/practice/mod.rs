//! The practice table: any layout, no rules, and every change can be taken back.

mod files;

use bevy::prelude::*;

use super::{
    Step,
    game::Game,
    intent::Intent,
    settings::Tuned,
    table::{Aim, Pace, Phase, Preview, Stage},
    ui::Page,
};
use crate::{
    ai::angle_of,
    play::{Film, SHOT_CLOCK, Scene, Tuning},
    practice::drills::{Drill, Shortfall},
    rules::State,
};

pub fn plugin(app: &mut App) {
    app.add_plugins(files::plugin);
    app.add_systems(Update, (obey, settle).chain().in_set(Step::Decide).run_if(resource_exists::<Practice>));
}

/// What the pointer does on the table.
#[derive(Default, Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Tool {
    #[default]
    Play,
    Ball,
    Wall,
    Post,
    Remove,
}

#[derive(Resource, Default)]
pub struct Practice {
    pub tool: Tool,
    pub drill: Option<Drill>,
    /// A shot that came with the layout, which "show me" plays.
    pub example: Option<Scene>,
    /// How the last shot met the drill's goal, and the posts that its cue ball hit.
    pub verdict: Option<Result<(), Shortfall>>,
    pub posts_hit: Vec<usize>,
    /// The rule state that came with the layout, kept for when it is saved again.
    game: Option<State>,
    /// The layout when it was last at rest, and those before and after it.
    settled: Scene,
    pub past: Vec<Scene>,
    pub future: Vec<Scene>,
    /// The shot in play.
    rolling: Option<(Scene, Film)>,
}

/// Sets up `scene` on the practice table, in place of whatever was being played.
pub fn start(world: &mut World, mut scene: Scene, drill: Option<Drill>) {
    let mut tuned = world.resource_mut::<Tuned>();
    let has_own_physics = drill.is_some() || scene.tuning != Tuning::default();
    tuned.now = if has_own_physics { std::mem::take(&mut scene.tuning) } else { tuned.usual.clone() };

    let game = scene.game.take();
    let moves = scene.shot.is_some() || scene.balls.iter().any(|ball| ball.kinetic_energy() > 0.0);
    let example = moves.then(|| scene.clone());
    // A drill's stroke is for the player to find.
    let mut aim = scene.shot.take().filter(|_| drill.is_none()).map_or_else(Aim::default, Aim::of);
    if let (Some(cue), true) = (scene.cue_ball(), aim == Aim::default()) {
        let offsets = scene.balls.iter().map(|ball| (ball.position - scene.balls[cue].position).truncate());
        let nearest = offsets.filter(|offset| offset.length() > 0.0).min_by(|a, b| a.length().total_cmp(&b.length()));
        aim.set_angle(nearest.map_or(0.0, angle_of));
    }
    let mut stage = Stage::default();
    stage.lay(scene.clone(), true);

    world.remove_resource::<Game>();
    world.insert_resource(Practice { drill, example, game, settled: scene, ..default() });
    world.insert_resource(stage);
    world.insert_resource(aim);
    world.insert_resource(Pace::default());
    world.insert_resource(Page::Table);
}

impl Practice {
    fn shoot(&mut self, scene: Scene, seconds: f64, stage: &mut Stage) {
        if let Ok(film) = Film::shoot(&scene, SHOT_CLOCK) {
            (self.settled.shot, self.verdict, self.tool) = (scene.shot, None, Tool::Play);
            self.rolling = Some((scene.clone(), film));
            stage.play(scene, seconds);
        }
    }

    /// Lays out an earlier or later scene, with the stroke that was played from it.
    fn restore(&mut self, scene: Scene, stage: &mut Stage, aim: &mut Aim) {
        *aim = scene.shot.map_or_else(|| aim.clone(), Aim::of);
        (self.rolling, self.verdict, aim.grip) = (None, None, None);
        stage.lay(Scene { shot: None, tuning: Tuning::default(), ..scene }, true);
    }
}

fn obey(
    mut intents: MessageReader<Intent>,
    mut practice: ResMut<Practice>,
    (mut stage, mut aim): (ResMut<Stage>, ResMut<Aim>),
    preview: Res<Preview>,
    tuned: Res<Tuned>,
) {
    for intent in intents.read() {
        let practice = &mut *practice;
        match intent {
            Intent::Shoot if stage.is_aiming() && aim.grip.is_none() => {
                practice.shoot(preview.scene.clone(), 0.1, &mut stage)
            }
            Intent::ShowMe if let Some(example) = practice.example.clone() => {
                practice.restore(example.clone(), &mut stage, &mut aim);
                practice.shoot(Scene { tuning: tuned.now.clone(), ..example }, 1.5, &mut stage);
            }
            Intent::Again if let Some(scene) = stage.last_shot.clone() => practice.restore(scene, &mut stage, &mut aim),
            Intent::Undo if practice.rolling.is_some() => {
                practice.restore(practice.settled.clone(), &mut stage, &mut aim)
            }
            Intent::Undo | Intent::Redo => {
                let (past, future) = (&mut practice.past, &mut practice.future);
                let (from, to) = if *intent == Intent::Undo { (past, future) } else { (future, past) };
                if let Some(scene) = from.pop() {
                    to.push(std::mem::replace(&mut practice.settled, scene.clone()));
                    practice.restore(scene, &mut stage, &mut aim);
                }
            }
            _ => {}
        }
    }
}

/// Takes in the end of a shot, and remembers each new layout for undo.
fn settle(mut practice: ResMut<Practice>, mut stage: ResMut<Stage>, mut aim: ResMut<Aim>) {
    if stage.phase != Phase::Rest || aim.grip.is_some() {
        return;
    }
    if let Some((scene, film)) = practice.rolling.take() {
        practice.verdict = practice.drill.as_ref().map(|drill| drill.goal.check(&scene, &film));
        practice.posts_hit = film.posts_hit(scene.cue_ball().unwrap_or(0));
        stage.lay(Scene { tuning: Tuning::default(), ..scene.after(&film) }, true);
        aim.stroke = aim.stroke.with_tip(0.0, 0.0).with_elevation(0.0);
    }
    let layout = |scene: &Scene| Scene { shot: None, ..scene.clone() };
    if stage.is_changed() && layout(&stage.scene) != layout(&practice.settled) {
        let earlier = std::mem::replace(&mut practice.settled, stage.scene.clone());
        practice.past.push(earlier);
        practice.future.clear();
    }
}
