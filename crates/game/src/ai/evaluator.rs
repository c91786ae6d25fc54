//! The chance of winning from a position, without playing a shot. The search ranks by it, the
//! scoreboard shows it, and the review grades by it.

use ghostball_physics::{Constants, Error};
use ghostball_rules::{Side, Stage, State};

use super::{
    Computer, Gauge, Level,
    estimator::Estimator,
    model::{Features, MODELS, Model},
    tactics::{self, Assessment, Tactics},
};

/// A fast estimate of positions on one table, between two players.
#[derive(Clone)]
pub struct Evaluator {
    pub estimator: Estimator,
    tactics: &'static dyn Tactics,
    model: &'static Model,
    weaknesses: [Weakness; 2],
}

/// Each is from 0 for a champion's to 1 for a beginner's.
#[derive(Clone, Copy)]
struct Weakness {
    stroke: f64,
    judgement: f64,
}

impl Weakness {
    fn of(player: Computer) -> Self {
        let [best, worst] = [Level::Champion, Level::Beginner].map(|level| Computer::new(level).noise());
        // The levels' errors rise by about the same factor at each step.
        let stroke = libm::log(player.noise().clamp(best, worst) / best) / libm::log(worst / best);
        Self { stroke, judgement: player.level.style().naivety }
    }
}

impl Evaluator {
    /// For the table of `state`, between two such players.
    pub fn new(state: &State, constants: &Constants, player: Computer, gauge: &mut Gauge) -> Result<Self, Error> {
        Self::between(state, constants, [player; 2], gauge)
    }

    pub fn between(
        state: &State,
        constants: &Constants,
        players: [Computer; 2],
        gauge: &mut Gauge,
    ) -> Result<Self, Error> {
        // The yardstick has a champion's stroke, and does about as well as `casual`.
        let players =
            players.map(|player| if player.level == Level::Greedy { Computer::new(Level::Casual) } else { player });
        let noise = (players[0].noise_in(state) * players[1].noise_in(state)).sqrt();
        Ok(Self {
            estimator: Estimator::new(state, constants, noise, gauge)?,
            tactics: tactics::of(state.game()),
            model: &MODELS[&state.game()],
            weaknesses: players.map(Weakness::of),
        })
    }

    /// The chance that `side` wins, with a draw as half.
    pub fn win_chance(&self, state: &State, side: Side) -> f64 {
        let for_shooter = match state.stage {
            Stage::Won(winner) => f64::from(winner == state.shooter),
            Stage::Drawn => 0.5,
            Stage::Lag(_) => {
                Side::BOTH.iter().map(|&breaker| self.win_chance(&state.racked(breaker), state.shooter) / 2.0).sum()
            }
            Stage::Choice(offer) => {
                let answers = offer.choices().iter().map(|&choice| state.answer(choice).next);
                answers.map(|next| self.win_chance(&next, state.shooter)).fold(0.0, f64::max)
            }
            Stage::Break | Stage::Shot => self.model.win_chance(&self.features(state)),
        };
        if side == state.shooter { for_shooter } else { 1.0 - for_shooter }
    }

    /// For a `state` that awaits a shot: who plays, and then the break or the game's own assessment.
    pub fn features(&self, state: &State) -> Features {
        let [own, other] = [state.shooter, state.shooter.other()].map(|side| self.weaknesses[side.index()]);
        let players = [own.stroke, own.judgement, other.stroke, other.judgement];
        let weakness = players.iter().sum::<f64>() / 4.0;
        // The better player's edge shrinks with what is left to play for, and so does any worth
        // of being at the table that the assessment misjudges.
        let length = self.tactics.length(state, weakness);
        let (stroke, judgement) = (other.stroke - own.stroke, other.judgement - own.judgement);
        let (is_break, at_table) = if state.stage == Stage::Break { (1.0, 0.0) } else { (0.0, length.min(1.0)) };
        let Assessment { prospects, stakes, mut notes } = match state.stage {
            Stage::Break => {
                Assessment { prospects: self.tactics.head_start(state, weakness), stakes: 0.0, notes: Vec::new() }
            }
            _ => self.tactics.assess(&self.estimator.glance(state), weakness),
        };
        notes.extend(players.into_iter().chain([1.0]));
        let terms = [
            stroke,
            stroke * length.sqrt(),
            judgement,
            judgement * length.sqrt(),
            is_break,
            is_break * weakness,
            at_table,
            at_table * weakness,
            prospects * (1.0 - weakness),
            prospects * weakness,
        ];
        Features { terms, notes, stakes }
    }
}

#[test]
fn every_game_has_a_model_that_fits_its_notes_and_keeps_the_order_of_its_estimate() {
    for &game in <ghostball_rules::GameKind as ghostball_rules::Named>::ALL {
        let state = State { stage: Stage::Shot, ..State::new(game, 0) };
        let evaluator =
            Evaluator::new(&state, &Constants::default(), Computer::new(Level::Club), &mut Gauge::default());
        let [.., for_champions, for_beginners] = MODELS[&game].terms;
        assert!(for_champions > 0.0 && for_beginners > 0.0, "{game}");
        assert_eq!(evaluator.unwrap().features(&state).notes.len(), MODELS[&game].notes.len(), "{game}");
    }
}
