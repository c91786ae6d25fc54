//! A photo, upright and no larger than any graphics card can show.

use std::{io::Cursor, path::Path};

use image::{DynamicImage, ImageDecoder, ImageReader};

use super::{Problem, store};

/// HEIC is only listed so that it gets its own refusal.
pub const ENDINGS: &[&str] = &["jpg", "jpeg", "png", "heic"];
const MOST_SIDE: u32 = 2048;

pub struct Photo {
    pub size: [usize; 2],
    pub rgb: Vec<u8>,
}

pub fn read(path: &Path) -> Result<Photo, Problem> {
    let bytes = store::read_whole(path)?;
    let decode = || -> image::ImageResult<_> {
        let mut decoder = ImageReader::new(Cursor::new(&bytes)).with_guessed_format()?.into_decoder()?;
        image::Limits::default().reserve(decoder.total_bytes())?;
        let orientation = decoder.orientation()?;
        let mut photo = DynamicImage::from_decoder(decoder)?.into_rgb8();
        let longest = photo.width().max(photo.height());
        if longest > MOST_SIDE {
            let [width, height] = [photo.width(), photo.height()]
                .map(|side| (u64::from(side) * u64::from(MOST_SIDE) / u64::from(longest)).max(1) as u32);
            photo = image::imageops::thumbnail(&photo, width, height);
        }
        let mut photo = DynamicImage::from(photo);
        photo.apply_orientation(orientation);
        Ok(photo.into_rgb8())
    };
    let fault = |error| {
        Problem::new("", format!("cannot be read as a JPEG or a PNG: {error}")).at(&path.display().to_string(), None)
    };
    decode()
        .map(|photo| Photo { size: [photo.width() as usize, photo.height() as usize], rgb: photo.into_raw() })
        .map_err(fault)
}
