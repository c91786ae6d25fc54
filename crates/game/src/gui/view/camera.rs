//! The one camera: where it should be, and how it eases there.

use std::f32::consts::{PI, TAU};

use bevy::{math::DVec2, prelude::*, window::PrimaryWindow};

use super::{Lens, ShownTable, frame_seconds};
use crate::gui::redraw::Redraw;

/// The spring's stiffness, per second. An ease is all but over in 0.6 s.
const EASE_RATE: f32 = 10.0;
/// Degrees. A larger change of angle in one frame is a jump to another aim, and is eased.
const LARGEST_TURN: f32 = 25.0;

/// Where the game wants the camera.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewpoint {
    pub vantage: Vantage,
    /// Cut, instead of easing.
    pub reduced_motion: bool,
}

/// The part of the window that no panel covers, in logical pixels. Empty means all of it.
#[derive(Resource, Default, PartialEq)]
pub struct Uncovered(pub Rect);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Vantage {
    /// The whole table, with +x to the right.
    #[default]
    Overhead,
    /// The same from nearer, with so many pixels to a metre.
    Above { target: Vec2, scale: f32 },
    /// The whole table from its foot, as television shows it.
    End,
    /// Looking along `angle` and down by `pitch` (degrees) at `target`, `distance` metres away.
    Orbit { target: DVec2, angle: f64, pitch: f64, distance: f64 },
}

/// A camera, as numbers that can be blended: the target (3), angle and pitch in radians, the
/// logarithms of the distance and of the pixels per metre there, and the target's place in the
/// window (2).
#[derive(Clone, Copy, Default)]
struct Framing([f32; 9]);

const ANGLE: usize = 3;
const PITCH: usize = 4;

impl Framing {
    fn new(vantage: Vantage, uncovered: Rect, shown: &ShownTable, window: Vec2) -> Self {
        let whole = Rect::from_corners(Vec2::ZERO, window);
        let free = Some(uncovered.intersect(whole)).filter(|free| !free.is_empty()).unwrap_or(whole);
        let (mut centre, outline) = (free.center(), shown.outline());
        let above =
            |target: Vec2, scale| (target.extend(shown.top()), 90.0, 90.0, 6.0 * outline.size().max_element(), scale);
        let (target, angle, pitch, distance, scale) = match vantage {
            Vantage::Overhead => above(outline.center(), shown.scale_in(free.size())),
            Vantage::Above { target, scale } => above(target, scale),
            Vantage::End => {
                let (target, pitch, distance) = (outline.center().extend(0.0), 24.0_f32, 1.2 * outline.width());
                // Seen through a lens with a focal length of 1, and its middle at the origin.
                let unit =
                    Self([target.x, target.y, 0.0, PI, pitch.to_radians(), distance.ln(), -distance.ln(), 0.0, 0.0])
                        .lens(window);
                let corners = [
                    (outline.min, shown.top()),
                    (outline.max, shown.top()),
                    (vec2(outline.max.x, outline.min.y), -0.06),
                ];
                let seen = corners.iter().filter_map(|(corner, up)| unit.to_screen(corner.extend(*up).as_dvec3()));
                let bounds = seen.fold(Rect::EMPTY, |bounds, point| bounds.union_point(point));
                let focal_length = 0.99 * (free.size() / bounds.size()).min_element();
                centre.y -= bounds.center().y * focal_length;
                (target, 180.0, pitch, distance, focal_length / distance)
            }
            Vantage::Orbit { target, angle, pitch, distance } => {
                let (pitch, distance) = ((pitch as f32).clamp(2.0, 90.0), (distance as f32).max(0.1));
                // Close to, the view narrows as a player's attention does, which leaves out the walls.
                let closeness = (2.0 - distance).clamp(0.0, 1.0);
                let focal_length = (1.35 + 0.6 * closeness) * free.height().min(free.width() / 1.3);
                centre.y += 0.04 * free.height() * closeness * pitch.to_radians().cos();
                let target = target.extend(shown.table.ball_radius).as_vec3();
                (target, angle.rem_euclid(360.0) as f32, pitch, distance, focal_length / distance)
            }
        };
        let ([x, y, z], [right, down]) = (target.to_array(), (centre / window).to_array());
        Self([x, y, z, angle.to_radians(), pitch.to_radians(), distance.ln(), scale.ln(), right, down])
    }

    fn lens(self, window: Vec2) -> Lens {
        let [x, y, z, angle, pitch, distance, scale, right, down] = self.0;
        let quarter = std::f32::consts::FRAC_PI_2;
        let rotation = Quat::from_rotation_z(angle - quarter) * Quat::from_rotation_x(quarter - pitch);
        let eye = vec3(x, y, z) + rotation * Vec3::Z * distance.exp();
        Lens { eye, rotation, focal_length: (distance + scale).exp(), centre: vec2(right, down) * window, window }
    }
}

/// A critically damped spring that pulls the camera to its goal.
#[derive(Default)]
pub struct Spring {
    goal: Framing,
    /// How far each number is from its goal, and how fast that is changing.
    lag: [(f32, f32); 9],
}

impl Spring {
    /// Moves the goal. The camera stays where it is, but for a small turn, which it follows.
    fn pull_to(&mut self, goal: Framing) {
        let shortest = |angle: f32| (angle + PI).rem_euclid(TAU) - PI;
        let tipped = (goal.0[PITCH] - self.goal.0[PITCH]).abs() > LARGEST_TURN.to_radians();
        for (n, (lag, _)) in self.lag.iter_mut().enumerate() {
            let change = goal.0[n] - self.goal.0[n];
            if n != ANGLE {
                *lag -= change;
            } else if shortest(change).abs() > LARGEST_TURN.to_radians() || tipped {
                *lag = shortest(*lag - change);
            }
        }
        self.goal = goal;
    }

    /// Advances by `seconds`, and says whether it is still moving.
    fn advance(&mut self, seconds: f32) -> bool {
        let decay = (-EASE_RATE * seconds).exp();
        for (lag, speed) in &mut self.lag {
            let push = (*speed + EASE_RATE * *lag) * seconds;
            (*lag, *speed) = ((*lag + push) * decay, (*speed - EASE_RATE * push) * decay);
        }
        let moving = self.lag.iter().any(|(lag, speed)| lag.abs() + speed.abs() / EASE_RATE > 3e-4);
        if !moving {
            self.lag = default();
        }
        moving
    }

    fn framing(&self) -> Framing {
        Framing(std::array::from_fn(|n| self.goal.0[n] + self.lag[n].0))
    }
}

pub fn ease(
    (viewpoint, uncovered, shown): (Res<Viewpoint>, Res<Uncovered>, Res<ShownTable>),
    window: Single<&Window, With<PrimaryWindow>>,
    time: Res<Time<Real>>,
    mut lens: ResMut<Lens>,
    mut redraw: MessageWriter<Redraw>,
    mut spring: Local<Option<Spring>>,
) {
    let window = window.size().max(Vec2::ONE);
    let goal = Framing::new(viewpoint.vantage, uncovered.0, &shown, window);
    if !goal.0.iter().all(|number| number.is_finite()) {
        return;
    }
    if viewpoint.reduced_motion || window != lens.window {
        *spring = None;
    }
    let spring = spring.get_or_insert(Spring { goal, ..default() });
    spring.pull_to(goal);
    redraw.write_batch(spring.advance(frame_seconds(&time)).then_some(Redraw));
    lens.set_if_neq(spring.framing().lens(window));
}

#[cfg(test)]
mod tests {
    use ghostball_physics::Table;

    use super::*;

    const WINDOW: Vec2 = vec2(1280.0, 720.0);

    fn orbit(angle: f64) -> Framing {
        let vantage = Vantage::Orbit { target: DVec2::ONE, angle, pitch: 20.0, distance: 1.0 };
        Framing::new(vantage, Rect::EMPTY, &ShownTable::default(), WINDOW)
    }

    #[test]
    fn overhead_fits_the_table_in_the_free_part_of_any_window() {
        let shown = ShownTable { table: Table::snooker(), ..default() };
        for window in [vec2(800.0, 600.0), WINDOW, vec2(3840.0, 2160.0), vec2(900.0, 1600.0)] {
            let free = Rect::new(20.0, 90.0, window.x - 300.0, window.y - 40.0);
            let lens = Framing::new(Vantage::Overhead, free, &shown, window).lens(window);
            // Where the balls would be too small, only the cushions and the pockets have to fit.
            let is_roomy = window.x > 2000.0;
            let shown_part = if is_roomy { shown.outline() } else { shown.cloth_area().inflate(0.075) };
            let [low, high] = [shown_part.min, shown_part.max]
                .map(|corner| lens.to_screen(corner.extend(shown.top()).as_dvec3()).unwrap());
            assert!(low.x < high.x && low.y > high.y && free.contains(low) && free.contains(high));
            assert!(low.midpoint(high).abs_diff_eq(free.center(), 0.1));
            assert!(((high - low).abs() / free.size()).max_element() > 0.95);
        }
    }

    #[test]
    fn aiming_is_followed_at_once_and_a_jump_is_eased_the_short_way() {
        let mut spring = Spring { goal: orbit(359.0), ..default() };
        spring.pull_to(orbit(2.0));
        assert!(!spring.advance(0.016));

        spring.pull_to(orbit(300.0));
        assert!(spring.advance(0.016));
        assert!((0.0..62f32.to_radians()).contains(&spring.lag[ANGLE].0));
        assert!((0..90).any(|_| !spring.advance(0.016)));
        assert_eq!(spring.framing().0, orbit(300.0).0);
    }
}
