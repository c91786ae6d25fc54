//! Diagrams and clips.

use std::fs;

use tempfile::tempdir;

use crate::support::*;

#[test]
fn the_name_decides_the_kind() {
    let folder = tempdir().unwrap();
    for (name, start) in [("a.svg", &b"<svg"[..]), ("a.PNG", b"\x89PNG"), ("a.gif", b"GIF89a")] {
        fed("render - --out", SCENE).arg(folder.path().join(name)).text();
        assert!(fs::read(folder.path().join(name)).unwrap().starts_with(start), "{name}");
    }
    fed("render - --out a.jpg", SCENE).current_dir(&folder).refused(&["--out", "svg, png, gif, mp4"]);
    fed("render - --out b.mp4", SCENE).current_dir(&folder).env("PATH", "").failed("needs the program ffmpeg");
    fed("render - --out b.gif", r#"{"rack": {}}"#).current_dir(&folder).refused(&["a clip needs a shot"]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}

#[test]
fn a_diagram_has_the_diamonds_the_stroke_and_a_key() {
    let picture = fed("render - --out -", SCENE).text();
    assert_eq!(picture.matches(r#"class="diamond""#).count(), 20);
    assert!(
        [
            "table lengths, 2.0 m/s",
            "0.75 × a tip&#39;s width off centre, at 6",
            r#"class="tip""#,
            "sliding",
            "stops here"
        ]
        .iter()
        .all(|part| picture.contains(part))
    );
}

#[test]
fn a_record_gives_any_of_its_turns_or_its_end() {
    let render = |options: &str| ghostball(&format!("render {} --out - {options}", stored("8-ball.json").display()));
    let [first, second, end] = ["--turn 0", "--turn 1", ""].map(|options| render(options).text());
    assert!(first != second && first.matches("<title>").count() > 16 && !end.contains("Speed"));
    render("--turn 16").refused(&["--turn", "16 turns"]);
    fed("render - --out - --turn 0", SCENE).refused(&["only a record"]);
}
