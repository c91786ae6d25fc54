//! The desktop's file dialogs. Each gives no file if it is cancelled, or if the desktop has none.

use std::path::PathBuf;

use rfd::AsyncFileDialog;

use super::Job;

fn dialog(extensions: &[&str]) -> AsyncFileDialog {
    AsyncFileDialog::new().add_filter(extensions.join(", "), extensions)
}

pub fn open(extensions: &'static [&str]) -> Job<Option<PathBuf>> {
    Job::awaiting(async { dialog(extensions).pick_file().await.map(PathBuf::from) })
}

pub fn save_as(stem: &'static str, extension: &'static str) -> Job<Option<PathBuf>> {
    let dialog = move || dialog(&[extension]).set_file_name(format!("{stem}.{extension}"));
    Job::awaiting(async move { dialog().save_file().await.map(PathBuf::from) })
}
