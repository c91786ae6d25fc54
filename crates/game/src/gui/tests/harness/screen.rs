//! Reading the screen, through egui's accessibility tree and its painted text.

use bevy::prelude::*;
use bevy_egui::{
    EguiFullOutput, EguiOutput, EguiPostUpdateSet,
    egui::{
        Shape,
        accesskit::{Node, Role, Toggled},
    },
};
use glam::DVec2;

use super::Harness;
use crate::{
    gui::view::{Lens, Marks},
    look::Look,
};

#[derive(Resource, Default)]
struct Painted(Vec<Shape>);

fn note_painted(output: Single<&EguiFullOutput>, mut painted: ResMut<Painted>) {
    painted.0 = output.0.iter().flat_map(|output| &output.shapes).map(|clipped| clipped.shape.clone()).collect();
}

impl Harness {
    /// Those of the next frame.
    fn shapes(&mut self) -> &[Shape] {
        if !self.app.world().contains_resource::<Painted>() {
            let note = note_painted.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
            self.app.init_resource::<Painted>().add_systems(PostUpdate, note);
        }
        self.frames(1);
        &self.app.world().resource::<Painted>().0
    }

    /// Each text and its centre, with those that belong to no widget, such as an axis's numbers.
    pub fn painted(&mut self) -> Vec<(String, Vec2)> {
        let text = |shape: &Shape| {
            let Shape::Text(text) = shape else { return None };
            let centre = text.pos + text.galley.rect.center().to_vec2();
            Some((text.galley.text().to_owned(), vec2(centre.x, centre.y)))
        };
        self.shapes().iter().filter_map(text).collect()
    }

    /// The centre of the disc in this ball's colour that is nearest to `near`.
    pub fn painted_ball(&mut self, id: &str, near: Vec2) -> Vec2 {
        let disc = |shape: &Shape| {
            let Shape::Circle(disc) = shape else { return None };
            (disc.fill.to_array()[..3] == Look::of(id).colour()).then(|| vec2(disc.center.x, disc.center.y))
        };
        self.shapes().iter().filter_map(disc).min_by_key(|centre| centre.distance(near) as u32).unwrap()
    }

    /// The corners of the brass patches, which the cloth shows through, within `area`.
    pub fn marked_corners(&mut self, area: Rect) -> usize {
        self.frames(1);
        let corners = &self.app.world().resource::<Marks>().corners;
        corners
            .iter()
            .filter(|(place, [red, _, blue, opacity])| {
                area.contains(*place) && (60..250).contains(opacity) && red / 2 > *blue
            })
            .count()
    }

    pub(super) fn widgets(&self) -> impl Iterator<Item = &Node> {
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

    /// Whether the control with this label is marked as the chosen one.
    pub fn is_chosen(&self, label: &str) -> bool {
        self.widgets().any(|node| node.label() == Some(label) && node.toggled() == Some(Toggled::True))
    }

    /// And for it to stand still, since what has just appeared may take a frame or two to find its place.
    pub fn wait_for(&mut self, label: &str) {
        self.until(label, |harness| {
            harness.button(label).is_some_and(|place| {
                harness.frames(2);
                harness.button(label) == Some(place)
            })
        });
    }

    /// The lowest enabled control with this label. A label that ends in `*` gives only its start.
    pub(super) fn button(&self, label: &str) -> Option<Vec2> {
        let fits = |text: &str| label.strip_suffix('*').map_or(text == label, |start| text.starts_with(start));
        let controls = self.widgets().filter(|node| !node.is_disabled() && node.label().is_some_and(fits));
        controls.filter_map(centre_of).max_by(|a, b| a.y.total_cmp(&b.y))
    }

    /// The number field that `caption` stands beside.
    pub(super) fn field(&self, caption: &str) -> &Node {
        let label = self.places(|text| text == caption).first().map(|(_, place)| *place);
        let label = label.unwrap_or_else(|| panic!("no `{caption}` among {:?}", self.texts()));
        let gap = |at: Rect| (at.center() - label.center()).abs() - (at.half_size() + label.half_size()) * Vec2::X;
        let distance = |node: &&Node| place_of(node).map(|at| (gap(at) * vec2(1.0, 30.0)).length() as u32);
        self.widgets().filter(|node| node.role() == Role::SpinButton).min_by_key(distance).unwrap()
    }

    /// Each text that is `wanted`, and the room that it takes.
    pub fn places(&self, wanted: impl Fn(&str) -> bool) -> Vec<(&str, Rect)> {
        let nodes = self.widgets().filter(|node| node.role() != Role::TextRun);
        nodes.filter_map(|node| text_of(node).filter(|text| wanted(text)).zip(place_of(node))).collect()
    }

    /// The window's pixels for each of egui's points.
    pub fn zoom(&mut self) -> f32 {
        let world = self.app.world_mut();
        world.query::<&mut bevy_egui::EguiContext>().single_mut(world).unwrap().get_mut().zoom_factor()
    }

    /// Each button, and the pixels that it takes.
    pub fn buttons(&mut self) -> Vec<(String, Rect)> {
        let zoom = self.zoom();
        let in_pixels = |place: Rect| Rect::from_corners(place.min * zoom, place.max * zoom);
        let buttons = self.widgets().filter(|node| node.role() == Role::Button);
        buttons.filter_map(|node| Some((text_of(node)?.to_owned(), in_pixels(place_of(node)?)))).collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.texts().contains(&text)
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

fn place_of(node: &Node) -> Option<Rect> {
    node.bounds().map(|rect| Rect::new(rect.x0 as f32, rect.y0 as f32, rect.x1 as f32, rect.y1 as f32))
}

pub(super) fn centre_of(node: &Node) -> Option<Vec2> {
    place_of(node).map(|place| place.center())
}
