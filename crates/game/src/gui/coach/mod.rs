//! What the coach works out for the window. All of it runs off the main thread.

mod advice;
mod odds;
mod review;
mod thoughts;
mod verdict;

use bevy::prelude::*;

use super::{GameUpdate, Step, states::Mode};
pub use advice::Advice;
pub use odds::Odds;
pub use review::Reviewing;
pub use thoughts::Thoughts;
pub use verdict::Verdict;

pub fn plugin(app: &mut App) {
    app.init_resource::<Advice>().init_resource::<Odds>().init_resource::<Thoughts>().init_resource::<Verdict>();
    app.add_systems(OnExit(Mode::Game), forget);
    let systems = (advice::advise, odds::rate, review::follow, thoughts::follow, verdict::grade).chain();
    app.add_systems(GameUpdate, systems.in_set(Step::Coach).run_if(in_state(Mode::Game)));
}

fn forget(mut commands: Commands) {
    commands.insert_resource(Advice::default());
    commands.insert_resource(Odds::default());
    commands.insert_resource(Thoughts::default());
    commands.insert_resource(Verdict::default());
    commands.remove_resource::<Reviewing>();
}
