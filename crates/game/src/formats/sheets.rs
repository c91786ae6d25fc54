//! A shot's numbers as CSV, for a spreadsheet.

use ghostball_physics::Ball;
use ghostball_rules::{Impact, Scene, Trajectory};

/// Samples a second, unless that would make more rows than this.
const RATE: f64 = 100.0;
const MOST_ROWS: f64 = 100_000.0;

const STATE: &str = "x_m y_m z_m vx_m_per_s vy_m_per_s vz_m_per_s spin_x_rad_per_s spin_y_rad_per_s spin_z_rad_per_s \
    mass_kg momentum_x_kg_m_per_s momentum_y_kg_m_per_s energy_J";

/// Each ball in play at even steps of time.
pub fn paths(scene: &Scene, trajectory: &Trajectory) -> csv::Result<Vec<u8>> {
    let rate = RATE.min(MOST_ROWS / (trajectory.duration * scene.balls.len() as f64));
    let times = (0..).map(|n| f64::from(n) / rate).take_while(|&time| time < trajectory.duration);
    let rows = |time: f64| {
        let balls = scene
            .ids
            .iter()
            .enumerate()
            .filter_map(move |(index, id)| Some((id, trajectory.ball(scene, index, time)?)));
        balls.map(move |(id, ball)| row([format!("{time:.6}"), as_text(id)], &ball))
    };
    sheet(&format!("t_s ball {STATE}"), times.chain([trajectory.duration]).flat_map(rows))
}

/// Each ball of each impact, before it and after it.
pub fn contacts(scene: &Scene, impacts: &[Impact]) -> csv::Result<Vec<u8>> {
    let struck = impacts
        .iter()
        .zip(1u32..)
        .flat_map(|(impact, number)| impact.balls.iter().map(move |ball| (number, impact.time, ball)));
    let rows = struck.flat_map(|(number, time, struck)| {
        let start =
            |when: &str| [number.to_string(), format!("{time:.6}"), as_text(&scene.ids[struck.index]), when.into()];
        [row(start("before"), &struck.before), row(start("after"), &struck.after)]
    });
    sheet(&format!("contact t_s ball when {STATE}"), rows)
}

/// `columns` are parted by spaces.
pub(super) fn sheet(columns: &str, mut rows: impl Iterator<Item = Vec<String>>) -> csv::Result<Vec<u8>> {
    // Without the mark, Excel takes the text for the machine's own encoding.
    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    writer.write_record(columns.split(' '))?;
    rows.try_for_each(|row| writer.write_record(row))?;
    Ok(writer.into_inner().map_err(|error| error.into_error())?)
}

fn row(first: impl IntoIterator<Item = String>, ball: &Ball) -> Vec<String> {
    let momentum = ball.velocity * ball.mass;
    let vectors = [ball.position, ball.velocity, ball.spin].into_iter().flat_map(|vector| vector.to_array());
    let numbers = vectors.chain([ball.mass, momentum.x, momentum.y, ball.kinetic_energy()]);
    first.into_iter().chain(numbers.map(|number| format!("{number:.6}"))).collect()
}

/// A spreadsheet would run an id or a name that begins like a formula.
pub(super) fn as_text(id: &str) -> String {
    if id.starts_with(['=', '+', '-', '@', '\t', '\r']) { format!("'{id}") } else { id.to_owned() }
}

#[cfg(test)]
mod tests {
    use ghostball_rules::Tuning;

    use super::*;
    use crate::formats::scene;

    #[test]
    fn the_sheets_hold_the_shots_numbers_and_ids_stay_text() {
        let scene = r#"{"table": {}, "physics": {"model": "ideal", "rolling_friction": 0}, "balls": [
         {"id": "=1+1", "position": [0, 0], "velocity": [2, 0], "radius": 0.5, "mass": 3},
         {"id": "a,\"b", "position": [2, 0], "radius": 0.5, "mass": 1}]}"#;
        let scene = scene::parse("test", 1, scene, &Tuning::default()).unwrap();
        let columns = |bytes: Vec<u8>, names: [&str; 3]| -> Vec<[String; 3]> {
            let rows =
                csv::Reader::from_reader(&bytes[..]).into_deserialize::<std::collections::HashMap<String, String>>();
            rows.map(Result::unwrap).map(|row| names.map(|name| row[name].clone())).collect()
        };
        let rows =
            columns(contacts(&scene, &Impact::all_in(&scene, 1).unwrap()).unwrap(), ["ball", "vx_m_per_s", "energy_J"]);
        assert_eq!([&rows[1], &rows[3]], [&["'=1+1", "1.000000", "1.500000"], &["a,\"b", "3.000000", "4.500000"]]);
        let rows = columns(
            paths(&scene, &Trajectory::shoot(&scene, 1.0).unwrap()).unwrap(),
            ["t_s", "x_m", "momentum_x_kg_m_per_s"],
        );
        assert_eq!((rows.len(), &rows[201]), (202, &["1.000000", "3.500000", "3.000000"].map(String::from)));
    }
}
