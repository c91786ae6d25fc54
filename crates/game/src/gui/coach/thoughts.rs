//! The search behind the shot on the table: an AI's own, the same again in a replay, or the coach's.

use std::sync::Arc;

use bevy::prelude::*;
use ghostball_physics::Constants;
use ghostball_rules::{Request, Scene, Shot, Trajectory};

use super::Advice;
use crate::{
    ai::{Candidate, Plan},
    coach::{adviser, question},
    gui::{
        background::Recomputed,
        game::{Aids, Coached, Game},
        notice::Notice,
        redraw::Redraw,
        settings::Tunings,
        states::SidePanel,
        table::Tabletop,
    },
    work::Planning,
};

#[derive(Resource, Default)]
pub struct Thoughts {
    pub shown: Option<Thought>,
    search: Recomputed<Planning>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// The AI's, for the shot that it plays.
    Ai,
    /// The same AI's, which has not come to the shot that was played: the record is another version's.
    Afterthought,
    /// The coach's, for a human's turn.
    Coach,
}

pub struct Thought {
    pub planning: Planning,
    pub plan: Arc<Plan>,
    pub source: Source,
    /// The candidates, each played without error.
    pub candidates: Vec<(Candidate, Trajectory)>,
    /// The ball that they strike, as their trajectories number it.
    pub cue: usize,
}

impl Thoughts {
    pub fn is_searching(&self) -> bool {
        self.search.is_pending()
    }
}

impl Thought {
    pub fn new(planning: Planning, plan: Arc<Plan>, source: Source) -> Option<Self> {
        let cue = Scene::of_game(&planning.request.state, Some(&plan.candidates.first()?.shot)).cue_ball()?;
        let mut thought = Self { planning, plan, source, candidates: Vec::new(), cue };
        let played =
            thought.plan.candidates.iter().map(|candidate| Some((*candidate, thought.trajectory(&candidate.shot)?)));
        thought.candidates = played.collect::<Option<_>>()?;
        Some(thought)
    }

    pub fn chosen(&self) -> &Candidate {
        &self.plan.candidates[0]
    }

    /// How `shot` would go in its position.
    pub fn trajectory(&self, shot: &Shot) -> Option<Trajectory> {
        let Request { state, constants, .. } = &self.planning.request;
        let scene = Scene::of_game(state, Some(shot)).with_constants(constants);
        Trajectory::glimpse(&scene.with_stroke(shot.stroke)).ok()
    }
}

/// The search that the game has not made itself, if one is wanted.
fn wanted(
    game: &Game,
    table: &Tabletop,
    (aids, advice): (&Aids, &Advice),
    is_open: bool,
    now: Constants,
) -> Option<(Planning, Source)> {
    let (record, state) = (game.record(), game.state());
    let replayed = game.replayed().map(|turn| &record.turns[turn]);
    let constants = replayed.and_then(|turn| turn.constants().copied()).unwrap_or(now);
    match replayed.and_then(|turn| record.author(turn).computer()) {
        Some(player) if is_open || aids.shows_thinking => {
            let request = Request { state: state.clone(), constants, seed: record.seed, turn: game.shown() };
            Some((Planning { player, request }, Source::Ai))
        }
        None if is_open && (replayed.is_some() || table.is_aiming() && game.is_waiting()) => {
            let player = adviser(advice.shooter(aids));
            Some((Planning { player, request: question(state, &constants) }, Source::Coach))
        }
        _ => None,
    }
}

pub fn follow(
    mut thoughts: ResMut<Thoughts>,
    (game, table, side): (Res<Game>, Res<Tabletop>, Res<State<SidePanel>>),
    (aids, advice, tunings): (Res<Aids>, Res<Advice>, Res<Tunings>),
    (mut help, mut redraw): (MessageWriter<Coached>, MessageWriter<Redraw>),
    mut notices: MessageWriter<Notice>,
) {
    let constants = tunings.constants(game.state().table.kind);
    let found = match wanted(&game, &table, (&aids, &advice), *side == SidePanel::Search, constants) {
        Some((planning, source)) => {
            notices.write_batch(thoughts.search.ask(planning.clone()));
            thoughts.search.answer().map(|plan| (planning, Arc::clone(plan), source))
        }
        None => {
            thoughts.search = default();
            game.plan.clone().filter(|_| game.replayed().is_none()).map(|(planning, plan)| (planning, plan, Source::Ai))
        }
    };
    let Some((planning, plan, mut source)) = found else {
        thoughts.shown = None;
        return;
    };
    help.write_batch((source == Source::Coach && table.is_aiming()).then_some(Coached));
    if thoughts.shown.as_ref().is_none_or(|shown| !Arc::ptr_eq(&shown.plan, &plan)) {
        let chosen = plan.candidates.first().map(|chosen| chosen.shot.stroke);
        if source == Source::Ai && game.replayed().is_some_and(|turn| game.record().turns[turn].intended != chosen) {
            source = Source::Afterthought;
        }
        thoughts.shown = Thought::new(planning, plan, source);
        redraw.write_batch(thoughts.shown.is_some().then_some(Redraw));
    }
}
