//! A game's review. It outlives trying one of that game's shots again.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use bevy::prelude::*;

use crate::{
    coach::{self, Review},
    gui::{Step, game::Game, intent::Intent, job::Job, settings::Settings, ui::Notices},
    session::Record,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, update.in_set(Step::Decide));
}

#[derive(Resource)]
pub struct Reviewing {
    pub record: Record,
    pub review: Option<Review>,
    /// The turn that the player has picked from it.
    pub chosen: Option<usize>,
    done: Arc<AtomicUsize>,
    job: Job<Option<Review>>,
}

impl Reviewing {
    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.done.load(Ordering::Relaxed) as f32
            / self.record.turns.iter().filter(|turn| turn.shot().is_some()).count().max(1) as f32
    }
}

fn update(
    mut commands: Commands,
    mut intents: MessageReader<Intent>,
    reviewing: Option<ResMut<Reviewing>>,
    game: Option<Res<Game>>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
) {
    if let Some(mut reviewing) = reviewing {
        if game.as_ref().is_none_or(|game| game.record.start != reviewing.record.start) {
            commands.remove_resource::<Reviewing>();
        } else if let Some(review) = reviewing.job.collect() {
            if review.is_none() {
                notices.warn(t!("no-review"));
                commands.remove_resource::<Reviewing>();
            }
            reviewing.review = review;
        }
    }
    if Intent::Review.is_among(&mut intents)
        && let Some(game) = game.filter(|game| coach::can_review(&game.record.start))
    {
        let (record, done, level) = (game.record.clone(), Arc::new(AtomicUsize::new(0)), settings.coach.level);
        let (copy, counter) = (record.clone(), Arc::clone(&done));
        let job = Job::start(move |cancel| coach::review(&copy, level, &counter, cancel));
        commands.insert_resource(Reviewing { record, review: None, chosen: None, done, job });
    }
}
