//! Other programs in a seat.

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::*;

const STEADY: &str = r#"while read -r scene; do echo '{"shots": [{"shot": {"angle": 3, "speed": 5}}]}'; done"#;

fn with_bot(arguments: &str, bot: &str) -> Command {
    let mut command = ghostball(arguments);
    command.args(["--bot", &format!("mine={bot}")]);
    command
}

fn own_level(level: &str) -> String {
    format!("'{BINARY}' suggest - --json --player {level}")
}

#[test]
fn one_of_our_levels_is_a_bot_in_any_game_and_its_records_are_valid() {
    for game in ["8-ball", "9-ball", "snooker", "3-cushion --points 2"] {
        let folder = tempdir().unwrap();
        let arguments = format!("match --json --players mine,beginner --games 2 --seed 2 --game {game} --record");
        let arguments = format!("{arguments} {}", folder.path().display());
        let report = with_bot(&arguments, &own_level("club")).json();
        assert_eq!(
            (&report["players"][0]["name"], &report["players"][0]["wins"]),
            (&json!("mine"), &json!(2)),
            "{game}"
        );
        for file in records_in(&folder) {
            assert_eq!(read_json(&file)["players"], json!(["bot", "beginner"]));
            assert!(!fs::read_to_string(&file).unwrap().contains("suggest"));
            ghostball("replay --check").arg(file).text();
        }
    }
}

#[test]
fn only_a_stroke_is_required_and_the_host_adds_the_error_and_shows_no_seed() {
    let (seen, arguments) = (file_with(""), "match --players mine,mine:noise=0 --games 1 --seed 7 --game snooker");
    let record = recorded(&mut with_bot(arguments, &format!("tee -a {} | {STEADY}", seen.path().display()))).remove(0);
    let angles =
        |turn: &Value| [&turn["action"]["shoot"]["stroke"]["angle"], &turn["intended"]["angle"]].map(Value::as_f64);
    let mut exact = [Vec::new(), Vec::new()];
    for pair in record["turns"].as_array().unwrap().windows(2) {
        if let [Some(played), Some(3.0)] = angles(&pair[1]) {
            exact[pair[0]["after"]["game"]["shooter"].as_u64().unwrap() as usize].push(played == 3.0);
        }
    }
    assert!(exact[0].len() > 3 && !exact[0].contains(&true) && exact[1].len() > 3 && !exact[1].contains(&false));
    let seen = fs::read_to_string(seen).unwrap();
    assert!(seen.contains("before_miss") && !seen.contains("seed"));
}

#[test]
fn a_bot_that_fails_forfeits_each_game_with_the_cause_and_the_match_goes_on() {
    for (bot, cause) in [
        ("echo no weights >&2; exit 3", "ended without an answer (exit status: 3): no weights"),
        ("no-such-program", "not found"),
        ("sleep 1000", "no answer in 2 s"),
        ("yes >&2", "no answer in 2 s"),
        ("cat /dev/zero", "over 1 MiB"),
        ("yes", "answered `y`: expected a JSON object"),
        (r"printf '\033[2J\377\n'", "expected a JSON object"),
        (r#"echo '{"shots": []}'"#, "missing key `shot`"),
        (r#"echo '{"shots": [{"shot": {"angle": "left", "speed": 1}}]}'"#, "shots[0].shot.angle"),
        (r#"echo '{"shots": [{"shot": {"angle": 0, "speed": 1}, "place": [2, 1]}]}'"#, "behind the head string"),
    ] {
        let arguments = "match --json --players mine,beginner --games 2 --seed 1 --move-time 2";
        let [printed, told] = with_bot(arguments, bot).exits(0);
        let report: Value = serde_json::from_str(&printed).unwrap();
        assert_eq!((&report["players"][1]["wins"], &report["forfeits"][1]["game"]), (&json!(2), &json!(2)), "{bot}");
        assert!(report["forfeits"][0]["cause"].as_str().unwrap().contains(cause), "{bot}: {printed}");
        assert!(told.contains(cause) && told.lines().count() < 500 && !told.contains('\u{1b}'), "{bot}");
    }
}

#[test]
fn the_table_of_a_match_counts_forfeits() {
    let [printed, _] = with_bot("match --players mine,beginner --games 2", "exit 1").exits(0);
    assert!(printed.contains("0 unfinished, 2 forfeited."), "{printed}");
}

#[cfg(target_os = "linux")]
#[test]
fn what_a_hung_bot_has_started_ends_with_it() {
    let noted = file_with("");
    let bot = format!("sleep 1000 & echo $! >{}; wait", noted.path().display());
    with_bot("match --players mine,beginner --games 1 --move-time 2", &bot).exits(0);
    let status = format!("/proc/{}/status", fs::read_to_string(noted).unwrap().trim().parse::<u32>().unwrap());
    assert!(!fs::read_to_string(status).unwrap_or_default().contains("sleeping"));
}

#[test]
fn a_tournament_with_a_bot_resumes_only_from_the_command_line() {
    let folder = tempdir().unwrap();
    let arguments = "tournament --json --players mine,beginner,casual --games 2 --game 9-ball --seed 1 --record";
    let arguments = format!("{arguments} {}", folder.path().display());
    let first = with_bot(&arguments, STEADY).text();
    fs::remove_file(&records_in(&folder)[0]).unwrap();
    ghostball(&arguments).refused(&["--players", "unknown player `mine`"]);
    let [again, told] = with_bot(&arguments, STEADY).exits(0);
    assert!(again == first && told.contains("5 of 6"), "{told}");
}

#[test]
fn a_bot_suggests() {
    assert_eq!(with_bot("suggest - --player mine", STEADY).write_stdin(SCENE).json()["shots"][0]["shot"]["speed"], 5.0);
    with_bot("suggest - --player mine", "true").write_stdin(SCENE).failed("mine ended without an answer");
}

#[test]
fn a_bot_that_is_badly_named_is_refused() {
    for (bots, cause) in
        [("x", "a name and a command"), ("Club=x", "our own"), ("a:b=x", "`:`"), ("a=x --bot A=y", "same name")]
    {
        ghostball(&format!("match --games 1 --players club,club --bot {bots}")).refused(&["--bot", cause]);
    }
    with_bot("match --games 1 --players club,mien", "x").refused(&["did you mean `mine`"]);
    with_bot("match --games 1 --players club,mine:budget=2", "x").refused(&["unknown setting `budget`"]);
}
