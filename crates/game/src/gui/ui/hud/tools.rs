//! Which tools there are just now.

use bevy::{ecs::system::SystemParam, prelude::*};

use ghostball_rules::{Named, Scene, Tuning};

use super::{
    phrases,
    tool::{Page, Tool},
};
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
        settings::Tunings,
        states::{Screen, SidePanel},
        table::{Preview, Tabletop},
        words::named,
    },
    platform,
};

#[derive(SystemParam)]
pub struct Toolbox<'w> {
    pub game: Option<Res<'w, Game>>,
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

    pub fn lab(&self) -> Option<Tool> {
        let kind = self.table.scene.kind();
        let mark = match self.tunings.on(kind) {
            _ if !self.tunings.are_own(kind) => Some(named("mark", phrases::physics_owner(self.practice.as_deref()))),
            tuning => (!tuning.is_like(&Tuning::default(), kind)).then(|| t!("changed")),
        };
        let label = mark.as_ref().map_or_else(|| t!("physics"), |mark| t!("physics-marked", mark = mark.as_str()));
        self.is_aided().then(|| Tool { label, mark, ..self.panel(SidePanel::Lab, '🔬', t!("physics"), "F2") })
    }

    pub fn view(&self) -> Tool {
        let (label, mark) = match self.camera.view {
            View::Overhead => (t!("view-overhead"), None),
            View::Cue => (t!("view-cue"), None),
            View::Director => (t!("view-director"), Some(t!("director"))),
        };
        Tool { label, mark, ..Tool::new('👁', t!("view"), "V", Looking::ToggleView) }
    }

    /// What is wanted often in practice, when watching, or when a shot is tried again.
    pub fn of_the_moment(&self) -> Option<Tool> {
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

    pub fn for_the_shot(&self) -> [Option<Tool>; 4] {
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

    pub fn for_the_game(&self) -> [Option<Tool>; 4] {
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
            .map(|tool| Some(Tool { page: warning.clone().map_or(Page::Tools, Page::Question), ..tool }));
            return [restart, solution, next, replay];
        }
        if let Some(visit) = self.visit() {
            let (is_seated, warning) =
                (!self.is_watching(), Page::Question([t!("about-conceding"), t!("give-up-for-good")]));
            let concede = Tool::new('⚑', t!("give-up"), "", Playing::GiveUp).only_if(!game.record().is_over());
            return [
                replay,
                Some(
                    Tool::new('🔗', t!("watchers-link"), "", Filing::CopyLink(visit.watchers_link()))
                        .about(t!("about-watchers-link")),
                ),
                is_seated.then(|| Tool { page: Page::Phrases, ..Tool::new('💬', t!("say"), "", Intent::Nothing) }),
                is_seated.then_some(Tool { page: warning, ..concede }),
            ];
        }
        if !game.play.is_casual() {
            let warning = loss.map_or_else(|| t!("about-conceding"), |points| t!("about-giving-up", points = points));
            let give_up = Tool::new('⚑', t!("give-up"), "", Playing::GiveUp).only_if(!self.is_aided());
            let give_up = Tool { page: Page::Question([warning, t!("give-up-for-good")]), ..give_up };
            let bracket = |id| Tool::new('🏅', t!("bracket"), "", Going::Open(Subject::Bracket(id)));
            return [replay, (!self.is_watching()).then_some(give_up), game.record().race.knockout.map(bracket), None];
        }
        let [undo, redo] = steps([game.play.can_undo(), game.play.taken_back().is_some()]);
        let players = Tool { page: Page::Players, ..Tool::new('👥', t!("players"), "", Intent::Nothing) };
        [undo, redo, replay, Some(players.only_if(!game.is_trying_again()))]
    }

    pub fn for_sending(&self) -> [Option<Tool>; 4] {
        let has_shot = self.table.latest_shot().is_some() || self.advice.follows_hint;
        let own = self.game.as_ref().map(|game| {
            let scene = Scene {
                tuning: self.tunings.on(game.state().table.kind).with_tables(&[]),
                ..Scene::of_game(game.state(), None)
            };
            let layout = Going::Open(Subject::Layout(Box::new(scene), t!("from-a-game")));
            Tool::new('✏', t!("to-practice"), "", layout)
                .about(t!("about-to-practice"))
                .only_if(self.is_aided() && game.state().awaits_shot() && !game.state().is_in_lag())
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

    pub fn for_the_rest(&self) -> [Option<Tool>; 4] {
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
