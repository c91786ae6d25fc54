//! A scene in a file.

mod check;
mod rack;
mod read;
mod stream;
mod write;

pub use read::SceneFile;
pub use stream::Scenes;
