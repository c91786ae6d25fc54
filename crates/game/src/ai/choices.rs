//! Answering a choice that the rules offer.

use std::sync::atomic::AtomicBool;

use ghostball_physics::Constants;
use ghostball_rules::{Choice, Offer, Stage, State};

use super::{Computer, Evaluator, Gauge, Level, NoPlan, greedy, search::Search};

/// The choice that leads to the best position. A player who plays position searches each one
/// for whoever would shoot in it; the others go by its look.
pub fn answer(
    player: &Computer,
    state: &State,
    offer: Offer,
    constants: &Constants,
    seed: u64,
    gauge: &mut Gauge,
    cancel: &AtomicBool,
) -> Result<Choice, NoPlan> {
    if player.level == Level::Greedy {
        return Ok(greedy::answer(offer));
    }
    let evaluator = Evaluator::new(state, constants, *player, gauge)?;
    let hurried = Computer { budget: player.budget / offer.choices().len() as f64, ..*player };
    let mut best = (f64::MIN, offer.choices()[0]);
    for &choice in offer.choices() {
        let next = state.answer(choice).next;
        let value = if next.stage == Stage::Shot && player.plays_position() {
            let search = Search::new(&hurried, &next, constants, seed, gauge, cancel)?;
            let value = search.best_shots().ok_or(NoPlan::Cancelled)?[0].value;
            if next.shooter == state.shooter { value } else { 1.0 - value }
        } else {
            evaluator.win_chance(&next, state.shooter)
        };
        if value > best.0 {
            best = (value, choice);
        }
    }
    Ok(best.1)
}
