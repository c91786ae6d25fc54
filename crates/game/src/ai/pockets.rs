//! How wide each pocket plays from each direction, found by rolling balls at it under the
//! current constants.

use std::sync::Arc;

use ghostball_physics::{Constants, Error, Exit, Simulation};
use ghostball_rules::{BallSet, Equipment};
use glam::{DVec2, dvec2};

use super::widest_window;

/// The directions measured, evenly spaced in the sine of the angle off the pocket's axis.
const DIRECTIONS: usize = 17;
/// Metres: where the test balls start, and the spacing of their aims across the mouth.
const RUN_UP: f64 = 0.45;
const AIM_STEP: f64 = 0.002;
const AIMS_EACH_SIDE: i32 = 35;
/// m/s as a test ball arrives: a firm pot.
const ARRIVAL: f64 = 1.3;
/// Metres from the mouth within which a ball hangs in the jaws, and the radians it may then be off.
pub const HANGING: f64 = 0.055;
pub const HANGING_MARGIN: f64 = 0.45;

/// The way from a ball to a pocket.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lane {
    pub pocket: usize,
    /// The middle of the window that takes the ball.
    pub target: DVec2,
    /// The direction to it.
    pub onward: DVec2,
    /// Radians by which the ball may be off to either side.
    pub margin: f64,
    /// The balls that an estimator knows to be in its way, or nearly.
    pub near: BallSet,
}

struct PocketWindows {
    mouth: DVec2,
    hole: DVec2,
    axis: DVec2,
    /// For each direction, the window's middle as an offset from the mouth, and its half width.
    windows: [DVec2; DIRECTIONS],
}

pub struct Pockets(Vec<PocketWindows>);

/// Measures pockets, and keeps its last answer. Measuring takes longer than a beginner's whole search, so
/// whoever sizes up many positions keeps one gauge.
#[derive(Clone, Default)]
pub struct Gauge(Option<(Equipment, Constants, Arc<Pockets>)>);

impl Gauge {
    pub fn pockets(&mut self, table: &Equipment, constants: &Constants) -> Result<Arc<Pockets>, Error> {
        if let Some((.., pockets)) = self.0.as_ref().filter(|last| last.0 == *table && last.1 == *constants) {
            return Ok(pockets.clone());
        }
        let pockets = Arc::new(Pockets::measure(table, constants)?);
        self.0 = Some((table.clone(), *constants, pockets.clone()));
        Ok(pockets)
    }
}

impl Pockets {
    fn measure(table: &Equipment, constants: &Constants) -> Result<Self, Error> {
        let mut simulation = Simulation::new(table.table(), constants)?;
        let speed = (ARRIVAL * ARRIVAL + 2.0 * constants.rolling_friction * constants.gravity * RUN_UP).sqrt();
        let mut openings: Vec<PocketWindows> = Vec::new();
        for (pocket, hole) in table.table().pockets.iter().enumerate() {
            let (mouth, hole) = (table.mouth(pocket), hole.center);
            let axis = (hole - mouth).normalize();
            // Pocket 0 stands for the corners, and pocket 1 for the sides.
            let windows = match openings.get(usize::from(pocket % 3 == 1)) {
                Some(alike) => alike.windows,
                None => std::array::from_fn(|n| {
                    let sine = n as f64 / (DIRECTIONS - 1) as f64;
                    let start = mouth - dvec2((1.0 - sine * sine).sqrt(), sine).rotate(axis) * RUN_UP;
                    window(&mut simulation, table, pocket, start, speed)
                }),
            };
            openings.push(PocketWindows { mouth, hole, axis, windows });
        }
        Ok(Self(openings))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The lanes from `spot` to the pockets that can take a ball from there, widest first.
    pub fn lanes(&self, spot: DVec2) -> Vec<Lane> {
        let mut lanes: Vec<_> = (0..self.count()).map(|pocket| self.lane(spot, pocket)).collect();
        lanes.retain(|lane| lane.margin > 0.0);
        lanes.sort_by(|a, b| b.margin.total_cmp(&a.margin));
        lanes
    }

    /// The lane from `spot`, other balls aside. Its margin is 0 if the pocket is shut from there.
    pub fn lane(&self, spot: DVec2, pocket: usize) -> Lane {
        let PocketWindows { mouth, hole, axis, windows } = &self.0[pocket];
        let ((toward, distance), near) = ((*mouth - spot).normalize_and_length(), BallSet::NONE);
        if distance < HANGING {
            return Lane {
                pocket,
                target: *hole,
                onward: (*hole - spot).normalize_or(*axis),
                margin: HANGING_MARGIN,
                near,
            };
        }
        let sine = axis.perp_dot(toward);
        let place = sine.abs() * (DIRECTIONS - 1) as f64;
        let below = (place as usize).min(DIRECTIONS - 2);
        let window = windows[below].lerp(windows[below + 1], place - below as f64);
        let target = *mouth + toward.perp() * (window.x * sine.signum());
        Lane { pocket, target, onward: (target - spot).normalize(), margin: window.y / distance, near }
    }
}

/// The widest unbroken range of aims from `start` that pots, as its middle and half its width.
fn window(simulation: &mut Simulation, table: &Equipment, pocket: usize, start: DVec2, speed: f64) -> DVec2 {
    let (mouth, clear) = (table.mouth(pocket), DVec2::splat(table.ball_radius() + 0.001));
    let start = start.clamp(clear, table.size() - clear);
    let across = (mouth - start).normalize().perp();
    let (middle, width) = widest_window(AIMS_EACH_SIDE, |aim| {
        let velocity = (mouth + across * (aim * AIM_STEP) - start).normalize() * speed;
        let mut ball = table.table().ball_at(start);
        (ball.velocity, ball.spin) = (velocity.extend(0.0), (velocity.perp() / ball.radius).extend(0.0));
        simulation.start(&[ball]);
        simulation.run(1.5).is_ok() && simulation.exit(0) == Some(Exit::Pocket(pocket))
    });
    dvec2(middle, width / 2.0) * AIM_STEP
}
