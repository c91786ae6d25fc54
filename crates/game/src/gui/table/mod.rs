//! What is on the table and what it is doing, whether in a game or in practice.

mod aiming;
mod cue;
mod entities;
mod orders;
mod pace;
mod preview;
mod replay;
mod rolling;

use std::sync::Arc;

use bevy::prelude::*;
use ghostball_physics::{Ball, PhysicsSystems};
use ghostball_rules::{Scene, State, Trajectory};

use super::{GameUpdate, Step, aim::Aim, states::Mode};

#[cfg(test)]
pub use entities::BallName;
pub use orders::Order;
pub use pace::Pace;
pub use preview::Preview;
use replay::Replay;

pub fn plugin(app: &mut App) {
    app.add_message::<Order>();
    for &mode in <Mode as strum::VariantArray>::VARIANTS {
        app.add_systems(OnEnter(mode), clear);
    }
    let is_rolling = |table: Res<Tabletop>| table.activity == Activity::Rolling;
    app.configure_sets(PreUpdate, PhysicsSystems::Run.run_if(is_rolling));

    // The preview is made once for the game to act on, and once to show what the game has done.
    let adjust = (pace::adjust, replay::control, aiming::adjust, preview::update);
    let advance = (rolling::sound, rolling::advance, replay::advance);
    app.add_systems(GameUpdate, (adjust.chain(), advance.chain()).chain().in_set(Step::Adjust));
    let lay = (entities::lay_table, entities::lay_balls, entities::fade_misplaced_ball);
    let show = (rolling::strike, replay::place_balls, preview::update, cue::pose);
    app.add_systems(GameUpdate, (orders::carry_out, lay.chain(), show.chain()).chain().in_set(Step::Lay));
}

fn clear(mut commands: Commands) {
    commands.insert_resource(Tabletop::default());
    commands.insert_resource(Aim::default());
    commands.insert_resource(Preview::default());
    commands.insert_resource(Pace::default());
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Activity {
    /// The balls are still.
    #[default]
    Rest,
    /// The cue is lining up and swinging, and reaches the ball after `seconds`. It strikes only if
    /// the shot has been played, and otherwise waits for that.
    Cueing { elapsed: f64, seconds: f64, is_played: bool },
    /// The physics plugin is moving the balls.
    Rolling,
    /// They follow a trajectory.
    Replay,
}

#[derive(Resource, Default)]
pub struct Tabletop {
    /// The balls as they lie or, during a shot, as they lay; with that shot and its physics.
    pub scene: Scene,
    pub activity: Activity,
    /// In a game, the position that a human aims in.
    pub position: Option<State>,
    /// Whether the next stroke is a human's.
    pub human_to_shoot: bool,
    /// The last shot played.
    pub last_shot: Option<Scene>,
    last_trajectory: Option<Arc<Trajectory>>,
    pub replay: Option<Replay>,
    /// Whether the shot is to end as soon as it has been played.
    pub is_skipping: bool,
    /// Whether the cue rests at the scene's shot.
    is_pointing: bool,
    /// Whether the entities have yet to be put where the scene has them.
    needs_laying: bool,
}

impl Tabletop {
    fn show(&mut self, scene: Scene, activity: Activity) {
        (self.scene, self.activity, self.needs_laying, self.is_pointing) = (scene, activity, true, false);
        self.replay.take_if(|_| activity != Activity::Replay);
    }

    pub fn is_aiming(&self) -> bool {
        self.human_to_shoot && self.activity == Activity::Rest
    }

    /// Whether the balls are where the scene has them.
    pub fn is_still(&self) -> bool {
        matches!(self.activity, Activity::Rest | Activity::Cueing { .. })
    }

    /// Whether no ball has been struck yet, in a replay too.
    pub fn is_before_the_hit(&self) -> bool {
        self.is_still() || self.replay.as_ref().is_some_and(|replay| replay.time < 0.0)
    }

    /// Whether the cue has reached the ball, and waits for the shot to be played.
    pub fn awaits_shot(&self) -> bool {
        matches!(self.activity, Activity::Cueing { elapsed, seconds, is_played: false } if elapsed >= seconds)
    }

    /// The trajectory of the balls that are moving.
    pub fn trajectory(&self) -> Option<&Trajectory> {
        let rolling = self.last_trajectory.as_deref().filter(|_| self.activity == Activity::Rolling);
        self.replay.as_ref().filter(|replay| replay.time >= 0.0).map(|replay| &*replay.trajectory).or(rolling)
    }

    /// The shot that is being replayed, or else the last that was played.
    pub fn latest_shot(&self) -> Option<(&Scene, &Arc<Trajectory>)> {
        let replayed = self.replay.as_ref().map(|replay| (&self.scene, &replay.trajectory));
        replayed.or(self.last_shot.as_ref().zip(self.last_trajectory.as_ref()))
    }

    pub fn cue_ball(&self) -> Option<&Ball> {
        self.scene.cue_ball().map(|index| &self.scene.balls[index])
    }

    /// Whether the human is aiming and may move the cue ball.
    pub fn has_ball_in_hand(&self) -> bool {
        self.is_aiming() && self.position.as_ref().is_none_or(|state| state.ball_in_hand.is_some())
    }
}
