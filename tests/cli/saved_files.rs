//! Files as people and their editors save them.

use crate::support::*;

fn as_saved(text: &str) -> [Vec<u8>; 6] {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r\n").into(),
        format!("\n \n{}\n", text.replace('\n', " \t\n\n  ")).into(),
        text.trim_end().into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ]
}

/// Runs `arguments` and then a path, with each way of saving `text` at that path.
fn assert_read_alike(arguments: &str, input: &str, text: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("我的 台球.txt");
    let read = |bytes: &[u8]| {
        std::fs::write(&path, bytes).unwrap();
        fed(arguments, input).arg(&path).text()
    };
    let plain = read(text.as_bytes());
    for (index, bytes) in as_saved(text).iter().enumerate() {
        assert_eq!(read(bytes), plain, "form {index}");
    }
    plain
}

#[test]
fn scenes_read_alike_however_they_are_saved() {
    assert_eq!(assert_read_alike("simulate --json", "", &format!("{SCENE}{SHORT_SCENE}\n")).lines().count(), 2);
}

#[test]
fn presets_read_alike_however_they_are_saved() {
    let expected = fed("simulate -", edited("0.01", "0.02")).text();
    for preset in ["# Slow\nmodel = \"Realistic\"\nrolling_friction = 0.02\n", "{\n\"rolling_friction\": 0.02}\n"] {
        assert_eq!(assert_read_alike("simulate - --physics", SCENE, preset), expected);
    }
}

#[test]
fn pinball_boards_read_alike_however_they_are_saved() {
    assert_eq!(assert_read_alike("pinball", "", "1\n0 0 1 0 1\n5 0 1\n"), "0\n");
}

#[test]
fn records_read_alike_however_they_are_saved() {
    let text = std::fs::read_to_string(stored("snooker.json")).unwrap();
    let plain = assert_read_alike("replay --check", "", &text);
    let mut retyped = text.clone();
    for name in
        ["snooker", "shoot", "answer", "miss", "put-back", "foul", "choice", "cue", "sliding", "wall", "nothing"]
    {
        assert!(text.contains(&format!("\"{name}\"")), "{name}");
        retyped = retyped.replace(&format!("\"{name}\""), &format!("\" {}\"", name.to_uppercase()));
    }
    assert_eq!(fed("replay --check -", retyped).text(), plain);

    let pool = std::fs::read_to_string(stored("8-ball.json")).unwrap();
    assert_eq!(fed("replay --check --json -", pool.replace("\"8\"", "8")).json()["finished"], true);
}

#[test]
fn names_may_have_any_letter_case_and_ids_may_be_numbers() {
    let plain = fed("simulate - --json", SCENE).text();
    for (from, to) in [
        ("pool-9ft", "Pool-9FT"),
        ("8-ball", " 8-Ball "),
        ("realistic", "REALISTIC"),
        ("solids", "Solids"),
        ("\"group\"", "\"stage\": \"Break\", \"group\""),
        ("\"1\"", "1"),
    ] {
        assert_eq!(fed("simulate - --json", edited(from, to)).text(), plain, "{to}");
    }
    assert_eq!(fed("simulate - --json", edited("cue", "Cue")).text(), plain.replace("\"cue\"", "\"Cue\""));
}

#[test]
fn an_id_stays_text_in_the_result() {
    let id = "\"}], 球\\";
    let scene = edited("\"1\"", &serde_json::to_string(id).unwrap());
    assert_eq!(fed("simulate - --json", scene).json()["balls"][1]["id"], id);
}
