//! `settings.toml`: what the player has chosen, remembered from one run to the next.

mod file;

use std::{collections::BTreeMap, ops::RangeInclusive};

pub use ghostball_rules::Guide;
use ghostball_rules::{Breaks, ByModel, Calls, GameKind, HouseRules, Name, RaceTo, RuleSet, State, TableKind, Tuning};
use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::{Version, tuning};
use crate::{
    ai::{self, Level},
    look::{Cloth, Venue},
    play::Rung,
};

/// Within the data folder.
pub const FILE: &str = "settings.toml";

pub const UI_SCALES: RangeInclusive<f32> = 0.75..=2.0;
pub const VOLUMES: RangeInclusive<f32> = 0.0..=1.0;
/// Up to a beginner's.
pub const STROKE_ERRORS: RangeInclusive<f32> = 0.0..=4.2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub version: Version,
    pub language: Language,
    pub ui_scale: f32,
    pub reduced_motion: bool,
    pub graphics: Quality,
    pub full_screen: bool,
    /// Logical pixels, when it is not on the full screen.
    pub window_size: [u16; 2],
    pub cloth: Cloth,
    pub room: Venue,
    pub units: Units,
    pub volume: f32,
    pub muted: bool,
    pub guide: Guide,
    pub label_balls: bool,
    /// Whether a game shows the stroke as numbers that can be typed, as practice does.
    pub exact_numbers: bool,
    /// Whether the cue is drawn back and pushed through, and not pulled and let go.
    pub real_stroke: bool,
    /// What is added to a human's stroke in a game, in multiples of the tournament's error.
    pub stroke_error: f32,
    #[serde(skip_serializing_if = "Name::is_empty")]
    pub name: Name,
    /// The names that were last typed for a game between two at this screen.
    #[serde(skip_serializing_if = "are_unnamed")]
    pub two_players: [Name; 2],
    pub coach: Coaching,
    pub new_game: NewGame,
    pub online: Hosting,
    /// Each table's dimensions, and the constants of any table that has none of its own.
    #[serde(with = "tuning")]
    physics: Tuning,
    #[serde(with = "tuning", skip_serializing_if = "Tuning::sets_no_constant")]
    other_physics: Tuning,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    on_table: BTreeMap<TableKind, OnTable>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct OnTable {
    #[serde(with = "tuning")]
    physics: Tuning,
    /// The constants of the model that is not in use.
    #[serde(with = "tuning", skip_serializing_if = "Tuning::sets_no_constant")]
    other_physics: Tuning,
}

impl Settings {
    fn on_any_table(&self) -> OnTable {
        OnTable { physics: self.physics.with_tables(&[]), other_physics: self.other_physics.clone() }
    }

    pub fn tunings(&self, kind: TableKind) -> ByModel {
        let own = self.on_table.get(&kind).cloned().unwrap_or_else(|| self.on_any_table());
        ByModel { in_use: own.physics.with_table(self.physics.table(kind)), other: own.other_physics }
    }

    pub fn set_tunings(&mut self, kind: TableKind, tunings: &ByModel) {
        self.physics.set_table(tunings.in_use.table(kind));
        let own = OnTable { physics: tunings.in_use.with_tables(&[]), other_physics: tunings.other.clone() };
        self.on_table.remove(&kind);
        if own != self.on_any_table() {
            self.on_table.insert(kind, own);
        }
    }
}

fn are_unnamed(names: &[Name; 2]) -> bool {
    names.iter().all(Name::is_empty)
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Version,
            language: Language::default(),
            ui_scale: 1.0,
            reduced_motion: false,
            graphics: Quality::default(),
            full_screen: false,
            window_size: [1280, 720],
            cloth: Cloth::default(),
            room: Venue::default(),
            units: Units::default(),
            volume: 0.8,
            muted: false,
            guide: Guide::default(),
            label_balls: false,
            exact_numbers: false,
            real_stroke: false,
            stroke_error: 0.0,
            name: Name::default(),
            two_players: Default::default(),
            coach: Coaching::default(),
            new_game: NewGame::default(),
            online: Hosting::default(),
            physics: Tuning::default(),
            other_physics: Tuning::default(),
            on_table: BTreeMap::new(),
        }
    }
}

/// What the coach shows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Coaching {
    /// The level that a human is taken to play at.
    pub level: Level,
    /// Whether the level nearest to the player's rating takes its place, in a game that has one.
    pub follows_rating: bool,
    /// The AI's candidates and its intent: when watching, and when it plays a human.
    pub thinking: bool,
    pub thinking_in_play: bool,
    pub forecast: bool,
    pub heat_map: bool,
    pub win_chance: bool,
}

impl Default for Coaching {
    fn default() -> Self {
        Self {
            level: Level::Club,
            follows_rating: true,
            thinking: true,
            thinking_in_play: false,
            forecast: false,
            heat_map: false,
            win_chance: false,
        }
    }
}

#[derive(Default, Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Language {
    #[default]
    System,
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "zh-hans")]
    Chinese,
}

#[derive(Default, Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Quality {
    /// High on a graphics card, for as long as that keeps up.
    #[default]
    Auto,
    /// One sample a pixel, and fewer pixels while the camera moves.
    Low,
    /// Four samples a pixel, light of any brightness, and balls that mirror each other.
    High,
}

/// What tables and speeds are measured in. The lab's physics is always metric.
#[derive(Default, Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Units {
    #[default]
    Metric,
    Imperial,
}

/// The menu's further choices for a game with a friend.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hosting {
    /// A page has its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub server: Option<ghostball_server::Address>,
    pub guide: Guide,
    pub stroke_error: f32,
    /// Seconds, or 0 for none.
    pub clock: u32,
    pub listed: bool,
}

/// The menu's choices for the next game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct NewGame {
    pub game: GameKind,
    pub table: TableKind,
    pub rules: RuleSet,
    pub calls: Calls,
    /// In a game that has a limit on innings, and in one that has none.
    pub points_to_win: u16,
    pub straight_points: u16,
    pub most_innings: u16,
    pub race_to: RaceTo,
    pub breaks: Breaks,
    pub lag: bool,
    #[serde(deserialize_with = "super::number::rack_gap")]
    pub rack_gap: f64,
    pub opponent: Level,
    pub watched: [Level; 2],
    pub opponent_settings: ai::Settings,
    /// A file that names its levels, and has no settings for them, means the plain ones.
    #[serde(default)]
    pub watched_settings: [ai::Settings; 2],
}

impl Default for NewGame {
    fn default() -> Self {
        let HouseRules { rules, calls, points_to_win, most_innings, rack_gap, lag, breaks } = HouseRules::default();
        let (points_to_win, most_innings) = (points_to_win as u16, most_innings as u16);
        let watched = [Rung::Quartz, Rung::Firewall].map(Rung::player);
        Self {
            game: GameKind::default(),
            table: TableKind::default(),
            rules,
            calls,
            points_to_win,
            straight_points: 100,
            most_innings,
            race_to: RaceTo::ONE,
            breaks,
            lag,
            rack_gap,
            opponent: Level::Casual,
            watched: watched.map(|player| player.level),
            opponent_settings: Default::default(),
            watched_settings: watched.each_ref().map(ai::Settings::of),
        }
    }
}

impl NewGame {
    /// The chosen table, if the game is played on it.
    pub fn table(&self) -> TableKind {
        let tables = self.game.rules().tables();
        if tables.contains(&self.table) { self.table } else { tables[0] }
    }

    pub fn watched(&self) -> [ai::Computer; 2] {
        [0, 1].map(|side| self.watched_settings[side].player(self.watched[side]))
    }

    /// Those that win the chosen game.
    pub fn points(&mut self) -> &mut u16 {
        let rules = self.game.rules();
        if rules.usual_points().is_some() && !rules.has_innings() {
            &mut self.straight_points
        } else {
            &mut self.points_to_win
        }
    }

    pub fn race(&self) -> RaceTo {
        RaceTo(self.race_to.0.map(|games| games.clamp(1, *RaceTo::GAMES.end())))
    }

    pub fn rack(mut self, seed: u64) -> State {
        let (points_to_win, most_innings) = ((*self.points()).max(1).into(), self.most_innings.max(1).into());
        let Self { rules, calls, rack_gap, lag, breaks, .. } = self;
        HouseRules { rules, calls, points_to_win, most_innings, rack_gap, lag, breaks }.rack(
            self.game,
            self.table(),
            seed,
        )
    }
}

ghostball_rules::by_name!(Language: "language", Quality: "graphics",  Cloth: "cloth", Venue: "room", Units: "units");
