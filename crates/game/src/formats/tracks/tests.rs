use super::*;
use crate::rules::TableKind;

/// A ball that crosses most of a carom table, with its numbers as `spell` writes them.
fn sheet(header: &str, spell: impl Fn([f64; 3]) -> String) -> String {
    let rows = (0..40).map(|n| spell([f64::from(n) / 25.0, f64::from(n + 4) / 16.0, 0.5]) + "\n");
    format!("{header}\n{}", rows.collect::<String>())
}

fn clean() -> String {
    sheet("t,x,y", |[t, x, y]| format!("{t},{x},{y}"))
}

fn read(text: &str) -> Result<Vec<TrackedShot>, String> {
    let file = TrackFile::parse("a.csv", text).and_then(|file| file.check(TableKind::Carom.table()).map(|()| file));
    file.map(|file| file.shots).map_err(|problem| problem.to_string())
}

#[test]
fn a_file_as_people_save_it_gives_the_same_tracks() {
    let expected = read(&clean()).unwrap();
    assert_eq!(
        (expected[0].tracks[0].ball.as_str(), expected[0].tracks[0].samples[1]),
        ("cue", (0.04, dvec2(0.3125, 0.5)))
    );
    let mut reversed: Vec<_> = clean().lines().map(|line| format!("{line}\n")).collect();
    reversed[1..].reverse();
    for text in [
        clean().replace(',', "\t"),
        clean().replace(',', "   "),
        clean().replace(',', ";").replace('.', ","),
        clean().replace('\n', "\r\n\r\n,,\r\n"),
        clean().replace('\n', "\r"),
        format!("mass A\nTracks of x, y and time; 3 May\n\n{}", clean().to_uppercase()),
        format!("{}{}", clean(), "t,x,y\n1.6,,\n1.64,NaN,NaN\n"),
        reversed.concat(),
        clean().replace("t,x,y", "t,x,y\n(s),(m),(m)"),
        sheet("Y (m), vx, Time [s], X (m), x (px)", |[t, x, y]| format!("{y}, 9, {t:e}, {x}, 77")),
        sheet("t,x,y,", |row| row.map(|value| format!("\"{value}\",").replace('.', ",")).concat()),
        sheet("Shot,Ball,t,x,y", |[t, x, y]| format!("1,CUE,{t},{x},{y}")),
    ] {
        assert_eq!(read(&text), Ok(expected.clone()), "{text}");
    }
}

#[test]
fn what_is_ambiguous_gets_a_message_that_names_the_cause() {
    let changed =
        |change: fn([f64; 3]) -> [f64; 3]| sheet("t,x,y", |row| change(row).map(|value| value.to_string()).join(","));
    for (text, cause) in [
        (changed(|[t, x, y]| [t, 100.0 * x, 100.0 * y]), "centimetres"),
        (changed(|[t, x, y]| [t, 1000.0 * x, 1000.0 * y]), "millimetres"),
        (changed(|[t, x, y]| [1000.0 * t, x, y]), "milliseconds"),
        (changed(|[t, x, y]| [(25.0 * t).round(), x, y]), "frames"),
        (changed(|[t, x, y]| [t, y, x]), "swapped"),
        (changed(|[t, x, y]| [t, x - 1.42, y - 0.71]), "origin at a corner"),
        (clean().replace("x,", "x (cm),"), "line 1: x: is in cm"),
        (clean().replace('.', ","), "decimal commas"),
        (clean().replace("t,x,y", "t,x,z"), "no column `y`"),
        (clean().replace("0.08,", "soon,"), "line 4: t: expected a number, found `soon`"),
        (clean() + "0.04,1,1\n", "somewhere else at the same time"),
        (sheet("t,x,y,x,y", |[t, x, y]| format!("{t},{x},{y},1,1")), "names two columns"),
        ("t,x,y\n".into(), "no samples"),
        (String::new(), "is empty"),
    ] {
        let message = read(&text).unwrap_err();
        assert!(message.starts_with("a.csv") && message.contains(cause), "{cause}: {message}");
    }
}
