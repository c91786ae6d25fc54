//! Drills and the steps of lessons: a layout with its shot, and a goal to meet or a thing to see.

use ghostball_physics::{EventKind, Exit, WallKind};
use ghostball_rules::{Scene, Trajectory};
use glam::DVec2;
use serde::Deserialize;

use super::{diamonds::System, rebound::Rebound};

#[derive(Clone, Debug)]
pub struct Drill {
    pub name: &'static str,
    pub purpose: Purpose,
    /// Its shot is the one that "show me" plays.
    pub scene: Scene,
}

#[derive(Clone, Debug)]
pub enum Purpose {
    Goal(Goal),
    /// It is this step, from 1, of so many in the lesson of that name.
    Lesson {
        name: &'static str,
        step: usize,
        steps: usize,
        exhibit: Exhibit,
    },
}

/// What the lab shows beside a step of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Exhibit {
    Contacts,
    GrownCircles,
    /// Seconds.
    FixedStep(f64),
    /// As it was filmed on a real table.
    Rebound(Rebound),
    /// This one is drawn on the table, which stays the player's own.
    Diamonds(System),
}

impl Drill {
    pub fn goal(&self) -> Option<&Goal> {
        if let Purpose::Goal(goal) = &self.purpose { Some(goal) } else { None }
    }

    pub fn system(&self) -> Option<System> {
        if let Some(Exhibit::Diamonds(system)) = self.exhibit() { Some(system) } else { None }
    }

    pub fn exhibit(&self) -> Option<Exhibit> {
        if let Purpose::Lesson { exhibit, .. } = self.purpose { Some(exhibit) } else { None }
    }
}

/// Everything given must hold, and the cue ball must stay on the table.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Goal {
    first_hit: Option<String>,
    /// The cue ball must take a cushion before its first hit, or must not.
    cushion_first: Option<bool>,
    /// The cue ball must land from a jump before its first hit.
    jump: bool,
    /// The cue ball must not pass over this ball.
    around: Option<String>,
    /// A ball and the pocket that it must drop into.
    pub pot: Option<(String, usize)>,
    /// That ball must take a cushion on its way.
    bank: bool,
    /// The first posts that the cue ball must hit, in order.
    posts: Vec<usize>,
    pub zones: Vec<Zone>,
}

/// A circle in which a ball must stop.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    pub ball: String,
    pub center: DVec2,
    pub radius: f64,
}

/// The first part of a goal that a shot did not meet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortfall {
    Scratch,
    FirstHit,
    Route,
    Pot,
    Posts,
    Zone,
}

impl Goal {
    pub fn check(&self, scene: &Scene, trajectory: &Trajectory) -> Result<(), Shortfall> {
        let require = |holds: bool, shortfall| if holds { Ok(()) } else { Err(shortfall) };
        let index = |id: &str| scene.ids.iter().position(|known| known == id);
        let cue = scene.cue_ball().filter(|&cue| trajectory.exit(cue).is_none()).ok_or(Shortfall::Scratch)?;

        let hit = trajectory.first_hit(cue);
        let before_hit = |wanted: fn(EventKind) -> bool| {
            let mut own = trajectory.events.iter().filter(|event| event.ball == cue);
            own.any(|event| wanted(event.kind) && hit.is_some_and(|(time, _)| event.time < time))
        };
        let first = hit.map(|(_, ball)| &scene.ids[ball]);
        require(self.first_hit.as_ref().is_none_or(|id| first == Some(id)), Shortfall::FirstHit)?;
        let is_kick = before_hit(|kind| matches!(kind, EventKind::Wall(_)));
        require(self.cushion_first.is_none_or(|wanted| wanted == is_kick), Shortfall::Route)?;
        require(!self.jump || before_hit(|kind| kind == EventKind::Landing), Shortfall::Route)?;
        if let Some(blocker) = self.around.as_deref().and_then(index).map(|blocker| scene.balls[blocker]) {
            let reach = blocker.radius + scene.balls[cue].radius;
            let mut trail =
                trajectory.paths[cue].lines(0.0, hit.map_or(0.0, |(time, _)| time)).flat_map(|(_, points)| points);
            require(trail.all(|point| (point - blocker.position).truncate().length() >= reach), Shortfall::Route)?;
        }
        if let Some((id, pocket)) = &self.pot {
            let ball = index(id)
                .filter(|&ball| trajectory.exit(ball).is_some_and(|(_, exit)| exit == Exit::Pocket(*pocket)))
                .ok_or(Shortfall::Pot)?;
            let is_cushion = |wall: usize| scene.table.walls[wall].kind == WallKind::Cushion;
            let banked =
                trajectory.contacts_of(ball).any(|(_, kind)| matches!(kind, EventKind::Wall(wall) if is_cushion(wall)));
            require(!self.bank || banked, Shortfall::Route)?;
        }
        require(trajectory.posts_hit(cue).starts_with(&self.posts), Shortfall::Posts)?;
        let end = |zone: &Zone| Some(trajectory.end(index(&zone.ball)?)?.truncate());
        let is_in = |zone: &Zone| end(zone).is_some_and(|end| end.distance(zone.center) <= zone.radius);
        require(self.zones.iter().all(is_in), Shortfall::Zone)
    }
}

#[cfg(test)]
mod tests {
    use ghostball_physics::Stroke;
    use ghostball_rules::{SHOT_CLOCK, TOP_SPEED};

    use super::*;

    fn try_stroke(drill: &Drill, stroke: Stroke) -> Result<(), Shortfall> {
        let scene = drill.scene.with_stroke(stroke);
        drill.goal().unwrap().check(&scene, &Trajectory::shoot(&scene, SHOT_CLOCK).unwrap())
    }

    #[test]
    fn each_show_me_is_a_stroke_that_a_player_could_make_and_meets_its_goal() {
        assert!(Drill::names().count() >= 10);
        for drill in Drill::names().map(|name| Drill::load(name).unwrap()) {
            let stroke = drill.scene.shot.unwrap();
            assert_eq!(drill.scene.with_stroke(stroke).shot, Some(stroke), "{}: the cue is not clear", drill.name);
            assert!(stroke.speed <= TOP_SPEED && !stroke.miscues(&drill.scene.constants()), "{}", drill.name);
            assert_eq!(try_stroke(&drill, stroke), Ok(()), "{}", drill.name);
        }
    }

    #[test]
    fn no_goal_is_met_by_a_stroke_in_another_direction() {
        for drill in Drill::names().map(|name| Drill::load(name).unwrap()) {
            let stroke = drill.scene.shot.unwrap();
            assert!(try_stroke(&drill, Stroke::new(stroke.angle + 25.0, stroke.speed)).is_err(), "{}", drill.name);
        }
    }

    #[test]
    fn jumping_a_ball_is_not_going_around_it() {
        let mut drill = Drill::load("jump").unwrap();
        drill.purpose = Purpose::Goal(Goal { around: Some("12".into()), ..drill.goal().unwrap().clone() });
        assert_eq!(try_stroke(&drill, drill.scene.shot.unwrap()), Err(Shortfall::Route));
    }

    #[test]
    fn the_spin_drills_fail_without_their_spin() {
        for drill in ["stop", "draw", "follow", "throw", "jump", "masse"].map(|name| Drill::load(name).unwrap()) {
            let stroke = drill.scene.shot.unwrap();
            assert!(try_stroke(&drill, Stroke::new(stroke.angle, stroke.speed)).is_err(), "{}", drill.name);
        }
    }
}
