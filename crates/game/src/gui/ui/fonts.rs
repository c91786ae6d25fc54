//! The fonts. The Chinese one is large, so a browser fetches it only once a letter is missing.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, FontData, FontFamily, FontId, LayerId, Shape};

use super::Interface;
use crate::{
    gui::{background::Job, notice::Notice},
    platform,
};

pub fn install(context: &egui::Context, chinese: Option<FontData>) {
    let mut fonts = egui::FontDefinitions::empty();
    let icons = |font, scale| Some(FontData::from_static(font).tweak(egui::FontTweak { scale, ..default() }));
    let fallback = chinese.is_some().then(|| "chinese".to_owned());
    let faces = [
        ("regular", Some(FontData::from_static(crate::look::REGULAR))),
        ("bold", Some(FontData::from_static(crate::look::BOLD))),
        ("icons", icons(epaint_default_fonts::EMOJI_ICON, 0.9)),
        ("emoji", icons(epaint_default_fonts::NOTO_EMOJI_REGULAR, 0.81)),
        ("chinese", chinese),
    ];
    fonts.font_data.extend(faces.into_iter().filter_map(|(name, face)| Some((name.to_owned(), Arc::new(face?)))));
    // Nothing here is monospaced, and a family that egui always has can be named before it loads.
    for (family, face) in [(FontFamily::Proportional, "regular"), (FontFamily::Monospace, "bold")] {
        let names = [face, "icons", "emoji"].map(String::from).into_iter().chain(fallback.clone());
        fonts.families.insert(family, names.collect());
    }
    context.set_fonts(fonts);
    // They arrive with the next pass.
    context.request_repaint();
}

pub fn fetch_if_needed(
    mut interface: Interface,
    mut fetching: Local<Option<Job<Option<Vec<u8>>>>>,
    mut notices: MessageWriter<Notice>,
) -> Result {
    let context = interface.contexts.ctx_mut()?;
    if platform::CHINESE_FONT.is_none() && fetching.is_none() && lacks_a_letter(context) {
        *fetching = Some(Job::awaiting(platform::fetch_chinese_font()));
    }
    match fetching.as_mut().and_then(Job::collect) {
        Some(Some(bytes)) => install(context, Some(FontData::from_owned(bytes))),
        Some(None) => _ = notices.write(Notice::lasting(t!("no-chinese-font"), "")),
        None => {}
    }
    Ok(())
}

/// Among those that have been drawn in this pass.
fn lacks_a_letter(context: &egui::Context) -> bool {
    let layers: Vec<_> = context.memory(|memory| memory.layer_ids().chain([LayerId::background()]).collect());
    let mut letters = Vec::new();
    context.graphics(|graphics| {
        for drawn in layers.iter().filter_map(|&layer| graphics.get(layer)).flat_map(|list| list.all_entries()) {
            if let Shape::Text(text) = &drawn.shape {
                letters
                    .extend(text.galley.text().chars().filter(|letter| !letter.is_ascii() && letter.is_alphabetic()));
            }
        }
    });
    context.fonts_mut(|fonts| letters.iter().any(|&letter| !fonts.has_glyph(&FontId::proportional(14.0), letter)))
}
