//! The practice table's header, with its tools or its drill, and its marks on the cloth.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};
use ghostball_rules::{Named, Scene, TableKind, names::shorten};

use super::{Interface, arrows, calls::Call, phrases, set_up, theme, widgets};
use crate::{
    formats::{Subject, position},
    gui::{
        intent::{Building, Filing, Going, Intent, Tool},
        practice::Practice,
        settings::{Settings, Tunings},
        states::{Screen, SidePanel},
        table::Tabletop,
        view::Lens,
        words::named,
    },
    practice::drills::{Drill, Purpose, Shortfall},
};

pub fn show_header(
    mut interface: Interface,
    (practice, table): (Res<Practice>, Res<Tabletop>),
    (side, tunings, settings): (Res<State<SidePanel>>, Res<Tunings>, Res<Settings>),
    mut intents: MessageWriter<Intent>,
) {
    let board = interface.free.places.board.shrink2(egui::vec2(10.0, 8.0));
    interface.float("practice", board, egui::Layout::top_down(egui::Align::Min), |ui| {
        let backing = ui.painter().add(egui::Shape::Noop);
        (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding.x) = (egui::vec2(4.0, 3.0), 7.0);
        ui.horizontal_wrapped(|ui| {
            match &practice.drill {
                Some(drill) => {
                    intents.write_batch(neighbours(ui, drill, practice.verdict == Some(Ok(()))));
                    ui.label(theme::strong(format!(" {} ", title(drill)), 17.0).color(theme::BRASS));
                }
                None => {
                    tools(ui, practice.tool, &table, *side.get(), &mut intents);
                    let is_offered = table.scene.game.is_some() && table.is_aiming() && *side != SidePanel::SetUp;
                    if let Some(state) = is_offered.then(|| position::of(&table.scene).ok()).flatten()
                        && state.awaits_shot()
                    {
                        intents.write_batch(
                            ui.button(t!("ask-the-coach"))
                                .clicked()
                                .then(|| set_up::advised(&state, &tunings, &settings)),
                        );
                    }
                }
            }
            let buttons = [
                (practice.drill.is_none(), t!("layouts"), Going::TurnTo(Screen::Layouts).into()),
                (practice.example.is_some(), t!("show-me"), Building::ShowMe.into()),
                (practice.drill.is_none() && table.last_shot.is_some(), t!("share"), Filing::Share.into()),
            ];
            for (_, text, intent) in buttons.into_iter().filter(|button| button.0) {
                intents.write_batch(ui.button(text).clicked().then_some(intent));
            }

            if let Some(verdict) = practice.verdict {
                let colour = if verdict.is_ok() { theme::GOOD } else { theme::BAD };
                ui.add_space(8.0);
                ui.label(theme::strong(describe(verdict), 14.0).color(colour));
            } else if practice.shown.is_some()
                && table.is_aiming()
                && practice.drill.as_ref().and_then(Drill::goal).is_some()
            {
                ui.add_space(8.0);
                ui.label(theme::strong(t!("stroke-is-set-up"), 14.0).color(theme::SKY));
            }
        });
        let goal = practice.drill.as_ref().map(|drill| named("goal", drill.name));
        let goal = goal.or(practice.about_link.filter(|_| practice.tool == Tool::Play).map(|key| named("about", key)));
        let goal = match practice.drill.as_ref().and_then(Drill::system) {
            Some(_) => Some(t!("about-diamonds")),
            None if *side == SidePanel::SetUp => Some(t!("about-arranging")),
            None => goal.or_else(|| rules(&practice, &table.scene).filter(|_| practice.tool == Tool::Play)),
        };
        let posts: Vec<_> = practice.posts_hit.iter().take(30).map(usize::to_string).collect();
        let posts =
            (!posts.is_empty()).then(|| t!("posts-hit", posts = posts.join(" → "), count = practice.posts_hit.len()));
        let text = goal.into_iter().chain(posts).reduce(|goal, posts| format!("{goal}  {posts}"));
        ui.spacing_mut().interact_size.y = 0.0;
        ui.horizontal_wrapped(|ui| {
            practice.name().map(|name| ui.label(theme::strong(shorten(name) + " ", 13.0).color(theme::BRASS)));
            ui.label(RichText::new(text.unwrap_or_else(|| named("about-tool", practice.tool.name()))).size(13.0));
        });
        ui.painter()
            .set(backing, egui::Shape::rect_filled(ui.min_rect().expand2(egui::vec2(10.0, 5.0)), 10, theme::VEIL));
    });
}

fn title(drill: &Drill) -> String {
    match drill.purpose {
        Purpose::Goal(_) => named("drill", drill.name),
        Purpose::Lesson { name, step, steps, .. } => format!("{} {step}/{steps}", named("lesson", name)),
    }
}

/// The ways to the drill or step before this one, and to the one after it. They come first, so that they stay put.
fn neighbours(ui: &mut Ui, drill: &Drill, is_done: bool) -> Option<Intent> {
    let mut wish = None;
    for (places, text) in [(-1, t!("previous")), (1, t!("next"))] {
        let name = drill.neighbour(places);
        if ui.add_enabled(name.is_some(), egui::Button::new(text).selected(is_done && places > 0)).clicked() {
            wish = name.and_then(open_drill);
        }
    }
    wish
}

/// They are built in, and a test loads each.
pub fn open_drill(name: &str) -> Option<Intent> {
    Drill::load(name).ok().map(|drill| Going::Open(Subject::Drill(Box::new(drill))).into())
}

fn tools(ui: &mut Ui, chosen: Tool, table: &Tabletop, side: SidePanel, intents: &mut MessageWriter<Intent>) {
    let scene = &table.scene;
    ui.add_enabled_ui(table.is_aiming(), |ui| {
        let set_up = ui.add(egui::Button::new(t!("set-up")).selected(side == SidePanel::SetUp));
        let done = [Building::ChooseTool(Tool::Play).into(), Going::TogglePanel(SidePanel::SetUp).into()];
        intents.write_batch(done.into_iter().filter(|_| set_up.clicked()));
    });
    if chosen != Tool::Play && ui.button(named("tool", Tool::Play.name())).clicked() {
        intents.write(Building::ChooseTool(Tool::Play).into());
    }
    if ui.add_enabled(table.is_aiming(), egui::Button::new(t!("rack"))).clicked() {
        intents.write(Building::Rack(scene.kind()).into());
    }
    ui.menu_button(t!("table"), |ui| {
        if !table.is_aiming() {
            ui.disable();
        }
        for &table in TableKind::ALL {
            if ui.button(named("table", table.name())).clicked() {
                intents.write(Building::Rack(table).into());
            }
        }
        ui.separator();
        intents.write_batch(ui.button(t!("clear-balls")).clicked().then(|| set_up::cleared(scene)));
    });
}

/// What the referee has said, and how the scene's game stands.
fn rules(practice: &Practice, scene: &Scene) -> Option<String> {
    let ruling = practice.judged.as_ref().map(|record| {
        let calls = record.history().filter_map(|(before, turn)| Some(Call::of(record, before, turn)?.line()));
        Vec::from_iter(calls.chain(record.is_over().then(|| phrases::outcome(record, record.winner()))))
    });
    let standing = scene.game.as_ref().map(|game| {
        let Ok(state) = position::of(scene) else {
            return vec![t!("rules-wait", game = named("game", game.game().name()))];
        };
        let (own, other) = (state.standing(state.shooter), state.standing(state.shooter.other()));
        let player = t!("numbered-seat", seat = named("seat", "human"), number = (state.shooter.index() + 1));
        let parts = [
            Some(named("game", state.game().name())),
            Some(t!("to-shoot", player = player, person = "other")),
            own.group.map(|group| named("group", group.name())),
            own.score.zip(other.score).map(|(own, other)| format!("{own} : {other}")),
            state.ball_in_hand.map(|area| named("in-hand", area.name())),
        ];
        parts.into_iter().flatten().collect()
    });
    Some(Vec::from_iter(ruling.into_iter().chain(standing).flatten()).join("  ·  ")).filter(|text| !text.is_empty())
}

fn describe(verdict: Result<(), Shortfall>) -> String {
    match verdict {
        Ok(()) => t!("verdict-done"),
        Err(Shortfall::Scratch) => t!("verdict-scratch"),
        Err(Shortfall::FirstHit) => t!("verdict-first-hit"),
        Err(Shortfall::Route) => t!("verdict-route"),
        Err(Shortfall::Pot) => t!("verdict-pot"),
        Err(Shortfall::Posts) => t!("verdict-posts"),
        Err(Shortfall::Zone) => t!("verdict-zone"),
    }
}

/// Numbers the posts, and shows the balls' own motion, the shot that was shown, and where a drill wants the balls.
pub fn draw_marks(mut interface: Interface, lens: Res<Lens>, table: Res<Tabletop>, practice: Res<Practice>) {
    let Some(canvas) = interface.canvas("practice", &lens, &table) else { return };
    for (index, post) in table.scene.table.posts.iter().enumerate().take(100) {
        if let Some(point) = canvas.spot(post.center) {
            canvas.painter.text(point, egui::Align2::CENTER_CENTER, index, theme::bold(13.0), theme::PANEL);
        }
    }
    if table.is_still() {
        table.scene.balls.iter().for_each(|ball| arrows::draw(&canvas, ball));
    }
    if let Some(trajectory) = practice
        .shown
        .as_ref()
        .filter(|trajectory| table.is_aiming() && trajectory.paths.len() == table.scene.balls.len())
    {
        canvas.paths(&table.scene, trajectory, 0.0, 1.8, widgets::path_colour);
    }
    let Some(goal) = practice.drill.as_ref().and_then(Drill::goal) else { return };
    for zone in &goal.zones {
        canvas.ring(zone.center, zone.radius, 1.8, theme::SKY);
        if let Some(point) = canvas.spot(zone.center + glam::DVec2::Y * zone.radius) {
            let ball = phrases::ball_called(&zone.ball);
            canvas.tag([point], t!("stop-here", ball = ball), theme::SKY);
        }
    }
    if let Some((ball, pocket)) = &goal.pot {
        canvas.call(&table.scene, Some(ball.as_str()).filter(|_| table.is_still()), *pocket);
    }
}
