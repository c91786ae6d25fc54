//! The desktop's file dialogs. Each gives no file if it is cancelled, or if the desktop has none.

use std::path::PathBuf;

use rfd::AsyncFileDialog;

use super::Job;

fn dialog() -> AsyncFileDialog {
    AsyncFileDialog::new().add_filter("Ghostball", &["json", "jsonl", "toml"])
}

pub fn open() -> Job<Option<PathBuf>> {
    Job::awaiting(async { dialog().pick_file().await.map(PathBuf::from) })
}

pub fn save_as(name: &'static str) -> Job<Option<PathBuf>> {
    Job::awaiting(async move { dialog().set_file_name(name).save_file().await.map(PathBuf::from) })
}
