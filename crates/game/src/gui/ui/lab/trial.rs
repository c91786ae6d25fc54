//! The shot that the lab studies, played again under the constants as they change.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Color32},
};

use super::{Lab, Layer, Screen, SidePanel, Tab, theme};
use crate::{
    gui::{
        Step,
        settings::Tuned,
        table::{Phase, Preview, Stage},
        view::Lens,
    },
    play::{Film, SHOT_CLOCK, Scene, Tuning},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Trial>().add_systems(Update, update.after(Step::Show));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Marks));
}

#[derive(Resource, Default)]
pub struct Trial {
    pub shot: Option<(Scene, Film)>,
    pub is_aimed: bool,
    /// The physics before the latest drag or entry, and the same shot under it.
    earlier: Option<Tuning>,
    earlier_film: Option<Film>,
    is_mid_drag: bool,
}

impl Trial {
    /// One drag of a slider is one change, however many frames it lasts.
    pub fn note_change(&mut self, before: &Tuning, has_changed: bool, is_held: bool) {
        if has_changed && !self.is_mid_drag {
            (self.earlier, self.earlier_film) = (Some(before.clone()), None);
        }
        self.is_mid_drag = is_held && (has_changed || self.is_mid_drag);
    }
}

fn update(
    mut trial: ResMut<Trial>,
    (lab, side, tuned): (Res<Lab>, Res<SidePanel>, Res<Tuned>),
    stage: Res<Stage>,
    preview: Res<Preview>,
) {
    if *side != SidePanel::Lab {
        *trial = Trial::default();
        return;
    }
    // A film of the trial itself may be showing, which must not change what is studied.
    let shows_trial =
        stage.phase == Phase::Replay && trial.shot.as_ref().is_some_and(|(scene, _)| scene.balls == stage.scene.balls);
    if !shows_trial {
        trial.is_aimed = stage.is_aiming() && !(lab.prefers_last_shot && stage.last_shot.is_some());
    }
    let subject = if trial.is_aimed { Some(&preview.scene) } else { stage.last_shot.as_ref() };
    let subject = subject.map(|scene| Scene { tuning: tuned.now.clone(), ..scene.clone() });
    if subject.as_ref() != trial.shot.as_ref().map(|(scene, _)| scene) {
        trial.shot = subject.and_then(|scene| Film::shoot(&scene, SHOT_CLOCK).ok().map(|film| (scene, film)));
        trial.earlier_film = None;
    }
    if let (Some((scene, _)), Some(tuning), None) = (&trial.shot, &trial.earlier, &trial.earlier_film) {
        trial.earlier_film = Film::shoot(&Scene { tuning: tuning.clone(), ..scene.clone() }, SHOT_CLOCK).ok();
    }
}

fn draw(mut screen: Screen, lens: Res<Lens>, stage: Res<Stage>, lab: Res<Lab>, trial: Res<Trial>) {
    use ghostball_physics::Phase::Rolling;
    let is_wanted = (trial.earlier.is_some() || lab.tab == Tab::Shot)
        && (trial.is_mid_drag || !matches!(stage.phase, Phase::Rolling | Phase::Stroke { .. }));
    let (Some(canvas), Some((scene, film))) =
        (screen.canvas("trial", &lens, &stage), trial.shot.as_ref().filter(|_| is_wanted))
    else {
        return;
    };
    let grey = Color32::from_rgb(6, 34, 20);
    for (film, colours) in
        trial.earlier_film.iter().map(|film| (film, [grey; 2])).chain([(film, [theme::SKY, theme::BRASS])])
    {
        for (index, path) in film.paths.iter().enumerate().filter(|(_, path)| path.motions.len() > 1) {
            canvas.path(path, 0.0, film.duration, 1.8, |phase| colours[usize::from(phase == Rolling)]);
            film.end(index).into_iter().for_each(|end| canvas.ghost(end, scene.balls[index].radius, colours[1]));
        }
    }
    let key = [(t!("key-sliding"), theme::SKY), (t!("key-rolling"), theme::BRASS), (t!("key-before"), theme::MUTED)];
    for (place, (text, colour)) in key.into_iter().take(2 + usize::from(trial.earlier.is_some())).enumerate() {
        canvas.tag(
            canvas.painter.clip_rect().center_bottom() + egui::vec2(130.0 * (place as f32 - 1.0), 0.0),
            text,
            colour,
        );
    }
}
