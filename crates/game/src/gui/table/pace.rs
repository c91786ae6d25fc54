//! How fast play goes by.

use bevy::prelude::*;

use super::Tabletop;
use crate::{
    gui::{
        intent::{Asking, Intent, Pacing, Playing},
        states::{Mode, Screen},
    },
    play::Seat,
};

#[derive(Resource, Default)]
pub struct Pace {
    /// The speed is 2 to this power.
    pub doublings: i32,
    pub paused: bool,
    /// Whether to pause again when the shot has ended.
    pub stepping: bool,
    /// Whether a menu is open over a real game, which then waits.
    held: bool,
}

impl Pace {
    /// From a quarter to sixteen times.
    pub const DOUBLINGS: std::ops::RangeInclusive<i32> = -2..=4;

    pub fn speed(&self) -> f64 {
        libm::exp2(self.doublings.into())
    }

    /// Simulated seconds to each real one, just now.
    pub fn rate(&self) -> f64 {
        if self.paused || self.held { 0.0 } else { self.speed() }
    }
}

pub fn adjust(
    mut intents: MessageReader<Intent>,
    mut pace: ResMut<Pace>,
    (mode, screen, table): (Res<State<Mode>>, Res<State<Screen>>, Res<Tabletop>),
) {
    for intent in intents.read() {
        match *intent {
            Intent::Pacing(Pacing::Hurry(more)) => {
                pace.doublings = (pace.doublings + more).clamp(*Pace::DOUBLINGS.start(), *Pace::DOUBLINGS.end())
            }
            Intent::Pacing(Pacing::SlowMotion) => pace.doublings = -1,
            Intent::Pacing(Pacing::TogglePause) => (pace.paused, pace.stepping) = (!pace.paused, false),
            Intent::Pacing(Pacing::StepShot) => (pace.paused, pace.stepping) = (false, true),
            Intent::Playing(Playing::Shoot | Playing::Again) => pace.paused = false,
            Intent::Playing(Playing::ReplayTurn(_)) => pace.paused &= table.replay.is_some(),
            Intent::Pacing(Pacing::Seek(_)) | Intent::Asking(Asking::ShowTurn(_)) => pace.paused = true,
            Intent::Playing(Playing::Reseat(_, Seat::Human))
            | Intent::Pacing(Pacing::CloseReplay)
            | Intent::Playing(Playing::PlayFromHere)
            | Intent::Asking(Asking::TryAgain(..) | Asking::StopTrying) => *pace = default(),
            _ => {}
        }
    }
    pace.held = *screen != Screen::Table && *mode != Mode::Backdrop;
}
