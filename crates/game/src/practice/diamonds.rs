//! Diamond systems: what a sum says of an aim, beside what the table does with it. Aims go through the diamonds.

use ghostball_physics::{EventKind, Stroke};
use ghostball_rules::{Scene, Trajectory};
use glam::{DVec2, dvec2};
use serde::Deserialize;

use crate::{
    coach::{Rail, sighted},
    look::{DIAMOND_SETBACK, DIAMONDS},
};

/// Each is taught one way round. The ball comes from the right rail's side, and returns to that rail.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum System {
    Mirror,
    PlusTwo,
    CornerFive,
}

/// Which of a system's three sets of numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    Origin,
    Aim,
    Arrival,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub origin: f64,
    pub aim: f64,
    /// By the sum.
    pub arrival: f64,
    pub line: Vec<DVec2>,
    /// Where it does arrive, if it takes the system's cushions.
    pub actual: Option<f64>,
    /// The aim from the same spot, with the same stroke, that arrives where the sum says.
    pub corrected: Option<f64>,
}

impl System {
    fn rails(self) -> &'static [Rail] {
        match self {
            Self::Mirror => &[Rail::Left, Rail::Right],
            Self::PlusTwo => &[Rail::Foot, Rail::Left, Rail::Right],
            Self::CornerFive => &[Rail::Left, Rail::Foot, Rail::Right],
        }
    }

    /// The number of a diamond, if the scale runs along that rail.
    fn number(self, scale: Scale, rail: Rail, diamond: f64) -> Option<f64> {
        match (self, scale, rail) {
            (_, Scale::Aim, _) if rail != self.rails()[0] => None,
            (Self::PlusTwo, Scale::Aim, _) => Some(9.0 - 2.0 * diamond),
            (Self::CornerFive, Scale::Origin, Rail::Head) => Some(5.0 + diamond.max(0.0)),
            (Self::CornerFive, Scale::Origin, Rail::Right) => Some(5.0 - diamond.max(0.0) / 2.0),
            (Self::Mirror, Scale::Aim, _) | (Self::Mirror, _, Rail::Right) => Some(diamond),
            (_, Scale::Aim, _) | (_, _, Rail::Right) => Some(DIAMONDS.x - diamond),
            _ => None,
        }
    }

    /// Each number that is written on the rails, and its diamond's spot.
    pub fn numbers(self, size: DVec2) -> Vec<(Scale, DVec2, f64)> {
        let scales = [Scale::Origin, Scale::Aim, Scale::Arrival];
        let scales = &scales[usize::from(self != Self::CornerFive)..];
        let rails = [(Rail::Head, 1..=3), (Rail::Foot, 1..=4), (Rail::Left, 1..=7), (Rail::Right, 0..=7)];
        let diamonds =
            rails.into_iter().flat_map(|(rail, diamonds)| diamonds.map(move |diamond| (rail, f64::from(diamond))));
        let written = |(rail, diamond)| {
            scales.iter().filter_map(move |&scale| {
                Some((scale, spot_of(size, rail, diamond), self.number(scale, rail, diamond)?))
            })
        };
        diamonds
            .flat_map(written)
            .filter(|&(scale, _, number)| scale != Scale::Arrival || number < DIAMONDS.x)
            .collect()
    }

    /// Nothing unless the scene's stroke goes the system's way.
    pub fn read(self, scene: &Scene) -> Option<Reading> {
        let (size, cue, stroke) = (scene.table.bed?.size, scene.cue_spot()?, scene.shot?);
        let number = |scale, direction| {
            let (rail, diamond, _) = sighted(size, cue, direction);
            self.number(scale, rail, diamond)
        };
        let (origin, aim) = (number(Scale::Origin, -stroke.direction())?, number(Scale::Aim, stroke.direction())?);
        let arrival = match self {
            Self::Mirror => 2.0 * aim - origin,
            Self::PlusTwo => origin + aim,
            Self::CornerFive => origin - aim,
        };
        // Counting from the foot twice is counting from the head.
        let last = spot_of(size, Rail::Right, self.number(Scale::Arrival, Rail::Right, arrival)?);
        let first = sighted(size, cue, stroke.direction()).2;
        let between = self.rails()[1..].split_last().and_then(|(_, between)| between.first());
        let line = [cue, first]
            .into_iter()
            .chain(between.map(|&rail| bounce(size, first, rail, last)))
            .chain([last])
            .collect();

        let miss = |angle: f64| Some(self.arrival(scene, aimed(stroke, angle))? - arrival);
        let corrected =
            root(miss, stroke.angle).and_then(|angle| number(Scale::Aim, Stroke::new(angle, 1.0).direction()));
        let actual = self.arrival(scene, stroke);
        (-0.5..=DIAMONDS.x + 0.5).contains(&arrival).then_some(Reading {
            origin,
            aim,
            arrival,
            line,
            actual,
            corrected,
        })
    }

    /// The number that the cue ball, alone on the table, is heading for after all but the last cushion.
    fn arrival(self, scene: &Scene, stroke: Stroke) -> Option<f64> {
        let (size, cue) = (scene.table.bed?.size, scene.cue_ball()?);
        let alone = Scene { ids: vec![scene.ids[cue].clone()], balls: vec![scene.balls[cue]], ..scene.clone() };
        let trajectory = Trajectory::glimpse(&alone.with_stroke(stroke)).ok()?;
        let ends =
            trajectory.events.iter().filter(|event| matches!(event.kind, EventKind::Wall(_) | EventKind::Pocket(_)));
        let (mut last, mut ends) = (None, ends);
        for &rail in self.rails() {
            let event = ends.next()?;
            let spot = event.position.truncate();
            let gap = match rail {
                Rail::Head => spot.x,
                Rail::Foot => size.x - spot.x,
                Rail::Left => size.y - spot.y,
                Rail::Right => spot.y,
            };
            last = Some((gap < 2.5 * alone.balls[0].radius).then_some(event)?);
        }
        let (spot, time) = last.map(|event| (event.position, event.time - 1e-6))?;
        let heading = trajectory.paths[0].at(time).velocity_at(time);
        let x = spot.x - heading.x * (spot.y + DIAMOND_SETBACK) / heading.y;
        self.number(Scale::Arrival, Rail::Right, x / size.x * DIAMONDS.x).filter(|_| heading.y < 0.0)
    }
}

fn aimed(mut stroke: Stroke, angle: f64) -> Stroke {
    stroke.angle = angle;
    stroke
}

fn spot_of(size: DVec2, rail: Rail, diamond: f64) -> DVec2 {
    let DVec2 { x, y } = size / DIAMONDS * diamond;
    match rail {
        Rail::Head => dvec2(-DIAMOND_SETBACK, y),
        Rail::Foot => dvec2(size.x + DIAMOND_SETBACK, y),
        Rail::Left => dvec2(x, size.y + DIAMOND_SETBACK),
        Rail::Right => dvec2(x, -DIAMOND_SETBACK),
    }
}

/// Where light from `from` to `to` would meet the foot's or the left rail's diamonds.
fn bounce(size: DVec2, from: DVec2, rail: Rail, to: DVec2) -> DVec2 {
    let across = if rail == Rail::Foot { DVec2::X } else { DVec2::Y };
    let [near, far] = [from, to].map(|spot| (size + DIAMOND_SETBACK - spot).dot(across));
    from.lerp(to + across * 2.0 * far, near / (near + far))
}

/// The nearest angle at which `miss` is zero, within 12°.
fn root(miss: impl Fn(f64) -> Option<f64>, start: f64) -> Option<f64> {
    let steps = (0..24).flat_map(|step| [f64::from(step), f64::from(-step - 1)]).map(|step| start + step / 2.0);
    steps.into_iter().find_map(|angle| {
        let (low, high) = (miss(angle)?, miss(angle + 0.5)?);
        (low * high <= 0.0 && low != high).then(|| angle + 0.5 * low / (low - high))
    })
}

#[cfg(test)]
mod tests {
    use ghostball_rules::Tuning;

    use super::*;
    use crate::{
        ai::angle_of,
        formats::tuning::preset,
        practice::drills::{Drill, Exhibit},
    };

    fn lesson(name: &str) -> (System, Scene) {
        let drill = Drill::load(name).unwrap();
        let Some(Exhibit::Diamonds(system)) = drill.exhibit() else { panic!("{name}") };
        (system, drill.scene)
    }

    #[test]
    fn each_lesson_has_its_sum_and_the_ball_arrives_within_a_diamond_of_it() {
        for (name, sum) in
            [("mirror", [1.0, 2.0, 3.0]), ("plus-two", [3.0, 3.0, 6.0]), ("corner-five", [5.0, 3.0, 2.0])]
        {
            let (system, scene) = lesson(name);
            let Reading { origin, aim, arrival, actual, .. } = system.read(&scene).unwrap();
            assert_eq!([origin, aim, arrival].map(|number| (10.0 * number).round() / 10.0), sum, "{name}");
            assert!((actual.unwrap() - arrival).abs() < 1.0, "{name}: {actual:?}");
            assert_eq!(system.read(&scene.with_stroke(Stroke::new(260.0, 2.0))), None);
        }
    }

    #[test]
    fn the_corrected_aim_arrives_where_the_sum_says_on_each_table() {
        for name in ["mirror", "plus-two", "corner-five"] {
            let corrected = [Tuning::default(), preset("diamond").unwrap()].map(|tuning| {
                let (system, scene) = lesson(name);
                let (scene, rail) = (Scene { tuning, ..scene }, system.rails()[0]);
                let reading = system.read(&scene).unwrap();
                let [zero, one] = [0.0, 1.0].map(|diamond| system.number(Scale::Aim, rail, diamond).unwrap());
                let spot =
                    spot_of(scene.table.bed.unwrap().size, rail, (reading.corrected.unwrap() - zero) / (one - zero));
                let stroke = aimed(scene.shot.unwrap(), angle_of(spot - scene.cue_spot().unwrap()));
                assert!((system.arrival(&scene, stroke).unwrap() - reading.arrival).abs() < 0.03, "{name}");
                reading.corrected
            });
            assert_ne!(corrected[0], corrected[1]);
        }
    }
}
