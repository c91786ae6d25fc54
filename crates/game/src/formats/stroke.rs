//! A stroke in a file, for `#[serde(with)]`.

use ghostball_physics::Stroke;
use ghostball_rules::BallId;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::number::{self, MOST_ANGLE, MOST_SPEED};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a stroke, with an angle and a speed")]
struct StrokeFile {
    #[serde(deserialize_with = "number::angle")]
    angle: f64,
    #[serde(deserialize_with = "number::speed")]
    speed: f64,
    #[serde(default, deserialize_with = "number::tip_offset")]
    side: f64,
    #[serde(default, deserialize_with = "number::tip_offset")]
    top: f64,
    #[serde(default, deserialize_with = "number::elevation")]
    elevation: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    ball: Option<BallId>,
}

/// A stroke that stands alone, or in an `Option`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StrokeEntry(#[serde(with = "self")] pub Stroke);

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "StrokeFile", try_from = "StrokeFile")]
pub struct StrokeOnBall {
    pub stroke: Stroke,
    /// The ball that it strikes, unless that is `cue`.
    pub ball: Option<BallId>,
}

impl StrokeOnBall {
    pub fn new(stroke: Stroke, struck: BallId) -> Self {
        Self { stroke, ball: Some(struck).filter(|&ball| ball != BallId::CUE) }
    }
}

impl From<StrokeOnBall> for StrokeFile {
    fn from(StrokeOnBall { stroke: Stroke { angle, speed, side, top, elevation, .. }, ball }: StrokeOnBall) -> Self {
        Self { angle, speed, side, top, elevation, ball }
    }
}

impl TryFrom<StrokeFile> for StrokeOnBall {
    type Error = String;

    fn try_from(StrokeFile { angle, speed, side, top, elevation, ball }: StrokeFile) -> Result<Self, String> {
        Ok(Self { stroke: from_numbers([angle, speed, side, top, elevation])?, ball })
    }
}

pub fn serialize<S: Serializer>(stroke: &Stroke, output: S) -> Result<S::Ok, S::Error> {
    StrokeOnBall::new(*stroke, BallId::CUE).serialize(output)
}

pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Stroke, D::Error> {
    Ok(StrokeOnBall::deserialize(input)?.stroke)
}

/// Holds a stroke that was read in another way to the same limits.
pub fn from_numbers([angle, speed, side, top, elevation]: [f64; 5]) -> Result<Stroke, String> {
    number::check(angle, -MOST_ANGLE..=MOST_ANGLE, "degrees")?;
    number::check(speed, 0.0..=MOST_SPEED, "m/s")?;
    number::check(side, -1.0..=1.0, "ball radii").and(number::check(top, -1.0..=1.0, "ball radii"))?;
    number::check(elevation, 0.0..=90.0, "degrees")?;
    if side * side + top * top >= 1.0 {
        return Err("side and top together put the tip a whole radius off centre, where it misses the ball".into());
    }
    Ok(Stroke::new(angle, speed).with_tip(side, top).with_elevation(elevation))
}

pub fn check(Stroke { angle, speed, side, top, elevation, .. }: Stroke) -> Result<(), String> {
    from_numbers([angle, speed, side, top, elevation]).map(drop)
}
