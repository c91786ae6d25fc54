//! Searching and filtering the saved games.

use bevy_egui::egui::{self, Ui};
use ghostball_rules::{GameKind, Named, Side};
use strum::{IntoStaticStr, VariantArray};

use super::{bracket, games, standings, widgets};
use crate::{
    formats::{library::Entry, shelf},
    gui::{
        ui::{fields, phrases, swipes},
        words::named,
    },
};

#[derive(Default, Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Kind {
    #[default]
    All,
    Unfinished,
    Played,
    Watched,
    Rated,
    Tournaments,
}

#[derive(Clone, Default, PartialEq)]
struct Query {
    words: String,
    kind: Kind,
    game: Option<GameKind>,
}

#[derive(Default)]
pub struct Finder {
    query: Query,
    /// The places of the entries that meet it.
    pub found: Vec<usize>,
    /// What can be searched of each entry, once there has been a search.
    texts: Vec<String>,
}

impl Finder {
    /// Says whether the query has changed.
    pub fn show(&mut self, ui: &mut Ui, entries: &[Entry], are_new: bool) -> bool {
        let (before, query) = (self.query.clone(), &mut self.query);
        ui.horizontal(|ui| {
            fields::text(ui, &mut query.words, t!("search-games"), ui.available_width() - 170.0);
            let name = |game: Option<GameKind>| game.map_or_else(|| t!("any-game"), |game| named("game", game.name()));
            let button = ui.add(egui::Button::new(name(query.game) + " ⏷").truncate());
            let games = [None].into_iter().chain(GameKind::ALL.iter().copied().map(Some));
            let list = |ui: &mut Ui| games.for_each(|game| _ = ui.selectable_value(&mut query.game, game, name(game)));
            egui::Popup::menu(&button).show(|ui| swipes::scroll_area(ui).max_height(300.0).show(ui, list));
        });
        widgets::segments(ui, &mut query.kind, Kind::ALL, |kind| named("filter", kind.name()));

        let is_changed = *query != before;
        if are_new {
            self.texts.clear();
        }
        if are_new || is_changed {
            let words = plain(&query.words);
            if self.texts.is_empty() && !words.trim().is_empty() {
                self.texts = entries.iter().map(|entry| plain(&text_of(entry))).collect();
            }
            let has_words = |place: usize| words.split_whitespace().all(|word| self.texts[place].contains(word));
            self.found =
                (0..entries.len()).filter(|&place| query.admits(&entries[place]) && has_words(place)).collect();
        }
        is_changed
    }
}

impl Query {
    fn admits(&self, entry: &Entry) -> bool {
        let (game, is_of_kind) = match (entry, entry.latest().map(|game| &game.summary.end)) {
            (Entry::Tournament(results, ..), _) => (
                results.tournament.rack.game(),
                self.kind == Kind::Tournaments || (self.kind == Kind::Unfinished && !results.is_finished()),
            ),
            (Entry::Knockout(open, ..), _) => (
                open.knockout.rack.game(),
                matches!(self.kind, Kind::Tournaments | Kind::Played)
                    || (self.kind == Kind::Unfinished && open.champion().is_none()),
            ),
            (_, Some(end)) => (
                end.start.game(),
                match self.kind {
                    Kind::Unfinished => end.has_more(),
                    Kind::Played => end.lineup.iter().any(|one| one.player.is_human()),
                    Kind::Watched => Side::BOTH.into_iter().all(|side| end.stand_in(side).is_some()),
                    Kind::Rated => end.stake().is_some(),
                    Kind::All | Kind::Tournaments => false,
                },
            ),
            (_, None) => return self.kind == Kind::All && self.game.is_none(),
        };
        (is_of_kind || self.kind == Kind::All) && self.game.is_none_or(|wanted| wanted == game)
    }
}

/// Without its capitals and accents.
fn plain(text: &str) -> String {
    deunicode::deunicode(text).to_lowercase()
}

/// Its title, and everyone who has played in it.
fn text_of(entry: &Entry) -> String {
    match (entry, entry.latest().map(|game| &game.summary.end)) {
        (Entry::Tournament(results, ..), _) => format!("{} {}", standings::title(results), games::field(results)),
        (Entry::Knockout(open, ..), _) => {
            open.knockout.draw.iter().flatten().fold(bracket::title(open), |text, one| text + " " + &bracket::name(one))
        }
        (_, Some(end)) => (0..end.lineup.len())
            .filter(|id| !end.seated.contains(id))
            .fold(games::title(end), |text, id| text + " " + &phrases::name(end, id)),
        (_, None) => entry.files().iter().map(|file| shelf::name_of(file)).collect(),
    }
}
