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
    let mut fonts = egui::FontDefinitions::default();
    let fallback = chinese.is_some().then(|| "chinese".to_owned());
    let faces = [
        ("regular", Some(FontData::from_static(include_bytes!("../../../../../assets/fonts/Inter-Regular.otf")))),
        ("bold", Some(FontData::from_static(include_bytes!("../../../../../assets/fonts/Inter-SemiBold.otf")))),
        ("chinese", chinese),
    ];
    fonts.font_data.extend(faces.into_iter().filter_map(|(name, face)| Some((name.to_owned(), Arc::new(face?)))));
    // The last of egui's own has the icons, all in one style.
    let symbols = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default().into_iter().rev();
    // Nothing here is monospaced, and a family that egui always has can be named before it loads.
    for (family, face) in [(FontFamily::Proportional, "regular"), (FontFamily::Monospace, "bold")] {
        let names = [face.to_owned()].into_iter().chain(symbols.clone()).chain(fallback.clone());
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
