//! A shot on the practice table, when its scene has a game.

use ghostball_rules::{Action, Scene, Shot, Simulator, Stage, State};

use crate::play::{Match, Record, Seat};

/// The scene's shot from `state`, as a game of one turn, or of two if a choice follows. Whatever it pots is taken as
/// called, and a choice goes the first way. A cue ball in hand is played from where it lies.
pub fn judged(mut state: State, scene: &Scene) -> Option<Record> {
    let (constants, spot) = (scene.constants(), scene.cue_spot()?);
    if state.check_place(spot).is_err() {
        state.ball_in_hand = None;
        state.layout.put(state.cue_ball(), spot);
    }
    let shot = Shot { place: state.ball_in_hand.map(|_| spot), ..state.shot(scene.shot?) };
    let facts = Simulator::new(&state.table, &constants).ok()?.play(&state, &shot);
    let shot = Shot { declaration: state.declaration_suiting(&facts), ..shot };
    let mut play = Match::new(Record::new(state, [Seat::Human; 2], 0));
    play.act(Action::Shoot(shot), &constants).ok()?;
    if let Stage::Choice(offer) = play.state().stage {
        play.act(Action::Answer(offer.choices()[0]), &constants).ok()?;
    }
    Some(play.record().clone())
}
