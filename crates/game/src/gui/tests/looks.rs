//! What the table, the balls and the camera show.

use super::*;
use crate::gui::view::{ShownTable, Style};

#[test]
fn each_game_has_a_table_of_its_kind_in_the_chosen_cloth() {
    let shown = |harness: &Harness| harness.app.world().resource::<ShownTable>().clone();
    let mut harness = playing(rack(GameKind::ThreeCushion, HUMANS));
    let carom = shown(&harness);
    assert!(carom.style == Style::Carom && carom.cloth.z > carom.cloth.y);
    harness.click_each(["Menu", "Settings", "Plum"]);
    let plum = shown(&harness).cloth;
    assert!(plum.x > plum.y);

    let mut harness = harness.restart();
    harness.click_each(["Two players", "Snooker", "Start"]);
    assert_eq!((shown(&harness).style, shown(&harness).cloth), (Style::Snooker, plum));
}
