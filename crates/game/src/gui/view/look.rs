//! Telling the shader what is painted on a ball.

use bevy::{mesh::MeshTag, prelude::*};

pub use crate::play::Look;

/// Marks a ball that is held in hand over a spot where it may not go.
#[derive(Component)]
pub struct Faded;

impl Look {
    /// All that `ball.wgsl` needs, so that every ball shares one material: three bytes of
    /// colour, seven bits of pattern, and whether it is faded.
    pub(super) fn tag(self, faded: bool) -> MeshTag {
        const DOTTED: u8 = 127;
        let pattern = match self {
            Self::Cue | Self::Dotted(_) => DOTTED,
            Self::Numbered(number @ ..100) => number,
            Self::Numbered(_) | Self::Plain(_) => 0,
        };
        let [red, green, blue] = self.colour();
        MeshTag(u32::from_le_bytes([red, green, blue, pattern | u8::from(faded) << 7]))
    }
}
