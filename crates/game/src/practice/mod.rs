//! What the practice table and the lab work out, apart from showing it.

pub mod drills;
pub mod fit;
pub mod layouts;
