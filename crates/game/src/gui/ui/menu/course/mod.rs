//! The page of scored drills: the course, the exam and the player's own.

mod scores;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};
use ghostball_rules::{Named, Scene};

use super::{Interface, heading, scrolling, theme, widgets};
use crate::{
    career::Score,
    formats::{Subject, picture},
    gui::{
        career::{Career, Earned},
        files::{CasualForm, OwnDrills},
        game::{Game, exam_step},
        intent::{Filing, Going, Intent},
        settings::Settings,
        ui::{drills, miniature::Miniature, shelves::Naming, writing},
        words::named,
    },
    look::Cloth,
    platform,
    play::Form,
    practice::course::{EXAM, Progression, Skill},
};

#[derive(Default)]
pub struct Page {
    /// The key of a drill, or the exam's.
    chosen: String,
    naming: Naming,
    entry: scores::Entry,
}

fn open(drill: &Progression) -> Intent {
    Going::Open(Subject::Training(Box::new(drill.clone()), None)).into()
}

pub fn show(
    mut interface: Interface,
    (career, own, casual, settings): (Res<Career>, Res<OwnDrills>, Res<CasualForm>, Res<Settings>),
    (game, screen): (Option<Res<Game>>, Res<State<crate::gui::states::Screen>>),
    (mut intents, mut earned): (MessageWriter<Intent>, MessageWriter<Earned>),
    mut page: Local<Page>,
) {
    let (page, all) = (&mut *page, || {
        Progression::course().iter().chain(own.all.iter().filter_map(|entry| entry.contents.as_ref().ok()))
    });
    if let Some(training) = game.as_ref().and_then(|game| game.training.as_ref()).filter(|_| screen.is_changed()) {
        page.chosen = if training.score.exam.is_some() { Score::EXAM.into() } else { training.drill.key.clone() };
    }
    let untried = || all().find(|drill| career.scores_at(&drill.key).is_empty()).or(all().next());
    let usual = || career.left_drill().map(|(drill, _)| drill).or_else(untried);
    let chosen = all().find(|drill| drill.key == page.chosen).or_else(usual).filter(|_| page.chosen != Score::EXAM);
    // A first score does not move the page on. One's own drills are listed a moment late, so a choice is left alone.
    if page.chosen.is_empty() {
        page.chosen = chosen.map_or(Score::EXAM, |drill| &drill.key).into();
    }
    interface.fixed_page(780.0, |ui| {
        heading(ui, t!("drills-and-exam"), &mut intents);
        ui.spacing_mut().item_spacing.x = 20.0;
        ui.columns_const(|[left, right]| {
            let layout = egui::Layout::top_down(egui::Align::Min);
            left.with_layout(layout, |ui| {
                scrolling(ui, |ui| {
                    ui.spacing_mut().item_spacing = vec2(6.0, 3.0);
                    let form = [&career.form(settings.new_game.game).0, &casual.0].into_iter().sum();
                    intents.write_batch(to_practise(ui, &form, &career));
                    intents.write_batch(list(ui, page, chosen.map_or(Score::EXAM, |drill| &drill.key), &career, &own));
                })
            });
            right.with_layout(layout, |ui| {
                scrolling(ui, |ui| {
                    ui.spacing_mut().item_spacing.x = 6.0;
                    intents.write_batch(match chosen {
                        Some(drill) => about_drill(ui, drill, &career, settings.cloth),
                        None => about_exam(ui, &career),
                    });
                    let (key, top) =
                        chosen.map_or((Score::EXAM, Score::TOP_OF_EXAM), |drill| (&drill.key, drill.top_score()));
                    earned.write_batch(scores::show(ui, &mut page.entry, key, top, &career));
                })
            });
        });
    });
}

/// What has gone wrong most in games, and the weakest drill. Each opens its drill.
pub fn to_practise(ui: &mut Ui, form: &Form, career: &Career) -> Option<Intent> {
    let of_games = form.weakness().and_then(|(figure, count)| {
        let why = format!("{} {}", t!("went-wrong", count = count), named("advice", figure.name()));
        Some((Progression::built_in(Progression::for_weakness(figure))?, named("figure", figure.name()), why))
    });
    let of_drills = career
        .weakest_drill()
        .map(|(drill, points)| (drill, drills::name(drill), t!("weakest-drill", points = points)));
    let card = |(drill, what, why): (&Progression, String, String)| {
        let contents = |ui: &mut Ui| {
            ui.set_width(ui.available_width());
            ui.label(theme::strong(t!("to-practise", what = what), 15.0).color(theme::BRASS));
            ui.label(why);
            ui.button(t!("open-drill", drill = drills::name(drill))).clicked().then(|| open(drill))
        };
        theme::card().inner_margin(8).stroke((1.0, theme::BRASS)).show(ui, contents).inner
    };
    of_games.into_iter().chain(of_drills).map(card).fold(None, Option::or)
}

fn list(ui: &mut Ui, page: &mut Page, chosen: &str, career: &Career, own: &OwnDrills) -> Option<Intent> {
    let (Page { chosen: wanted, naming, .. }, mut wish) = (page, None);
    let mut row = |ui: &mut Ui, width: f32, key: &str, name: String, top: u32| {
        let (rect, response) = widgets::tile(ui, vec2(width, 28.0), &name, key == chosen);
        let latest =
            career.scores_at(key).pop().and_then(|score| score.points).map(|points| format!("{points} / {top}"));
        let (painter, inner) = (ui.painter(), rect.shrink2(vec2(8.0, 0.0)));
        let names = painter.with_clip_rect(inner.with_max_x(inner.right() - 56.0));
        names.text(
            inner.left_center(),
            egui::Align2::LEFT_CENTER,
            name,
            egui::FontId::proportional(14.0),
            theme::IVORY,
        );
        painter.text(
            inner.right_center(),
            egui::Align2::RIGHT_CENTER,
            latest.unwrap_or_default(),
            theme::bold(13.0),
            theme::BRASS,
        );
        if response.clicked() {
            key.clone_into(wanted);
        }
    };
    let width = ui.available_width();
    row(ui, width, Score::EXAM, t!("exam"), Score::TOP_OF_EXAM);
    if !own.all.is_empty() {
        ui.label(theme::note(named("skill", Skill::Own.name())));
    }
    for entry in &own.all {
        let open = |ui: &mut Ui, width| {
            match &entry.contents {
                Ok(drill) => row(ui, width, &drill.key, drills::name(drill), drill.top_score()),
                Err(problem) => {
                    _ = ui.add_sized(
                        [width, 28.0],
                        egui::Label::new(theme::note(problem.to_string()).color(theme::BAD)).truncate(),
                    )
                }
            }
            None
        };
        wish = wish.or(naming.row(ui, (own, entry), open));
    }
    for group in Progression::course().chunk_by(|a, b| a.skill == b.skill) {
        ui.label(theme::note(named("skill", group[0].skill.name())));
        group.iter().for_each(|drill| row(ui, width, &drill.key, drills::name(drill), drill.top_score()));
    }
    wish
}

fn about_drill(ui: &mut Ui, drill: &Progression, career: &Career, cloth: Cloth) -> Option<Intent> {
    let (width, begun) = (ui.available_width(), career.begun(&drill.key, None));
    let (state, task) = drill.attempt(Progression::level_after(begun), 0);
    ui.label(theme::strong(drills::name(drill), 18.0));
    let text = if begun.is_empty() { t!("start") } else { t!("go-on-from", done = begun.len()) };
    let start = widgets::main_button(ui, text, vec2(width, 38.0));

    let rect = ui.allocate_exact_size(vec2(width, 0.42 * width), egui::Sense::hover()).0;
    let miniature = Miniature::of_table(ui.painter(), rect, &state.table, cloth);
    let points = |spot: glam::DVec2, metres: f64| {
        miniature.point(spot).distance(miniature.point(spot + glam::DVec2::X * metres))
    };
    let pocket = task.pocket.and_then(|pocket| state.table.table().pockets.get(pocket));
    let rings = task
        .zone
        .map(|zone| (zone.centre, zone.radius))
        .into_iter()
        .chain(pocket.map(|pocket| (pocket.center, 1.6 * pocket.radius)));
    rings.for_each(|(centre, radius)| {
        _ = ui.painter().circle_stroke(miniature.point(centre), points(centre, radius), (1.5, theme::SKY))
    });
    let scene = Scene::of_game(&state, None);
    for (id, spot) in scene.ids.iter().zip(scene.balls.iter().map(|ball| ball.position.truncate())) {
        widgets::paint_ball(ui.painter(), miniature.point(spot), points(spot, 1.3 * state.table.ball_radius()), id);
    }
    writing::name_painting(ui.ctx(), rect, || drills::name(drill));

    let lines =
        [drills::name(drill), drills::task(drill, &task), named("how", drill.skill.name()), drills::scoring(drill)];
    ui.label(format!("{} {}", lines[1], lines[2]));
    ui.label(theme::note(&lines[3]));
    let print = ui.button(t!("print-diagram")).on_hover_text(t!("about-print-diagram"));
    start
        .clicked()
        .then(|| open(drill))
        .or(print.clicked().then(|| Filing::Print(picture::drill_sheet(drill, &lines)).into()))
}

fn about_exam(ui: &mut Ui, career: &Career) -> Option<Intent> {
    let (open, width) = (career.open_exam(), ui.available_width());
    ui.label(theme::strong(t!("exam"), 18.0));
    let text = open.map_or_else(|| t!("start"), |(_, done)| t!("exam-go-on", part = (done + 1), parts = EXAM.len()));
    let goes_on = widgets::main_button(ui, text, vec2(width, 38.0)).clicked();
    let begins_again = open.is_some() && ui.button(t!("exam-afresh")).clicked();
    let parts = Vec::from_iter(EXAM.map(|key| named("course", key))).join(" · ");
    ui.label(t!("about-exam"));
    ui.label(theme::note(parts));
    let exam = (goes_on || begins_again)
        .then(|| open.filter(|_| goes_on).map_or_else(platform::fresh_id, |(exam, _)| exam))?;
    exam_step(career, exam).map(|subject| Going::Open(subject).into())
}
