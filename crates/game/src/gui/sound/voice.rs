//! The tones and noise that make up each sound. They are designed, not measured.

/// What was struck, or what is being marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    /// The cue on a ball.
    Tip,
    Ball,
    Cushion,
    Pocket,
    /// A ball landing on the bed.
    Slate,
    /// A pot or a point that counts.
    Chime,
    Foul,
    Victory,
    Defeat,
}

/// A tone's pitch in Hz, its level, the milliseconds that it takes to fall to 1/e, and the
/// milliseconds before it starts.
type Partial = (f32, f32, f32, f32);

/// A burst of filtered noise, in the units of a [`Partial`].
pub struct Noise {
    pub cutoff: f32,
    pub level: f32,
    pub decay: f32,
}

pub struct Timbre {
    pub partials: &'static [Partial],
    pub noise: Noise,
    /// Hz. At 1 m/s, tones above this are muffled.
    pub brightness: f32,
    /// The share by which each tone's pitch varies, since no two knocks are alike.
    pub spread: f32,
}

/// Notes that stay in tune.
fn tune(partials: &'static [Partial]) -> Timbre {
    Timbre { partials, noise: Noise { cutoff: 1000.0, level: 0.0, decay: 1.0 }, brightness: 8000.0, spread: 0.0 }
}

impl Voice {
    pub(super) fn timbre(self) -> Timbre {
        match self {
            Self::Chime => tune(&[(784.0, 0.12, 70.0, 160.0), (1174.7, 0.12, 110.0, 240.0)]),
            Self::Foul => tune(&[
                (233.1, 0.3, 80.0, 60.0),
                (466.2, 0.12, 60.0, 60.0),
                (174.6, 0.3, 130.0, 240.0),
                (349.2, 0.14, 100.0, 240.0),
            ]),
            Self::Victory => tune(&[
                (523.3, 0.2, 130.0, 300.0),
                (659.3, 0.2, 130.0, 430.0),
                (784.0, 0.2, 160.0, 560.0),
                (1046.5, 0.22, 300.0, 720.0),
                (523.3, 0.14, 300.0, 720.0),
            ]),
            Self::Defeat => {
                tune(&[(392.0, 0.18, 160.0, 300.0), (311.1, 0.18, 160.0, 520.0), (261.6, 0.2, 300.0, 740.0)])
            }
            Self::Ball => Timbre {
                partials: &[
                    (1250.0, 0.2, 4.0, 0.0),
                    (2450.0, 0.5, 4.5, 0.0),
                    (3500.0, 0.5, 3.4, 0.0),
                    (4900.0, 0.4, 2.2, 0.0),
                    (7300.0, 0.3, 1.2, 0.0),
                ],
                noise: Noise { cutoff: 6000.0, level: 0.5, decay: 1.5 },
                brightness: 3600.0,
                spread: 0.05,
            },
            Self::Tip => Timbre {
                partials: &[
                    (190.0, 0.16, 22.0, 0.0),
                    (520.0, 0.3, 11.0, 0.0),
                    (930.0, 0.32, 7.0, 0.0),
                    (1750.0, 0.25, 4.0, 0.0),
                    (3100.0, 0.2, 2.0, 0.0),
                ],
                noise: Noise { cutoff: 3000.0, level: 0.5, decay: 3.0 },
                brightness: 1400.0,
                spread: 0.05,
            },
            Self::Cushion => Timbre {
                partials: &[
                    (105.0, 0.24, 34.0, 0.0),
                    (178.0, 0.24, 22.0, 0.0),
                    (310.0, 0.18, 13.0, 0.0),
                    (620.0, 0.14, 7.0, 0.0),
                ],
                noise: Noise { cutoff: 900.0, level: 0.5, decay: 9.0 },
                brightness: 420.0,
                spread: 0.05,
            },
            // The slap on the leather, then the ball's landing below and one bounce.
            Self::Pocket => Timbre {
                partials: &[
                    (240.0, 0.26, 16.0, 0.0),
                    (560.0, 0.22, 9.0, 0.0),
                    (1150.0, 0.16, 5.0, 0.0),
                    (135.0, 0.3, 40.0, 130.0),
                    (390.0, 0.2, 18.0, 130.0),
                    (880.0, 0.12, 8.0, 130.0),
                    (370.0, 0.1, 14.0, 235.0),
                    (150.0, 0.1, 30.0, 235.0),
                ],
                noise: Noise { cutoff: 1300.0, level: 0.4, decay: 14.0 },
                brightness: 800.0,
                spread: 0.05,
            },
            Self::Slate => Timbre {
                partials: &[
                    (150.0, 0.25, 20.0, 0.0),
                    (430.0, 0.3, 10.0, 0.0),
                    (980.0, 0.28, 5.0, 0.0),
                    (2000.0, 0.2, 2.5, 0.0),
                ],
                noise: Noise { cutoff: 2000.0, level: 0.4, decay: 3.0 },
                brightness: 1100.0,
                spread: 0.05,
            },
        }
    }
}
