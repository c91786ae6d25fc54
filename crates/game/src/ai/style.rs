//! How the levels differ: in stroke, and in what they think of.

use super::Level;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// Its stroke error, in multiples of the tournament's.
    pub noise: f64,
    /// How poor its judgement is, from 0 to 1, for the win chance.
    pub naivety: f64,
    /// The engine steps that it may spend on a shot, and on a break, where each trial takes some fifteen
    /// times as many.
    pub steps: f64,
    pub break_steps: f64,
    /// The share of them that it spends looking for a three-cushion point. It keeps `pro` at a professional's average.
    pub carom_sweep: f64,
    /// How many pots it looks at, from the easiest.
    pub pots: usize,
    /// The slowest that it plays a pot, in paces; one pace rolls a ball the table's length.
    pub softest: f64,
    /// The furthest from centre that it puts the tip, in ball radii.
    pub side: f64,
    pub top: f64,
    /// The most cushions that it takes before the first ball.
    pub kick_cushions: u32,
    /// Whether it cares where the balls stop.
    pub plays_position: bool,
    /// Whether it sees banks, kicks, combinations and caroms as pots.
    pub sees_routes: bool,
    /// Whether it weighs safeties while it has a pot, and raises the cue to swerve or jump.
    pub is_cunning: bool,
}

const CHAMPION: Style = Style {
    noise: 1.0,
    naivety: 0.0,
    steps: 600_000.0,
    break_steps: 1_450_000.0,
    carom_sweep: 0.8,
    pots: 64,
    softest: 0.5,
    side: 0.5,
    top: 0.5,
    kick_cushions: u32::MAX,
    plays_position: true,
    sees_routes: true,
    is_cunning: true,
};
const PRO: Style = Style {
    noise: 1.5,
    naivety: 0.1,
    steps: 60_000.0,
    break_steps: 270_000.0,
    carom_sweep: 0.27,
    side: 0.3,
    ..CHAMPION
};
const CLUB: Style = Style {
    noise: 2.2,
    naivety: 0.4,
    steps: 8_000.0,
    break_steps: 0.0,
    carom_sweep: 0.45,
    pots: 4,
    side: 0.0,
    top: 0.3,
    kick_cushions: 2,
    is_cunning: false,
    ..PRO
};
const CASUAL: Style = Style {
    noise: 3.0,
    naivety: 0.8,
    steps: 3_000.0,
    pots: 3,
    softest: 1.2,
    top: 0.15,
    plays_position: false,
    sees_routes: false,
    ..CLUB
};
const BEGINNER: Style =
    Style { noise: 4.2, naivety: 1.0, steps: 600.0, pots: 1, softest: 3.5, top: 0.0, kick_cushions: 1, ..CASUAL };

impl Level {
    pub(super) fn style(self) -> Style {
        match self {
            Self::Beginner => BEGINNER,
            Self::Casual => CASUAL,
            Self::Club => CLUB,
            Self::Pro => PRO,
            Self::Champion => CHAMPION,
            // It has a search of its own, and this only describes the shot that it finds.
            Self::Greedy => Style { noise: 1.0, sees_routes: true, ..CASUAL },
        }
    }
}
