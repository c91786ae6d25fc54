//! The tables that games are played on, and their marks.

use std::sync::LazyLock;

use ghostball_physics::{Constants, Model, TOUCHING, Table};
use glam::{DVec2, dvec2};

#[derive(Default, Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum TableKind {
    #[default]
    #[strum(serialize = "pool-9ft")]
    Pool9,
    #[strum(serialize = "pool-8ft")]
    Pool8,
    #[strum(serialize = "pool-7ft")]
    Pool7,
    Heyball,
    Snooker,
    Carom,
}

/// Metres from the head cushion to snooker's baulk line, and the radius of the D on it.
pub const BAULK: f64 = 0.737;
pub const D_RADIUS: f64 = 0.292;

impl TableKind {
    pub fn table(self) -> &'static Table {
        static TABLES: LazyLock<[Table; 6]> = LazyLock::new(|| {
            [Table::pool_9ft, Table::pool_8ft, Table::pool_7ft, Table::heyball, Table::snooker, Table::carom]
                .map(|build| build())
        });
        &TABLES[self as usize]
    }

    pub fn size(self) -> DVec2 {
        self.table().bed.map_or(DVec2::ZERO, |bed| bed.size)
    }

    pub fn ball_radius(self) -> f64 {
        self.table().ball_radius
    }

    /// The x of the line that a cue ball in hand may have to stay behind.
    pub fn head_string(self) -> f64 {
        if self == Self::Snooker { BAULK } else { self.size().x / 4.0 }
    }

    pub fn head_spot(self) -> DVec2 {
        dvec2(self.head_string(), self.size().y / 2.0)
    }

    pub fn foot_spot(self) -> DVec2 {
        self.size() * dvec2(0.75, 0.5)
    }

    /// The middle of a pocket's opening.
    pub fn mouth(self, pocket: usize) -> DVec2 {
        // After the six cushions come the jaws, at the start and then the end of each.
        let jaws = &self.table().walls[6..];
        jaws[2 * pocket].from.midpoint(jaws[(2 * pocket + 11) % 12].from)
    }

    /// Whether one of its balls could rest at `spot`, other balls aside.
    pub fn has_room_at(self, spot: DVec2) -> bool {
        let (table, radius) = (self.table(), self.ball_radius());
        is_over_cloth(table, spot, radius)
            && table.walls.iter().all(|wall| wall.distance(spot) >= radius - TOUCHING)
            && pocket_under(table, spot).is_none()
    }

    /// The defaults of `model` on this table.
    pub fn constants(self, model: Model) -> Constants {
        match (self, model) {
            (Self::Snooker, Model::Realistic) => Constants::snooker(),
            (Self::Carom, Model::Realistic) => Constants::carom(),
            _ => Constants::new(model),
        }
    }
}

/// Whether `spot` is on the bed, or just outside it as a ball between the jaws can be.
pub fn is_over_cloth(table: &Table, spot: DVec2, ball_radius: f64) -> bool {
    table.bed.is_none_or(|bed| spot.distance(spot.clamp(DVec2::ZERO, bed.size)) < 0.99 * ball_radius)
}

/// The pocket whose hole `spot` is over.
pub fn pocket_under(table: &Table, spot: DVec2) -> Option<usize> {
    table.pockets.iter().position(|pocket| pocket.center.distance(spot) < pocket.radius)
}
