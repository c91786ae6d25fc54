//! The physics for the next shot on each table: the player's own, or a flag's, or that of what is open.

use std::collections::BTreeMap;

use bevy::prelude::*;
use ghostball_physics::Constants;
use ghostball_rules::{ByModel, Equipment, Named, Scene, TableKind, Tuning};

use super::Settings;
use crate::{
    formats::Subject,
    gui::{
        history::{History, Way},
        intent::{Building, Filing, Intent, Retune, Setting},
        pointer::Pointer,
        states::Opened,
    },
};

/// What `--physics` names.
#[derive(Resource)]
pub struct RunTuning(pub Option<Tuning>);

/// A change goes to the last of them that is there.
#[derive(Clone, PartialEq)]
struct Layers {
    own: ByModel,
    /// These last until the program ends.
    for_this_run: Option<ByModel>,
    /// A game's, a layout's or a drill's. These last until something else is opened.
    borrowed: Option<ByModel>,
}

impl Layers {
    fn lasting(&self) -> &ByModel {
        self.for_this_run.as_ref().unwrap_or(&self.own)
    }

    fn current(&self) -> &ByModel {
        self.borrowed.as_ref().unwrap_or(self.lasting())
    }

    fn are_own(&self) -> bool {
        self.borrowed.is_none() && self.for_this_run.is_none()
    }

    fn adopt(&mut self, tuning: Tuning) {
        self.borrowed.as_mut().or(self.for_this_run.as_mut()).unwrap_or(&mut self.own).adopt(tuning);
    }

    fn with(&self, tuning: Tuning) -> Option<ByModel> {
        let mut both = self.lasting().clone();
        both.adopt(tuning);
        Some(both)
    }

    /// Physics that is the usual needs no borrowing, and then a change to it is the player's own too.
    fn borrow(&mut self, tuning: &Tuning, kind: TableKind) {
        self.borrowed = self.with(tuning.trimmed(kind)).filter(|_| !tuning.is_like(&self.lasting().in_use, kind));
    }

    fn borrow_from(&mut self, scene: &Scene) {
        self.borrowed = self.with(scene.tuning.with_table(scene.base.clone().unwrap_or(scene.kind().into())));
    }

    fn open(&mut self, subject: &Subject, kind: TableKind) {
        self.borrowed = None;
        match subject {
            _ if subject.table() != Some(kind) => {}
            _ if let Some(tuning) = subject.game_tuning() => self.borrow(&tuning, kind),
            Subject::Layout(scene, _) | Subject::Listed(scene, _) if scene.tuning == Tuning::default() => {
                let usual = &self.lasting().in_use;
                self.borrow(&usual.with_table(scene.base.clone().unwrap_or(usual.table(kind))), kind);
            }
            Subject::Layout(scene, _) | Subject::Listed(scene, _) => self.borrow_from(scene),
            Subject::Shared(link) => self.borrow_from(&link.scene),
            Subject::Drill(drill) if drill.system().is_none() => self.borrow_from(&drill.scene),
            _ => {}
        }
    }
}

#[derive(Resource)]
pub struct Tunings(BTreeMap<TableKind, History<Layers>>);

impl FromWorld for Tunings {
    fn from_world(world: &mut World) -> Self {
        let (settings, RunTuning(flag)) = (world.resource::<Settings>(), world.resource());
        let of_table = |&kind: &TableKind| {
            let mut layers = Layers { own: settings.tunings(kind), for_this_run: None, borrowed: None };
            layers.for_this_run =
                flag.as_ref().and_then(|flag| layers.with(flag.chosen_over(&layers.own.in_use, kind)));
            (kind, History::of(layers))
        };
        Self(TableKind::ALL.iter().map(of_table).collect())
    }
}

impl Tunings {
    pub fn on(&self, kind: TableKind) -> &Tuning {
        &self.0[&kind].now.current().in_use
    }

    pub fn constants(&self, kind: TableKind) -> Constants {
        self.on(kind).constants(kind)
    }

    pub fn table(&self, kind: TableKind) -> Equipment {
        self.on(kind).table(kind)
    }

    /// `scene` with the constants that are in force on its table.
    pub fn applied_to(&self, scene: Scene) -> Scene {
        Scene { tuning: self.on(scene.kind()).clone(), ..scene }
    }

    /// Those that the next game starts with.
    pub fn lasting(&self, kind: TableKind) -> &Tuning {
        &self.0[&kind].now.lasting().in_use
    }

    pub fn are_own(&self, kind: TableKind) -> bool {
        self.0[&kind].now.are_own()
    }

    /// A step that would change nothing in sight is not offered.
    pub fn can_step(&self, kind: TableKind, way: Way) -> bool {
        let history = &self.0[&kind];
        let differs =
            |step: &Layers| (step.current(), step.are_own()) != (history.now.current(), history.now.are_own());
        history.peek(way).is_some_and(differs)
    }

    pub(super) fn own(&self) -> impl Iterator<Item = (TableKind, &ByModel)> {
        self.0.iter().map(|(&kind, history)| (kind, &history.now.own))
    }

    fn change(&mut self, kind: TableKind, is_same_step: bool, change: impl FnOnce(&mut Layers)) {
        let Some(history) = self.0.get_mut(&kind) else { return };
        let mut layers = history.now.clone();
        change(&mut layers);
        if is_same_step { history.now = layers } else { history.push(layers) }
    }
}

/// Only what was done to the player's own can still be undone once its subject has gone.
pub fn open(mut tunings: ResMut<Tunings>, opened: Res<Opened>) {
    for (&kind, history) in &mut tunings.0 {
        let mut layers = history.now.clone();
        layers.open(&opened.0, kind);
        history.rewrite(|step| step.borrowed.clone_from(&layers.borrowed));
    }
}

pub fn retune(
    mut intents: MessageReader<Intent>,
    mut tunings: ResMut<Tunings>,
    (opened, settings, pointer): (Res<Opened>, Res<Settings>, Pointer),
    mut is_mid_drag: Local<bool>,
) {
    // One drag of a slider is one step, and its last move arrives after the button is up.
    let was_mid_drag = *is_mid_drag;
    *is_mid_drag &= pointer.is_down();
    for intent in intents.read() {
        match intent {
            Intent::Setting(Setting::Retune(kind, Retune::Step(way))) => {
                _ = tunings.0.get_mut(kind).map(|history| history.step(*way))
            }
            &Intent::Setting(Setting::Retune(kind, ref retune)) => {
                *is_mid_drag = matches!(retune, Retune::To(_)) && pointer.is_down();
                tunings.change(kind, was_mid_drag, |layers| apply(retune, layers, kind));
            }
            Intent::Building(Building::ShowMe)
                if let Subject::Drill(drill) = &opened.0
                    && drill.system().is_none() =>
            {
                tunings.change(drill.scene.kind(), false, |layers| layers.borrow_from(&drill.scene))
            }
            Intent::Filing(Filing::Restored(_)) => {
                TableKind::ALL.iter().for_each(|&kind| {
                    tunings.change(kind, false, |layers| {
                        // What is on the table goes on as it is.
                        let before = layers.current().in_use.clone();
                        layers.own = settings.tunings(kind);
                        if opened.0.table() == Some(kind) {
                            layers.borrow(&before, kind);
                        }
                    })
                })
            }
            _ => {}
        }
    }
}

fn apply(retune: &Retune, layers: &mut Layers, kind: TableKind) {
    match retune {
        Retune::To(tuning) => layers.adopt(tuning.clone()),
        Retune::Model(model) => layers.adopt(layers.current().of(*model)),
        Retune::Borrow(tuning) => layers.borrow(tuning, kind),
        Retune::Own(tuning) => {
            (layers.for_this_run, layers.borrowed) = (None, None);
            layers.adopt(tuning.clone());
        }
        Retune::BackToOwn => (layers.for_this_run, layers.borrowed) = (None, None),
        Retune::Step(_) => {}
    }
}
