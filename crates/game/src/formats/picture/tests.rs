use ghostball_rules::{SHOT_CLOCK, Tuning};
use glam::DVec2;

use super::*;
use crate::formats::scene;

fn played(text: &str) -> (Scene, Trajectory) {
    let scene = scene::parse("test", 1, text, &Tuning::default()).unwrap();
    let trajectory = Trajectory::shoot(&scene, SHOT_CLOCK).unwrap();
    (scene, trajectory)
}

#[test]
fn every_number_is_on_its_own_ball() {
    let (scene, trajectory) = played(r#"{"rack": {"seed": 1}}"#);
    let (sheet, picture) = (Sheet::of_table(&scene, &trajectory), diagram(&scene, &trajectory));
    for (index, id) in scene.ids.iter().enumerate().skip(1) {
        let label = picture.split("<text").find(|text| text.contains(&format!(">{id}</text>"))).unwrap();
        let [x, y] = [1, 3].map(|quoted| label.split('"').nth(quoted).unwrap().parse().unwrap());
        let gap = |&ball: &usize| sheet.place(scene.balls[ball].position.truncate()).distance(dvec2(x, y)) as u32;
        assert_eq!((0..scene.balls.len()).min_by_key(gap), Some(index), "{id}");
    }
}

#[test]
fn a_stripe_differs_from_its_solid_and_the_numbers_and_diamonds_are_drawn() {
    let (scene, trajectory) =
        played(r#"{"balls": [{"id": 1, "position": [1, 0.5]}, {"id": 9, "position": [2, 0.5]}]}"#);
    let (sheet, picture) = (Sheet::of_table(&scene, &trajectory), raster(&diagram(&scene, &trajectory), 2.0).unwrap());
    let pixel = |spot: DVec2| {
        let at = 2.0 * sheet.place(spot);
        picture.pixel(at.x as u32, at.y as u32).unwrap()
    };
    let is_white = |spot: DVec2| pixel(spot).blue() > 200;
    assert_eq!([1.0, 2.0].map(|x| is_white(dvec2(x, 0.523))), [false, true]);
    assert!((-8..8).any(|step| pixel(dvec2(2.0 + 0.001 * f64::from(step), 0.5)).red() < 80));
    assert_eq!([0.3175, 0.4].map(|x| is_white(dvec2(x, -crate::look::DIAMOND_SETBACK))), [true, false]);
}

#[test]
fn a_gif_lasts_as_its_shot_does_and_ends_with_the_ball_where_it_stopped() {
    let (scene, trajectory) = played(r#"{"balls": [{"id": 3, "position": [0.5, 0.4], "velocity": [1, 0.2]}]}"#);
    let clip = Clip::new(&scene, &trajectory).unwrap();
    let (bytes, width) = (clip.gif().unwrap(), clip.size()[0] as usize);
    let mut decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
    let (palette, mut shown, mut seconds) = (decoder.global_palette().unwrap().to_vec(), vec![0; width * 1000], 0.0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let pixels = shown[usize::from(frame.top) * width..].iter_mut().zip(&*frame.buffer);
        pixels.filter(|(_, new)| Some(**new) != frame.transparent).for_each(|(pixel, new)| *pixel = usize::from(*new));
        seconds += f64::from(frame.delay) / 100.0;
    }
    assert!((seconds - trajectory.duration - 1.8).abs() < 0.1);
    let is_red = |spot: DVec2| {
        let at = 0.8 * Sheet::of_table(&scene, &trajectory).place(spot + DVec2::Y * 0.022);
        matches!(palette[3 * shown[at.y as usize * width + at.x as usize]..], [150..=255, 0..90, ..])
    };
    assert_eq!([dvec2(0.5, 0.4), trajectory.end(0).unwrap().truncate()].map(is_red), [false, true]);
}

#[test]
fn a_diagram_gives_the_stroke_in_a_players_terms() {
    let (scene, trajectory) = played(
        r#"{"balls": [{"id": 9, "position": [2, 0.346]}, {"id": "cue", "position": [1.27, 0.3175]}],
            "shot": {"angle": 0, "speed": 2, "top": -0.44}}"#,
    );
    let picture = diagram(&scene, &trajectory);
    for words in
        ["1/2 ball, on its right", "blue ring, diamond 1<", "1 × a tip&#39;s width off centre, at 6", "table lengths"]
    {
        assert!(picture.contains(words), "{words}");
    }
}
