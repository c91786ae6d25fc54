//! The pages for playing over a network: a host's terms, the lobby, and a room before its game begins.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui, vec2};
use ghostball_rules::{Breaks, Guide, Named, RaceTo, Side, Tuning};
use ghostball_server::{Card, Link, Place, Room, Stage, Terms};

use super::{Interface, entry, fields, heading, preferences, theme, widgets};
use crate::{
    formats::{Subject, settings::Hosting, tickets::Ticket},
    gui::{
        intent::{Filing, Going, Intent, Meeting},
        notice::Notice,
        online::{self, Online, Tables, Visit},
        settings::{NewGame, Settings},
        states::{Contest, Screen},
        ui::{notices, online as words, phrases, units},
        words::named,
    },
    platform,
};

const CLOCKS: [u32; 4] = [0, 30, 60, 120];

pub fn choose_terms(ui: &mut Ui, hosting: &mut Hosting) {
    widgets::tick(ui, &mut hosting.listed, t!("list-in-lobby"));
    widgets::options(ui, t!("shot-clock"), &mut hosting.clock, CLOCKS, |seconds| match seconds {
        0 => t!("no-clock"),
        _ => t!("seconds", count = seconds),
    });
    ui.label(theme::note(if hosting.clock == 0 { t!("about-no-clock") } else { t!("about-clock") }));
    widgets::options(ui, t!("most-guide"), &mut hosting.guide, Guide::ALL.iter().copied(), |item| {
        named("guide", item.name())
    });
    preferences::choose_error(ui, t!("both-errors"), &mut hosting.stroke_error);
    choose_server(ui, hosting);
}

/// A page has only its own.
fn choose_server(ui: &mut Ui, hosting: &mut Hosting) {
    if !platform::OWNS_WINDOW {
        return;
    }
    ui.add_space(6.0);
    ui.label(theme::note(t!("server")));
    let (id, usual) = (egui::Id::new("server"), ghostball_server::Address::on_this_machine());
    let stored = hosting.server.as_ref().map(ToString::to_string).unwrap_or_default();
    let mut typed = ui.data_mut(|data| data.remove_temp(id)).unwrap_or(stored);
    let field = fields::text(ui, &mut typed, usual.to_string(), ui.available_width());
    if field.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, typed.clone()));
    }
    match Some(typed.trim()).filter(|text| !text.is_empty()).map(str::parse::<Link>).transpose() {
        // Not before, or the lobby would call each address on the way to this one.
        Ok(link) if field.lost_focus() => hosting.server = link.map(|link| link.server),
        Err(_) if field.lost_focus() => notices::send(ui.ctx(), Notice::Objection(t!("not-a-server"))),
        _ => {}
    }
}

pub fn invite(setup: &NewGame, physics: &Tuning, hosting: &Hosting) -> Intent {
    let Hosting { guide, stroke_error, clock, listed: is_listed, .. } = *hosting;
    let (race_to, clock) = (setup.race(), Some(clock).filter(|&seconds| seconds > 0));
    let terms = Terms {
        race_to,
        guide,
        stroke_error: stroke_error.into(),
        clock,
        is_listed,
        ..Terms::new(&setup.rack(0), physics)
    };
    Going::Open(Subject::Hosting(online::server(hosting), Box::new(terms))).into()
}

/// Up to `most` of the player's own tables  that are in use.
pub fn own_tables(ui: &mut Ui, tables: &Tables, most: usize) -> Option<Intent> {
    let row = |ticket: &Ticket| {
        let latest = tables.latest.get(&ticket.card.room).map_or(Some(&ticket.card), Option::as_ref);
        let (standing, is_due) = words::standing(latest, ticket.side());
        let title = words::title(latest.unwrap_or(&ticket.card), Some(ticket.side()));
        let link = ticket.server.link(Place::Room(ticket.card.room));
        let is_over = latest.is_none_or(|card| matches!(card.stage, Stage::Over(_) | Stage::Closed));
        let icon = if is_due {
            '▶'
        } else if is_over {
            '⟲'
        } else {
            '⌛'
        };
        let row = super::row(ui, standing, Some(title), is_due);
        super::with_icon(ui, row, icon).then(|| Going::Open(Subject::Online(link)).into())
    };
    tables.in_use().take(most).map(row).fold(None, Option::or)
}

pub fn lobby(
    mut interface: Interface,
    (tables, settings): (Res<Tables>, Res<Settings>),
    mut intents: MessageWriter<Intent>,
    mut pasted: Local<String>,
) {
    let (mut hosting, server) = (settings.online.clone(), online::server(&settings.online));
    interface.page(520.0, |ui| {
        heading(ui, t!("lobby"), &mut intents);
        let is_new = widgets::main_button(ui, t!("new-table"), vec2(ui.available_width(), 40.0)).clicked();
        intents.write_batch(is_new.then_some(Going::TurnTo(Screen::NewGame(Contest::Friend)).into()));
        let field = fields::text(ui, &mut pasted, t!("paste-invite"), ui.available_width());
        let is_whole = field.changed() && Subject::linked(&pasted).is_some_and(|read| read.is_ok());
        if is_whole || (fields::is_entered(&field) && !pasted.is_empty()) {
            intents.write(Filing::OpenLink(std::mem::take(&mut *pasted)).into());
        }
        choose_server(ui, &mut hosting);
        if tables.in_use().next().is_some() {
            section(ui, t!("your-tables"));
            intents.write_batch(own_tables(ui, &tables, usize::MAX));
        }
        let cards = match &tables.listed {
            None => return drop(ui.label(theme::note(t!("connecting")))),
            Some(Err(fault)) => return show_fault(ui, fault),
            Some(Ok(cards)) => cards,
        };
        let is_others = |card: &&Card| tables.own.iter().all(|ticket| ticket.card.room != card.room);
        for (caption, icon, has_seat) in [(t!("open-tables"), '👤', true), (t!("in-progress"), '👁', false)] {
            section(ui, caption);
            let cards = Vec::from_iter(
                cards.iter().filter(is_others).filter(|card| (card.stage == Stage::Inviting) == has_seat),
            );
            if cards.is_empty() {
                ui.label(theme::note(t!("none-now")));
            }
            for card in cards {
                let about =
                    if card.race_to != RaceTo::ONE { phrases::race(card.race_to) + "  ·  " } else { String::new() }
                        + &words::clock(card.clock);
                // The list changes by itself, and a press must end on the table that it began on.
                let row = ui.scope_builder(egui::UiBuilder::new().id(egui::Id::new(card.room)), |ui| {
                    entry(ui, icon, words::title(card, None), Some(about))
                });
                intents.write_batch(
                    row.inner.then(|| Going::Open(Subject::Online(server.link(Place::Room(card.room)))).into()),
                );
            }
        }
    });
    intents.write_batch(settings.change(|settings| settings.online = hosting));
}

fn section(ui: &mut Ui, caption: String) {
    ui.add_space(10.0);
    ui.label(theme::strong(caption, 14.0).color(theme::BRASS));
}

fn show_fault(ui: &mut Ui, fault: &(String, bool)) {
    ui.add_space(6.0);
    ui.label(RichText::new(words::unreachable(fault)).color(theme::BAD));
    ui.collapsing(t!("details"), |ui| ui.label(theme::note(&fault.0)));
}

pub fn joining(
    mut interface: Interface,
    (online, settings): (Res<Online>, Res<Settings>),
    mut intents: MessageWriter<Intent>,
) {
    let mut name = settings.name.clone();
    interface.page(520.0, |ui| {
        heading(ui, t!("play-a-friend"), &mut intents);
        let Some(visit) = &online.visit else { return };
        let (client, size) = (&visit.client, vec2(ui.available_width(), 46.0));
        match (client.room.as_ref().filter(|room| room.stage == Stage::Inviting), client.seat) {
            (Some(room), Some(_)) => _ = intents.write_batch(wait_for_guest(ui, visit, room)),
            (Some(room), None) if visit.may_sit() => {
                ui.label(theme::strong(
                    t!("invites-you", player = words::name(&room.names[Side::First.index()])),
                    18.0,
                ));
                ui.label(terms(ui, &room.terms));
                ui.add_space(8.0);
                let is_entered = fields::is_entered(&fields::name(ui, &mut name, t!("your-name"), size.x));
                let sit = widgets::main_button(ui, t!("take-the-seat"), size);
                intents.write_batch((sit.clicked() || is_entered).then_some(Meeting::Sit.into()));
            }
            (Some(room), None) => {
                ui.label(theme::strong(t!("not-begun", player = words::name(&room.names[Side::First.index()])), 18.0));
                ui.label(terms(ui, &room.terms));
            }
            _ if client.is_nowhere() => _ = ui.label(t!("no-such-table")),
            _ if client.room.as_ref().is_some_and(|room| room.stage == Stage::Closed) => _ = ui.label(t!("table-gone")),
            _ => _ = ui.label(t!("connecting-to", server = visit.link.server.to_string())),
        }
        visit.fault.iter().for_each(|fault| show_fault(ui, fault));
    });
    intents.write_batch(settings.change(|settings| settings.name = name));
}

fn wait_for_guest(ui: &mut Ui, visit: &Visit, room: &Room) -> Option<Intent> {
    let link = visit.link.server.link(Place::Seat(visit.client.secret.invite()));
    ui.label(theme::strong(t!("send-this-link"), 18.0));
    ui.add(egui::Label::new(RichText::new(link.to_string()).color(theme::SKY)).selectable(true));
    let copy = widgets::main_button(ui, t!("copy-link"), vec2(ui.available_width(), 46.0));
    widgets::focus_by_default(&copy);
    if link.server.is_loopback() {
        ui.label(theme::note(t!("only-this-machine")).color(theme::BRASS));
    }
    if room.terms.is_listed {
        ui.label(theme::note(t!("about-listed")).color(theme::BRASS));
    }
    ui.label(theme::note(t!("about-waiting")));
    ui.add_space(6.0);
    ui.label(terms(ui, &room.terms));
    ui.add_space(6.0);
    let close = ui.button(t!("close-table"));
    copy.clicked().then(|| Filing::CopyLink(link).into()).or(close.clicked().then_some(Meeting::Close.into()))
}

/// All that a guest agrees to.
fn terms(ui: &Ui, terms: &Terms) -> String {
    let (rules, is_usual) = (terms.game.rules(), terms.constants() == Tuning::default().constants(terms.table));
    let parts = [
        Some(named("game", terms.game.name())),
        (rules.tables().len() > 1).then(|| named("table", terms.table.name())),
        rules.has_calls().then(|| phrases::rule_set(terms.house.rules)),
        rules.has_calls().then(|| t!("term", what = t!("calls"), is = named("calls", terms.house.calls.name()))),
        rules.usual_points().map(|_| t!("term", what = t!("points-to-win"), is = terms.house.points_to_win)),
        (terms.race_to != RaceTo::ONE).then(|| match terms.race_to.0 {
            [host, guest] if host != guest => t!("hosts-race", host = host, guest = guest),
            _ => phrases::race(terms.race_to),
        }),
        (terms.house.breaks == Breaks::Winner).then(|| t!("winner-breaks")),
        terms.house.lag.then(|| t!("lag-for-break")),
        Some(words::clock(terms.clock)),
        Some(t!("guide-is", guide = named("guide", terms.guide.name()))),
        (terms.stroke_error > 0.0)
            .then(|| t!("term", what = t!("both-errors"), is = preferences::error_name(terms.stroke_error as f32))),
        (!is_usual).then(|| t!("hosts-physics")),
        phrases::changed_table(&terms.physics.table(terms.table), units::of(ui)),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join("  ·  ")
}
