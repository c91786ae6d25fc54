//! A game in the window: its record, and how much of that the table has shown.

mod opponent;
mod replays;
mod turns;

use bevy::prelude::*;
use glam::DVec2;

use super::{
    practice::Practice,
    settings::{Settings, Tuned},
    table::{Aim, Pace, Stage},
    ui::{Notices, Page},
};
use crate::{
    ai::{self, Plan},
    formats::store::{self, Slot},
    play::Scene,
    random,
    rules::{self, BallSet, State},
    session::{Record, Seat, Turn},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((turns::plugin, opponent::plugin, replays::plugin));
}

#[derive(Resource)]
pub struct Game {
    pub record: Record,
    /// The turns whose results are on the table. The one being played is recorded already.
    pub shown: usize,
    /// The turns taken back, the latest first.
    pub undone: Vec<Turn>,
    /// What the AI had in mind for the turn being played, or last played.
    pub plan: Option<Plan>,
    /// Whether the coach has helped with the turn being aimed.
    pub is_coached: bool,
    /// Whether it is only the backdrop of the start menu.
    pub is_demo: bool,
    /// Whether another game follows each one.
    pub endless: bool,
    /// While an earlier shot is replayed, what `shown` goes back to.
    pub replaying: Option<usize>,
    slot: Option<Slot>,
    /// Whether the stage has yet to show its position.
    needs_staging: bool,
}

impl Game {
    pub fn new(record: Record) -> Self {
        let slot = Self::fresh_slot(&record);
        let shown = record.turns.len();
        Self {
            record,
            shown,
            undone: Vec::new(),
            plan: None,
            is_coached: false,
            is_demo: false,
            endless: false,
            replaying: None,
            slot,
            needs_staging: true,
        }
    }

    fn fresh_slot(record: &Record) -> Option<Slot> {
        store::games_folder().ok().map(|folder| Slot::new(&folder, record))
    }

    /// Goes on with a record from the folder of saved games.
    pub fn continuing(path: &std::path::Path, record: Record) -> Self {
        Self { slot: Some(Slot::continuing(path, &record)), ..Self::new(record) }
    }

    pub fn demo(settings: &Settings) -> Self {
        let seed = random::fresh_seed();
        let record = Record::new(settings.new_game.rack(seed), settings.new_game.watched.map(Seat::Ai), seed);
        Self { is_demo: true, endless: true, slot: None, ..Self::new(record) }
    }

    /// The position on the table.
    pub fn state(&self) -> &State {
        self.record.before(self.shown)
    }

    /// Who is to act in it.
    pub fn seat(&self) -> Seat {
        self.record.seats[self.state().shooter.index()]
    }

    pub fn has_human(&self) -> bool {
        self.record.seats.contains(&Seat::Human)
    }

    /// Whether the table is up to date, and somebody has to act.
    pub fn is_waiting(&self) -> bool {
        self.shown == self.record.turns.len() && !self.state().is_over() && !self.needs_staging
    }

    /// Each player's games in the match, with this one if it is over.
    pub fn wins(&self) -> [u32; 2] {
        self.record.race.wins_after(self.state())
    }

    /// Whether the match goes on after this game.
    pub fn has_next_rack(&self) -> bool {
        self.record.race.goes_on_after(self.state())
    }

    fn save(&mut self, notices: &mut Notices) {
        if let Some(Err(problem)) = self.slot.as_mut().map(|slot| slot.save(&self.record)) {
            notices.warn(t!("not-saved", problem = problem.to_string()));
        }
    }

    /// Shows its position, and offers a human a stroke to start from.
    fn stage(&mut self, stage: &mut Stage, aim: &mut Aim) {
        self.needs_staging = false;
        let state = self.state();
        let is_humans = self.seat() == Seat::Human && state.awaits_shot();
        let taken_back = self.undone.last().and_then(Turn::shot).filter(|_| is_humans);
        stage.lay(Scene { shot: None, ..Scene::of_game(state, taken_back) }, is_humans);
        *aim = taken_back.map_or_else(Aim::default, Aim::of_shot);

        if let (Some(cue), None) = (stage.cue_ball().map(|ball| ball.position.truncate()), taken_back) {
            let spots = state.layout.among(state.balls_on()).map(|(_, spot)| spot);
            // One that can be reached comes before a nearer one that cannot.
            let rank =
                |spot: &DVec2| (!state.balls_on().meets(first_in_the_way(state, cue, *spot)), spot.distance(cue));
            let nearest = spots.min_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap_or(std::cmp::Ordering::Equal));
            aim.set_angle(nearest.map_or(0.0, |spot| ai::angle_of(spot - cue)));
            if state.stage == rules::Stage::Break && state.ball_in_hand == Some(rules::Area::Kitchen) {
                aim.set_power(0.95);
            }
        }
    }
}

/// The ball that the cue ball would meet first on a straight line from `from` to `to`.
fn first_in_the_way(state: &State, from: DVec2, to: DVec2) -> BallSet {
    let line = ghostball_physics::Wall::new(from, to);
    let near_line = state
        .layout
        .among(state.object_balls())
        .filter(|&(_, spot)| line.distance(spot) < 2.0 * state.table.ball_radius());
    near_line
        .min_by(|a, b| a.1.distance(from).total_cmp(&b.1.distance(from)))
        .map(|(ball, _)| ball)
        .into_iter()
        .collect()
}

/// Puts `game` on the table in place of whatever was there.
pub fn start(world: &mut World, game: Game) {
    let mut tuned = world.resource_mut::<Tuned>();
    tuned.now = tuned.usual.clone();
    world.insert_resource(if game.is_demo { Page::Start } else { Page::Table });
    world.insert_resource(Pace::default());
    world.insert_resource(Stage::default());
    world.remove_resource::<Practice>();
    world.insert_resource(game);
}
