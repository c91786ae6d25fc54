//! What the window needs of the machine: background work, storage, file dialogs and a log. Time
//! comes from Bevy's `Time`.

pub mod dialog;
mod job;
mod log;
mod storage;

pub use job::{Job, Recomputed, has_pending_jobs, task_pools};
pub use log::log;
pub use storage::Storage;
