//! The list of games, and the state that each has of its own.

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use crate::{
    Blackball, EightBall, NineBall, OnePocket, Rules, Snooker, StraightPool, TableKind, TenBall, ThreeCushion,
    names::Named,
};

#[derive(Default, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum GameKind {
    #[default]
    #[strum(serialize = "8-ball")]
    EightBall,
    #[strum(serialize = "9-ball")]
    NineBall,
    Heyball,
    Snooker,
    #[strum(serialize = "3-cushion")]
    ThreeCushion,
    Blackball,
    #[strum(serialize = "10-ball")]
    TenBall,
    #[strum(serialize = "14.1")]
    StraightPool,
    OnePocket,
    #[strum(serialize = "6-red")]
    SixRed,
}

impl GameKind {
    /// The first game that is played on `table`.
    pub fn usual_on(table: TableKind) -> Self {
        Self::ALL.iter().copied().find(|game| game.rules().tables().contains(&table)).unwrap_or_default()
    }

    pub fn check_table(self, table: TableKind) -> Result<(), String> {
        let tables = self.rules().tables();
        if tables.contains(&table) {
            Ok(())
        } else {
            Err(format!("{self} is not played on `{table}`; try `{}`", tables[0]))
        }
    }

    /// The edition of the rules in which its rulings last changed.
    pub fn last_changed(self) -> u64 {
        match self {
            Self::EightBall => 1,
            Self::StraightPool | Self::OnePocket | Self::SixRed => 3,
            _ => 2,
        }
    }

    /// Its own state before the break.
    pub fn initial(self) -> &'static Variant {
        match self {
            Self::EightBall => &Variant::EightBall(EightBall { is_heyball: false, solids: None }),
            Self::NineBall => &Variant::NineBall(NineBall { fouls: [0; 2], may_push_out: false }),
            Self::Heyball => &Variant::EightBall(EightBall { is_heyball: true, solids: None }),
            Self::Snooker => &Variant::Snooker(Snooker::NEW),
            Self::ThreeCushion => &Variant::ThreeCushion(ThreeCushion { scores: [0; 2], turns_ended: 0 }),
            Self::Blackball => &Variant::Blackball(Blackball { reds: None, free_shot: false }),
            Self::TenBall => &Variant::TenBall(TenBall(NineBall { fouls: [0; 2], may_push_out: false })),
            Self::StraightPool => &Variant::StraightPool(StraightPool { scores: [0; 2], fouls: [0; 2] }),
            Self::OnePocket => &Variant::OnePocket(OnePocket { scores: [0; 2], fouls: [0; 2], to_spot: 0 }),
            Self::SixRed => &Variant::Snooker(Snooker::SIX_RED),
        }
    }

    /// Its rules, for what does not change in play: its tables, its balls and its house rules.
    pub fn rules(self) -> &'static dyn Rules {
        self.initial().rules()
    }
}

/// Which game is being played, with the part of the state that only that game has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Variant {
    EightBall(EightBall),
    NineBall(NineBall),
    Snooker(Snooker),
    ThreeCushion(ThreeCushion),
    Blackball(Blackball),
    TenBall(TenBall),
    StraightPool(StraightPool),
    OnePocket(OnePocket),
}

impl Variant {
    pub fn game(&self) -> GameKind {
        match self {
            Self::EightBall(EightBall { is_heyball: true, .. }) => GameKind::Heyball,
            Self::EightBall(_) => GameKind::EightBall,
            Self::NineBall(_) => GameKind::NineBall,
            Self::Snooker(Snooker { is_six_red: true, .. }) => GameKind::SixRed,
            Self::Snooker(_) => GameKind::Snooker,
            Self::OnePocket(_) => GameKind::OnePocket,
            Self::ThreeCushion(_) => GameKind::ThreeCushion,
            Self::Blackball(_) => GameKind::Blackball,
            Self::TenBall(_) => GameKind::TenBall,
            Self::StraightPool(_) => GameKind::StraightPool,
        }
    }

    pub fn rules(&self) -> &dyn Rules {
        match self {
            Self::EightBall(rules) => rules,
            Self::NineBall(rules) => rules,
            Self::Snooker(rules) => rules,
            Self::ThreeCushion(rules) => rules,
            Self::Blackball(rules) => rules,
            Self::TenBall(rules) => rules,
            Self::StraightPool(rules) => rules,
            Self::OnePocket(rules) => rules,
        }
    }

    pub(super) fn rules_mut(&mut self) -> &mut dyn Rules {
        match self {
            Self::EightBall(rules) => rules,
            Self::NineBall(rules) => rules,
            Self::Snooker(rules) => rules,
            Self::ThreeCushion(rules) => rules,
            Self::Blackball(rules) => rules,
            Self::TenBall(rules) => rules,
            Self::StraightPool(rules) => rules,
            Self::OnePocket(rules) => rules,
        }
    }
}
