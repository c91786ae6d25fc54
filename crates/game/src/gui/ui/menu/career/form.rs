//! The player's rating as a graph, and the figures that say what to practise.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use ghostball_rules::{GameKind, Named};

use super::{Interface, bar, choose_game, graph, rating, theme};
use crate::{
    career::Ending,
    gui::{
        career::Career,
        files::CasualForm,
        intent::Intent,
        settings::Settings,
        states::CareerPage,
        ui::{
            menu::{course::to_practise, scrolling},
            phrases,
        },
        words::named,
    },
    play::{Figure, Form, Share},
};

pub fn show(
    mut interface: Interface,
    (career, casual, settings): (Res<Career>, Res<CasualForm>, Res<Settings>),
    mut intents: MessageWriter<Intent>,
) {
    let game = settings.new_game.game;
    interface.career_page(CareerPage::Form, &mut intents, |ui| {
        let (mut wish, (rated, games)) = (choose_game(ui, &settings), career.form(game));
        let form = [&rated, &casual.0].into_iter().sum();
        ui.spacing_mut().item_spacing.x = 20.0;
        scrolling(ui, |ui| {
            ui.columns_const(|[left, right]| {
                let layout = egui::Layout::top_down(egui::Align::Min);
                left.with_layout(layout, |ui| results(ui, &career, game));
                right.with_layout(layout, |ui| {
                    wish = wish.take().or(to_practise(ui, &form, &career));
                    figures(ui, game, &form, games + casual.1);
                });
            });
        });
        wish.into_iter().collect()
    });
}

fn results(ui: &mut Ui, career: &Career, game: GameKind) {
    ui.spacing_mut().item_spacing.x = 8.0;
    rating(ui, t!("your-rating", game = named("game", game.name())), career.rating(game));
    graph(ui, &career.ratings(game), 240.0, t!("axis-games"));
    let [won, drawn, lost] = [Ending::Won, Ending::Drawn, Ending::Lost]
        .map(|ending| career.results(game).filter(|result| result.ending == ending).count());
    ui.label(t!("won-lost", won = won, lost = lost, drawn = drawn));
    career.level(game).map(|level| ui.label(theme::note(t!("nearest-level", level = named("seat", level.name())))));
}

fn figures(ui: &mut Ui, game: GameKind, form: &Form, games: usize) {
    use Figure::*;
    ui.spacing_mut().item_spacing.x = 8.0;
    if games == 0 {
        ui.label(t!("no-form"));
        return;
    }
    let weakness = form.weakness();
    ui.label(theme::note(t!("form-over", games = games)));
    let groups: &[&[Figure]] = if game.rules().tables()[0].table().pockets.is_empty() {
        &[&[Points, Fouls]]
    } else {
        &[
            &[Pots],
            &[ShortPots, MediumPots, LongPots],
            &[StraightPots, AngledPots, ThinPots],
            &[Position, Safeties, Fouls],
        ]
    };
    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (3.0, 18.0);
    for group in groups {
        for &figure in *group {
            let share @ Share(count, total) = form.get(figure);
            let text = if total == 0 {
                "–".into()
            } else {
                format!("{}  ·  {count} / {total}", phrases::percent(share.value()))
            };
            let is_weakest = weakness.is_some_and(|(weakest, _)| weakest == figure);
            bar(ui, named("figure", figure.name()), share, text, if is_weakest { theme::BRASS } else { theme::SKY })
                .on_hover_text(named("figure-is", figure.name()));
        }
        ui.add_space(8.0);
    }
}
