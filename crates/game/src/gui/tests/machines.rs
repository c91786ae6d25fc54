//! What differs from one machine to another.

use bevy::{
    input::{ButtonState, keyboard::Key, mouse::MouseScrollUnit},
    prelude::*,
    window::{Monitor, WindowMode},
};
use bevy_egui::EguiManagedTextures;
use glam::dvec2;

use super::*;
use crate::gui::aim::Aim;

fn power_gained(scroll: impl FnOnce(&mut Harness)) -> f64 {
    let mut harness = Harness::open(Subject::FreeTable);
    harness.move_to(harness.on_table(dvec2(0.3, 1.0)));
    let before = harness.app.world().resource::<Aim>().power();
    scroll(&mut harness);
    harness.app.world().resource::<Aim>().power() - before
}

#[test]
fn shift_and_the_wheel_set_the_power_finely_even_where_shift_turns_it_sideways() {
    for notch in [Vec2::Y, Vec2::X] {
        let gained = power_gained(|harness| {
            harness.set_key(KeyCode::ShiftLeft, Key::Shift, ButtonState::Pressed);
            harness.frames(1);
            harness.scroll(MouseScrollUnit::Line, notch);
        });
        assert!((gained - 0.005).abs() < 1e-9, "{notch}: {gained}");
    }
}

#[test]
fn a_trackpad_does_the_same_on_a_dense_screen() {
    let [plain, dense] = [1.0, 2.0].map(|density| {
        power_gained(|harness| {
            harness.window().resolution.set_scale_factor_override(Some(density));
            harness.window().resolution.set(1280.0, 720.0);
            harness.scroll(MouseScrollUnit::Pixel, Vec2::Y * 80.0 * density);
        })
    });
    assert!(plain > 0.0 && (plain - dense).abs() < 1e-9, "{plain} {dense}");
}

#[test]
fn a_new_letter_reaches_the_renderer_in_the_frame_of_its_text() {
    let letters = |harness: &Harness| {
        let world = harness.app.world();
        let font = world.resource::<EguiManagedTextures>().values().next().unwrap().handle.id();
        (font, world.resource::<Assets<Image>>().get(font).unwrap().data.clone())
    };
    let (mut harness, mut changes) = (Harness::open(Subject::Menu), 0);
    harness.click_each(["Practice", "Free table", "Physics", "Presets"]);
    let field = harness.text_field();
    harness.click_at(field);
    for letter in "台球物理很有趣ÅßÇ".chars() {
        harness.send_tap(KeyCode::Numpad0, &letter.to_string());
        for _ in 0..3 {
            let before = letters(&harness);
            let mut events = harness.app.world().resource::<Messages<AssetEvent<Image>>>().get_cursor_current();
            harness.frames(1);
            let (font, now) = letters(&harness);
            let is_told = events
                .read(harness.app.world().resource())
                .any(|event| event.is_modified(font) || event.is_added(font));
            assert!(is_told || now == before.1, "{letter}");
            changes += usize::from(is_told);
        }
    }
    assert!(changes >= 10);
}

#[test]
fn the_window_fits_a_laptops_screen_at_any_scale() {
    for scale_factor in [1.0, 1.5, 2.0] {
        let mut harness = Harness::open(Subject::Menu);
        let (physical_position, refresh_rate_millihertz, video_modes) = default();
        let (name, physical_width, physical_height) = (None, 1920, 1080);
        harness.app.world_mut().spawn(Monitor {
            name,
            physical_width,
            physical_height,
            physical_position,
            refresh_rate_millihertz,
            scale_factor,
            video_modes,
        });
        harness.frames(2);
        let window = harness.window();
        let lines = window.height().max(window.resize_constraints.min_height) * scale_factor as f32;
        assert!((720.0..1000.0).contains(&lines), "{lines} lines at {scale_factor}");
    }
}

#[test]
fn the_size_and_the_full_screen_are_remembered_apart() {
    let mut harness = Harness::open(Subject::Menu);
    harness.window().resolution.set(1000.0, 640.0);
    harness.frames(20);
    harness.press(KeyCode::F11);
    harness.window().resolution.set(1920.0, 1080.0);
    harness.frames(20);

    let mut harness = harness.restart();
    assert!(harness.window().mode != WindowMode::Windowed && harness.window().size() == vec2(1000.0, 640.0));
    harness.click_each(["Settings", "Full screen*"]);
    assert_eq!(harness.window().mode, WindowMode::Windowed);
}
