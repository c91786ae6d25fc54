//! The game that a position is in, and how that stands.

use bevy_egui::egui::{self, Ui};
use ghostball_rules::{BallId, Fields, GameKind, Named, RuleSet, Scene, Side, Stage, State};

use super::game_of;
use crate::gui::{settings::Tunings, ui::widgets, words::named};

/// The scene as it is to be, if the player has changed its rules. They are the first side.
pub fn choose(ui: &mut Ui, scene: &Scene, tunings: &Tunings) -> Option<Scene> {
    let (was, name) = (scene.game.as_ref().map(State::game), |game: Option<GameKind>| {
        game.map_or_else(|| t!("no-rules"), |game| named("game", game.name()))
    });
    let mut kind = was;
    ui.horizontal(|ui| {
        ui.label(t!("rules-of"));
        egui::ComboBox::from_id_salt("game").selected_text(name(was)).height(400.0).show_ui(ui, |ui| {
            let all = [None].into_iter().chain(GameKind::ALL.iter().copied().map(Some));
            all.for_each(|game| _ = ui.selectable_value(&mut kind, game, name(game)));
        });
    });
    if kind != was {
        return Some(kind.map_or_else(|| Scene { game: None, ..scene.clone() }, |kind| in_game(scene, kind, tunings)));
    }

    let before = scene.game.clone().unwrap_or(State::empty(game_of(scene)));
    let mut game = before.clone();
    let Fields { groups, on_colour, .. } = game.variant.fields();
    on_colour.map(|on_colour| widgets::tick(ui, on_colour, t!("on-a-colour")));
    if let Some((groups, holder)) = groups {
        let label = |holder: Option<Side>| {
            holder.map_or_else(
                || t!("table-is-open"),
                |side| t!("you-have", group = named("group", groups[side.index()].name())),
            )
        };
        widgets::segments(ui, holder, &[None, Some(Side::First), Some(Side::Second)], label);
    }
    let name = |rules: RuleSet| named("rule-set", rules.name());
    if game.rules().has_calls() && widgets::segments(ui, &mut game.house.rules, RuleSet::ALL, name) {
        game.house.calls = game.house.rules.book().calls;
    }
    widgets::segments(ui, &mut game.shooter, &Side::BOTH, |side| {
        if side == Side::First { t!("you-shoot") } else { t!("they-shoot") }
    });
    let mut is_in_hand = game.ball_in_hand.is_some();
    if game.table.has_pockets() && widgets::tick(ui, &mut is_in_hand, t!("with-ball-in-hand")).changed() {
        game.ball_in_hand = is_in_hand.then_some(game.rules().hand_area());
        game.stage = Stage::Shot;
    }
    let struck = Some(game.cue_ball()).filter(|&ball| ball != BallId::CUE);
    (game != before).then(|| Scene { game: Some(game), struck, ..scene.clone() })
}

/// On a table that the game is played on, with only its balls. A game that has few of them starts from its rack.
fn in_game(scene: &Scene, kind: GameKind, tunings: &Tunings) -> Scene {
    let rules = kind.rules();
    let table = tunings.table(if kind.check_table(scene.kind()).is_ok() { scene.kind() } else { rules.tables()[0] });
    let mut scene = Scene { game: Some(State::empty(kind)), struck: None, ..scene.clone() };
    scene.keep_balls(|id| id.parse().is_ok_and(|ball| rules.balls().contains(ball)));
    if scene.kind() != table.kind && scene.balls.len() < 2 {
        return Scene::of_game(&ghostball_rules::HouseRules::of(kind).rack(kind, table, 0), None);
    }
    scene.moved_to(&table)
}
