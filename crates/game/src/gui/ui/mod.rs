//! Everything drawn with egui: what floats round the table, the menus, the lab, and the marks on the cloth.

mod arrows;
mod calls;
mod canvas;
mod coach;
mod diamonds;
mod drills;
mod editor;
mod felt;
mod fields;
mod fonts;
mod guides;
mod hud;
mod lab;
mod labels;
mod last_click;
mod menu;
mod miniature;
mod notices;
mod online;
mod phrases;
mod practice;
mod robot;
mod set_up;
mod sharing;
mod shelves;
mod swipes;
mod theme;
mod typing;
mod units;
mod widgets;
mod writing;

use bevy::{asset::AssetEventSystems, ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContexts, EguiPostUpdateSet, EguiPreUpdateSet, EguiPrimaryContextPass, egui};
use canvas::Canvas;
#[cfg(test)]
pub use coach::Pointed;
pub use lab::Study;

use super::{
    GameUpdate, Step,
    game::Game,
    input::{Device, PanelFocus},
    pointer::TouchScreen,
    settings::Settings,
    states::{Mode, Screen, SidePanel},
    view::{Marks, Uncovered},
};
use crate::platform;

/// The least room, in egui's points, that the controls are laid out for.
const LEAST_SIZE: Vec2 = Vec2::new(760.0, 520.0);
/// The same on a touch screen, where a low window has a layout of its own.
const LEAST_TOUCH_SIZE: Vec2 = Vec2::new(760.0, 440.0);

/// A menu or a side panel takes its strip of the window, and the rest is the table's.
pub fn plugin(app: &mut App) {
    let (in_game, in_practice) = (|| resource_exists::<Game>, || in_state(Mode::Practice));
    let sides = (
        lab::show.run_if(in_state(SidePanel::Lab)),
        set_up::show.run_if(in_state(SidePanel::SetUp).and_then(in_practice())),
        diamonds::explain.run_if(in_state(SidePanel::Closed).and_then(in_practice())),
        coach::show.run_if(in_state(SidePanel::Coach).and_then(in_game())),
        coach::show_search.run_if(in_state(SidePanel::Search).and_then(in_game())),
        coach::show_statistics.run_if(in_state(SidePanel::Statistics).and_then(in_game())),
    );
    let in_play = (felt::point.run_if(not(editor::is_building)), editor::edit.run_if(editor::is_building));
    let pointer = (in_play.chain().run_if(not(set_up::is_arranging)), set_up::arrange.run_if(set_up::is_arranging));
    let marks = (
        labels::keep_balls_clear,
        labels::draw_goals,
        (
            coach::draw_heat,
            coach::draw_miss,
            coach::draw_reviewed,
            coach::draw_candidates,
            coach::draw_cloud,
            coach::draw_sight,
            drills::draw_marks,
        )
            .chain()
            .run_if(in_game()),
        (practice::draw_marks, diamonds::draw).chain().run_if(in_practice()),
        (
            guides::draw_aim.run_if(not(set_up::is_arranging)),
            lab::draw_study,
            labels::draw_call,
            labels::prompt,
            labels::mark_balls,
        )
            .chain(),
    );
    let floating = (practice::show_header.run_if(in_practice()), hud::panels());
    let at_table =
        (hud::divide_top, sides.chain(), hud::divide_rest, marks.chain(), pointer.chain(), floating.chain()).chain();
    let all = (
        begin,
        menu::pages(),
        set_up::show_photo.run_if(in_state(Screen::Photo)),
        at_table.run_if(in_state(Screen::Table)),
        sharing::copy_and_paste,
        notices::show,
        last_click::note,
        fonts::fetch_if_needed,
        typing::follow.run_if(|| !platform::OWNS_WINDOW),
        end,
    );
    app.insert_resource(Free::of(egui::Rect::NOTHING)).add_systems(EguiPrimaryContextPass, all.chain());

    let before_egui = typing::pass_on.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    app.init_resource::<typing::TextBox>().add_systems(PreUpdate, before_egui);

    // Otherwise a letter that is new to the font's texture may reach the renderer a frame after its
    // text, and stay blank if the window then sleeps.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));

    app.init_resource::<last_click::LastClick>()
        .init_resource::<notices::Notices>()
        .init_resource::<coach::Pointed>()
        .init_resource::<lab::Lab>()
        .init_resource::<set_up::SetUp>()
        .init_resource::<set_up::Tracing>()
        .init_resource::<Study>();
    for &mode in <Mode as strum::VariantArray>::VARIANTS {
        app.add_systems(OnEnter(mode), |mut commands: Commands| commands.insert_resource(Study::default()));
    }
    app.add_systems(OnEnter(Mode::Practice), lab::open_exhibit);
    app.add_systems(OnEnter(Mode::Practice), |mut commands: Commands| {
        commands.insert_resource(set_up::SetUp::default())
    });
    app.add_systems(OnEnter(Screen::Help), menu::open_help);
    app.add_systems(
        GameUpdate,
        (notices::collect, lab::open_tab, lab::follow_study, set_up::open_photo).chain().in_set(Step::Panels),
    );
}

/// The part of the window that no panel has taken yet this frame.
#[derive(Resource)]
pub struct Free {
    rect: egui::Rect,
    places: hud::Places,
    /// What the controls do now, until it has been shown.
    hint: Option<writing::Line>,
    is_wheel_held: bool,
}

impl Free {
    fn of(rect: egui::Rect) -> Self {
        Self { rect, places: hud::Places::bare(rect), hint: None, is_wheel_held: false }
    }
}

/// What a system needs in order to draw.
#[derive(SystemParam)]
pub struct Interface<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    free: ResMut<'w, Free>,
}

impl Interface<'_, '_> {
    /// A `Ui` over the free part of the window.
    fn rest(&mut self, name: &str) -> Option<egui::Ui> {
        let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(self.free.rect);
        let mut ui = egui::Ui::new(self.contexts.ctx_mut().ok()?.clone(), egui::Id::new(("root", name)), builder);
        ui.set_clip_rect(self.free.rect);
        Some(ui)
    }

    /// The same for what may be painted anywhere.
    fn over(&mut self, name: &str) -> Option<egui::Ui> {
        let mut ui = self.rest(name)?;
        ui.set_clip_rect(ui.ctx().viewport_rect());
        Some(ui)
    }

    /// Says whether the player has closed it.
    fn side_panel(&mut self, name: &str, title: String, contents: impl FnOnce(&mut egui::Ui)) -> bool {
        self.side_panel_with(name, title, |_| {}, contents)
    }

    /// The same, with `buttons` beside the one that closes it.
    fn side_panel_with(
        &mut self,
        name: &str,
        title: String,
        buttons: impl FnOnce(&mut egui::Ui),
        contents: impl FnOnce(&mut egui::Ui),
    ) -> bool {
        let mut is_closed = false;
        self.panel(name, (0.39 * self.free.rect.width()).min(330.0), theme::frame(12, 6), |ui| {
            ui.horizontal(|ui| {
                ui.label(theme::strong(title, 16.0));
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    is_closed = ui.button(t!("close")).clicked();
                    buttons(ui);
                });
            });
            contents(ui);
        });
        is_closed
    }

    fn panel(&mut self, name: &str, size: f32, frame: egui::Frame, contents: impl FnOnce(&mut egui::Ui)) {
        if let Some(mut ui) = self.rest(name) {
            egui::Panel::left(egui::Id::new(name))
                .resizable(false)
                .show_separator_line(false)
                .exact_size(size)
                .frame(frame)
                .show(&mut ui, contents);
            self.free.rect = ui.available_rect_before_wrap();
            self.free.places.table = self.free.rect;
        }
    }
}

fn begin(
    mut interface: Interface,
    (settings, screen, touch): (Res<Settings>, Res<State<Screen>>, Res<TouchScreen>),
    (window, device): (Single<&Window>, Res<Device>),
    mut themed_for: Local<Option<bool>>,
) -> Result {
    let context = interface.contexts.ctx_mut()?;
    if themed_for.replace(touch.0) != Some(touch.0) {
        theme::install(context, touch.0);
        fonts::install(context, platform::CHINESE_FONT.map(egui::FontData::from_static));
    }
    // The interface grows with a large window, and never outgrows a small one.
    let growth = (window.size() / Vec2::new(1440.0, 810.0)).min_element().max(1.0);
    let least = if touch.0 { LEAST_TOUCH_SIZE } else { LEAST_SIZE };
    let zoom = (settings.ui_scale * growth).min((window.size() / least).min_element()).max(0.5);
    if !context.input(|input| input.pointer.any_down()) {
        context.set_zoom_factor((zoom * 20.0).floor() / 20.0);
    }
    if screen.is_changed() {
        // The pages share one panel, so the focus would pass to whatever has the same place in the next.
        context.memory_mut(|memory| memory.focused().into_iter().for_each(|widget| memory.surrender_focus(widget)));
    }
    Canvas::forget_tags(context);
    units::set(context, settings.units);
    swipes::follow(context, *device == Device::Touch);
    context.all_styles_mut(|style| style.animation_time = if settings.reduced_motion { 0.0 } else { 0.1 });
    *interface.free = Free::of(context.viewport_rect());

    Ok(())
}

fn end(
    mut interface: Interface,
    screen: Res<State<Screen>>,
    (mut uncovered, mut marks): (ResMut<Uncovered>, ResMut<Marks>),
    mut focus: ResMut<PanelFocus>,
) -> Result {
    let context = interface.contexts.ctx_mut()?;
    let free = interface.free.places.table * context.zoom_factor();
    uncovered.0 = Rect::new(free.min.x, free.min.y, free.max.x, free.max.y);
    *marks = Canvas::take_marks(context);
    focus.is_entering = egui::Popup::is_any_open(context) || context.text_edit_focused();
    focus.has_keys = *screen != Screen::Table
        || context.memory(|memory| memory.focused().is_some())
        || context.memory(|memory| memory.top_modal_layer().is_some())
        || focus.is_entering;
    Ok(())
}
