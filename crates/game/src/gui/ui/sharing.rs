//! Copying a link to the last shot or to a room, and opening one that is pasted.

use bevy::prelude::*;
use bevy_egui::egui::Event;

use super::Interface;
use crate::{
    formats::{Subject, link},
    gui::{
        intent::{Filing, Going, Intent},
        notice::Notice,
        table::Tabletop,
    },
    platform,
};

pub fn copy_and_paste(
    mut interface: Interface,
    table: Res<Tabletop>,
    mut intents: ParamSet<(MessageReader<Intent>, MessageWriter<Intent>)>,
    mut notices: MessageWriter<Notice>,
) -> Result {
    let context = interface.contexts.ctx_mut()?;
    let is_typing = context.text_edit_focused();
    let mut linked = context.input(|input| {
        Vec::from_iter(input.events.iter().filter_map(|event| match event {
            Event::Paste(text) if !is_typing => Subject::linked(text),
            _ => None,
        }))
    });
    for intent in intents.p0().read() {
        match intent {
            Intent::Filing(Filing::OpenLink(text)) => linked.push(
                Subject::linked(text).unwrap_or_else(|| link::read(text).map(|link| Subject::Shared(Box::new(link)))),
            ),
            Intent::Filing(Filing::CopyLink(link)) => {
                platform::share(link.to_string(), |text| context.copy_text(text));
                notices.write(Notice::News(t!("room-link-copied")));
            }
            Intent::Filing(Filing::Share) if let Some(scene) = &table.last_shot => {
                notices.write(match link::write(scene) {
                    Ok(fragment) => {
                        platform::share(fragment, |text| context.copy_text(text));
                        Notice::News(if platform::OWNS_WINDOW { t!("code-copied") } else { t!("link-copied") })
                    }
                    Err(problem) => Notice::warning(t!("not-shared"), problem),
                });
            }
            _ => {}
        }
    }
    match linked.pop() {
        Some(Ok(subject)) => _ = intents.p1().write(Going::Open(subject).into()),
        Some(Err(problem)) => _ = notices.write(Notice::link_not_opened(&problem)),
        None => {}
    }
    Ok(())
}
