//! Fixed views beside their reference images, so that a broken shader fails. A view that has no image
//! writes one and fails: delete `tests/views` to remake them, and look at the new ones.

use std::{fs, io::BufReader, path::Path};

use bevy::color::{Oklaba, Srgba, color_difference::EuclideanDistance};

use crate::desk::{Desk, Screen, take_turn, wait_for};

/// Each pixel of an image is the mean of three by three of the window's.
const SIZE: (i32, i32) = (426, 240);
/// A distance in Oklab that is plain to see, and how many pixels may differ by it. Drivers round differently.
const VISIBLE: f32 = 0.05;
const TOLERATED: usize = 25;

fn shrunk(screen: &Screen) -> Vec<u8> {
    let mean = |(x, y, channel): (i32, i32, usize)| {
        ((0..9).map(|n| u16::from(screen.at((3 * x + n % 3, 3 * y + n / 3))[channel])).sum::<u16>() / 9) as u8
    };
    (0..SIZE.0 * SIZE.1).flat_map(|n| [0, 1, 2].map(|channel| mean((n % SIZE.0, n / SIZE.0, channel)))).collect()
}

fn differences(one: &[u8], other: &[u8]) -> usize {
    let colour = |pixel: &[u8]| Oklaba::from(Srgba::rgb_u8(pixel[0], pixel[1], pixel[2]));
    one.chunks(3).zip(other.chunks(3)).filter(|(one, other)| colour(one).distance(&colour(other)) > VISIBLE).count()
}

fn write(file: &Path, pixels: &[u8]) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    let mut encoder = png::Encoder::new(fs::File::create(file).unwrap(), SIZE.0 as u32, SIZE.1 as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(pixels).unwrap();
}

fn assert_looks_right(name: &str, settings: &str, game: &str, keys: &[&str]) {
    let (_turn, home) = (take_turn(), tempfile::tempdir().unwrap());
    fs::create_dir(home.path().join("ghostball")).unwrap();
    fs::write(home.path().join("ghostball/settings.toml"), format!("reduced_motion = true\n{settings}")).unwrap();
    let desk = Desk::open(home.path(), &["play", "--game", game, "--opponent", "human", "--seed", "1"]);
    desk.move_to((640, 780));
    keys.iter().for_each(|key| desk.key(key));
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../tests/views/{name}.png"));
    let Ok(reference) = fs::File::open(&file) else {
        std::thread::sleep(std::time::Duration::from_secs(12));
        write(&file, &shrunk(&desk.screen()));
        panic!("{name} had no reference image, and has one now");
    };
    let mut wanted = vec![0; 3 * (SIZE.0 * SIZE.1) as usize];
    png::Decoder::new(BufReader::new(reference)).read_info().unwrap().next_frame(&mut wanted).unwrap();
    // Shaders are compiled and balls turn for a while, which is long on a busy machine.
    let seen = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
    wait_for(&format!("{} to look like {}", seen.display(), file.display()), || {
        let pixels = shrunk(&desk.screen());
        write(&seen, &pixels);
        (differences(&pixels, &wanted) <= TOLERATED).then_some(())
    });
}

#[test]
fn pool_from_above() {
    assert_looks_right("overhead", "", "8-ball", &[]);
}

#[test]
fn the_cue_view_in_a_bar() {
    assert_looks_right("bar", "room = \"bar\"", "9-ball", &["v", "k", "k", "k", "k"]);
}

#[test]
fn the_cue_view_in_a_club_at_fine_quality() {
    assert_looks_right("club-fine", "graphics = \"high\"", "8-ball", &["v", "k", "k", "k"]);
}

#[test]
fn snooker_in_the_arena_at_fine_quality() {
    assert_looks_right("arena-fine", "graphics = \"high\"", "snooker", &["v", "k", "k", "k", "k"]);
}
