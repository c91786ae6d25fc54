//! What is on the table and what it is doing, whether in a game or in practice.

mod aim;
mod camera;
mod cue;
mod entities;
mod pace;
mod preview;
mod replay;
mod rolling;

use bevy::prelude::*;
use ghostball_physics::Ball;

use crate::play::Scene;
pub use aim::{Aim, Grip, MOST_TIP_OFFSET};
pub use camera::{Camera, View};

pub use pace::Pace;
pub use preview::Preview;
use replay::Replay;

pub fn plugin(app: &mut App) {
    app.init_resource::<Stage>();
    app.add_plugins((
        aim::plugin,
        camera::plugin,
        cue::plugin,
        entities::plugin,
        pace::plugin,
        preview::plugin,
        replay::plugin,
        rolling::plugin,
    ));
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Phase {
    /// The balls are still.
    #[default]
    Rest,
    /// The cue is lining up and striking; it hits after `seconds`.
    Stroke { elapsed: f64, seconds: f64 },
    /// The physics plugin is moving the balls.
    Rolling,
    /// They follow a film.
    Replay,
}

#[derive(Resource, Default)]
pub struct Stage {
    /// The balls as they lie or, during a shot, as they lay; with that shot and its physics.
    pub scene: Scene,
    pub phase: Phase,
    /// Whether the next stroke is a human's.
    pub human_to_shoot: bool,
    /// The last shot played.
    pub last_shot: Option<Scene>,
    pub replay: Option<Replay>,
    /// Whether the entities have yet to be put where the scene has them.
    needs_laying: bool,
}

impl Stage {
    /// Puts the balls at rest, cutting short whatever they were doing.
    pub fn lay(&mut self, scene: Scene, human_to_shoot: bool) {
        *self = Self {
            scene,
            phase: Phase::Rest,
            human_to_shoot,
            last_shot: self.last_shot.take(),
            replay: None,
            needs_laying: true,
        };
    }

    /// Plays the scene's shot, after `seconds` of cueing.
    pub fn play(&mut self, scene: Scene, seconds: f64) {
        (self.last_shot, self.replay) = (Some(scene.clone()), None);
        (self.scene, self.phase, self.needs_laying) = (scene, Phase::Stroke { elapsed: 0.0, seconds }, true);
    }

    /// The scene, for changing where the balls lie.
    pub fn edit(&mut self) -> &mut Scene {
        self.needs_laying = true;
        &mut self.scene
    }

    pub fn is_aiming(&self) -> bool {
        self.human_to_shoot && self.phase == Phase::Rest
    }

    pub fn cue_ball(&self) -> Option<&Ball> {
        self.scene.cue_ball().map(|index| &self.scene.balls[index])
    }

    /// Whether the human is aiming and may move the cue ball.
    pub fn has_ball_in_hand(&self) -> bool {
        self.is_aiming() && self.scene.game.as_ref().is_none_or(|state| state.ball_in_hand.is_some())
    }
}
