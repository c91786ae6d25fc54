//! Drives the app by pointer, keys, gamepad and clock, and finds widgets by their labels.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{
    input::{
        ButtonState,
        gamepad::{RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent, RawGamepadEvent},
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
    },
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::WindowEvent,
};
use bevy_egui::{
    EguiContext, EguiOutput,
    egui::accesskit::{Node, Role},
};
use ghostball_physics::{OutOfPlay, Position};
use glam::{DVec2, DVec3};
use tempfile::TempDir;

use crate::{
    formats::Subject,
    gui::{game::Game, launch, platform::Storage, table::BallName, view::Lens},
    session::Record,
};

const FRAME: Duration = Duration::from_millis(50);
/// The frames in which a click passes through an intent and a change of state, and is drawn.
const FRAMES_TO_ANSWER: usize = 4;
/// Only an app that has hung takes this long.
const PATIENCE: Duration = Duration::from_secs(300);

pub struct Harness {
    pub app: App,
    window: Entity,
    home: Arc<TempDir>,
}

impl Harness {
    pub fn open(subject: Subject) -> Self {
        Self::open_with(&[], subject)
    }

    /// Starts with these files in the data folder.
    pub fn open_with(files: &[(&str, &str)], subject: Subject) -> Self {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("games")).unwrap();
        // Reduced motion keeps the menu's backdrop and the camera still.
        let settings = ("settings.toml", "language = \"en\"\nreduced_motion = true\n");
        for (file, text) in [settings].iter().chain(files) {
            fs::write(home.path().join(file), text).unwrap();
        }
        Self::open_in(Arc::new(home), subject)
    }

    fn open_in(home: Arc<TempDir>, subject: Subject) -> Self {
        let no_renderer = WgpuSettings { backends: None, ..default() };
        let engine = launch::engine()
            .set(RenderPlugin { render_creation: no_renderer.into(), ..default() })
            .disable::<bevy::winit::WinitPlugin>()
            .disable::<bevy::log::LogPlugin>()
            .disable::<bevy::audio::AudioPlugin>()
            .disable::<bevy::gilrs::GilrsPlugin>();
        let mut app = launch::build(engine, Storage::new(Some(home.path().to_owned())), subject, None);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.finish();
        app.cleanup();
        app.update();
        let world = app.world_mut();
        world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().enable_accesskit();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let mut harness = Self { app, window, home };
        harness.frames(2 * FRAMES_TO_ANSWER);
        harness
    }

    /// Another copy of the program, on the same files.
    pub fn second_copy(&self) -> Self {
        Self::open_in(Arc::clone(&self.home), Subject::Menu)
    }

    /// Quits, and gives the folder that is left behind.
    pub fn quit(self) -> Arc<TempDir> {
        self.home
    }

    pub fn restart(self) -> Self {
        Self::open_in(self.quit(), Subject::Menu)
    }

    pub fn file(&self, name: impl AsRef<Path>) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    /// One frame that comes this long after the last, as when the window has slept.
    pub fn frame_after(&mut self, seconds: u64) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(seconds))).update();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    }

    pub fn set_focus(&mut self, is_focused: bool) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().focused = is_focused;
    }

    pub fn until(&mut self, what: &str, mut has_happened: impl FnMut(&mut Self) -> bool) {
        let started = Instant::now();
        while !has_happened(self) {
            assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}: {:?}", self.texts());
            self.frames(1);
        }
    }

    pub fn record(&self) -> &Record {
        self.app.world().resource::<Game>().record()
    }

    /// Where the entities of the balls in play are.
    pub fn balls(&mut self) -> BTreeMap<String, DVec3> {
        let world = self.app.world_mut();
        let mut balls = world.query_filtered::<(&BallName, &Position), Without<OutOfPlay>>();
        balls.iter(world).map(|(name, position)| (name.0.clone(), position.0)).collect()
    }
}

/// Reading the screen.
impl Harness {
    fn widgets(&self) -> impl Iterator<Item = &Node> {
        let output = self.app.world().iter_entities().find_map(|entity| entity.get::<EguiOutput>()).unwrap();
        output.platform_output.accesskit_update.iter().flat_map(|tree| &tree.nodes).map(|(_, node)| node)
    }

    pub fn texts(&self) -> Vec<&str> {
        self.widgets().filter(|node| node.role() != Role::TextRun).filter_map(text_of).collect()
    }

    /// Whether some widget's text contains `words`.
    pub fn says(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    pub fn offers(&self, label: &str) -> bool {
        self.button(label).is_some()
    }

    pub fn wait_for(&mut self, label: &str) {
        self.until(label, |harness| harness.offers(label));
    }

    /// The lowest enabled control with this label. A label that ends in `*` gives only its start.
    fn button(&self, label: &str) -> Option<Vec2> {
        let fits = |text: &str| label.strip_suffix('*').map_or(text == label, |start| text.starts_with(start));
        let controls = self.widgets().filter(|node| !node.is_disabled() && node.label().is_some_and(fits));
        controls.filter_map(centre_of).max_by(|a, b| a.y.total_cmp(&b.y))
    }

    /// The number field that `caption` stands beside or above.
    fn field(&self, caption: &str) -> &Node {
        let label = self
            .widgets()
            .find(|node| text_of(node).is_some_and(|text| text.split(" · ").next() == Some(caption)))
            .and_then(centre_of);
        let label = label.unwrap_or_else(|| panic!("no `{caption}` among {:?}", self.texts()));
        let distance = |node: &&Node| centre_of(node).map(|at| ((at - label) * vec2(1.0, 10.0)).length() as u32);
        self.widgets().filter(|node| node.role() == Role::SpinButton).min_by_key(distance).unwrap()
    }

    /// The slider on the line under `caption`.
    pub fn on_slider(&self, caption: &str) -> Vec2 {
        let (label, sliders) = (self.on_label(caption), self.widgets().filter(|node| node.role() == Role::Slider));
        sliders.filter_map(centre_of).filter(|at| at.y > label.y).min_by(|a, b| a.y.total_cmp(&b.y)).unwrap()
    }

    pub fn number(&self, caption: &str) -> f64 {
        self.field(caption).numeric_value().unwrap()
    }

    /// Where a spot of the table is in the window.
    pub fn on_table(&self, spot: DVec2) -> Vec2 {
        self.app.world().resource::<Lens>().to_screen(spot.extend(0.0286)).unwrap()
    }

    pub fn on_label(&self, text: &str) -> Vec2 {
        let found = self.widgets().find(|node| text_of(node).is_some_and(|found| found.starts_with(text)));
        found.and_then(centre_of).unwrap_or_else(|| panic!("no `{text}` among {:?}", self.texts()))
    }
}

fn text_of(node: &Node) -> Option<&str> {
    node.label().or(node.value())
}

fn centre_of(node: &Node) -> Option<Vec2> {
    node.bounds().map(|rect| DVec2::new(rect.x0.midpoint(rect.x1), rect.y0.midpoint(rect.y1)).as_vec2())
}

/// The pointer, the keys and the gamepad.
impl Harness {
    /// As the windowing system does, on the event's own channel and on the one for all of them.
    pub fn send<Event: Message + Clone + Into<WindowEvent>>(&mut self, event: Event) {
        self.app.world_mut().write_message(event.clone().into());
        self.app.world_mut().write_message(event);
    }

    pub fn move_to(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
        self.frames(1);
    }

    pub fn send_button(&mut self, state: ButtonState) {
        self.send(MouseButtonInput { button: MouseButton::Left, state, window: self.window });
    }

    pub fn set_button(&mut self, state: ButtonState) {
        self.send_button(state);
        self.frames(if state.is_pressed() { 1 } else { FRAMES_TO_ANSWER });
    }

    pub fn click_at(&mut self, position: Vec2) {
        self.move_to(position);
        self.set_button(ButtonState::Pressed);
        self.set_button(ButtonState::Released);
    }

    pub fn click(&mut self, label: &str) {
        self.click_at(self.button(label).unwrap_or_else(|| panic!("no `{label}` among {:?}", self.texts())));
    }

    pub fn click_each<const COUNT: usize>(&mut self, labels: [&str; COUNT]) {
        labels.into_iter().for_each(|label| self.click(label));
    }

    /// Presses at `from` and moves to `to`, without letting go.
    pub fn pull(&mut self, from: Vec2, to: Vec2) {
        self.move_to(from);
        self.set_button(ButtonState::Pressed);
        (1..=4).for_each(|quarter| self.move_to(from.lerp(to, quarter as f32 / 4.0)));
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.pull(from, to);
        self.set_button(ButtonState::Released);
    }

    pub fn set_key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        self.send(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window: self.window });
    }

    /// Taps the key in the place `key_code`, which types `text`.
    pub fn type_key(&mut self, key_code: KeyCode, text: &str) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.set_key(key_code, Key::Character(text.into()), state);
        }
        self.frames(FRAMES_TO_ANSWER);
    }

    pub fn press(&mut self, key_code: KeyCode) {
        self.type_key(key_code, "");
    }

    /// Types over the number in the field of `caption`.
    pub fn enter(&mut self, caption: &str, text: &str) {
        self.type_at(self.on_field(caption), text);
    }

    /// Types in the one text field.
    pub fn write(&mut self, text: &str) {
        let field = |harness: &Self| harness.widgets().find(|node| node.role() == Role::TextInput).and_then(centre_of);
        self.until("a text field", |harness| field(harness).is_some());
        self.type_at(field(self).unwrap(), text);
    }

    fn type_at(&mut self, field: Vec2, text: &str) {
        self.click_at(field);
        self.type_text(text);
        self.press(KeyCode::Enter);
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|letter| self.type_key(KeyCode::Numpad0, &letter.to_string()));
    }

    pub fn on_field(&self, caption: &str) -> Vec2 {
        centre_of(self.field(caption)).unwrap()
    }

    /// Taps a key while the `modifiers` are held.
    pub fn chord(&mut self, modifiers: &[KeyCode], key_code: KeyCode) {
        modifiers.iter().for_each(|&held| self.set_key(held, Key::Fn, ButtonState::Pressed));
        self.press(key_code);
        modifiers.iter().for_each(|&held| self.set_key(held, Key::Fn, ButtonState::Released));
        self.frames(1);
    }

    pub fn drop_file(&mut self, path_buf: PathBuf) {
        self.send(FileDragAndDrop::DroppedFile { window: self.window, path_buf });
    }

    fn gamepad(&mut self) -> Entity {
        let world = self.app.world_mut();
        let connected = world.query_filtered::<Entity, With<Gamepad>>().iter(world).next();
        connected.unwrap_or_else(|| world.spawn(Gamepad::default()).id())
    }

    /// Holds a gamepad's button for `frames`.
    pub fn hold(&mut self, button: GamepadButton, frames: usize) {
        for (value, frames) in [(1.0, frames), (0.0, FRAMES_TO_ANSWER)] {
            let change = RawGamepadButtonChangedEvent::new(self.gamepad(), button, value);
            self.app.world_mut().write_message(RawGamepadEvent::Button(change));
            self.frames(frames);
        }
    }

    /// Holds a stick at `lean` for `frames`.
    pub fn lean(&mut self, axis: GamepadAxis, lean: f32, frames: usize) {
        for (value, frames) in [(lean, frames), (0.0, FRAMES_TO_ANSWER)] {
            let change = RawGamepadAxisChangedEvent::new(self.gamepad(), axis, value);
            self.app.world_mut().write_message(RawGamepadEvent::Axis(change));
            self.frames(frames);
        }
    }
}

/// Playing.
impl Harness {
    /// Takes the aimed shot, and does not wait for the balls.
    pub fn shoot(&mut self) {
        self.click_each(["Shoot", "Skip"]);
    }

    /// Takes whatever step the game is waiting for: the easiest pot, the first answer, or a skip.
    pub fn play_on(&mut self) {
        if self.offers("Shoot") {
            self.click_each(["Next pot", "Shoot"]);
        } else if self.offers("1  *") {
            self.click("1  *");
        } else if self.offers("Skip") {
            // By its key, since an AI may finish and change the bar between a look and a click.
            self.press(KeyCode::Space);
        }
    }

    pub fn play_until(&mut self, what: &str, has_happened: impl Fn(&Self) -> bool) {
        self.until(what, |harness| {
            has_happened(harness) || {
                harness.play_on();
                false
            }
        });
    }
}
