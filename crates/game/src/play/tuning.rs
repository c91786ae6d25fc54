//! A choice of model and constants: a scene's own, a preset, or the lab's sliders.

use ghostball_physics::{Constant, Constants, Model};

use crate::rules::TableKind;

/// What is not set keeps the default of the model and table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tuning {
    pub model: Option<Model>,
    /// In the order of [`Constant::ALL`], and each within its limits.
    values: Vec<(Constant, f64)>,
}

impl Tuning {
    /// Sets everything to what it is in `constants`.
    pub fn of(constants: &Constants) -> Self {
        Self {
            model: Some(constants.model),
            values: Constant::ALL.iter().map(|&constant| (constant, constants[constant])).collect(),
        }
    }

    /// The model with none of its constants changed.
    pub fn plain(model: Model) -> Self {
        Self { model: Some(model).filter(|&model| model != Model::default()), values: Vec::new() }
    }

    pub fn model(&self) -> Model {
        self.model.unwrap_or_default()
    }

    pub fn sets_no_constant(&self) -> bool {
        self.values.is_empty()
    }

    pub fn values(&self) -> impl Iterator<Item = (Constant, f64)> {
        self.values.iter().copied()
    }

    pub fn get(&self, constant: Constant) -> Option<f64> {
        self.values.iter().find(|(known, _)| *known == constant).map(|&(_, value)| value)
    }

    /// Sets a constant to the nearest value within its limits, or with `None` back to its default.
    pub fn set(&mut self, constant: Constant, value: Option<f64>) {
        let limits = constant.limits();
        self.values.retain(|(known, _)| *known != constant);
        self.values.extend(
            value.filter(|value| !value.is_nan()).map(|value| (constant, value.clamp(*limits.start(), *limits.end()))),
        );
        self.values.sort_by_key(|(known, _)| Constant::ALL.iter().position(|other| other == known));
    }

    /// This, with whatever `other` sets set its way.
    #[must_use]
    pub fn overridden_by(&self, other: &Self) -> Self {
        let mut both = Self { model: other.model.or(self.model), ..self.clone() };
        other.values.iter().for_each(|&(constant, value)| both.set(constant, Some(value)));
        both
    }

    pub fn constants(&self, table: TableKind) -> Constants {
        let mut constants = table.constants(self.model());
        self.values.iter().for_each(|&(constant, value)| constants[constant] = value);
        constants
    }
}

/// A tuning for each model, since one model's values mean little in the other.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ByModel {
    pub in_use: Tuning,
    pub other: Tuning,
}

impl ByModel {
    pub fn of(&self, model: Model) -> Tuning {
        let kept = [&self.in_use, &self.other].into_iter().find(|tuning| tuning.model() == model);
        kept.cloned().unwrap_or_else(|| Tuning::plain(model))
    }

    /// Puts `tuning` in use, in place of its model's.
    pub fn adopt(&mut self, tuning: Tuning) {
        let earlier = std::mem::replace(&mut self.in_use, tuning);
        if earlier.model() != self.in_use.model() {
            self.other = earlier;
        }
    }
}
