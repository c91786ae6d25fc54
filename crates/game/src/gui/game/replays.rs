//! Replaying a game's shots, and playing on from one of them.

use bevy::prelude::*;

use super::Game;
use crate::{
    gui::{
        Step,
        intent::Intent,
        settings::Tuned,
        table::{Pace, Stage},
    },
    play::{Film, SHOT_CLOCK, Scene, Tuning},
    session::{Record, Seat, Turn},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, obey.after(Step::Adjust).before(Step::Decide).run_if(resource_exists::<Game>));
}

impl Game {
    /// The turns that are shots.
    pub fn shots(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.record.turns.len()).filter(|&turn| self.record.turns[turn].shot().is_some())
    }

    /// Shows the film of a shot, with the scoreboard as it stood.
    pub fn replay(&mut self, turn: usize, stage: &mut Stage, tuning: &Tuning) {
        let Some(Turn { film, .. }) = self.record.turns.get(turn) else { return };
        let tuning = film.as_ref().map_or_else(|| tuning.clone(), |film| Tuning::of(&film.constants));
        let scene = Scene { tuning, ..Scene::of_game(self.record.before(turn), self.record.turns[turn].shot()) };
        // A record too large for its films has lost the longest; those are played afresh.
        if let Some(film) = film.as_deref().cloned().or_else(|| Film::shoot(&scene, SHOT_CLOCK).ok()) {
            stage.last_shot = Some(scene.clone());
            stage.show_film(scene, film);
            self.replaying.get_or_insert(self.shown);
            self.shown = turn;
        }
    }

    /// A new game that follows `record` up to `turn`, where a human takes the shot. The original
    /// stays saved as it is.
    pub fn branch(record: &Record, turn: usize) -> Self {
        let mut record = record.clone();
        let taken_back = record.turns.split_off(turn);
        let shooter = record.state().shooter;
        if record.seats[shooter.other().index()] == Seat::Human {
            record.seats.swap(0, 1);
        }
        record.seats[shooter.index()] = Seat::Human;
        Self { undone: taken_back.into_iter().rev().collect(), ..Self::new(record) }
    }
}

fn obey(
    mut intents: MessageReader<Intent>,
    mut game: ResMut<Game>,
    mut stage: ResMut<Stage>,
    mut pace: ResMut<Pace>,
    tuned: Res<Tuned>,
) {
    if stage.replay.is_none()
        && let Some(shown) = game.replaying.take()
    {
        game.shown = shown;
    }
    let (now, is_replaying) = (game.shown, game.replaying.is_some());
    let next = game.shots().find(|&turn| turn > now);
    let mut wanted = next.filter(|_| {
        is_replaying && pace.rate() > 0.0 && stage.replay.as_ref().is_some_and(|replay| replay.has_ended())
    });
    for &intent in intents.read() {
        match intent {
            Intent::Again if !is_replaying => (wanted, pace.paused) = (game.shots().next_back(), false),
            Intent::Again => (wanted, pace.paused) = (Some(now), false),
            Intent::ReplayTurn(turn) => (wanted, pace.paused) = (game.shots().find(|&shot| shot >= turn), false),
            Intent::ShowTurn(turn) => (wanted, pace.paused) = (Some(turn), true),
            Intent::Undo if is_replaying => wanted = game.shots().rfind(|&turn| turn < now),
            Intent::Redo if is_replaying => wanted = next,
            Intent::PlayFromHere if is_replaying => {
                (*game, *pace, wanted) = (Game::branch(&game.record, now), Pace::default(), None);
                stage.close_film();
            }
            _ => {}
        }
    }
    if let Some(turn) = wanted {
        if !is_replaying {
            pace.doublings = 0;
        }
        game.replay(turn, &mut stage, &tuned.now);
    }
}
