//! What makes a scene impossible, though each of its numbers is in range.

use std::collections::HashMap;

use ghostball_physics::{Ball, Model, TOUCHING};

use super::{MOST_FIXTURES, Scene};
use crate::{
    files::Problem,
    names::shorten,
    rules::Refusal,
    tables::{is_over_cloth, pocket_under},
};

/// An overlap of just 1 µm may round to a little more.
const ALLOWANCE: f64 = TOUCHING * (1.0 + 1e-6);

pub fn check(scene: &Scene) -> Result<(), Problem> {
    let table = &scene.table;
    if table.walls.len() + table.posts.len() + table.pockets.len() > MOST_FIXTURES {
        return Err(Problem::new(
            "table",
            format!("has more than the limit of {MOST_FIXTURES} walls, posts and pockets together"),
        ));
    }
    if scene.shot.is_some() && scene.cue_ball().is_none() {
        return Err(Problem::new("shot", "there is no ball with the id `cue` to strike"));
    }
    let is_flat = scene.constants().model == Model::Ideal;
    let mut seen = HashMap::with_capacity(scene.ids.len());
    for (index, (id, ball)) in scene.ids.iter().zip(&scene.balls).enumerate() {
        let fault = |field: &str, cause: String| {
            Err(Problem::new(format!("balls[{index}].{field}"), format!("ball `{}` {cause}", shorten(id))))
        };
        if id.is_empty() {
            return Err(Problem::new(format!("balls[{index}].id"), "is empty"));
        }
        if let Some(earlier) = seen.insert(id, index) {
            return fault("id", format!("repeats the id of balls[{earlier}]"));
        }
        if let Some(cause) = misplacement(scene, ball, is_flat) {
            return fault("position", cause);
        }
        let is_near = |(_, other): &(_, &Ball)| (ball.position.x - other.position.x).abs() < ball.radius + other.radius;
        for (other_id, other) in scene.ids.iter().zip(&scene.balls[..index]).filter(is_near) {
            let offset = ball.position - other.position;
            let depth = ball.radius + other.radius - if is_flat { offset.truncate().length() } else { offset.length() };
            if depth > ALLOWANCE {
                return fault("position", overlap(&format!("ball `{}`", shorten(other_id)), depth));
            }
        }
    }
    Ok(())
}

impl Scene {
    /// Whether `ball` could be put down on the cloth, as a new ball or in place of `replacing`.
    pub fn check_ball(&self, ball: &Ball, replacing: Option<usize>) -> Result<(), Refusal> {
        let mut others = self.balls.iter().enumerate().filter(|&(index, _)| Some(index) != replacing);
        if misplacement(self, ball, true).is_some() {
            Err(Refusal::OffCloth)
        } else if others
            .any(|(_, other)| (other.position - ball.position).truncate().length() < other.radius + ball.radius)
        {
            Err(Refusal::OnAnotherBall)
        } else {
            Ok(())
        }
    }
}

fn overlap(what: &str, depth: f64) -> String {
    format!("overlaps {what} by {:.4} mm", depth * 1e3)
}

/// Why `ball` cannot be where it is on the scene's table.
fn misplacement(scene: &Scene, ball: &Ball, is_flat: bool) -> Option<String> {
    let (table, spot) = (&scene.table, ball.position.truncate());
    let height = if is_flat { 0.0 } else { ball.position.z - ball.radius };
    if height < -ALLOWANCE {
        return Some(format!(
            "is in the cloth: z is the height of its centre, at least its radius of {} m",
            ball.radius
        ));
    }
    if let Some(bed) = table.bed.filter(|_| !is_over_cloth(table, spot, ball.radius)) {
        return Some(format!("is off the table, which runs from [0, 0] to {} in metres", bed.size));
    }
    for (index, wall) in table.walls.iter().enumerate() {
        let above = wall.height.filter(|_| height > 0.0).map_or(0.0, |nose| (ball.position.z - nose).max(0.0));
        let depth = ball.radius - glam::dvec2(wall.distance(spot).max(0.0), above).length();
        if depth > ALLOWANCE {
            return Some(overlap(
                &wall.name.map_or_else(|| format!("wall {index}"), |name| format!("the {name}")),
                depth,
            ));
        }
    }
    for (index, post) in table.posts.iter().enumerate() {
        let depth = ball.radius + post.radius - post.center.distance(spot);
        if depth > ALLOWANCE {
            return Some(overlap(&format!("post {index}"), depth));
        }
    }
    let pocket = pocket_under(table, spot).filter(|_| height <= 0.0);
    pocket.map(|index| format!("is inside pocket {index}"))
}
