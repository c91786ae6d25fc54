//! What the window needs of the machine: background work, storage and file dialogs. Time comes
//! from Bevy's `Time`.

pub mod dialog;
mod job;
mod storage;

pub use job::{Job, Recomputed, has_pending_jobs, task_pools};
pub use storage::Storage;
