//! How much work to put into each frame.

use bevy::{prelude::*, render::renderer::RenderAdapter};
use wgpu_types::{Backend, DeviceType, TextureFormat, TextureUsages};

use super::{Lens, frame_seconds, picture::Picture, render::Compiling};
use crate::gui::{
    redraw::Redraw,
    settings::{Quality, Settings},
};

/// A camera is at rest after both so many frames and seconds without a move.
const REST: (u32, f32) = (3, 0.15);
/// Seconds. A frame that takes longer is slow, and so much more of those than of others is too much.
const SLOW: f32 = 0.045;
const PATIENCE: f32 = 1.5;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Detail {
    /// Fine textures, four samples to a pixel, light of any brightness, and reflections.
    Smooth,
    /// Fine textures. The table is drawn once and kept, and only the balls and the cue again.
    #[default]
    Kept,
    /// No fine textures, for OpenGL, which cannot copy the depth of a kept table.
    Plain,
    /// Half as many pixels each way, while the camera moves.
    Coarse,
}

impl Detail {
    pub fn samples(self) -> u32 {
        if self == Self::Smooth { 4 } else { 1 }
    }

    pub fn format(self) -> TextureFormat {
        if self == Self::Smooth { TextureFormat::Rgba16Float } else { TextureFormat::Rgba8UnormSrgb }
    }

    /// What it becomes when the camera moves.
    pub fn next(self) -> Self {
        if self == Self::Smooth { self } else { Self::Coarse }
    }

    pub fn has_fine_textures(self) -> bool {
        matches!(self, Self::Smooth | Self::Kept)
    }

    pub fn pixels(self, window: UVec2) -> UVec2 {
        if self == Self::Coarse { (window + 1) / 2 } else { window }.max(UVec2::ONE)
    }
}

/// Tells a camera that keeps moving from one that makes a single step, which is worth a sharp picture.
#[derive(Default)]
pub struct Movement {
    /// The frames and seconds since its last move, until it is at rest.
    since: Option<(u32, f32)>,
    is_steady: bool,
}

impl Movement {
    fn advance(&mut self, has_moved: bool, seconds: f32) {
        let since = self.since.map(|since| (since.0 + 1, since.1 + seconds));
        self.since = since.filter(|since| since.0 < REST.0 || since.1 < REST.1);
        self.is_steady = self.since.is_some() && (self.is_steady || has_moved);
        if has_moved {
            self.since = Some((0, 0.0));
        }
    }
}

/// Finds out that a graphics card cannot keep up. A stall, such as a hidden tab's, counts for little.
#[derive(Default)]
pub struct Strain(f32);

impl Strain {
    fn note_frame(&mut self, seconds: f32) {
        if !self.is_too_great() {
            self.0 = (self.0 + seconds.min(0.25) * if seconds > SLOW { 1.0 } else { -1.0 }).max(0.0);
        }
    }

    fn is_too_great(&self) -> bool {
        self.0 > PATIENCE
    }
}

/// A browser is slow to tell these, so it is asked once.
#[derive(Clone, Copy, Default)]
pub struct Abilities {
    can_be_smooth: bool,
    has_card: bool,
    is_gl: bool,
}

impl Abilities {
    fn of(adapter: &RenderAdapter) -> Self {
        // WebGL has such images only by an extension.
        let (about, image) = (adapter.get_info(), adapter.get_texture_format_features(Detail::Smooth.format()));
        let can_be_smooth = image.allowed_usages.contains(TextureUsages::RENDER_ATTACHMENT)
            && image.flags.sample_count_supported(Detail::Smooth.samples());
        Self { can_be_smooth, has_card: about.device_type != DeviceType::Cpu, is_gl: about.backend == Backend::Gl }
    }
}

pub fn choose(
    (settings, adapter, mut abilities): (Res<Settings>, Option<Res<RenderAdapter>>, Local<Option<Abilities>>),
    (lens, time, mut movement): (Res<Lens>, Res<Time<Real>>, Local<Movement>),
    (picture, compiling, mut strain): (Res<Picture>, Res<Compiling>, Local<Strain>),
    mut detail: ResMut<Detail>,
    mut redraw: MessageWriter<Redraw>,
) {
    movement.advance(lens.is_changed(), frame_seconds(&time));
    redraw.write_batch(movement.since.map(|_| Redraw));
    // After a change the next frame comes at once, so its time is not a sleep's.
    if picture.is_changed() && *detail == Detail::Smooth && !compiling.is_busy() {
        strain.note_frame(time.delta_secs());
    }
    let Abilities { can_be_smooth, has_card, is_gl } =
        *abilities.get_or_insert_with(|| adapter.as_deref().map(Abilities::of).unwrap_or_default());
    *detail = match settings.graphics {
        Quality::High if can_be_smooth => Detail::Smooth,
        Quality::Auto if can_be_smooth && has_card && !strain.is_too_great() => Detail::Smooth,
        _ if movement.is_steady => Detail::Coarse,
        _ if is_gl => Detail::Plain,
        _ => Detail::Kept,
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A `#` for each frame that is coarse, when the camera moves in each that has one.
    fn coarse_frames(moves: &str, seconds: f32) -> String {
        let mut movement = Movement::default();
        let frame = |letter| {
            movement.advance(letter == '#', seconds);
            if movement.is_steady { '#' } else { '.' }
        };
        moves.chars().map(frame).collect()
    }

    #[test]
    fn slow_frames_lower_the_quality_for_good_and_stalls_do_not() {
        let gives_up = |frames: &[f32]| {
            let mut strain = Strain::default();
            frames.iter().cycle().take(600).chain(&[0.016; 600]).for_each(|&seconds| strain.note_frame(seconds));
            strain.is_too_great()
        };
        assert!(gives_up(&[0.06]) && gives_up(&[0.016, 0.1]) && gives_up(&[1.0]));
        assert!(!gives_up(&[0.033]) && !gives_up(&[&[60.0][..], &[0.016; 30]].concat()));
    }

    #[test]
    fn one_step_stays_sharp_and_a_halting_turn_does_not_flicker() {
        assert_eq!(coarse_frames("#.....#.....", 0.04), "............");
        assert_eq!(coarse_frames("##..#..#......", 0.04), ".##########...");
        assert_eq!(coarse_frames("###....", 1.0), ".####..");
    }
}
