//! The few buttons that are always in view, and the sheet that one of them opens, which has the rest.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Ui, vec2};
use ghostball_rules::{Named, Scene, Side, Tuning};
use ghostball_server::Phrase;

use super::{Interface, phrases, theme, tool::Tool};
use crate::{
    formats::Subject,
    gui::{
        aim::Aim,
        camera::{Camera, View},
        career::Career,
        coach::Advice,
        game::{Aids, Game},
        history::Way,
        intent::{Aiming, Asking, Filing, Going, Intent, Looking, Meeting, Picture, Playing, Setting},
        online::{Online, Visit},
        practice::Practice,
        settings::{Settings, Tunings},
        states::{Screen, SidePanel},
        table::{Preview, Tabletop},
        ui::last_click::LastClick,
        words::named,
    },
    platform,
    play::{Record, Seat},
};

const TILE: egui::Vec2 = vec2(80.0, 56.0);

/// What the sheet shows.
#[derive(Default)]
pub enum Page {
    #[default]
    Tools,
    Players,
    Phrases,
    Question([String; 2], Box<Intent>),
}

#[derive(SystemParam)]
pub struct Toolbox<'w> {
    game: Option<Res<'w, Game>>,
    practice: Option<Res<'w, Practice>>,
    table: Res<'w, Tabletop>,
    aim: Res<'w, Aim>,
    preview: Res<'w, Preview>,
    aids: Res<'w, Aids>,
    advice: Res<'w, Advice>,
    camera: Res<'w, Camera>,
    side: Res<'w, State<SidePanel>>,
    tunings: Res<'w, Tunings>,
    career: Res<'w, Career>,
    online: Res<'w, Online>,
}

pub fn show(
    mut interface: Interface,
    tools: Toolbox,
    (settings, last_click): (Res<Settings>, Res<LastClick>),
    mut intents: MessageWriter<Intent>,
    mut page: Local<Page>,
) {
    let more = Tool::new('☰', t!("more"), "", Intent::Nothing);
    for (slot, tool) in [Some(more), tools.lab(), tools.of_the_moment(), Some(tools.view())].into_iter().enumerate() {
        let (place, Some(tool)) = (interface.free.places.slots[slot], tool) else { continue };
        interface.float(&format!("tool {slot}"), place, egui::Layout::default(), |ui| {
            ui.painter().rect_filled(place, 8, theme::VEIL);
            let button = tool.show(ui, place.size());
            if slot > 0 {
                intents.write_batch(button.clicked().then_some(tool.intent));
                return;
            }
            let sheet = egui::Popup::menu(&button)
                .style(egui::style::StyleModifier::default())
                .frame(theme::card().inner_margin(6));
            let shown = sheet.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
                let wish = match (&*page, &tools.game) {
                    (Page::Players, Some(game)) => choose_seat(ui, game.record(), &settings),
                    (Page::Phrases, _) => choose_phrase(ui, &last_click),
                    (Page::Question(words, intent), _) => confirm(ui, words, intent),
                    _ => offer(ui, &tools, &mut page),
                };
                wish.inspect(|_| ui.close())
            });
            match shown {
                Some(shown) => _ = intents.write_batch(shown.inner),
                None => *page = Page::Tools,
            }
        });
    }
}

/// A tool that cannot be used just now keeps its place. The one with no intent lists the players, or online the phrases.
fn offer(ui: &mut Ui, tools: &Toolbox, page: &mut Page) -> Option<Intent> {
    let mut wish = None;
    ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
    for row in [tools.for_the_shot(), tools.for_the_game(), tools.for_the_rest(), tools.for_sending()] {
        ui.horizontal(|ui| {
            for tool in row.into_iter().flatten().filter(|tool| tool.show(ui, TILE).clicked()) {
                match (tool.warning, tool.intent) {
                    (Some(warning), intent) => *page = Page::Question(warning, Box::new(intent)),
                    (None, Intent::Nothing) if tools.visit().is_some() => *page = Page::Phrases,
                    (None, Intent::Nothing) => *page = Page::Players,
                    (None, intent) => wish = Some(intent),
                }
            }
        });
    }
    wish
}

impl Toolbox<'_> {
    fn is_aided(&self) -> bool {
        self.game.as_ref().is_none_or(|game| !game.is_unaided())
    }

    fn visit(&self) -> Option<&Visit> {
        Some(self.game.as_ref()?.visit(&self.online)?.1)
    }

    fn is_watching(&self) -> bool {
        self.game.as_ref().is_some_and(|game| !game.record().has_human())
    }

    fn panel(&self, panel: SidePanel, icon: char, caption: String, key: &'static str) -> Tool {
        Tool { is_selected: *self.side == panel, ..Tool::new(icon, caption, key, Going::TogglePanel(panel)) }
    }

    fn lab(&self) -> Option<Tool> {
        let kind = self.table.scene.kind();
        let mark = match self.tunings.on(kind) {
            _ if !self.tunings.are_own(kind) => Some(named("mark", phrases::physics_owner(self.practice.as_deref()))),
            tuning => (!tuning.is_like(&Tuning::default(), kind)).then(|| t!("changed")),
        };
        let label = mark.as_ref().map_or_else(|| t!("physics"), |mark| t!("physics-marked", mark = mark.as_str()));
        self.is_aided().then(|| Tool { label, mark, ..self.panel(SidePanel::Lab, '🔬', t!("physics"), "F2") })
    }

    fn view(&self) -> Tool {
        let (label, mark) = match self.camera.view {
            View::Overhead => (t!("view-overhead"), None),
            View::Cue => (t!("view-cue"), None),
            View::Director => (t!("view-director"), Some(t!("director"))),
        };
        Tool { label, mark, ..Tool::new('👁', t!("view"), "V", Looking::ToggleView) }
    }

    /// What is wanted often in practice, when watching, or when a shot is tried again.
    fn of_the_moment(&self) -> Option<Tool> {
        match &self.game {
            None => Some(Tool::new('⟲', t!("retry"), "R", Playing::Again).only_if(self.table.last_shot.is_some())),
            Some(game) if game.training.is_some() => {
                game.may_be_shown().then(|| Tool::new('🔑', t!("show-me"), "", Playing::ShowSolution))
            }
            Some(game) if game.is_trying_again() => Some(Tool {
                label: t!("stop-trying"),
                is_selected: true,
                ..Tool::new('⬅', t!("to-game"), "Esc", Asking::StopTrying)
            }),
            Some(_)
                if self
                    .visit()
                    .is_some_and(|visit| visit.client.time_to_claim(platform::milliseconds()) == Some(0)) =>
            {
                Some(Tool {
                    label: t!("claim-the-win"),
                    is_selected: true,
                    ..Tool::new('🏆', t!("claim"), "", Meeting::Claim)
                })
            }
            Some(_) => {
                (self.is_watching() && self.is_aided()).then(|| self.panel(SidePanel::Search, '🔍', t!("search"), "F4"))
            }
        }
    }

    fn for_the_shot(&self) -> [Option<Tool>; 4] {
        let (prompt, is_aiming) = (self.preview.prompt, self.table.is_aiming());
        let next = if self.preview.has_pots && self.is_aided() { t!("next-pot") } else { t!("next-target") };
        let (defence, about) =
            if prompt.push_out { (t!("push-out"), t!("about-push-out")) } else { (t!("safety"), t!("about-safety")) };
        let defence = Tool {
            is_selected: self.aim.defensive,
            ..Tool::new('🛡', defence, "", Aiming::ToggleDeclaration).about(about)
        };
        let call = Tool::new('☝', t!("next-ball"), "", Aiming::NextBall).about(t!("about-next-ball"));
        let hint = Tool::new('💡', t!("hint"), "", Asking::Hint).about(t!("about-hint"));
        [
            Some(Tool::new('🎯', next, "", Aiming::NextPot).about(t!("about-next-pot"))),
            self.game.as_ref().map(|_| hint.only_if(self.is_aided())),
            self.game.as_ref().map(|_| defence.only_if(prompt.push_out || prompt.safety)),
            self.game.as_ref().map(|_| call.only_if(prompt.must_call.len() > 1 && !self.aim.defensive)),
        ]
        .map(|tool| {
            tool.filter(|_| !self.is_watching()).map(|tool| Tool { is_enabled: tool.is_enabled && is_aiming, ..tool })
        })
    }

    fn for_the_game(&self) -> [Option<Tool>; 4] {
        let steps = |can: [bool; 2]| {
            let tools =
                [Tool::new('⮪', t!("undo"), "Z", Playing::Undo), Tool::new('⮫', t!("redo"), "Y", Playing::Redo)];
            [0, 1].map(|way| Some(tools[way].clone().only_if(can[way] && self.table.replay.is_none())))
        };
        let Some(game) = &self.game else {
            let [undo, redo] = steps(
                [Way::Back, Way::Forward]
                    .map(|way| self.practice.as_ref().is_some_and(|practice| practice.can_step(way))),
            );
            return [undo, redo, None, None];
        };
        let (has_past, loss) = (game.record().shots().next().is_some(), game.points_at_risk(&self.career));
        let replay = Some(Tool::new('⟲', t!("replay"), "R", Playing::Again).only_if(has_past));
        if game.training.is_some() {
            return [replay, Some(Tool::new('📋', t!("all-drills"), "", Going::TurnTo(Screen::Drills))), None, None];
        }
        if let Some(solving) = &game.solving {
            let warning = loss.map(|points| [t!("about-failing", points = points), t!("fail-for-good")]);
            let [restart, solution, next] = [
                Tool::new('⮪', t!("restart"), "Z", Playing::RetryPuzzle).only_if(has_past),
                Tool::new('🔑', t!("solution"), "", Playing::ShowSolution),
                Tool::new('⏭', t!("next-tool"), "", Playing::NextPuzzle).only_if(solving.first_try.is_some()),
            ]
            .map(|tool| Some(Tool { warning: warning.clone(), ..tool }));
            return [restart, solution, next, replay];
        }
        if let Some(visit) = self.visit() {
            let (is_seated, warning) = (!self.is_watching(), Some([t!("about-conceding"), t!("give-up-for-good")]));
            let concede = Tool::new('⚑', t!("give-up"), "", Playing::GiveUp).only_if(!game.record().is_over());
            return [
                replay,
                Some(
                    Tool::new('🔗', t!("watchers-link"), "", Filing::CopyLink(visit.watchers_link()))
                        .about(t!("about-watchers-link")),
                ),
                is_seated.then(|| Tool::new('💬', t!("say"), "", Intent::Nothing)),
                is_seated.then_some(Tool { warning, ..concede }),
            ];
        }
        if !game.play.is_casual() {
            let warning = loss.map(|points| [t!("about-giving-up", points = points), t!("give-up-for-good")]);
            return [
                replay,
                Some(Tool {
                    warning, ..Tool::new('⚑', t!("give-up"), "", Playing::GiveUp).only_if(!self.is_aided())
                }),
                None,
                None,
            ];
        }
        let [undo, redo] = steps([game.play.can_undo(), game.play.taken_back().is_some()]);
        [undo, redo, replay, Some(Tool::new('👥', t!("players"), "", Intent::Nothing).only_if(!game.is_trying_again()))]
    }

    fn for_sending(&self) -> [Option<Tool>; 4] {
        let has_shot = self.table.latest_shot().is_some() || self.advice.follows_hint;
        let own = self.game.as_ref().map(|game| {
            let scene = Scene {
                tuning: self.tunings.on(game.state().table.kind).with_tables(&[]),
                ..Scene::of_game(game.state(), None)
            };
            let layout = Going::Open(Subject::Layout(Box::new(scene), t!("from-a-game")));
            Tool::new('✏', t!("to-practice"), "", layout)
                .about(t!("about-to-practice"))
                .only_if(self.is_aided() && game.state().awaits_shot())
        });
        [
            Some(
                Tool::new('📷', t!("picture-position"), "", Filing::Draw(Picture::Position))
                    .about(t!("about-picture-position")),
            ),
            Some(
                Tool::new('🖼', t!("picture-shot"), "", Filing::Draw(Picture::Diagram))
                    .about(t!("about-picture-shot"))
                    .only_if(has_shot),
            ),
            Some(
                Tool::new('🎞', t!("picture-clip"), "", Filing::Draw(Picture::Clip))
                    .about(t!("about-picture-clip"))
                    .only_if(has_shot),
            ),
            own,
        ]
    }

    fn for_the_rest(&self) -> [Option<Tool>; 4] {
        let tab = match *self.side.get() {
            SidePanel::Search if !self.is_watching() => SidePanel::Search,
            SidePanel::Statistics => SidePanel::Statistics,
            _ => SidePanel::Coach,
        };
        let guide = Tool::new('⌖', t!("guide-tool"), "G", Setting::NextGuide).only_if(!self.is_watching());
        [
            Some(Tool::new('🏠', t!("menu"), "Esc", Going::TurnTo(Screen::Start))),
            Some(Tool { label: t!("guide-is", guide = named("guide", self.aids.guide.name())), ..guide }),
            Some(Tool::new('?', t!("help"), "F1", Going::Help)),
            self.game.as_ref().map(|_| self.panel(tab, '🎓', t!("coach"), "F3").only_if(self.is_aided())),
        ]
    }
}

/// The button that goes through with it is below the tools that ask, so that a double click loses nothing.
fn confirm(ui: &mut Ui, [warning, answer]: &[String; 2], intent: &Intent) -> Option<Intent> {
    ui.set_width(4.0 * TILE.x);
    ui.scope(|ui| {
        ui.set_min_height(2.0 * TILE.y);
        ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| ui.label(warning));
    });
    let [goes_through, plays_on] =
        [(answer.clone(), theme::BAD), (t!("play-on"), theme::IVORY)].map(|(text, colour)| {
            ui.add(egui::Button::new(egui::RichText::new(text).color(colour)).stroke((1.0, colour))).clicked()
        });
    goes_through.then(|| intent.clone()).or(plays_on.then_some(Intent::Nothing))
}

fn choose_phrase(ui: &mut Ui, last_click: &LastClick) -> Option<Intent> {
    let mut wish = None;
    for row in Phrase::ALL.chunks(2) {
        ui.horizontal(|ui| {
            for &phrase in row {
                let button = egui::Button::new(named("phrase", phrase.name())).min_size(vec2(TILE.x * 1.5, 40.0));
                let response = ui.add(button);
                if response.clicked() && !last_click.is_repeated_on(&response) {
                    wish = Some(Meeting::Say(phrase).into());
                }
            }
        });
    }
    wish
}

/// Either side can be taken over from the computer, or handed to it.
fn choose_seat(ui: &mut egui::Ui, record: &Record, settings: &Settings) -> Option<Intent> {
    let mut wish = None;
    for side in Side::BOTH {
        let (player, person) = (phrases::player(record, side), phrases::person(record, side));
        let (text, seat) = match record.seat(side) {
            Seat::Human => match record.stand_in(side) {
                Some(earlier) => (
                    t!("hand-back", player = player, person = person, to = phrases::name(record, earlier)),
                    record.lineup[earlier].player.seat,
                ),
                None => (
                    t!("hand-over", player = player, person = person),
                    Seat::Ai(settings.new_game.watched[side.index()]),
                ),
            },
            Seat::Ai(_) | Seat::Remote | Seat::Bot => (t!("take-over", player = player), Seat::Human),
        };
        if ui.button(text).clicked() {
            wish = Some(Playing::Reseat(side, seat).into());
        }
    }
    wish
}
