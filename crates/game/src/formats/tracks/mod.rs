//! Measured paths in a CSV file. `docs/fitting.md` is its reference.

mod check;
mod header;
#[cfg(test)]
mod tests;

use std::{collections::HashMap, path::Path};

use glam::{DVec2, dvec2};

use super::{Problem, Source};
use crate::{
    names::shorten,
    play::MOST_BALLS,
    practice::tracks::{Track, TrackedShot},
    rules::BallId,
};
use header::{Column, Header};

/// The name of the shot in a file without a `shot` column.
const ONLY_SHOT: &str = "1";
/// Far more than any clock or table gives, and small enough to calculate with.
const LARGEST: f64 = 1e15;

/// The shots of a file, which remember their lines so that [`check`](Self::check) can name one.
#[derive(Clone, Debug, PartialEq)]
pub struct TrackFile {
    pub name: String,
    /// In the order in which the file first names them, and each track in order of time.
    pub shots: Vec<TrackedShot>,
    /// By shot, track and sample.
    lines: Vec<Vec<Vec<usize>>>,
}

/// Reads a file; `-` is standard input. Whether its units suit a table is for [`TrackFile::check`].
pub fn read(path: &Path) -> Result<TrackFile, Problem> {
    let mut source = Source::open(path)?;
    let text = source.read()?;
    TrackFile::parse(&source.name, &text)
}

struct Row {
    line: usize,
    shot: String,
    ball: String,
    time: f64,
    spot: DVec2,
}

impl TrackFile {
    pub fn parse(name: &str, text: &str) -> Result<Self, Problem> {
        let mut file = Self { name: name.to_owned(), shots: Vec::new(), lines: Vec::new() };
        let rows = rows(&text.replace("\r\n", "\n").replace('\r', "\n"));
        rows.and_then(|rows| file.add(rows)).map_err(|problem| problem.at(name, None))?;
        Ok(file)
    }

    /// A problem with a whole shot, placed at its first line.
    pub fn problem(&self, shot: usize, cause: String) -> Problem {
        Problem::new("", cause).at(&self.name, self.lines[shot].iter().flatten().min().copied())
    }

    fn add(&mut self, rows: Vec<Row>) -> Result<(), Problem> {
        for rows in grouped(rows, |row| row.shot.clone()) {
            let (mut shot, mut lines) = (TrackedShot { name: rows[0].shot.clone(), tracks: Vec::new() }, Vec::new());
            for mut rows in grouped(rows, |row| row.ball.to_lowercase()) {
                let ball = rows[0].ball.clone();
                if shot.tracks.len() == MOST_BALLS {
                    return Err(fault(rows[0].line, "ball", format!("a shot may have at most {MOST_BALLS} balls")));
                }
                rows.sort_by(|a, b| a.time.total_cmp(&b.time));
                rows.dedup_by_key(|row| (row.time, row.spot));
                if let Some([first, second]) = rows.array_windows().find(|[a, b]| a.time == b.time) {
                    let cause = format!(
                        "ball `{}` is somewhere else at the same time on line {}; tell shots and balls apart with \
                         `shot` and `ball` columns, and give times enough decimals",
                        shorten(&ball),
                        first.line
                    );
                    return Err(fault(second.line, "t", cause));
                }
                lines.push(rows.iter().map(|row| row.line).collect());
                shot.tracks.push(Track { ball, samples: rows.iter().map(|row| (row.time, row.spot)).collect() });
            }
            self.shots.push(shot);
            self.lines.push(lines);
        }
        Ok(())
    }
}

fn fault(line: usize, field: &str, cause: impl Into<String>) -> Problem {
    Problem { line: Some(line), ..Problem::new(field, cause) }
}

/// The rows with each key, in the order in which the keys first appear.
fn grouped(rows: Vec<Row>, key: impl Fn(&Row) -> String) -> Vec<Vec<Row>> {
    let (mut groups, mut places) = (Vec::new(), HashMap::new());
    for row in rows {
        let place = *places.entry(key(&row)).or_insert_with(|| {
            groups.push(Vec::new());
            groups.len() - 1
        });
        groups[place].push(row);
    }
    groups
}

fn rows(text: &str) -> Result<Vec<Row>, Problem> {
    let (header, body) = Header::find(text)?;
    let mut rows = Vec::new();
    for (lines_before, cells) in header::records(body, header.separator) {
        // Files that were joined repeat their header.
        if cells != header.cells && !header.is_row_of_units(&cells) {
            rows.extend(row(&header, &cells, header.line + 1 + lines_before)?);
        }
    }
    if rows.is_empty() { Err(fault(header.line, "", "no samples follow the header")) } else { Ok(rows) }
}

/// `None` if the row has no position, as for a frame in which the tracker lost the ball.
fn row(header: &Header, cells: &[String], line: usize) -> Result<Option<Row>, Problem> {
    let cell = |column| header.place(column).map(|place| cells.get(place).map_or("", String::as_str));
    let is_missing = |cell: &str| ["", "nan", "na", "n/a", "#n/a"].iter().any(|word| cell.eq_ignore_ascii_case(word));
    if [Column::X, Column::Y].into_iter().filter_map(cell).all(is_missing) {
        let is_unsplit = cells.len() == 1 && cells[0].split([',', ';', '\t']).filter_map(number).count() >= 3;
        return if is_unsplit { Err(fault(line, "", "has another separator than the header")) } else { Ok(None) };
    }
    if cells.len() > header.cells.len() {
        let hint = if header.separator == b',' { "; with decimal commas, put semicolons between cells" } else { "" };
        return Err(fault(line, "", format!("has {} cells, and the header {}{hint}", cells.len(), header.cells.len())));
    }
    let filled = |column: Column| match cell(column) {
        Some("") => Err(fault(line, column.name(), "is empty")),
        text => Ok(text),
    };
    let value = |column: Column| {
        let text = filled(column)?.unwrap_or_default();
        number(text).ok_or_else(|| fault(line, column.name(), format!("expected a number, found `{}`", shorten(text))))
    };
    let ball = filled(Column::Ball)?.unwrap_or(BallId::CUE.name());
    Ok(Some(Row {
        line,
        shot: filled(Column::Shot)?.unwrap_or(ONLY_SHOT).to_owned(),
        // The game's own balls have one spelling.
        ball: ball.parse().map_or(ball, |known: BallId| known.name()).to_owned(),
        time: value(Column::T)?,
        spot: dvec2(value(Column::X)?, value(Column::Y)?),
    }))
}

/// No measurement here reaches a thousand, so a comma is a decimal one.
fn number(text: &str) -> Option<f64> {
    text.replace(',', ".").replace('\u{2212}', "-").parse().ok().filter(|value: &f64| value.abs() <= LARGEST)
}
