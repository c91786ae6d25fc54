//! Refusing balls that no shot can start from.

use super::Simulation;
use crate::{Ball, Error, tolerance::FROZEN};

impl Simulation {
    /// As [`start`](Self::start), if the balls pass [`check`](Self::check). Otherwise nothing changes.
    pub fn try_start(&mut self, balls: &[Ball]) -> Result<(), Error> {
        self.check(balls).map(|()| self.start(balls))
    }

    /// Whether each ball is finite, has a size and a mass, and is clear of the others and of the
    /// walls and posts. It tries every pair, so a search should not call it for each shot.
    pub fn check(&self, balls: &[Ball]) -> Result<(), Error> {
        // The ideal model ignores heights, and any height up to the radius means "on the cloth".
        let height = |ball: &Ball| if self.constants.is_ideal() { 0.0 } else { ball.position.z.max(ball.radius) };
        let centre = |ball: &Ball| ball.position.with_z(height(ball));
        for (index, ball) in balls.iter().enumerate() {
            let Ball { position, velocity, spin, radius, mass } = *ball;
            let overlaps = |other: &Ball| centre(ball).distance(centre(other)) < radius + other.radius - FROZEN;
            let placed = Ball { position: centre(ball), ..*ball };
            let mut solids = self.obstacles.list.iter().filter(|obstacle| !obstacle.is_pocket());
            if ![position, velocity, spin].iter().all(|part| part.is_finite()) || !(radius + mass).is_finite() {
                return Err(Error::NotFinite(index));
            } else if radius <= 0.0 {
                return Err(Error::NoSize(index));
            } else if mass <= 0.0 {
                return Err(Error::NoMass(index));
            } else if let Some(other) = balls[..index].iter().position(overlaps) {
                return Err(Error::Overlap(other, index));
            } else if solids.any(|obstacle| obstacle.gap_to(&placed).0 < -FROZEN) {
                return Err(Error::InObstacle(index));
            }
        }
        Ok(())
    }
}
