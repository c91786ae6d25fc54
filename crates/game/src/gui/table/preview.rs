//! What the aimed stroke would do, for the guides and the call. It is the real simulation.

use bevy::prelude::*;
use ghostball_physics::EventKind;

use super::Tabletop;
use crate::{
    gui::{aim::Aim, settings::Tunings},
    play::{Film, SHOT_CLOCK, Scene},
    rules::{self, BallId, Declaration, Prompt, Shot, State},
};

/// The cosine of 12°. A ball sent this nearly at a pocket is taken to be meant for it.
const MEANT_FOR_POCKET: f64 = 0.978;

#[derive(Resource, Default)]
pub struct Preview {
    /// The table with the aimed stroke, its cue raised to clear, and the present physics.
    pub scene: Scene,
    pub film: Option<Film>,
    pub prompt: Prompt,
    /// That stroke, with its place and declaration.
    pub shot: Shot,
    /// The pot that it appears to be meant for, in games without calls too.
    pub pot: Option<(BallId, usize)>,
}

impl Preview {
    /// The ball that is called or nominated.
    pub fn ball(&self) -> Option<BallId> {
        match self.shot.declaration {
            Declaration::Call { ball, .. } | Declaration::Nominate(ball) => Some(ball),
            _ => None,
        }
    }

    pub fn pocket(&self) -> Option<usize> {
        if let Declaration::Call { pocket, .. } = self.shot.declaration { Some(pocket) } else { None }
    }

    /// The declaration that the aim suggests, unless the player has chosen otherwise.
    fn declare(&self, state: &State, aim: &Aim) -> Declaration {
        match aim.defensive {
            true if self.prompt.safety => return Declaration::Safety,
            true if self.prompt.push_out => return Declaration::PushOut,
            _ => {}
        }
        let (ball, pocket) =
            self.target(state).map_or((None, None), |(ball, pocket)| (Some(ball), pocket.map(|(pocket, _)| pocket)));
        // A pocket picked by hand needs a ball to go with it, even when the aim is on none.
        let callable = ball.filter(|&ball| (self.prompt.must_call | self.prompt.must_nominate).contains(ball));
        let ball = aim.ball.or(callable).or(aim.pocket.and(self.prompt.must_call.lowest()));
        state.declaration_for(ball, aim.pocket.or(pocket).or(aim.ball.map(|_| 0)))
    }

    /// The ball hit, or one that is on and that it is driven into; the pocket that this ball sets
    /// off most nearly toward; and the cosine of the angle by which it is off.
    fn target(&self, state: &State) -> Option<(BallId, Option<(usize, f64)>)> {
        let film = self.film.as_ref()?;
        let id = |index: usize| self.scene.ids[index].parse::<BallId>().ok();
        let (mut time, mut index) = film.first_hit(self.scene.cue_ball()?)?;
        if let Some((later, EventKind::Ball(next))) = film.contacts_of(index).find(|contact| contact.0 > time)
            && id(next).is_some_and(|next| self.prompt.must_call.contains(next))
        {
            (time, index) = (later, next);
        }
        let motion = film.paths[index].at(time);
        let toward = |pocket: usize| (state.table.mouth(pocket) - motion.position.truncate()).normalize_or_zero();
        let fits = (0..self.scene.table.pockets.len())
            .map(|pocket| (pocket, toward(pocket).dot(motion.velocity.truncate().normalize_or_zero())));
        Some((id(index)?, fits.max_by(|a, b| a.1.total_cmp(&b.1))))
    }
}

pub fn update(mut preview: ResMut<Preview>, table: Res<Tabletop>, aim: Res<Aim>, tunings: Res<Tunings>) {
    if !table.is_aiming() || !(table.is_changed() || aim.is_changed() || tunings.is_changed()) {
        return;
    }
    let scene = Scene { tuning: tunings.now().clone(), ..table.scene.with_stroke(aim.stroke) };
    if scene != preview.scene {
        preview.film = Film::shoot(&scene, SHOT_CLOCK).ok();
        preview.scene = scene;
    }
    let state = table.position.as_ref();
    preview.prompt = state.map(|state| state.rules().prompt(state)).unwrap_or_default();
    let is_attempt = |state: &&State| state.stage == rules::Stage::Shot && !aim.defensive;
    let target = state.filter(is_attempt).and_then(|state| preview.target(state));
    preview.pot = target.and_then(|(ball, pocket)| Some((ball, pocket.filter(|&(_, fit)| fit > MEANT_FOR_POCKET)?.0)));
    preview.shot = Shot {
        stroke: preview.scene.shot.unwrap_or(aim.stroke),
        place: table.cue_ball().filter(|_| table.has_ball_in_hand()).map(|ball| ball.position.truncate()),
        declaration: state.map(|state| preview.declare(state, &aim)).unwrap_or_default(),
    };
}
