//! The colours of balls and cloth, and what else the window and the diagrams share.

use ghostball_rules::TableKind;
use glam::DVec2;

pub static REGULAR: &[u8] = include_bytes!("../../../assets/fonts/Inter-Regular.otf");
pub static BOLD: &[u8] = include_bytes!("../../../assets/fonts/Inter-SemiBold.otf");

/// The diamonds along a table and across it.
pub const DIAMONDS: DVec2 = DVec2::new(8.0, 4.0);
/// Metres from a cushion's nose back to its diamonds.
pub const DIAMOND_SETBACK: f64 = 0.095;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// White, with red dots that show its spin.
    Cue,
    /// A pool ball. Stripes start at 9.
    Numbered(u8),
    /// One sRGB colour.
    Plain([u8; 3]),
    /// A snooker colour, marked with its value for those who cannot tell it from the others.
    Valued([u8; 3], u8),
    /// One sRGB colour, with dots.
    Dotted([u8; 3]),
}

const WHITE: [u8; 3] = [246, 242, 228];
/// Much lighter than a real green ball, which vanishes in the cloth.
const GREEN: [u8; 3] = [96, 214, 84];
/// Balls 1 to 8. The stripes repeat them.
const POOL: [[u8; 3]; 8] =
    [[250, 190, 16], [18, 66, 186], [214, 26, 26], [98, 40, 152], [250, 108, 14], GREEN, [128, 28, 30], [16, 16, 18]];

impl Look {
    /// The ball's main colour, in sRGB.
    pub fn colour(self) -> [u8; 3] {
        match self {
            Self::Cue | Self::Numbered(0) => WHITE,
            Self::Numbered(number) => POOL[usize::from(number - 1) % POOL.len()],
            Self::Plain(colour) | Self::Valued(colour, _) | Self::Dotted(colour) => colour,
        }
    }

    /// The same, made light enough for a thin line on the cloth or on a panel.
    pub fn path_colour(self) -> [u8; 3] {
        let share = if self.colour().iter().all(|&part| part < 60) { 0.68 } else { 0.4 };
        self.colour().map(|part| part + (f64::from(255 - part) * share).round() as u8)
    }

    /// Whether writing on it should be dark.
    pub fn is_light(self) -> bool {
        let [_, green, _] = self.colour();
        green > 128
    }

    /// How the ball with this id is painted.
    pub fn of(id: &str) -> Self {
        let id = id.to_ascii_lowercase();
        match (id.as_str(), id.parse()) {
            ("cue", _) => Self::Cue,
            (_, Ok(number @ 1..=99)) => Self::Numbered(number),
            ("other", _) => Self::Dotted([240, 196, 30]),
            ("red", _) => Self::Dotted([196, 24, 28]),
            ("yellow", _) => Self::Valued([240, 200, 30], 2),
            ("green", _) => Self::Valued(GREEN, 3),
            ("brown", _) => Self::Valued([122, 66, 28], 4),
            ("blue", _) => Self::Valued([24, 70, 200], 5),
            ("pink", _) => Self::Valued([250, 140, 165], 6),
            ("black", _) => Self::Valued([14, 14, 16], 7),
            _ if id.starts_with("red") => Self::Plain([196, 24, 28]),
            _ if id.starts_with("yellow") => Self::Plain([240, 200, 30]),
            _ => Self::Dotted([170, 176, 186]),
        }
    }
}

#[derive(Default, Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Cloth {
    /// Blue for carom, and otherwise green.
    #[default]
    Usual,
    Green,
    Blue,
    Grey,
    Plum,
}

impl Cloth {
    /// In sRGB.
    pub fn colour(self, table: TableKind) -> [u8; 3] {
        match (self, table) {
            (Self::Blue, _) | (Self::Usual, TableKind::Carom) => [28, 124, 177],
            (Self::Usual | Self::Green, TableKind::Snooker) => [34, 126, 50],
            (Self::Usual | Self::Green, _) => [31, 133, 73],
            (Self::Grey, _) => [104, 116, 126],
            (Self::Plum, _) => [104, 56, 92],
        }
    }
}

/// The room that the table stands in.
#[derive(Default, Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Venue {
    #[default]
    Usual,
    Bar,
    Club,
    Arena,
}

#[cfg(feature = "gui")]
impl Venue {
    /// The one that is meant for `table`.
    pub fn of(self, table: TableKind) -> Self {
        match (self, table) {
            (Self::Usual, TableKind::Pool7 | TableKind::Pool8 | TableKind::English) => Self::Bar,
            (Self::Usual, TableKind::Snooker | TableKind::Heyball) => Self::Arena,
            (Self::Usual, TableKind::Pool9 | TableKind::Carom) => Self::Club,
            (chosen, _) => chosen,
        }
    }
}
