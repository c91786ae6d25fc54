//! Moving between modes, screens and side panels.

use bevy::prelude::*;
use ghostball_server::Place;

use super::{
    GameUpdate, Step,
    intent::{Asking, Building, Going, Intent, Organising, Pacing, Playing, Tracking},
    states::{Mode, Opened, Screen, SidePanel},
};
use crate::formats::Subject;

pub fn plugin(app: &mut App) {
    let (mode, screen) = place_of(&app.world().resource::<Opened>().0);
    let side = if is_lesson(&app.world().resource::<Opened>().0) { SidePanel::Lab } else { SidePanel::Closed };
    app.insert_state(mode).insert_state(screen).insert_state(side);
    app.add_systems(GameUpdate, (turn_pages, open_panels, open_subjects).chain().in_set(Step::Navigation));
}

fn place_of(subject: &Subject) -> (Mode, Screen) {
    match subject {
        Subject::Menu => (Mode::Backdrop, Screen::Start),
        Subject::Bracket(id) => (Mode::Backdrop, Screen::Bracket(*id)),
        Subject::Online(link) if link.to == Place::Lobby => (Mode::Backdrop, Screen::Lobby),
        Subject::Online(_) | Subject::Hosting(..) => (Mode::Backdrop, Screen::Joining),
        Subject::Game(_)
        | Subject::Saved(..)
        | Subject::Remote(..)
        | Subject::Replay(_)
        | Subject::Reviewed(_)
        | Subject::Puzzle(_)
        | Subject::Training(..)
        | Subject::Advised(_) => (Mode::Game, Screen::Table),
        Subject::FreeTable | Subject::Layout(..) | Subject::Listed(..) | Subject::Shared(_) | Subject::Drill(_) => {
            (Mode::Practice, Screen::Table)
        }
    }
}

fn is_lesson(subject: &Subject) -> bool {
    matches!(subject, Subject::Drill(drill) if drill.exhibit().is_some() && drill.system().is_none())
}

/// A replay that was picked from a page of the menu ends there, unless the player has taken it further.
fn open_subjects(
    mut intents: MessageReader<Intent>,
    (mut opened, screen): (ResMut<Opened>, Res<State<Screen>>),
    (mut next_mode, mut next_screen): (ResMut<NextState<Mode>>, ResMut<NextState<Screen>>),
    mut picked_on: Local<Option<Screen>>,
) {
    for intent in intents.read() {
        match intent {
            Intent::Going(Going::Open(subject)) => {
                let (mode, page) = place_of(subject);
                *picked_on = Some(*screen.get()).filter(|&page| {
                    matches!(subject, Subject::Replay(_)) && ![Screen::Table, Screen::Start].contains(&page)
                });
                opened.0 = subject.clone();
                next_mode.set(mode);
                next_screen.set(page);
            }
            Intent::Pacing(Pacing::CloseReplay) if let Some(page) = picked_on.take() => {
                opened.0 = Subject::Menu;
                next_mode.set(Mode::Backdrop);
                next_screen.set(page);
            }
            Intent::Playing(Playing::PlayFromHere) | Intent::Asking(Asking::Review) => *picked_on = None,
            _ => {}
        }
    }
}

fn turn_pages(
    mut intents: MessageReader<Intent>,
    (mode, screen): (Res<State<Mode>>, Res<State<Screen>>),
    mut next: ResMut<NextState<Screen>>,
    (mut before_help, mut before_layouts): (Local<Option<Screen>>, Local<Option<Screen>>),
) {
    if ![Screen::Layouts, Screen::Photo, Screen::Help].contains(screen.get()) {
        *before_layouts = Some(*screen.get());
    }
    if *screen != Screen::Help {
        *before_help = Some(*screen.get());
    }
    for intent in intents.read() {
        next.set(match (intent, *screen.get()) {
            (Intent::Going(Going::Help | Going::Back), Screen::Help) => before_help.unwrap_or(Screen::Start),
            (Intent::Going(Going::Help), _) => Screen::Help,
            (Intent::Going(Going::Back), Screen::Start) if *mode != Mode::Backdrop => Screen::Table,
            (Intent::Going(Going::Back), Screen::Layouts | Screen::Photo) => before_layouts.unwrap_or(Screen::Start),
            (Intent::Going(Going::Back), Screen::Drills) => Screen::Practice,
            (Intent::Building(Building::OpenPhoto(_)), _) => Screen::Photo,
            (Intent::Going(Going::Back), _) => Screen::Start,
            (Intent::Going(Going::TurnTo(page)), _) => *page,
            (Intent::Organising(Organising::Show(_)), _) => Screen::Tournament,
            _ => continue,
        });
    }
}

fn open_panels(
    mut intents: MessageReader<Intent>,
    (mode, screen): (Res<State<Mode>>, Res<State<Screen>>),
    side: Res<State<SidePanel>>,
    mut next: ResMut<NextState<SidePanel>>,
    mut is_for_review: Local<bool>,
) {
    let is_shut_out = |panel| match panel {
        SidePanel::SetUp => *mode != Mode::Practice,
        _ => SidePanel::OF_THE_COACH.contains(&panel) && *mode != Mode::Game,
    };
    if is_shut_out(*side.get()) {
        next.set(SidePanel::Closed);
    }
    *is_for_review &= SidePanel::OF_THE_COACH.contains(side.get());
    for intent in intents.read() {
        next.set(match *intent {
            Intent::Going(Going::Open(ref subject)) if is_lesson(subject) => SidePanel::Lab,
            Intent::Tracking(Tracking::OpenTracks(_)) | Intent::Going(Going::MyTable) => SidePanel::Lab,
            Intent::Going(Going::Open(Subject::Advised(_))) => SidePanel::Coach,
            Intent::Going(Going::SetUp) => SidePanel::SetUp,
            Intent::Going(Going::Open(_)) | Intent::Playing(Playing::Shoot) if *side == SidePanel::SetUp => {
                SidePanel::Closed
            }
            Intent::Going(Going::Open(Subject::Drill(ref drill))) if drill.system().is_some() => SidePanel::Closed,
            Intent::Going(Going::Open(ref subject)) if *is_for_review || subject.is_fixed() => SidePanel::Closed,
            _ if *screen != Screen::Table => continue,
            Intent::Going(Going::TogglePanel(panel)) if *side == panel => SidePanel::Closed,
            Intent::Going(Going::TogglePanel(panel)) if !is_shut_out(panel) => panel,
            Intent::Asking(Asking::Review) if *side != SidePanel::Coach => {
                *is_for_review = true;
                SidePanel::Coach
            }
            Intent::Asking(Asking::CloseReview) | Intent::Playing(Playing::Rematch) if *is_for_review => {
                SidePanel::Closed
            }
            _ => continue,
        });
    }
}
