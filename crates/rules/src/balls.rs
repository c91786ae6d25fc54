//! The balls of all the games, sets of them, and where they lie. What a search calls in its inner loops is marked
//! `inline`, since an incremental build inlines nothing else from another crate.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::names::{Id, look_up};

#[rustfmt::skip]
const NAMES: [&str; BallId::COUNT] = [
    "cue", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15",
    "red1", "red2", "red3", "red4", "red5", "red6", "red7", "red8", "red9", "red10", "red11", "red12", "red13",
    "red14", "red15", "yellow", "green", "brown", "blue", "pink", "black",
    "other", "red",
    "yellow1", "yellow2", "yellow3", "yellow4", "yellow5", "yellow6", "yellow7",
];

/// One ball. A pool ball's index is its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "Id")]
pub struct BallId(u8);

impl BallId {
    pub const COUNT: usize = 46;
    pub const CUE: Self = Self(0);
    pub const EIGHT: Self = Self(8);
    pub const NINE: Self = Self(9);
    pub const TEN: Self = Self(10);
    pub const YELLOW: Self = Self(31);
    pub const PINK: Self = Self(35);
    pub const BLACK: Self = Self(36);
    /// Three-cushion's second cue ball and its red.
    pub const OTHER: Self = Self(37);
    pub const RED: Self = Self(38);

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn name(self) -> &'static str {
        NAMES[self.index()]
    }

    /// It, and any others that look the same.
    pub fn kind(self) -> BallSet {
        [BallSet::REDS, BallSet::YELLOWS].into_iter().find(|kind| kind.contains(self)).unwrap_or(self.into())
    }

    /// The number on a pool ball.
    pub fn number(self) -> Option<u8> {
        BallSet::NUMBERED.contains(self).then_some(self.0)
    }
}

impl std::str::FromStr for BallId {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        look_up("ball", text, NAMES.into_iter().zip((0..=u8::MAX).map(Self)))
    }
}

impl From<BallId> for &str {
    fn from(ball: BallId) -> Self {
        ball.name()
    }
}

impl TryFrom<Id> for BallId {
    type Error = String;

    fn try_from(id: Id) -> Result<Self, String> {
        id.0.parse()
    }
}

/// A set of balls. It iterates from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Vec<BallId>", from = "Vec<BallId>")]
pub struct BallSet(u64);

impl BallSet {
    pub const NONE: Self = Self(0);
    pub const NUMBERED: Self = Self::range(1, 15);
    pub const SOLIDS: Self = Self::range(1, 7);
    pub const STRIPES: Self = Self::range(9, 15);
    pub const ONE_TO_NINE: Self = Self::range(1, 9);
    pub const REDS: Self = Self::range(16, 30);
    pub const SIX_REDS: Self = Self::range(16, 21);
    /// Blackball's two groups.
    pub const SEVEN_REDS: Self = Self::range(16, 22);
    pub const YELLOWS: Self = Self::range(39, 45);
    pub const COLOURS: Self = Self::range(31, 36);

    const fn range(first: u8, last: u8) -> Self {
        Self((2 << last) - (1 << first))
    }

    #[inline]
    pub fn contains(self, ball: BallId) -> bool {
        self.0 >> ball.0 & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the two sets share a ball.
    pub fn meets(self, other: impl Into<Self>) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn lowest(self) -> Option<BallId> {
        (!self.is_empty()).then(|| BallId(self.0.trailing_zeros() as u8))
    }

    pub fn highest(self) -> Option<BallId> {
        self.0.checked_ilog2().map(|index| BallId(index as u8))
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = BallId> + Clone {
        std::iter::from_fn(move || {
            let ball = self.lowest()?;
            self.0 &= self.0 - 1;
            Some(ball)
        })
    }
}

impl From<BallId> for BallSet {
    #[inline]
    fn from(ball: BallId) -> Self {
        Self(1 << ball.0)
    }
}

impl FromIterator<BallId> for BallSet {
    fn from_iter<I: IntoIterator<Item = BallId>>(balls: I) -> Self {
        balls.into_iter().fold(Self::NONE, |set, ball| set | ball)
    }
}

impl<T: Into<Self>> BitOr<T> for BallSet {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> BitOrAssign<T> for BallSet {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl<T: Into<Self>> BitAnd<T> for BallSet {
    type Output = Self;

    fn bitand(self, other: T) -> Self {
        Self(self.0 & other.into().0)
    }
}

impl<T: Into<Self>> Sub<T> for BallSet {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

/// Which balls are on the table, and where.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Vec<(BallId, DVec2)>", from = "Vec<(BallId, DVec2)>")]
pub struct Layout {
    spots: [DVec2; BallId::COUNT],
    up: BallSet,
}

impl Default for Layout {
    fn default() -> Self {
        Self { spots: [DVec2::ZERO; BallId::COUNT], up: BallSet::NONE }
    }
}

impl Layout {
    /// The balls on the table.
    #[inline]
    pub fn up(&self) -> BallSet {
        self.up
    }

    #[inline]
    pub fn spot(&self, ball: BallId) -> Option<DVec2> {
        self.up.contains(ball).then(|| self.spots[ball.index()])
    }

    #[inline]
    pub fn put(&mut self, ball: BallId, spot: DVec2) {
        self.spots[ball.index()] = spot;
        self.up |= ball;
    }

    pub fn remove(&mut self, ball: BallId) {
        self.spots[ball.index()] = DVec2::ZERO;
        self.up = self.up - ball;
    }

    pub fn iter(&self) -> impl Iterator<Item = (BallId, DVec2)> + Clone {
        self.among(self.up)
    }

    /// The balls whose centres are less than `reach` from `spot`.
    pub fn within(&self, reach: f64, spot: DVec2) -> BallSet {
        self.iter().filter(|(_, other)| other.distance_squared(spot) < reach * reach).map(|(ball, _)| ball).collect()
    }

    /// Those of `balls` that are on the table.
    #[inline]
    pub fn among(&self, balls: BallSet) -> impl Iterator<Item = (BallId, DVec2)> + Clone {
        (self.up & balls).iter().map(|ball| (ball, self.spots[ball.index()]))
    }
}

impl FromIterator<(BallId, DVec2)> for Layout {
    fn from_iter<I: IntoIterator<Item = (BallId, DVec2)>>(balls: I) -> Self {
        let mut layout = Self::default();
        balls.into_iter().for_each(|(ball, spot)| layout.put(ball, spot));
        layout
    }
}

/// Lets serde treat each as the list of its items.
macro_rules! listed {
    ($($set:ty: $item:ty),*) => {$(
        impl From<$set> for Vec<$item> {
            fn from(set: $set) -> Self {
                set.iter().collect()
            }
        }

        impl From<Vec<$item>> for $set {
            fn from(list: Vec<$item>) -> Self {
                list.into_iter().collect()
            }
        }
    )*};
}

listed!(BallSet: BallId, Layout: (BallId, DVec2));
