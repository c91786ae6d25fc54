//! A button with an icon over its caption.

use bevy_egui::egui::{self, Align2, Response, Ui, vec2};

use super::{theme, widgets};
use crate::gui::intent::Intent;

#[derive(Clone)]
pub struct Tool {
    pub icon: char,
    pub caption: String,
    /// What it is and how it stands, for a screen reader; and its tip.
    pub label: String,
    pub tip: Option<String>,
    /// A word under the caption, while it wants attention.
    pub mark: Option<String>,
    /// What it opens first, if it does not act at once.
    pub page: Page,
    pub key: &'static str,
    pub is_selected: bool,
    pub is_enabled: bool,
    pub intent: Intent,
}

impl Tool {
    pub fn new(icon: char, caption: String, key: &'static str, intent: impl Into<Intent>) -> Self {
        let (label, intent) = (caption.clone(), intent.into());
        Self {
            icon,
            caption,
            label,
            tip: None,
            mark: None,
            page: Page::Tools,
            key,
            is_selected: false,
            is_enabled: true,
            intent,
        }
    }

    #[must_use]
    pub fn only_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    #[must_use]
    pub fn about(self, tip: String) -> Self {
        Self { tip: Some(tip), ..self }
    }

    pub fn show(&self, ui: &mut Ui, size: egui::Vec2) -> Response {
        let face = |ui: &mut Ui| {
            let (rect, response) = widgets::tile(ui, size, &self.label, self.is_selected);
            let line = |down: f32, text: &str, font, colour| {
                ui.painter().text(rect.center() + vec2(0.0, down), Align2::CENTER_CENTER, text, font, colour)
            };
            let (lift, colour) = if self.mark.is_some() { (5.0, theme::BRASS) } else { (0.0, theme::IVORY) };
            line(-8.0 - lift, &self.icon.to_string(), theme::bold(18.0), colour);
            line(12.0 - 1.6 * lift, &self.caption, egui::FontId::proportional(11.5), theme::IVORY);
            self.mark.iter().for_each(|mark| _ = line(16.0, mark, egui::FontId::proportional(10.5), theme::BRASS));
            response
        };
        let shortcut = (!self.key.is_empty()).then(|| t!("shortcut", what = self.label.as_str(), key = self.key));
        ui.add_enabled_ui(self.is_enabled, face)
            .inner
            .on_hover_text(self.tip.clone().or(shortcut).unwrap_or(self.label.clone()))
    }
}

/// What the sheet shows.
#[derive(Clone, Default)]
pub enum Page {
    #[default]
    Tools,
    Players,
    Phrases,
    /// A warning, and the button that goes through with it.
    Question([String; 2]),
}
