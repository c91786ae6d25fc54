//! Where each part goes. Each strip keeps its size whatever is in it, so that the table stays put from turn to turn.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Rect, Vec2, vec2};
use ghostball_rules::Stage;

use super::theme;
use crate::{
    gui::{
        game::Game,
        input::Controls,
        pointer::TouchScreen,
        settings::Units,
        table::{Activity, Pace, Tabletop},
        ui::Free,
    },
    play::Seat,
};

/// Points.
const COLUMN: f32 = 78.0;
const COLUMN_HEIGHT: f32 = 600.0;
const BOARD: f32 = 62.0;
const ROW: f32 = 42.0;
const TOUCH_ROW: f32 = theme::FINGER + 10.0;
const SLOT: Vec2 = vec2(58.0, 54.0);
const WHEEL: f32 = 150.0;
pub const TRAY: Vec2 = vec2(290.0, 28.0);
/// In less width than these, the board's parts are stacked and the tray is left out; and the deck's parts are stacked.
const WIDE: f32 = 1080.0;
const WIDE_DECK: f32 = 900.0;
/// A touch screen that is lower than this has its controls at the sides.
const LOW: f32 = 660.0;
const LOW_BOARD: f32 = 44.0;
const LOW_COLUMN: f32 = 68.0;

#[derive(Clone, Copy)]
pub struct Places {
    pub table: Rect,
    /// Along the top: the players and the state of the game.
    pub board: Rect,
    /// Under it, for what does not fit between the players.
    pub(super) second_row: Option<Rect>,
    /// The buttons that are always in view.
    pub(super) slots: [Rect; 4],
    pub(super) dock: Rect,
    pub(super) wheel: Rect,
    /// For a button that comes and goes where there is no deck.
    pub(super) spare: Rect,
    /// Along the bottom. With `is_wide` they share one row.
    pub(super) tray: Rect,
    pub deck: Rect,
    pub(super) hint: Rect,
    pub(super) is_wide: bool,

    pub(super) is_for_fingers: bool,
    pub is_low: bool,
    pub(super) is_rolling: bool,
    /// The units, if the stroke is shown as numbers with its power as a speed.
    pub exact: Option<Units>,
}

impl Places {
    /// Nothing but the table.
    pub fn bare(table: Rect) -> Self {
        let [board, dock, wheel, spare, tray, deck, hint] = [Rect::NOTHING; 7];
        let [is_wide, is_for_fingers, is_low, is_rolling] = [true, false, false, false];
        let (slots, exact) = ([Rect::NOTHING; 4], None);
        Self {
            table,
            board,
            slots,
            dock,
            wheel,
            spare,
            tray,
            deck,
            hint,
            is_wide,
            second_row: None,
            is_for_fingers,
            is_low,
            is_rolling,
            exact,
        }
    }
}

fn board_height(places: &Places, controls: &Controls) -> f32 {
    match controls.is_game() {
        true if places.is_low => LOW_BOARD,
        false if places.is_for_fingers => BOARD + theme::FINGER / 2.0,
        _ => BOARD,
    }
}

/// What stays where it is when a panel opens: the buttons, the board and the dock.
pub fn divide_top(mut free: ResMut<Free>, controls: Controls, touch: Res<TouchScreen>) {
    let Free { rect: rest, places, .. } = &mut *free;
    let whole = *rest;
    (places.is_for_fingers, places.is_low) = (touch.0, touch.0 && whole.height() < LOW);
    places.exact = controls.exact_units();
    if places.is_low {
        let column;
        (column, *rest) = whole.split_left_right_at_x(whole.left() + LOW_COLUMN);
        (*rest, places.dock) =
            rest.split_left_right_at_x(whole.right() - if controls.has_strokes() { LOW_COLUMN } else { 0.0 });
        let size = vec2(LOW_COLUMN - 8.0, theme::FINGER);
        places.slots = [0.0, 1.0, 3.0, 2.0]
            .map(|row| Rect::from_min_size(column.min + vec2(4.0, 3.0 + row * (size.y + 3.0)), size));
        places.wheel = column.with_min_y(places.slots[2].bottom());
        places.spare = places.wheel.with_max_y(places.wheel.top() + LOW_COLUMN);
        return;
    }

    let strip;
    (strip, *rest) = whole.split_top_bottom_at_y(whole.top() + board_height(places, &controls));
    let step = SLOT.x + 3.0;
    let lefts =
        [strip.left() + 4.0, strip.left() + 4.0 + step, strip.right() - 1.0 - 2.0 * step, strip.right() - 1.0 - step];
    places.slots = lefts.map(|left| Rect::from_min_size((left, strip.top() + 4.0).into(), SLOT));
    places.board = strip.shrink2(vec2(2.0 * step + 6.0, 0.0));
}

/// What is left when a panel has had its share.
pub fn divide_rest(
    mut free: ResMut<Free>,
    controls: Controls,
    (table, pace, game): (Res<Tabletop>, Res<Pace>, Option<Res<Game>>),
) {
    let Free { rect, places, .. } = &mut *free;
    let (mut rest, row_height) = (*rect, if places.is_for_fingers { TOUCH_ROW } else { ROW });
    let dock_of =
        |rest: Rect| rest.split_left_right_at_x(rest.right() - if controls.has_strokes() { COLUMN } else { 0.0 });
    // Beside stacked rows it has the whole height.
    let mut column = None;
    if !places.is_low && rest.width() < WIDE_DECK {
        let (left, right) = dock_of(rest);
        (rest, column) = (left, Some(right));
    }
    if places.is_low {
        (places.board, rest) = rest.split_top_bottom_at_y(rest.top() + board_height(places, &controls));
    } else if rect.right() < WIDE {
        let row;
        (row, rest) = rest.split_top_bottom_at_y(rest.top() + 1.1 * BOARD);
        places.second_row = Some(row.shrink2(vec2(4.0, 0.0)));
        if !controls.is_game() {
            places.board = places.board.with_min_x(places.board.left().max(row.left())).with_max_y(row.bottom());
        }
    }
    let mut from_bottom = |height: f32| {
        let strip;
        (rest, strip) = rest.split_top_bottom_at_y(rest.bottom() - height);
        strip
    };
    places.is_rolling = table.activity == Activity::Rolling && !pace.paused;
    if places.is_low {
        // A phone's height is all the table's, for as long as a shot is all that there is to do.
        let is_plain_play = game.is_some_and(|game| {
            let is_choosing = matches!(game.state().stage, Stage::Choice(_)) && game.seat() == Seat::Human;
            game.record().has_human() && !game.has_ended() && !is_choosing
        });
        if !is_plain_play || table.replay.is_some() || pace.paused || pace.doublings != 0 || places.exact.is_some() {
            places.deck = from_bottom(row_height);
            places.hint = places.deck;
        }
        places.table = rest;
        return;
    }
    let row = from_bottom(row_height);
    places.is_wide = column.is_none();
    if places.is_wide {
        let has_tray = row.width() >= WIDE && !table.scene.table.pockets.is_empty() && controls.is_game();
        (places.tray, places.deck) = row.split_left_right_at_x(row.left() + if has_tray { TRAY.x } else { 0.0 });
        places.hint = places.deck;
    } else {
        (places.hint, places.deck) = (row, from_bottom(row_height));
    }
    let (rest, column) = column.map_or_else(|| dock_of(rest), |column| (rest, column));
    let column = Rect::from_center_size(column.center(), column.size().min(vec2(COLUMN, COLUMN_HEIGHT)));
    (places.dock, places.wheel) = column.split_top_bottom_at_y(column.bottom() - WHEEL.min(0.25 * column.height()));
    // The table is in the middle of the window, if that costs it nothing.
    let spare = (rest.width() - 1.85 * rest.height()).clamp(0.0, column.width());
    places.table = rest.with_min_x(rest.left() + spare);
}
