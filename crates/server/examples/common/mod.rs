//! Players who hit the ball at random.

use ghostball_rules::{Action, GameKind, Move, Stage, State, Stroke, Tuning, random::Random};
use ghostball_server::Terms;
use rand::{RngExt, seq::IndexedRandom};

pub fn terms(game: GameKind) -> Terms {
    Terms::new(&State::new(game, 0), &Tuning::default())
}

pub fn any_move(state: &State, random: &mut Random) -> Move {
    if let Stage::Choice(offer) = state.stage {
        return Action::Answer(*offer.choices().choose(random).expect("an offer has choices")).into();
    }
    let stroke = Stroke::new(random.random_range(0.0..360.0), random.random_range(1.0..7.0));
    Action::Shoot(state.shot(stroke.with_tip(random.random_range(-0.3..0.3), random.random_range(-0.3..0.3)))).into()
}
