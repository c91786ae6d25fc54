//! What the coach works out for the window. Its searches run off the main thread.

mod advice;
mod maps;
mod odds;
mod outcome;
mod review;
mod thoughts;
mod verdict;

use bevy::prelude::*;

use super::{GameUpdate, Step, states::Mode};
pub use advice::Advice;
pub use maps::Maps;
pub use odds::Odds;
pub use outcome::Outcome;
pub use review::Reviewing;
pub use thoughts::{Source, Thought, Thoughts};
pub use verdict::Verdict;

pub fn plugin(app: &mut App) {
    app.init_resource::<Advice>().init_resource::<Odds>().init_resource::<Thoughts>().init_resource::<Verdict>();
    app.init_resource::<Maps>().init_resource::<Outcome>();
    app.add_systems(OnExit(Mode::Game), forget);
    let search = (thoughts::follow, maps::survey, outcome::compare).chain();
    let systems = (advice::advise, odds::rate, review::follow, search, verdict::grade).chain();
    let systems = (review::earn_puzzles, systems.run_if(in_state(Mode::Game))).chain();
    app.add_systems(GameUpdate, systems.in_set(Step::Coach));
}

fn forget(mut commands: Commands) {
    commands.insert_resource(Advice::default());
    commands.insert_resource(Odds::default());
    commands.insert_resource(Thoughts::default());
    commands.insert_resource(Maps::default());
    commands.insert_resource(Outcome::default());
    commands.insert_resource(Verdict::default());
    commands.remove_resource::<Reviewing>();
}
