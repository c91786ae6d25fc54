//! Scored drills: those of `assets/course.jsonl`, and the player's own. Their places are in diamonds.

use std::{collections::BTreeMap, path::Path, sync::LazyLock};

use ghostball_rules::{
    BallId, GameKind, Scene, State,
    random::{self, Stream},
};
use glam::DVec2;
use serde::Deserialize;
#[cfg(any(test, feature = "gui"))]
use {ghostball_rules::Tuning, serde_json::json};

use super::{
    Capped, Problem, Source, Version, game::GameFile, number::Spot, parse_versioned, position, shelf, table::TableFile,
    tuning::TuningFile,
};
use crate::{
    look::DIAMONDS,
    play::{Goal, Task, Zone},
    practice::course::{LEVELS, Pattern, Progression, Skill},
};

/// In the order in which one leads to the next. A test reads each.
pub static COURSE: LazyLock<Vec<Progression>> = LazyLock::new(|| {
    include_str!("../../../../assets/course.jsonl").lines().filter_map(|line| parse("course", line).ok()).collect()
});

#[cfg(feature = "gui")]
pub fn shelf(data_folder: &Path) -> shelf::Shelf {
    shelf::Shelf { folder: data_folder.join("drills"), extension: "json" }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a drill")]
struct DrillFile {
    #[serde(default, rename = "version")]
    _version: Version,
    /// Only a built-in one has these two.
    name: Option<String>,
    #[serde(default)]
    skill: Skill,
    goal: Goal,
    table: Option<TableFile>,
    #[serde(default)]
    physics: TuningFile,
    game: Option<GameFile>,
    #[serde(default)]
    balls: BTreeMap<BallId, Capped<Spot, 2>>,
    scatter: Option<[usize; 2]>,
    pocket: Option<usize>,
    #[serde(default)]
    cushions: usize,
    #[serde(default)]
    bank: bool,
    #[serde(default)]
    zone: Capped<[f64; 3], 2>,
}

/// The easiest and the hardest, which may be the same.
fn ends<T: Copy>(list: &[T]) -> Option<[T; 2]> {
    Some([*list.first()?, *list.last()?])
}

fn parse(file: &str, text: &str) -> Result<Progression, Problem> {
    let read: DrillFile = parse_versioned(file, text)?;
    let fault = |field: &str, cause: &str| Problem::new(field, cause).at(file, None);
    let mut start = read.game.map_or(State::empty(GameKind::NineBall), State::<()>::from);
    start.table = read.table.map_or(Ok(start.table), TableFile::named).map_err(|cause| fault("table", cause))?;
    let diamond = start.table.size() / DIAMONDS;
    let spots = |(ball, spots): (BallId, Capped<Spot, 2>)| {
        let spots = ends(&spots.0).map(|ends| ends.map(|spot| spot.0));
        let spots = spots.filter(|ends| {
            ends.iter().all(|end| end.cmpge(DVec2::splat(-0.5)).all() && end.cmple(DIAMONDS + 0.5).all())
        });
        let off_table = || fault("balls", "each has one spot or two, from [0, 0] to [8, 4] in diamonds");
        Ok((ball, spots.ok_or_else(off_table)?.map(|spot| spot * diamond)))
    };
    let pattern = match (read.name.as_deref(), read.scatter) {
        (Some("ghost"), _) => Pattern::Ghost,
        (Some("line-up"), _) => Pattern::LineUp,
        _ if read.goal == Goal::Break => return Err(fault("goal", "is one of pot, run-out, safety and hit")),
        (_, Some(counts)) => Pattern::Scatter(counts),
        (_, None) => Pattern::Spots(read.balls.into_iter().map(spots).collect::<Result<_, Problem>>()?),
    };
    let zones = ends(&read.zone.0)
        .map(|ends| ends.map(|[x, y, radius]| Zone { centre: DVec2::new(x, y) * diamond, radius: radius * diamond.x }));
    let (zone, hardest_zone) = zones.map(|[easiest, hardest]| (easiest, hardest)).unzip();
    let task = Task { goal: read.goal, pocket: read.pocket, cushions: read.cushions, is_bank: read.bank, zone };
    if task.pocket.is_some_and(|pocket| pocket >= start.table.table().pockets.len()) {
        return Err(fault("pocket", "the table has no such pocket"));
    }
    let (key, skill, tuning) = (read.name.unwrap_or_default(), read.skill, read.physics.0.with_tables(&[]));
    Ok(Progression { key, name: None, skill, start, tuning, pattern, task, hardest_zone })
}

impl Progression {
    pub fn built_in(key: &str) -> Option<&'static Self> {
        COURSE.iter().find(|drill| drill.key.eq_ignore_ascii_case(key.trim()))
    }

    pub fn course() -> &'static [Self] {
        &COURSE
    }

    /// Whether a file's text is meant as a drill, and not as a scene.
    pub(super) fn is_in(text: &str) -> bool {
        serde_json::from_str::<BTreeMap<String, serde::de::IgnoredAny>>(text)
            .is_ok_and(|keys| keys.contains_key("goal"))
    }

    /// One of the player's own.
    pub fn read(path: &Path) -> Result<Self, Problem> {
        Self::parse(path, &Source::open(path)?.read()?)
    }

    pub fn parse(path: &Path, text: &str) -> Result<Self, Problem> {
        let file = path.display().to_string();
        let drill = parse(&file, text)?;
        for level in [LEVELS.start(), LEVELS.end()] {
            let state = position::of(&Scene::of_game(&drill.attempt(*level, 0).0, None))
                .map_err(|problem| problem.at(&file, None))?;
            if !state.awaits_shot() || state.is_in_lag() {
                return Err(Problem::new("game.stage", "a drill begins with a shot").at(&file, None));
            }
        }
        // Only what the player chose goes into it, so that a later version's keys do not part a drill from its scores.
        let chosen = serde_json::from_str::<serde_json::Value>(text).map(|value| value.to_string()).unwrap_or_default();
        let hash = chosen.bytes().fold(0, |hash, byte| random::derive(hash, Stream::Rack, byte.into()));
        Ok(Self { key: format!("own-{hash:x}"), name: Some(shelf::name_of(path)), skill: Skill::Own, ..drill })
    }
}

/// A drill from `easiest` to `hardest`, each a position with any zone. They have the same game, table and balls.
#[cfg(any(test, feature = "gui"))]
pub fn to_bytes(goal: Goal, tuning: &Tuning, [easiest, hardest]: [&(State, Option<Zone>); 2]) -> Vec<u8> {
    let (start, diamond) = (&hardest.0, hardest.0.table.size() / DIAMONDS);
    let ball = |(ball, spot): (BallId, DVec2)| {
        (ball.name(), [easiest.0.layout.spot(ball).unwrap_or(spot), spot].map(|spot| spot / diamond))
    };
    let zones = [easiest.1.or(hardest.1), hardest.1].into_iter().flatten().filter(|_| hardest.1.is_some());
    let zones = Vec::from_iter(zones.map(|zone| (zone.centre / diamond).extend(zone.radius / diamond.x)));
    let file = json!({
        "version": Version, "goal": goal, "table": super::table::to_json(Some(&start.table), None),
        "physics": TuningFile(tuning.with_tables(&[])), "game": GameFile::from(start),
        "balls": BTreeMap::from_iter(start.layout.iter().map(ball)), "zone": zones,
    });
    format!("{file:#}\n").into_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_the_course_is_a_drill() {
        include_str!("../../../../assets/course.jsonl").lines().for_each(|line| _ = parse("course", line).unwrap());
    }

    #[test]
    fn a_drill_of_ones_own_reads_back_and_keeps_its_key_under_another_name() {
        let ends = [1, 7]
            .map(|level| Progression::built_in("draw-shot").unwrap().attempt(level, 0))
            .map(|(state, task)| (state, task.zone));
        let text = String::from_utf8(to_bytes(Goal::Pot, &Tuning::default(), ends.each_ref())).unwrap();
        let [drill, renamed] = [("a.json", text.clone()), ("b.json", text.replace('\n', "\r\n"))]
            .map(|(file, text)| Progression::parse(file.as_ref(), &text).unwrap());
        assert!(drill.key == renamed.key && drill.has_levels() && Progression::is_in(&text));
        for (level, (state, zone)) in [1, 7].into_iter().zip(&ends) {
            let (read, task) = drill.attempt(level, 0);
            assert!(state.layout.iter().all(|(ball, spot)| read.layout.spot(ball).unwrap().distance(spot) < 1e-9));
            assert!(task.zone.unwrap().centre.distance(zone.unwrap().centre) < 1e-9);
        }
    }

    #[test]
    fn a_drill_that_cannot_be_played_says_why() {
        for (keys, cause) in [
            (r#""balls": {"1": [[1, 1]]}"#, "no ball `cue`"),
            (r#""balls": {"cue": [[1, 1]]}"#, "no ball that the shooter may hit"),
            (r#""balls": {"cue": [[1, 1]], "1": []}"#, "one spot or two"),
            (r#""balls": {"cue": [[1, 1]], "1": [[12, 1]]}"#, "in diamonds"),
            (r#""balls": {"cue": [[1, 1]], "pink": [[2, 1]]}"#, "not used in 9-ball"),
            (r#""scatter": [0, 999999999999]"#, "no ball that the shooter may hit"),
            (r#""scatter": [2, 3], "pocket": 6"#, "no such pocket"),
            (r#""scatter": [2, 3], "game": {"stage": "drawn"}"#, "begins with a shot"),
        ] {
            let problem = Progression::parse("a.json".as_ref(), &format!(r#"{{"goal": "pot", {keys}}}"#)).unwrap_err();
            assert!(problem.to_string().contains(cause), "{problem}");
        }
    }
}
