//! Setting a position up on the practice table, and what can then be done with it.

mod arranging;
mod photo;
mod rules;
mod tray;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};
use ghostball_rules::{GameKind, Named, Scene, Side, Stage, State as Position};

use super::{Interface, fields, swipes, theme, widgets};
use crate::{
    ai::Level,
    formats::{Subject, course, position},
    gui::{
        intent::{Building, Filing, Going, Intent},
        settings::{Settings, Tunings},
        states::SidePanel,
        table::Tabletop,
        words::named,
    },
    platform,
    play::{Goal, Player, Record, Seat, Zone},
};
pub use arranging::arrange;
pub use photo::{Tracing, open as open_photo, show as show_photo};

#[derive(Resource, Default)]
pub struct SetUp {
    is_free_of_grid: bool,
    /// The ball that the next tap on the cloth puts down.
    chosen: Option<String>,
    is_placing_zone: bool,
    zone: Option<Zone>,
    goal: Goal,
    /// The first level of a drill that gets harder.
    easiest: Option<(Position, Option<Zone>)>,
    name: String,
    /// In place of the menu's.
    opponent: Option<Seat>,
}

pub fn is_arranging(side: Res<State<SidePanel>>, table: Res<Tabletop>) -> bool {
    *side == SidePanel::SetUp && table.is_aiming()
}

/// A position that has been arranged by hand is past its break.
fn arranged(mut scene: Scene) -> Intent {
    for game in scene.game.iter_mut().filter(|game| game.stage != Stage::Shot) {
        (game.stage, game.ball_in_hand) = (Stage::Shot, None);
    }
    Building::Build(Box::new(scene)).into()
}

pub fn cleared(scene: &Scene) -> Intent {
    let (cue, mut bare) = (scene.cue_ball().map(|cue| &*scene.ids[cue]), scene.clone());
    bare.keep_balls(|id| Some(id) == cue);
    arranged(bare)
}

fn game_of(scene: &Scene) -> GameKind {
    scene.game.as_ref().map_or(GameKind::usual_on(scene.kind()), Position::game)
}

/// With the player on `own`, and the physics that is on the table.
fn game_from(state: &Position, own: Side, opponent: Player, tunings: &Tunings) -> Box<Record> {
    let players = Side::BOTH.map(|side| if side == own { Seat::Human.into() } else { opponent.clone() });
    let mut record =
        Record::new(Position { rack_seed: platform::fresh_seed(), ..state.clone() }, players, platform::fresh_seed());
    record.session.physics = Some(tunings.on(state.table.kind).with_table(state.table.clone()));
    Box::new(record)
}

fn usual_opponent(settings: &Settings) -> Player {
    settings.new_game.opponent_settings.player(settings.new_game.opponent).into()
}

pub fn advised(state: &Position, tunings: &Tunings, settings: &Settings) -> Intent {
    Going::Open(Subject::Advised(game_from(state, state.shooter, usual_opponent(settings), tunings))).into()
}

pub fn show(
    mut interface: Interface,
    (mut form, table): (ResMut<SetUp>, Res<Tabletop>),
    (tunings, settings): (Res<Tunings>, Res<Settings>),
    mut intents: MessageWriter<Intent>,
) {
    let (scene, form) = (&table.scene, &mut *form);
    let is_closed = interface.side_panel("set up", t!("set-up"), |ui| {
        swipes::scroll_area(ui).auto_shrink(false).show(ui, |ui| {
            if !table.is_aiming() {
                ui.disable();
            }
            ui.horizontal_wrapped(|ui| {
                intents.write_batch(ui.button(t!("clear-balls")).clicked().then(|| cleared(scene)));
                intents.write_batch(ui.button(t!("from-photo")).clicked().then_some(Filing::ChoosePhoto.into()));
            });
            let mut snaps = !form.is_free_of_grid;
            widgets::tick(ui, &mut snaps, t!("snap-to-grid"));
            form.is_free_of_grid = !snaps;
            intents
                .write_batch(rules::choose(ui, scene, &tunings).map(|scene| Building::Build(Box::new(scene)).into()));
            ui.separator();
            let game = scene.game.clone().unwrap_or(Position::empty(game_of(scene)));
            match position::of(&Scene { game: Some(game), ..scene.clone() }).ok().filter(Position::awaits_shot) {
                Some(state) => _ = intents.write_batch(uses(ui, form, &state, &tunings, &settings)),
                None => {
                    _ = ui.label(
                        theme::note(t!("not-a-position", game = named("game", game_of(scene).name())))
                            .color(theme::BRASS),
                    )
                }
            }
            widgets::follow_focus(ui);
        });
    });
    intents.write_batch(is_closed.then_some(Going::TogglePanel(SidePanel::SetUp).into()));
}

fn uses(ui: &mut Ui, form: &mut SetUp, state: &Position, tunings: &Tunings, settings: &Settings) -> Option<Intent> {
    let wide = vec2(ui.available_width(), 32.0);
    let mut wish =
        widgets::main_button(ui, t!("ask-the-coach"), wide).clicked().then(|| advised(state, tunings, settings));

    ui.horizontal(|ui| {
        let opponent = form.opponent.map_or_else(|| usual_opponent(settings), Player::from);
        let called = |seat: Seat| if seat == Seat::Human { t!("a-friend-here") } else { named("seat", seat.name()) };
        let is_wanted = ui.button(t!("play-it-out")).clicked();
        egui::ComboBox::from_id_salt("opponent").selected_text(called(opponent.seat)).show_ui(ui, |ui| {
            let levels = Level::ALL.iter().filter(|&&level| level != Level::Greedy).map(|&level| Seat::Ai(level));
            levels
                .chain([Seat::Human])
                .for_each(|seat| _ = ui.selectable_value(&mut form.opponent, Some(seat), called(seat)));
        });
        if is_wanted {
            wish = Some(Going::Open(Subject::Game(game_from(state, Side::First, opponent, tunings))).into());
        }
    });

    ui.separator();
    ui.label(theme::note(t!("practise-it")));
    let goals = [Goal::Pot, Goal::RunOut, Goal::Safety, Goal::Hit];
    widgets::segments(ui, &mut form.goal, &goals, |goal| named("aim-to", goal.name()));
    let mut has_zone = form.zone.is_some() || form.is_placing_zone;
    if widgets::tick(ui, &mut has_zone, t!("with-zone")).changed() {
        (form.zone, form.is_placing_zone, form.chosen) = (None, has_zone, None);
    }
    form.easiest.take_if(|(easiest, _)| (easiest.game(), &easiest.table) != (state.game(), &state.table));
    let mut has_levels = form.easiest.is_some();
    if widgets::tick(ui, &mut has_levels, t!("with-levels")).changed() {
        form.easiest = has_levels.then(|| (state.clone(), form.zone));
    }
    for (is_shown, note) in [(form.is_placing_zone, t!("about-zone")), (has_levels, t!("about-levels"))] {
        is_shown.then(|| ui.label(theme::note(note).color(theme::BRASS)));
    }
    fields::text(ui, &mut form.name, t!("drill-name"), wide.x);
    if ui.add_sized(wide, egui::Button::new(t!("practise-ten-times"))).clicked() {
        let (hardest, name) = ((state.clone(), form.zone), std::mem::take(&mut form.name));
        let ends = [form.easiest.as_ref().unwrap_or(&hardest), &hardest];
        let name = if name.trim().is_empty() { t!("own-position") } else { name };
        wish = Some(Filing::AddDrill(name, course::to_bytes(form.goal, tunings.on(state.table.kind), ends)).into());
    }
    ui.label(theme::note(t!("about-practising")));
    wish
}
