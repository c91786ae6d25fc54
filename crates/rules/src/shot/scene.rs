//! A scene: a table, balls, and perhaps a stroke.

use ghostball_physics::{Ball, Constants, Error, Pocket, Post, Simulation, Stroke, TOUCHING, Table, Wall};
use glam::{DVec2, dvec2};
use serde::{Deserialize, Serialize};

use super::Tuning;
use crate::{
    BallId, Equipment, Refusal, Shot, State, TableKind,
    tables::{is_over_cloth, pocket_under},
};

pub const MOST_BALLS: usize = 1_000;
pub const MOST_FIXTURES: usize = 10_000;

/// A scene that has been checked: its balls are on the table and overlap nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "Packed", from = "Packed")]
pub struct Scene {
    /// The named table that `table` begins with; any other parts follow that table's own.
    pub base: Option<Equipment>,
    pub table: Table,
    pub tuning: Tuning,
    pub ids: Vec<String>,
    pub balls: Vec<Ball>,
    pub shot: Option<Stroke>,
    /// The ball that a stroke strikes, if the rules name one. Otherwise it is `cue`.
    pub struck: Option<BallId>,
    /// The rule state, without balls of its own.
    pub game: Option<State<()>>,
}

/// What has been added to a table: walls by their ends, and posts and pockets by their centres and radii.
#[derive(Default, Serialize, Deserialize)]
pub struct Parts {
    pub walls: Vec<[DVec2; 2]>,
    pub posts: Vec<(DVec2, f64)>,
    pub pockets: Vec<(DVec2, f64)>,
}

impl Parts {
    /// Without a `base`, they stand on endless cloth.
    pub fn added_to(self, base: Option<&Equipment>) -> Table {
        let mut table = base.map(|base| base.table().clone()).unwrap_or_default();
        table.walls.extend(self.walls.into_iter().map(|[from, to]| Wall::new(from, to)));
        table.posts.extend(self.posts.into_iter().map(|(center, radius)| Post::new(center, radius)));
        table.pockets.extend(self.pockets.into_iter().map(|(center, radius)| Pocket::new(center, radius)));
        table
    }
}

type Packed =
    (Option<Equipment>, Parts, Tuning, Vec<String>, Vec<Ball>, Option<Stroke>, Option<BallId>, Option<State<()>>);

impl From<Scene> for Packed {
    fn from(scene: Scene) -> Self {
        let parts = scene.parts();
        (scene.base, parts, scene.tuning, scene.ids, scene.balls, scene.shot, scene.struck, scene.game)
    }
}

impl From<Packed> for Scene {
    fn from((base, parts, tuning, ids, balls, shot, struck, game): Packed) -> Self {
        Self { table: parts.added_to(base.as_ref()), base, tuning, ids, balls, shot, struck, game }
    }
}

/// Why a ball cannot be where it is, other balls aside. Depths are in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misplacement {
    InCloth,
    /// Outside a bed of this size.
    OffBed(DVec2),
    InWall(usize, f64),
    InPost(usize, f64),
    InPocket(usize),
}

impl Scene {
    /// Metres. An overlap of just 1 µm may round to a little more.
    pub const MOST_OVERLAP: f64 = TOUCHING * (1.0 + 1e-6);

    #[must_use]
    pub fn with_constants(self, constants: &Constants) -> Self {
        Self { tuning: Tuning::of(constants), ..self }
    }

    /// A game's position as a scene, with `shot` set up. The cue ball comes first.
    pub fn of_game(state: &State, shot: Option<&Shot>) -> Self {
        let in_hand = || state.ball_in_hand.filter(|_| state.awaits_shot()).map(|_| state.default_place());
        let cue_spot = shot.and_then(|shot| shot.place).or(state.cue_spot()).or_else(in_hand);
        let spots =
            cue_spot.map(|spot| (state.cue_ball(), spot)).into_iter().chain(state.layout.among(state.object_balls()));
        let (ids, balls) = spots.map(|(ball, spot)| (ball.name().to_owned(), state.table.ball_at(ball, spot))).unzip();
        Self {
            base: Some(state.table.clone()),
            table: state.table.table().clone(),
            ids,
            balls,
            shot: shot.map(|shot| shot.stroke),
            struck: Some(state.cue_ball()).filter(|&ball| ball != BallId::CUE),
            game: Some(state.with_layout(())),
            ..Self::default()
        }
    }

    /// A table without balls, as `tuning` has it.
    pub fn bare(kind: TableKind, tuning: &Tuning) -> Self {
        let base = tuning.table(kind);
        Self { table: base.table().clone(), base: Some(base), tuning: tuning.with_tables(&[]), ..Self::default() }
    }

    pub fn parts(&self) -> Parts {
        let (walls, pockets) =
            self.base.as_ref().map_or((0, 0), |base| (base.table().walls.len(), base.table().pockets.len()));
        Parts {
            walls: self.table.walls.iter().skip(walls).map(|wall| [wall.from, wall.to]).collect(),
            posts: self.table.posts.iter().map(|post| (post.center, post.radius)).collect(),
            pockets: self.table.pockets.iter().skip(pockets).map(|hole| (hole.center, hole.radius)).collect(),
        }
    }

    /// The table's own ball with this `id`, at `spot`.
    pub fn usual_ball(&self, id: &str, spot: DVec2) -> Ball {
        match &self.base {
            Some(base) if id.eq_ignore_ascii_case(BallId::CUE.name()) => base.ball_at(BallId::CUE, spot),
            _ => self.table.ball_at(spot),
        }
    }

    /// The named table that gives it its cloth and its usual game.
    pub fn kind(&self) -> TableKind {
        self.base.as_ref().map_or_else(TableKind::default, |base| base.kind)
    }

    pub fn constants(&self) -> Constants {
        self.tuning.constants(self.kind())
    }

    /// The index of the ball that a stroke strikes.
    pub fn cue_ball(&self) -> Option<usize> {
        let (name, ids) = (self.struck.unwrap_or(BallId::CUE).name(), &self.ids);
        ids.iter().position(|id| id == name).or_else(|| ids.iter().position(|id| id.eq_ignore_ascii_case(name)))
    }

    /// Where that ball lies.
    pub fn cue_spot(&self) -> Option<DVec2> {
        self.cue_ball().map(|cue| self.balls[cue].position.truncate())
    }

    /// Whether it has more than [`MOST_FIXTURES`] walls, posts and pockets together.
    pub fn is_overfull(&self) -> bool {
        self.table.walls.len() + self.table.posts.len() + self.table.pockets.len() > MOST_FIXTURES
    }

    /// Whether a ball moves or spins before any stroke.
    pub fn has_motion(&self) -> bool {
        self.balls.iter().any(|ball| ball.kinetic_energy() > 0.0)
    }

    /// Sets the scene going, with its stroke if it has one, in a `simulation` of its table and constants.
    pub fn start_in(&self, simulation: &mut Simulation) {
        match self.cue_ball().zip(self.shot) {
            Some((cue, stroke)) => simulation.strike(&self.balls, cue, &stroke),
            None => simulation.start(&self.balls),
        }
    }

    /// A new simulation, with the scene just set going.
    pub fn start(&self) -> Result<Simulation, Error> {
        let mut simulation = Simulation::new(&self.table, &self.constants())?;
        self.start_in(&mut simulation);
        Ok(simulation)
    }

    /// Whether `ball` could be put down on the cloth, as a new ball or in place of `replacing`.
    pub fn check_ball(&self, ball: &Ball, replacing: Option<usize>) -> Result<(), Refusal> {
        let mut others = self.balls.iter().enumerate().filter(|&(index, _)| Some(index) != replacing);
        let overlaps = |other: &Ball| (other.position - ball.position).truncate().length() < other.radius + ball.radius;
        if self.misplacement(ball, true).is_some() {
            Err(Refusal::OffCloth)
        } else if others.any(|(_, other)| overlaps(other)) {
            Err(Refusal::OnAnotherBall)
        } else {
            Ok(())
        }
    }

    /// With `is_flat`, the ball is taken to be on the cloth whatever its height.
    pub fn misplacement(&self, ball: &Ball, is_flat: bool) -> Option<Misplacement> {
        let (table, spot) = (&self.table, ball.position.truncate());
        let height = if is_flat { 0.0 } else { ball.position.z - ball.radius };
        if height < -Self::MOST_OVERLAP {
            return Some(Misplacement::InCloth);
        }
        if let Some(bed) = table.bed.filter(|_| !is_over_cloth(table, spot, ball.radius)) {
            return Some(Misplacement::OffBed(bed.size));
        }
        let in_walls = table.walls.iter().map(|wall| {
            let above = wall.height.filter(|_| height > 0.0).map_or(0.0, |nose| (ball.position.z - nose).max(0.0));
            ball.radius - dvec2(wall.distance(spot).max(0.0), above).length()
        });
        let in_posts = table.posts.iter().map(|post| ball.radius + post.radius - post.center.distance(spot));
        let is_deep = |&(_, depth): &(usize, f64)| depth > Self::MOST_OVERLAP;
        (in_walls.enumerate().find(is_deep).map(|(wall, depth)| Misplacement::InWall(wall, depth)))
            .or_else(|| in_posts.enumerate().find(is_deep).map(|(post, depth)| Misplacement::InPost(post, depth)))
            .or_else(|| pocket_under(table, spot).filter(|_| height <= 0.0).map(Misplacement::InPocket))
    }
}
