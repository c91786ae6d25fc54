//! A shot's numbers as CSV, for a spreadsheet.

use ghostball_physics::Ball;

use crate::play::{Film, Impact, Scene};

/// Samples a second, unless that would make more rows than this.
const RATE: f64 = 100.0;
const MOST_ROWS: f64 = 100_000.0;

const STATE: [&str; 13] =
    ["x", "y", "z", "vx", "vy", "vz", "spin_x", "spin_y", "spin_z", "mass", "momentum_x", "momentum_y", "energy"];

/// Each ball in play at even steps of time.
pub fn paths(scene: &Scene, film: &Film) -> csv::Result<Vec<u8>> {
    let mut sheet = Sheet::new(&["t", "ball"])?;
    let rate = RATE.min(MOST_ROWS / (film.duration * scene.balls.len() as f64));
    let times = (0..).map(|n| f64::from(n) / rate).take_while(|&time| time < film.duration);
    for time in times.chain([film.duration]) {
        for (index, id) in scene.ids.iter().enumerate() {
            if let Some(ball) = film.ball(scene, index, time) {
                sheet.row([format!("{time:.6}"), as_text(id)], &ball)?;
            }
        }
    }
    sheet.finish()
}

/// Each ball of each impact, before it and after it.
pub fn contacts(scene: &Scene, impacts: &[Impact]) -> csv::Result<Vec<u8>> {
    let mut sheet = Sheet::new(&["contact", "t", "ball", "when"])?;
    for (impact, number) in impacts.iter().zip(1u32..) {
        for struck in &impact.balls {
            for (when, ball) in [("before", &struck.before), ("after", &struck.after)] {
                let id = as_text(&scene.ids[struck.index]);
                sheet.row([number.to_string(), format!("{:.6}", impact.time), id, when.to_owned()], ball)?;
            }
        }
    }
    sheet.finish()
}

struct Sheet(csv::Writer<Vec<u8>>);

impl Sheet {
    fn new(first_columns: &[&str]) -> csv::Result<Self> {
        // Without the mark, Excel takes the text for the machine's own encoding.
        let mut writer = csv::Writer::from_writer("\u{feff}".into());
        writer.write_record(first_columns.iter().chain(&STATE))?;
        Ok(Self(writer))
    }

    fn row<const FIRST: usize>(&mut self, first: [String; FIRST], ball: &Ball) -> csv::Result<()> {
        let momentum = ball.velocity * ball.mass;
        let vectors = [ball.position, ball.velocity, ball.spin].into_iter().flat_map(|vector| vector.to_array());
        let numbers = vectors.chain([ball.mass, momentum.x, momentum.y, ball.kinetic_energy()]);
        self.0.write_record(first.into_iter().chain(numbers.map(|number| format!("{number:.6}"))))
    }

    fn finish(self) -> csv::Result<Vec<u8>> {
        Ok(self.0.into_inner().map_err(|error| error.into_error())?)
    }
}

/// A spreadsheet would run an id that begins like a formula.
fn as_text(id: &str) -> String {
    if id.starts_with(['=', '+', '-', '@', '\t', '\r']) { format!("'{id}") } else { id.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::Tuning;

    #[test]
    fn the_sheets_hold_the_shots_numbers_and_ids_stay_text() {
        let scene = r#"{"table": {}, "physics": {"model": "ideal", "rolling_friction": 0}, "balls": [
         {"id": "=1+1", "position": [0, 0], "velocity": [2, 0], "radius": 0.5, "mass": 3},
         {"id": "a,\"b", "position": [2, 0], "radius": 0.5, "mass": 1}]}"#;
        let scene = Scene::parse("test", 1, scene, &Tuning::default()).unwrap();
        let columns = |bytes: Vec<u8>, names: [&str; 3]| -> Vec<[String; 3]> {
            let rows =
                csv::Reader::from_reader(&bytes[..]).into_deserialize::<std::collections::HashMap<String, String>>();
            rows.map(Result::unwrap).map(|row| names.map(|name| row[name].clone())).collect()
        };
        let rows = columns(contacts(&scene, &Impact::all_in(&scene, 1).unwrap()).unwrap(), ["ball", "vx", "energy"]);
        assert_eq!([&rows[1], &rows[3]], [&["'=1+1", "1.000000", "1.500000"], &["a,\"b", "3.000000", "4.500000"]]);
        let rows = columns(paths(&scene, &Film::shoot(&scene, 1.0).unwrap()).unwrap(), ["t", "x", "momentum_x"]);
        assert_eq!((rows.len(), &rows[201]), (202, &["1.000000", "3.500000", "3.000000"].map(String::from)));
    }
}
