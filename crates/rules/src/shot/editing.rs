//! Building and changing a scene by hand. A change that would make it impossible is refused.

use ghostball_physics::{Ball, Post, Stroke, Table, Wall};
use glam::DVec2;

use crate::{BallId, Equipment, GameKind, HouseRules, MOST_BALLS, Refusal, Scene, Trajectory, tables::pocket_under};

/// Metres within which a click finds a wall.
const WALL_REACH: f64 = 0.02;

impl Scene {
    /// `table` racked for its usual game, without the rules.
    pub fn racked(table: impl Into<Equipment>, rack_gap: f64, seed: u64) -> Self {
        let (house, table) = (HouseRules { rack_gap, ..HouseRules::default() }, table.into());
        Self { game: None, ..Self::of_game(&house.rack(GameKind::usual_on(table.kind), table, seed), None) }
    }

    /// This scene with `stroke`, raised as far as it must be to clear the rails and balls.
    pub fn with_stroke(&self, stroke: Stroke) -> Self {
        let raised = |cue: usize| {
            let others = self.balls.iter().enumerate().filter(|&(index, _)| index != cue).map(|(_, ball)| ball);
            stroke.raised_to_clear(&self.balls[cue], others, &self.table)
        };
        Self { shot: self.cue_ball().map(raised), ..self.clone() }
    }

    /// The balls as `trajectory` leaves them. A lost cue ball comes back near where it was played from.
    pub fn after(&self, trajectory: &Trajectory) -> Self {
        // One that was stopped while it sank in a pocket is down.
        let end_of = |ball| trajectory.end(ball).filter(|end| pocket_under(&self.table, end.truncate()).is_none());
        let mut after = Self { ids: Vec::new(), balls: Vec::new(), shot: None, ..self.clone() };
        for (index, (id, ball)) in self.ids.iter().zip(&self.balls).enumerate() {
            let end = end_of(index).or((Some(index) == self.cue_ball()).then_some(ball.position));
            if let Some(end) = end {
                after.ids.push(id.clone());
                after.balls.push(Ball::new(end.truncate(), ball.radius, ball.mass));
            }
        }
        if let Some(cue) = after.cue_ball().filter(|_| self.cue_ball().is_some_and(|cue| end_of(cue).is_none())) {
            after.balls[cue] = after.room_near(after.balls[cue], Some(cue)).unwrap_or(after.balls[cue]);
        }
        after
    }

    /// `ball` at the nearest spot that has room for it, as a new ball or in place of `replacing`.
    pub fn room_near(&self, ball: Ball, replacing: Option<usize>) -> Option<Ball> {
        let offset = |n: f64| DVec2::new(libm::cos(2.4 * n), libm::sin(2.4 * n)) * ball.radius * n.sqrt();
        let spiral = (0..400).map(f64::from).map(offset);
        let shifted = |offset: DVec2| {
            let mut shifted = ball;
            shifted.position += offset.extend(0.0);
            shifted
        };
        spiral.map(shifted).find(|ball| self.check_ball(ball, replacing).is_ok())
    }

    /// Changes a ball's place, size, mass or motion. It stays on the cloth.
    pub fn change_ball(&mut self, index: usize, change: impl FnOnce(&mut Ball)) -> Result<(), Refusal> {
        let mut ball = self.balls[index];
        change(&mut ball);
        if (ball.position, ball.radius) != (self.balls[index].position, self.balls[index].radius) {
            ball.position.z = ball.radius;
            self.check_ball(&ball, Some(index))?;
        }
        self.balls[index] = ball;
        Ok(())
    }

    /// The ball that a click on `spot` means.
    pub fn ball_near(&self, spot: DVec2) -> Option<usize> {
        let gap = |&index: &usize| self.balls[index].position.truncate().distance(spot) / self.balls[index].radius;
        (0..self.balls.len()).filter(|index| gap(index) < 1.6).min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// Adds the first ball of the table's game that is missing, or a further numbered one.
    pub fn add_ball(&mut self, spot: DVec2) -> Result<(), Refusal> {
        self.check_ball(&self.table.ball_at(spot), None)?;
        let own = GameKind::usual_on(self.kind()).rules().balls().iter().map(BallId::name).map(String::from);
        let mut ids = own.chain((1..=MOST_BALLS).map(|number| number.to_string()));
        if let Some(id) = ids.find(|id| !self.ids.contains(id)).filter(|_| self.balls.len() < MOST_BALLS) {
            self.balls.push(self.usual_ball(&id, spot));
            self.ids.push(id);
        }
        Ok(())
    }

    /// Puts the ball with this `id`, a new one if need be, as near to `spot` as there is room.
    pub fn put_ball(&mut self, id: &str, spot: DVec2) {
        let index = self.ids.iter().position(|known| known == id);
        let Ball { radius, mass, .. } = index.map_or_else(|| self.usual_ball(id, spot), |index| self.balls[index]);
        let within = self.table.bed.map_or(spot, |bed| spot.max(DVec2::splat(radius)).min(bed.size - radius));
        match (self.room_near(Ball::new(within, radius, mass), index), index) {
            (Some(ball), Some(index)) => self.balls[index] = ball,
            (Some(ball), None) if self.balls.len() < MOST_BALLS => {
                self.balls.push(ball);
                self.ids.push(id.into());
            }
            _ => {}
        }
    }

    pub fn keep_balls(&mut self, is_kept: impl Fn(&str) -> bool) {
        let balls = std::mem::take(&mut self.ids).into_iter().zip(std::mem::take(&mut self.balls));
        (self.ids, self.balls) = balls.filter(|(id, _)| is_kept(id)).unzip();
    }

    pub fn add_wall(&mut self, from: DVec2, to: DVec2) -> Result<(), Refusal> {
        self.build([from, to], |table| table.walls.push(Wall::new(from, to)))
    }

    pub fn add_post(&mut self, centre: DVec2, radius: f64) -> Result<(), Refusal> {
        self.build([centre; 2], |table| table.posts.push(Post::new(centre, radius)))
    }

    fn build(&mut self, ends: [DVec2; 2], add: impl FnOnce(&mut Table)) -> Result<(), Refusal> {
        let mut built = self.clone();
        add(&mut built.table);
        if built.table.bed.is_some_and(|bed| !ends.iter().all(|&end| bed.contains(end))) || built.is_overfull() {
            return Err(Refusal::OffCloth);
        }
        if built.balls.iter().any(|ball| built.misplacement(ball, true).is_some()) {
            return Err(Refusal::OnAnotherBall);
        }
        *self = built;
        Ok(())
    }

    /// Removes the ball, post or added wall at `spot`, if there is one.
    pub fn remove_at(&mut self, spot: DVec2) {
        let is_post = |post: &Post| post.center.distance(spot) < post.radius + WALL_REACH;
        let is_wall = |wall: &Wall| wall.name.is_none() && wall.distance(spot) < WALL_REACH;
        if let Some(index) = self.ball_near(spot) {
            self.ids.remove(index);
            self.balls.remove(index);
        } else if let Some(index) = self.table.posts.iter().position(is_post) {
            self.table.posts.remove(index);
        } else if let Some(index) = self.table.walls.iter().position(is_wall) {
            self.table.walls.remove(index);
        }
    }
}
