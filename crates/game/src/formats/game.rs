//! The `game` object of scenes and records. It is flat, and has the keys of every game: one that
//! belongs to another game is written at its default, and ignored when read.

use ghostball_rules::{Area, Breaks, Calls, Fields, GameKind, Group, HouseRules, RuleSet, Side, Stage, State};
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_json::value::RawValue;

use super::{Problem, is_default, number, text::any_case};

/// Far more than any game reaches, and far from overflowing.
const MOST_COUNT: u32 = 1_000_000;

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a game, with a name and the state of its rules")]
pub struct GameFile {
    name: GameKind,
    #[serde(deserialize_with = "any_case")]
    stage: Stage,
    shooter: Side,
    breaker: Side,
    #[serde(deserialize_with = "ball_in_hand")]
    ball_in_hand: Option<Area>,
    /// The shooter's.
    #[serde(deserialize_with = "group")]
    group: Option<Group>,
    #[serde(skip_serializing_if = "is_default")]
    rules: RuleSet,
    #[serde(default)]
    calls: Option<Calls>,
    #[serde(skip_serializing_if = "is_default")]
    lag: bool,
    #[serde(skip_serializing_if = "is_default")]
    breaks: Breaks,
    scores: [i32; 2],
    fouls: [u32; 2],
    may_push_out: bool,
    #[serde(rename = "ball_on", with = "ball_on", skip_serializing_if = "is_default")]
    on_colour: bool,
    free_ball: bool,
    #[serde(skip_serializing_if = "is_default")]
    free_shot: bool,
    turns_ended: u32,
    #[serde(skip_serializing_if = "is_default")]
    to_spot: u32,
    #[serde(skip_serializing_if = "is_default")]
    misses_called: u32,
    #[serde(default)]
    points_to_win: Option<u32>,
    most_innings: u32,
    idle_shots: u32,
    stalemates: u32,
    rack_seed: u64,
    #[serde(default, deserialize_with = "number::rack_gap")]
    rack_gap: Option<f64>,
}

impl Default for GameFile {
    fn default() -> Self {
        Self::from(&State::<()>::default())
    }
}

impl<Balls> From<&State<Balls>> for GameFile {
    fn from(state: &State<Balls>) -> Self {
        let State { stage, shooter, breaker, ball_in_hand, idle_shots, stalemates, rack_seed, .. } = *state;
        let HouseRules { rules, calls, points_to_win, most_innings, rack_gap, lag, breaks } = state.house;
        #[rustfmt::skip]
        let mut file = Self {
            name: state.game(), stage, shooter, breaker, ball_in_hand, idle_shots, stalemates, rack_seed,
            rules, calls: Some(calls), lag, breaks, points_to_win: Some(points_to_win), most_innings, rack_gap: Some(rack_gap),
            group: None, scores: [0; 2], fouls: [0; 2], turns_ended: 0, to_spot: 0, misses_called: 0,
            may_push_out: false, on_colour: false, free_ball: false, free_shot: false,
        };
        file.swap(state.variant.clone().fields());
        file
    }
}

impl From<GameFile> for State<()> {
    fn from(mut file: GameFile) -> Self {
        let GameFile { stage, shooter, breaker, ball_in_hand, idle_shots, stalemates, rack_seed, .. } = file;

        let usual = Self::empty(file.name);
        let mut state = Self { stage, shooter, breaker, ball_in_hand, idle_shots, stalemates, rack_seed, ..usual };
        let house = &mut state.house;
        (house.rules, house.calls) = (file.rules, file.calls.unwrap_or(file.rules.book().calls));
        (house.lag, house.breaks, house.most_innings) = (file.lag, file.breaks, file.most_innings);
        house.points_to_win = file.points_to_win.unwrap_or(house.points_to_win);
        house.rack_gap = file.rack_gap.unwrap_or(house.rack_gap);
        file.swap(state.variant.fields());
        state
    }
}

impl GameFile {
    /// Swaps its keys with those that a game has, which serves for reading and for writing.
    fn swap(&mut self, fields: Fields) {
        fn swap<T>(key: &mut T, field: Option<&mut T>) {
            field.into_iter().for_each(|field| std::mem::swap(key, field));
        }
        if let Some((groups, holder)) = fields.groups {
            let held = holder.map(|holder| groups[usize::from(holder != self.shooter)]);
            *holder = std::mem::replace(&mut self.group, held).map(|group| group.first_if_held_by(self.shooter));
        }
        swap(&mut self.scores, fields.scores);
        swap(&mut self.fouls, fields.fouls);
        swap(&mut self.may_push_out, fields.may_push_out);
        swap(&mut self.on_colour, fields.on_colour);
        swap(&mut self.free_ball, fields.free_ball);
        swap(&mut self.free_shot, fields.free_shot);
        swap(&mut self.turns_ended, fields.turns_ended);
        swap(&mut self.to_spot, fields.to_spot);
        swap(&mut self.misses_called, fields.misses_called);
    }

    /// Records of version 0.1.0 name no gap, and were racked with this one.
    pub fn of_record(self) -> Self {
        Self { rack_gap: self.rack_gap.or(Some(0.275e-3)), ..self }
    }

    pub fn check_counts(&self) -> Result<(), Problem> {
        let Self {
            scores,
            fouls,
            turns_ended,
            points_to_win,
            most_innings,
            idle_shots,
            stalemates,
            to_spot,
            misses_called,
            ..
        } = *self;
        let others =
            [turns_ended, points_to_win.unwrap_or(0), most_innings, idle_shots, stalemates, to_spot, misses_called];
        if scores.map(i32::unsigned_abs).into_iter().chain(fouls).chain(others).any(|count| count > MOST_COUNT) {
            return Err(Problem::new("game", format!("has a count above the limit of {MOST_COUNT}")));
        }
        if scores.iter().any(|&score| score < 0) && !self.name.rules().takes_points_away() {
            return Err(Problem::new("game.scores", format!("no score is below 0 in {}", self.name)));
        }
        Ok(())
    }
}

/// Reads an area, or `true` for anywhere.
fn ball_in_hand<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Area>, D::Error> {
    match Box::<RawValue>::deserialize(input)?.get() {
        "true" => Ok(Some(Area::Anywhere)),
        "false" | "null" => Ok(None),
        name => name.trim_matches('"').parse().map(Some).map_err(D::Error::custom),
    }
}

/// Reads a group, or `open` for none.
fn group<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Group>, D::Error> {
    let name = Option::<String>::deserialize(input)?.filter(|name| !name.trim().eq_ignore_ascii_case("open"));
    name.map(|name| name.parse().map_err(D::Error::custom)).transpose()
}

/// Snooker's ball on, as whether it is the colour that follows a red.
mod ball_on {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use ghostball_rules::names::look_up;

    pub fn serialize<S: Serializer>(on_colour: &bool, output: S) -> Result<S::Ok, S::Error> {
        output.serialize_str(if *on_colour { "colour" } else { "red" })
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<bool, D::Error> {
        let Some(name) = Option::<String>::deserialize(input)? else { return Ok(false) };
        look_up("ball on", &name, [("red", false), ("colour", true), ("color", true)].into_iter())
            .map_err(D::Error::custom)
    }
}
