//! A scene's `rack`: a game's balls, racked by seed and gap.

use ghostball_rules::{Equipment, GameKind, Scene, State, TIGHT_RACK};
use serde::Deserialize;

use crate::formats::{Problem, number};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a rack, with a game, a seed and a gap")]
pub struct RackFile {
    pub game: Option<GameKind>,
    #[serde(default)]
    seed: u64,
    #[serde(default, deserialize_with = "number::rack_gap")]
    gap: Option<f64>,
}

impl RackFile {
    /// The position before the break on `table`, with the house rules of `rules`.
    pub fn racked(&self, table: Option<Equipment>, rules: Option<&State<()>>) -> Result<State, Problem> {
        let table = table.ok_or_else(|| Problem::new("rack", "needs a named table to stand on"))?;
        let named = rules.map(State::game);
        let game = self.game.or(named).unwrap_or(GameKind::usual_on(table.kind));
        if let Some(named) = named.filter(|&named| named != game) {
            return Err(Problem::new("rack.game", format!("is {game}, and the scene's game is {named}")));
        }
        game.check_table(table.kind).map_err(|cause| Problem::new("rack.game", cause))?;
        let mut state = State { table, rack_seed: self.seed, ..rules.cloned().unwrap_or(State::empty(game)) };
        state.house.rack_gap = self.gap.unwrap_or(TIGHT_RACK);
        Ok(state.opening(state.breaker))
    }
}

/// Adds the balls of `racked` after the scene's own, which take the place of any with their ids.
pub(super) fn add_rack(scene: &mut Scene, mut racked: State) {
    let rack = Scene::of_game(&racked, None);
    let is_listed = |name: &str| scene.ids.iter().any(|id| id.eq_ignore_ascii_case(name));
    racked.ball_in_hand.take_if(|_| is_listed(&rack.ids[0]));
    let (ids, balls): (Vec<_>, Vec<_>) = rack.ids.into_iter().zip(rack.balls).filter(|(id, _)| !is_listed(id)).unzip();
    scene.ids.extend(ids);
    scene.balls.extend(balls);
    scene.game = Some(racked.with_layout(()));
}
