//! What the window asks of the machine that it runs on.

/// Whether the program sizes its window, and can close it.
pub const OWNS_WINDOW: bool = true;

/// Whether long work has to be sent to [`ask_worker`], for want of threads.
pub const HAS_WORKERS: bool = false;

pub const CHINESE_FONT: Option<&[u8]> = Some(include_bytes!("../../../../../assets/fonts/DroidSansFallbackFull.ttf"));

/// Nothing, since it is built in.
pub async fn fetch_chinese_font() -> Option<Vec<u8>> {
    None
}

/// Nothing, since there are threads.
pub async fn ask_worker(_request: String, _on_news: impl Fn(String) + 'static) -> Option<String> {
    None
}

/// Nothing, since a window gets its own keys and input methods.
pub async fn edit_text(_place: [f32; 4], _text: String, _on_change: impl Fn(String) + 'static) -> Option<String> {
    None
}

/// Says why the game cannot go on.
pub fn report_stop(cause: &str) {
    eprintln!("error: {cause}");
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Runs `work` on threads of its own, one fewer than the cores, so that the window and its AI keep going.
pub fn on_spare_cores<T: Send>(work: impl FnOnce() -> T + Send) -> Result<T, rayon::ThreadPoolBuildError> {
    Ok(rayon::ThreadPoolBuilder::new().num_threads((cores() - 1).max(1)).build()?.install(work))
}

/// Ours among the player's pictures, if they have a folder for those.
pub fn picture_folder() -> Option<std::path::PathBuf> {
    Some(directories::UserDirs::new()?.picture_dir()?.join("Ghostball"))
}

/// Whether the main pointer is a finger.
pub fn is_touch_screen() -> bool {
    false
}

/// Nothing, since there is no page.
pub fn page_address() -> Option<String> {
    None
}

/// Nothing, since there is no address bar.
pub fn show_link(_link: &str) {}

/// Hands a link's `fragment` to the player. There is no page for it to follow, so it is copied alone.
pub fn share(fragment: String, copy: impl FnOnce(String)) {
    copy(fragment);
}
