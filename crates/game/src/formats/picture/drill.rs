//! A drill on paper, to take to a real table.

use ghostball_rules::Scene;
use glam::{DVec2, dvec2};

use super::sheet::{INK, Sheet, WIDTH};
use crate::practice::course::{LEVELS, Progression, TRIES};

/// The easiest layout, with a numbered outline for each other level of a ball that moves. `lines` go under the table,
/// the title first, and then a box for each try.
pub fn drill_sheet(drill: &Progression, lines: &[String]) -> String {
    let levels = Vec::from_iter(LEVELS.map(|level| (level, drill.attempt(level, 0))));
    let [(first, task), (last, last_task)] = [0, levels.len() - 1].map(|place| &levels[place].1);
    let scene = Scene::of_game(first, None);
    let (mut sheet, radius) = (Sheet::for_printing(&scene), first.table.ball_radius());
    let number = |sheet: &mut Sheet, spot: DVec2, level: u8| {
        let style = r##"text-anchor="middle" fill="#222""##;
        sheet.write(sheet.place(spot) + DVec2::Y * 5.0, 14.0, style, &level.to_string());
    };
    for (level, (_, own)) in levels.iter().step_by(if task.zone == last_task.zone { levels.len() } else { 3 }) {
        let Some(zone) = own.zone else { continue };
        sheet.circle(
            zone.centre,
            zone.radius,
            r##"fill="none" stroke="#1565c0" stroke-width="2" stroke-dasharray="7 6""##,
        );
        if task.zone != last_task.zone {
            number(&mut sheet, zone.centre + dvec2(-0.7, 0.7) * (zone.radius + 0.02), *level);
        }
    }
    for (ball, from) in first.layout.iter().filter(|_| drill.has_fixed_spots()) {
        let way = last.layout.spot(ball).map_or(0.0, |to| to.distance(from));
        // Outlines that would overlap are left out, and the line between the two ends stands for them.
        let is_shown = |level: u8| way > 12.0 * radius || (way > 2.0 * radius && level == *LEVELS.end());
        sheet.line([from].into_iter().chain(last.layout.spot(ball)), r##"stroke="#888" stroke-dasharray="2 4""##);
        for (level, (state, _)) in levels.iter().skip(1).filter(|(level, _)| is_shown(*level)) {
            let Some(spot) = state.layout.spot(ball) else { continue };
            sheet.circle(spot, radius, r##"fill="#fff" stroke="#666""##);
            number(&mut sheet, spot, *level);
        }
    }
    if let Some(pocket) = task.pocket.and_then(|pocket| scene.table.pockets.get(pocket)) {
        sheet.circle(pocket.center, 1.25 * pocket.radius, r##"fill="none" stroke="#d61a1a" stroke-width="4""##);
    }
    sheet.draw_balls(&scene);

    for (place, line) in lines.iter().enumerate() {
        let size = if place == 0 { 28.0 } else { 17.0 };
        sheet.size.y += 1.6 * size;
        sheet.write(dvec2(24.0, sheet.size.y), size, INK, line);
    }
    for place in 0..TRIES {
        let (x, y) = (24 + 56 * place, sheet.size.y + 22.0);
        sheet.text += &format!(r##"<rect x="{x}" y="{y}" width="44" height="44" fill="none" stroke="#222"/>"##);
    }
    sheet.size = dvec2(WIDTH, sheet.size.y + 90.0);
    sheet.finish()
}
