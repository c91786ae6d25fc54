//! What `/metrics` tells Prometheus.

use prometheus_client::{
    metrics::{
        counter::Counter,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

pub struct Metrics {
    pub connections: Gauge,
    pub rooms: Gauge,
    pub entries: Counter,
    pub refusals: Counter,
    pub database_errors: Counter,
    pub act_seconds: Histogram,
}

impl Metrics {
    pub fn new() -> Self {
        let (connections, rooms, entries, refusals, database_errors) = Default::default();
        let act_seconds = Histogram::new(exponential_buckets(0.000_5, 2.0, 12));
        Self { connections, rooms, entries, refusals, database_errors, act_seconds }
    }

    pub fn to_text(&self) -> String {
        let (mut all, mut text) = (Registry::with_prefix("ghostball"), String::new());
        all.register("connections", "Open sockets", self.connections.clone());
        all.register("rooms", "Rooms that somebody is visiting", self.rooms.clone());
        all.register("entries", "Shots and other entries committed", self.entries.clone());
        all.register("refusals", "Acts, messages and connections refused", self.refusals.clone());
        all.register("database_errors", "Failed reads and commits", self.database_errors.clone());
        all.register("act_seconds", "From an act to its commit", self.act_seconds.clone());
        _ = prometheus_client::encoding::text::encode(&mut text, &all);
        text
    }
}
