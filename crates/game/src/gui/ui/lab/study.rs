//! The shot that the lab studies, played again under the constants as they change.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32};

use super::{Interface, Lab, Tab, theme};
use crate::{
    gui::{
        settings::Tunings,
        states::SidePanel,
        table::{Activity, Preview, Tabletop},
        view::Lens,
    },
    play::{Film, Scene, Tuning},
};

#[derive(Resource, Default)]
pub struct Study {
    pub shot: Option<(Scene, Arc<Film>)>,
    pub is_aimed: bool,
    /// The physics before the latest drag or entry, and the same shot under it.
    earlier: Option<Tuning>,
    earlier_film: Option<Film>,
    is_mid_drag: bool,
    latest: Option<Tuning>,
}

impl Study {
    /// Whether a change of the constants is drawn on the table.
    pub fn is_comparing(&self) -> bool {
        self.earlier.is_some()
    }

    /// One drag of a slider is one change, however many frames it lasts.
    fn note_change(&mut self, now: &Tuning, is_held: bool) {
        let before = self.latest.replace(now.clone()).filter(|before| before != now);
        let has_changed = before.is_some();
        if has_changed && !self.is_mid_drag {
            (self.earlier, self.earlier_film) = (before, None);
        }
        self.is_mid_drag = is_held && (has_changed || self.is_mid_drag);
    }
}

pub fn follow(
    mut study: ResMut<Study>,
    (lab, side, tunings): (Res<Lab>, Res<State<SidePanel>>, Res<Tunings>),
    table: Res<Tabletop>,
    (preview, mouse): (Res<Preview>, Res<ButtonInput<MouseButton>>),
) {
    if *side != SidePanel::Lab {
        *study = Study::default();
        return;
    }
    study.note_change(tunings.now(), mouse.pressed(MouseButton::Left));
    // A film of the study itself may be showing, which must not change what is studied.
    let shows_study = table.activity == Activity::Replay
        && study.shot.as_ref().is_some_and(|(scene, _)| scene.balls == table.scene.balls);
    if !shows_study {
        study.is_aimed = table.is_aiming() && !(lab.prefers_last_shot && table.last_shot.is_some());
    }
    let subject = if study.is_aimed { Some(&preview.scene) } else { table.last_shot.as_ref() };
    let subject = subject.map(|scene| Scene { tuning: tunings.now().clone(), ..scene.clone() });
    if subject.as_ref() != study.shot.as_ref().map(|(scene, _)| scene) {
        study.shot = subject.and_then(|scene| Film::glimpse(&scene).ok().map(|film| (scene, Arc::new(film))));
        study.earlier_film = None;
    }
    if let (Some((scene, _)), Some(tuning), None) = (&study.shot, &study.earlier, &study.earlier_film) {
        study.earlier_film = Film::glimpse(&Scene { tuning: tuning.clone(), ..scene.clone() }).ok();
    }
}

pub fn draw(mut interface: Interface, lens: Res<Lens>, table: Res<Tabletop>, lab: Res<Lab>, study: Res<Study>) {
    use ghostball_physics::Phase::Rolling;
    let is_wanted = (study.is_comparing() || lab.tab == Tab::Shot)
        && (study.is_mid_drag || !matches!(table.activity, Activity::Rolling | Activity::Cueing { .. }));
    let (Some(canvas), Some((scene, film))) =
        (interface.canvas("study", &lens, &table), study.shot.as_ref().filter(|_| is_wanted))
    else {
        return;
    };
    let grey = Color32::from_rgb(6, 34, 20);
    for (film, colours) in
        study.earlier_film.iter().map(|film| (film, [grey; 2])).chain([(&**film, [theme::SKY, theme::BRASS])])
    {
        for (index, path) in film.paths.iter().enumerate().filter(|(_, path)| path.motions.len() > 1) {
            canvas.path(path, 0.0, film.duration, 1.8, |phase| colours[usize::from(phase == Rolling)]);
            film.end(index).into_iter().for_each(|end| canvas.ghost(end, scene.balls[index].radius, colours[1]));
        }
    }
}

/// What the lines of [`draw`] mean.
pub fn key(ui: &mut egui::Ui, study: &Study) {
    let key = [(t!("key-sliding"), theme::SKY), (t!("key-rolling"), theme::BRASS), (t!("key-before"), theme::MUTED)];
    ui.horizontal(|ui| {
        key.into_iter()
            .take(2 + usize::from(study.is_comparing()))
            .for_each(|(text, colour)| _ = ui.label(theme::note(text).color(colour)))
    });
}
