//! The pointer, the keys and the gamepad.

use std::path::PathBuf;

use bevy::{
    input::{
        ButtonState,
        gamepad::{RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent, RawGamepadEvent},
        keyboard::{Key, KeyboardInput},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    window::WindowEvent,
};
use bevy_egui::{
    EguiContext, EguiOutput,
    egui::{Event, OutputCommand, accesskit::Role},
    input::EguiInputEvent,
};

use super::{FRAMES_TO_ANSWER, Harness, screen::centre_of};
use crate::gui::pointer::TouchScreen;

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

    /// What is not in view is looked for under More.
    pub fn click(&mut self, label: &str) {
        self.work(label, Self::click_at);
    }

    fn work(&mut self, label: &str, press_at: impl Fn(&mut Self, Vec2)) {
        if let (None, Some(more)) = (self.button(label), self.button("More")) {
            press_at(self, more);
        }
        let place = self.button(label).unwrap_or_else(|| panic!("no `{label}` among {:?}", self.texts()));
        press_at(self, place);
    }

    /// Whether it is offered, in view or under More.
    pub fn has_tool(&mut self, label: &str) -> bool {
        let Some(more) = self.button("More").filter(|_| !self.offers(label)) else { return self.offers(label) };
        let more = more * self.zoom();
        self.click_at(more);
        let is_offered = self.offers(label);
        self.click_at(more);
        is_offered
    }

    pub fn wait_for_tool(&mut self, label: &str) {
        self.until(label, |harness| harness.has_tool(label));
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

    /// Makes the window a touch screen of this size.
    pub fn use_touch_screen(&mut self, [width, height]: [f32; 2]) {
        self.app.insert_resource(TouchScreen(true));
        self.window().resolution.set(width, height);
        self.frames(2 * FRAMES_TO_ANSWER);
    }

    /// Puts a finger down at the first point, and lifts it at the last.
    pub fn touch(&mut self, points: &[Vec2]) {
        let moves = points[1..].iter().map(|&point| (TouchPhase::Moved, point));
        let (first, last) = ((TouchPhase::Started, points[0]), (TouchPhase::Ended, points[points.len() - 1]));
        for (phase, position) in [first].into_iter().chain(moves).chain([last]) {
            self.send_touch(phase, position);
        }
        self.frames(FRAMES_TO_ANSWER);
    }

    pub fn send_touch(&mut self, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id: 1 });
        self.frames(1);
    }

    pub fn tap(&mut self, label: &str) {
        let zoom = self.zoom();
        self.work(label, |harness, place| harness.touch(&[place * zoom]));
    }

    /// Two fingers, which go from one pair of places to another.
    pub fn pinch(&mut self, from: [Vec2; 2], to: [Vec2; 2]) {
        let steps = [
            (TouchPhase::Started, 0.0),
            (TouchPhase::Moved, 0.0),
            (TouchPhase::Moved, 0.5),
            (TouchPhase::Moved, 1.0),
            (TouchPhase::Ended, 1.0),
        ];
        for (phase, share) in steps {
            for finger in 0..2 {
                self.send(TouchInput {
                    phase,
                    position: from[finger].lerp(to[finger], share),
                    window: self.window,
                    force: None,
                    id: finger as u64,
                });
            }
            self.frames(2);
        }
        self.frames(FRAMES_TO_ANSWER);
    }

    pub fn paste(&mut self, text: &str) {
        let world = self.app.world_mut();
        let context = world.query_filtered::<Entity, With<EguiContext>>().single(world).unwrap();
        world.write_message(EguiInputEvent { context, event: Event::Paste(text.into()) });
        self.frames(2 * FRAMES_TO_ANSWER);
    }

    /// Clicks, and gives what that has copied.
    pub fn copy_by(&mut self, label: &str) -> Option<String> {
        self.move_to(self.button(label)?);
        self.set_button(ButtonState::Pressed);
        self.send_button(ButtonState::Released);
        (0..FRAMES_TO_ANSWER).find_map(|_| {
            self.frames(1);
            let output = self.app.world().iter_entities().find_map(|entity| entity.get::<EguiOutput>())?;
            output.platform_output.commands.iter().find_map(|command| match command {
                OutputCommand::CopyText(text) => Some(text.clone()),
                _ => None,
            })
        })
    }

    pub fn scroll(&mut self, unit: MouseScrollUnit, by: Vec2) {
        self.send(MouseWheel { unit, x: by.x, y: by.y, window: self.window, phase: TouchPhase::Moved });
        self.frames(FRAMES_TO_ANSWER);
    }

    pub fn set_key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        self.send(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window: self.window });
    }

    /// Taps the key in the place `key_code`, which types `text`, and lets no frame pass.
    pub fn send_tap(&mut self, key_code: KeyCode, text: &str) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.set_key(key_code, Key::Character(text.into()), state);
        }
    }

    pub fn type_key(&mut self, key_code: KeyCode, text: &str) {
        self.send_tap(key_code, text);
        self.frames(FRAMES_TO_ANSWER);
    }

    pub fn press(&mut self, key_code: KeyCode) {
        self.type_key(key_code, "");
    }

    /// Types over the number in the field of `caption`.
    pub fn enter(&mut self, caption: &str, text: &str) {
        let (field, bottom) = (self.on_field(caption), self.window().height() - 30.0);
        if field.y > bottom {
            self.move_to(vec2(20.0, bottom));
            self.scroll(MouseScrollUnit::Pixel, vec2(0.0, bottom - field.y - 60.0));
            self.frames(20);
        }
        self.type_at(self.on_field(caption), text);
    }

    /// Types in the one text field.
    pub fn write(&mut self, text: &str) {
        let field = self.text_field();
        self.type_at(field, text);
    }

    pub fn text_field(&mut self) -> Vec2 {
        let field = |harness: &Self| harness.widgets().find(|node| node.role() == Role::TextInput).and_then(centre_of);
        self.until("a text field", |harness| field(harness).is_some());
        field(self).unwrap()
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

    /// Taps a key while the `modifiers` are held, all within one frame.
    pub fn chord(&mut self, modifiers: &[KeyCode], key_code: KeyCode) {
        modifiers.iter().for_each(|&held| self.set_key(held, Key::Fn, ButtonState::Pressed));
        self.send_tap(key_code, "");
        modifiers.iter().for_each(|&held| self.set_key(held, Key::Fn, ButtonState::Released));
        self.frames(FRAMES_TO_ANSWER);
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

    /// Holds a stick at `lean` for `frames`, and lets it go.
    pub fn lean(&mut self, axis: GamepadAxis, lean: f32, frames: usize) {
        self.set_axis(axis, lean, frames);
        self.set_axis(axis, 0.0, FRAMES_TO_ANSWER);
    }

    pub fn set_axis(&mut self, axis: GamepadAxis, lean: f32, frames: usize) {
        let change = RawGamepadAxisChangedEvent::new(self.gamepad(), axis, lean);
        self.app.world_mut().write_message(RawGamepadEvent::Axis(change));
        self.frames(frames);
    }
}
