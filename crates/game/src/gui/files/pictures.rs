//! Saving a picture of the table at one press, where the player keeps pictures.

use std::{path::PathBuf, sync::Arc};

use base64::{Engine, prelude::BASE64_STANDARD};
use bevy::prelude::*;
use ghostball_rules::{SHOT_CLOCK, Trajectory};

use super::Errands;
use crate::{
    formats::store,
    gui::{
        background::{Storage, Working},
        coach::Advice,
        intent::{Filing, Picture, Wishes},
        notice::Notice,
        table::{Preview, Tabletop},
    },
    platform,
    work::Drawing,
};

/// Without one, they go in the data folder.
#[derive(Resource, Default)]
pub struct PictureFolder(pub Option<PathBuf>);

pub fn save(
    mut intents: Wishes<Filing>,
    mut drawing: Local<Vec<(Working<Drawing>, &'static str)>>,
    (table, storage, folder): (Res<Tabletop>, Res<Storage>, Res<PictureFolder>),
    (advice, preview): (Res<Advice>, Res<Preview>),
    (mut errands, mut notices): (ResMut<Errands>, MessageWriter<Notice>),
) {
    let mut drawn = Vec::new();
    for intent in intents.read() {
        match intent {
            &Filing::Draw(picture) => {
                let advised = advice
                    .follows_hint
                    .then(|| Trajectory::shoot(&preview.scene, SHOT_CLOCK).ok().map(Arc::new))
                    .flatten();
                let shot = advised.as_ref().map(|trajectory| (&preview.scene, trajectory)).or(table.latest_shot());
                let (shot, is_clip) = (shot.filter(|_| picture != Picture::Position), picture == Picture::Clip);
                let work = Drawing::new(shot.map_or(&table.scene, |shot| shot.0), shot.map(|shot| shot.1), is_clip);
                drawing.extend(work.map(|work| (Working::start(work), if is_clip { "gif" } else { "png" })));
                notices.write_batch(is_clip.then(|| Notice::News(t!("making-clip"))));
            }
            Filing::Print(svg) => drawn.push((Ok(svg.clone().into_bytes()), "svg")),
            _ => {}
        }
    }
    let decode = |text: String| BASE64_STANDARD.decode(text).map_err(|error| error.to_string());
    drawing.retain_mut(|(work, ending)| {
        work.collect().map(|answer| drawn.push((answer.and_then(decode), *ending))).is_none()
    });

    for (bytes, ending) in drawn {
        let name = format!("ghostball-{}.{ending}", platform::local_time().format("%F-%H%M%S-%3f"));
        let file = folder.0.clone().or(storage.path("pictures")).unwrap_or_default().join(name);
        match bytes {
            Ok(bytes) => errands.write(&storage, move || {
                store::write_whole(&file, &bytes)
                    .map(|()| Some(Notice::News(t!("saved", file = file.display().to_string()))))
            }),
            Err(cause) => _ = notices.write(Notice::failed(&cause)),
        }
    }
}
