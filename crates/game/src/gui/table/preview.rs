//! What the aimed stroke would do, for the guides and the call. It is the real simulation.

use bevy::prelude::*;
use ghostball_physics::{EventKind, Exit};
use ghostball_rules::{BallId, BallSet, Declaration, Facts, Foul, Prompt, Scene, Shot, State, Trajectory};
use glam::{DVec2, DVec3};

use super::Tabletop;
use crate::gui::{aim::Aim, settings::Tunings};

/// The cosine of 12°. A ball sent this nearly at a pocket is taken to be meant for it.
const MEANT_FOR_POCKET: f64 = 0.978;
/// The cosine of 20°. A ball that is further off is not called for a pocket that it would miss.
const TOWARD_POCKET: f64 = 0.94;

#[derive(Resource, Default)]
pub struct Preview {
    /// The table with the aimed stroke, its cue raised to clear, and the present physics.
    pub scene: Scene,
    pub trajectory: Option<Trajectory>,
    pub prompt: Prompt,
    /// That stroke, with its place and declaration.
    pub shot: Shot,
    /// The pot that it appears to be meant for, in games without calls too.
    pub pot: Option<(BallId, usize)>,
    /// The foul that it is by its first hit, by a jump before that, by a double hit, or by touching nothing.
    pub foul: Option<Foul>,
    /// Whether any ball has a clear line to a pocket.
    pub has_pots: bool,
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

    /// When and where the cue ball first meets anything, or else stops.
    pub fn contact(&self) -> Option<(f64, DVec3)> {
        let (trajectory, cue) = (self.trajectory.as_ref()?, self.scene.shot.and(self.scene.cue_ball())?);
        let time = trajectory.contacts_of(cue).next().map_or(trajectory.duration, |(time, _)| time);
        Some((time, trajectory.paths[cue].at(time).position_at(time)))
    }

    /// The spot on the line of aim that matters: the ghost ball of a pot, and otherwise the one
    /// beside the ball that is hit.
    pub fn aimed_spot(&self) -> Option<DVec2> {
        let (trajectory, cue) = (self.trajectory.as_ref()?, self.scene.cue_ball()?);
        let (time, EventKind::Ball(hit)) = trajectory.contacts_of(cue).next()? else { return None };
        let (from, along) = (self.scene.balls[cue].position.truncate(), self.scene.shot?.direction());
        let level =
            if self.pot.is_some() { trajectory.paths[cue].at(time).position } else { self.scene.balls[hit].position };
        Some(from + (level.truncate() - from).project_onto_normalized(along))
    }

    /// Of `balls`, the one that the cue points most nearly at, whatever is in the way.
    fn pointed_at(&self, state: &State, balls: BallSet) -> Option<BallId> {
        let (from, along) = (self.scene.cue_spot()?, self.scene.shot?.direction());
        let fit = |spot: DVec2| (spot - from).normalize_or_zero().dot(along);
        state.layout.among(balls).max_by(|a, b| fit(a.1).total_cmp(&fit(b.1))).map(|(ball, _)| ball)
    }

    /// It asks the referee about only as much of the shot as the guide shows.
    fn early_foul(&self, state: &State) -> Option<Foul> {
        let trajectory =
            self.trajectory.as_ref().filter(|_| state.check(&ghostball_rules::Action::Shoot(self.shot)).is_ok())?;
        let ids: Vec<BallId> = self.scene.ids.iter().map(|id| id.parse().ok()).collect::<Option<_>>()?;
        if trajectory.events.iter().any(|event| event.kind == EventKind::DoubleHit) {
            return Some(Foul::DoubleHit);
        }
        let end = trajectory.first_hit(0).map_or(trajectory.duration, |(time, _)| time);
        let events = &trajectory.events[..trajectory.events.partition_point(|event| event.time <= end)];
        let mut layout = state.layout.clone();
        layout.put(state.cue_ball(), self.scene.cue_spot()?);
        let foul =
            state.judge(&self.shot, &Facts::observe(&state.table, &layout, &ids, events, layout.clone())).foul()?;
        let is_shown = match foul {
            Foul::WrongBallFirst(_) | Foul::BehindHeadString(_) | Foul::Jump | Foul::OffTable(_) => true,
            // The guide ends at a cushion, and a kick is the player's to judge.
            Foul::Scratch | Foul::NoContact => {
                trajectory.contacts_of(0).all(|(_, met)| matches!(met, EventKind::Pocket(_)))
            }
            _ => false,
        };
        is_shown.then_some(foul)
    }

    /// The pocket that `ball` sets off toward, or if it stays put, that lies beyond it from the cue ball.
    fn pocket_for(&self, state: &State, ball: BallId) -> Option<usize> {
        let (path, spot) =
            (self.trajectory.as_ref()?.paths.iter().find(|path| path.id == ball.name())?, state.layout.spot(ball)?);
        let moving =
            path.motions.iter().map(|motion| motion.velocity.truncate()).find(|&velocity| velocity != DVec2::ZERO);
        Some(pocket_ahead(state, spot, moving.unwrap_or(spot - self.scene.cue_spot()?))?.0)
    }

    /// An aim that is far off, or not the player's own, is meant only for a pot that it would make.
    fn may_mean(&self, aim: &Aim, ball: BallId, (pocket, fit): (usize, f64)) -> bool {
        let index = self.scene.ids.iter().position(|id| id == ball.name());
        let exit = index.zip(self.trajectory.as_ref()).and_then(|(index, trajectory)| trajectory.exit(index));
        (aim.is_own() && fit > TOWARD_POCKET) || exit.is_some_and(|(_, exit)| exit == Exit::Pocket(pocket))
    }

    /// The declaration that the aim suggests, unless the player has chosen otherwise.
    fn declare(&self, state: &State, aim: &Aim) -> Declaration {
        match aim.defensive {
            true if self.prompt.safety => return Declaration::Safety,
            true if self.prompt.push_out => return Declaration::PushOut,
            _ => {}
        }
        let (ball, ahead) = self.target(state).unzip();
        let meant = ball.zip(ahead.flatten()).filter(|&(ball, ahead)| self.may_mean(aim, ball, ahead));
        let pocket = meant.map(|(_, (pocket, _))| pocket);
        // A pocket picked by hand needs a ball to go with it, even when the aim is on none.
        let callable = ball.filter(|&ball| (self.prompt.must_call | self.prompt.must_nominate).contains(ball));
        let nominated = || self.pointed_at(state, self.prompt.must_nominate);
        let ball = aim.ball.or(callable).or_else(nominated).or(aim.pocket.and(self.prompt.must_call.lowest()));
        state.declaration_for(ball, aim.pocket.or(aim.ball.and_then(|ball| self.pocket_for(state, ball))).or(pocket))
    }

    /// The ball hit, or one that is on and that it drives at a pocket, and the [`pocket_ahead`] of it.
    /// Nothing if the hit is a foul.
    fn target(&self, state: &State) -> Option<(BallId, Option<(usize, f64)>)> {
        let trajectory = self.trajectory.as_ref()?;
        let id = |index: usize| self.scene.ids[index].parse::<BallId>().ok();
        let (time, index) = trajectory.first_hit(self.scene.cue_ball()?)?;
        if !state.balls_on().contains(id(index)?) {
            return None;
        }
        let sent = |time: f64, index: usize| {
            let motion = trajectory.paths[index].at(time);
            Some((id(index)?, pocket_ahead(state, motion.position.truncate(), motion.velocity.truncate())))
        };
        if let Some((later, EventKind::Ball(next))) = trajectory.contacts_of(index).find(|contact| contact.0 > time)
            && let Some((ball, Some(ahead))) = sent(later, next)
            && self.prompt.must_call.contains(ball)
            && ahead.1 > MEANT_FOR_POCKET
        {
            return Some((ball, Some(ahead)));
        }
        sent(time, index)
    }
}

/// The pocket that lies most nearly along `heading` from `spot`, and the cosine of the angle by which it is off.
fn pocket_ahead(state: &State, spot: DVec2, heading: DVec2) -> Option<(usize, f64)> {
    let toward = |pocket: usize| (crate::ai::pocket_target(&state.table, pocket, spot) - spot).normalize_or_zero();
    let fit = |pocket| (pocket, toward(pocket).dot(heading.normalize_or_zero()));
    (0..state.table.table().pockets.len()).map(fit).max_by(|a, b| a.1.total_cmp(&b.1))
}

pub fn update(mut preview: ResMut<Preview>, table: Res<Tabletop>, aim: Res<Aim>, tunings: Res<Tunings>) {
    if !table.is_aiming() || !(table.is_changed() || aim.is_changed() || tunings.is_changed()) {
        return;
    }
    let scene = tunings.applied_to(aim.applied_to(&table.scene));
    if scene != preview.scene {
        preview.trajectory = Trajectory::glimpse(&scene).ok();
        preview.scene = scene;
    }
    let state = table.position.as_ref();
    preview.prompt = state.map(|state| state.rules().prompt(state)).unwrap_or_default();
    let is_attempt = |state: &&State| state.stage == ghostball_rules::Stage::Shot && !aim.defensive;
    let target = state.filter(is_attempt).and_then(|state| preview.target(state));
    preview.pot = target.and_then(|(ball, ahead)| {
        let (pocket, _) = ahead.filter(|&ahead| ahead.1 > MEANT_FOR_POCKET && preview.may_mean(&aim, ball, ahead))?;
        state?.may_use(pocket).then_some((ball, pocket))
    });
    preview.shot = Shot {
        stroke: preview.scene.shot.unwrap_or(aim.stroke),
        place: table.scene.cue_spot().filter(|_| table.has_ball_in_hand()),
        declaration: state.map(|state| preview.declare(state, &aim)).unwrap_or_default(),
    };
    preview.foul = state.and_then(|state| preview.early_foul(state));
    preview.has_pots = table.targets().is_some_and(|(pots, _)| !pots.is_empty());
}
