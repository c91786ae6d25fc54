//! A browser, through the modules in `web`.

pub mod files;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

pub const OWNS_WINDOW: bool = false;
pub const HAS_WORKERS: bool = true;
pub const CHINESE_FONT: Option<&[u8]> = None;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = copyId)]
    pub fn copy_id() -> u32;
    pub fn cores() -> usize;
    #[wasm_bindgen(js_name = isTouchScreen)]
    pub fn is_touch_screen() -> bool;
    #[wasm_bindgen(js_name = pageAddress)]
    pub fn page_address() -> Option<String>;
    #[wasm_bindgen(js_name = showLink)]
    pub fn show_link(link: &str);
    #[wasm_bindgen(js_name = share)]
    fn share_link(fragment: &str);
    #[wasm_bindgen(js_name = fetchChineseFont, catch)]
    async fn fetch_font() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = pickFile)]
    async fn pick_file(accept: &str) -> JsValue;
    #[wasm_bindgen(js_name = reportStop)]
    pub fn report_stop(cause: &str);
}

#[wasm_bindgen(raw_module = "./typing.js")]
extern "C" {
    type TextBox;
    #[wasm_bindgen(constructor)]
    fn new(place: &[f32], text: &str, on_change: &Closure<dyn Fn(String)>) -> TextBox;
    #[wasm_bindgen(method)]
    async fn ending(this: &TextBox) -> JsValue;
    #[wasm_bindgen(method)]
    fn close(this: &TextBox);
}

/// Opens a text box of the page's own, since a canvas gets neither a phone's keyboard nor an input
/// method. It gives the name of the key that ends it, if one does. Dropping the future closes it.
pub async fn edit_text(place: [f32; 4], text: String, on_change: impl Fn(String) + 'static) -> Option<String> {
    struct Open(TextBox);
    impl Drop for Open {
        fn drop(&mut self) {
            self.0.close();
        }
    }
    let on_change = Closure::new(on_change);
    let open = Open(TextBox::new(&place, &text, &on_change));
    open.0.ending().await.as_string()
}

#[wasm_bindgen(raw_module = "./workers.js")]
extern "C" {
    type Job;
    #[wasm_bindgen(constructor)]
    fn new(request: &str, on_news: &Closure<dyn Fn(String)>) -> Job;
    #[wasm_bindgen(method)]
    async fn answer(this: &Job) -> JsValue;
    #[wasm_bindgen(method)]
    fn cancel(this: &Job);
}

pub async fn fetch_chinese_font() -> Option<Vec<u8>> {
    Some(fetch_font().await.ok()?.unchecked_into::<Uint8Array>().to_vec())
}

/// Has a worker answer `request`. Dropping the future stops it.
pub async fn ask_worker(request: String, on_news: impl Fn(String) + 'static) -> Option<String> {
    struct Running(Job);
    impl Drop for Running {
        fn drop(&mut self) {
            self.0.cancel();
        }
    }
    let on_news = Closure::new(on_news);
    let running = Running(Job::new(&request, &on_news));
    running.0.answer().await.as_string()
}

/// A worker has one thread, and the page does not wait for it.
pub fn on_spare_cores<T>(work: impl FnOnce() -> T) -> Result<T, rayon::ThreadPoolBuildError> {
    Ok(work())
}

/// A file that is written outside the data folder is shared or downloaded.
pub fn picture_folder() -> Option<std::path::PathBuf> {
    Some("".into())
}

/// The page copies the whole link, since it knows its address and whether it may use the clipboard.
pub fn share(fragment: String, _copy: impl FnOnce(String)) {
    share_link(&fragment);
}

pub mod dialog {
    use std::path::PathBuf;

    pub const MAY_BE_MISSING: bool = false;
    /// Not every browser says that its picker has been cancelled.
    pub const ALWAYS_ANSWERS: bool = false;

    pub async fn open(extensions: &[&str]) -> Option<PathBuf> {
        let accept = Vec::from_iter(extensions.iter().map(|extension| format!(".{extension}"))).join(",");
        super::pick_file(&accept).await.as_string().map(PathBuf::from)
    }

    /// A file that is written outside the data folder is downloaded, and the browser asks where to.
    pub async fn save_as(stem: String, extension: String) -> Option<PathBuf> {
        Some(format!("{stem}.{extension}").into())
    }
}
