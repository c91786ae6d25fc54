//! Reading and writing `settings.toml`.

use std::path::Path;

use bevy::prelude::*;

use super::{Settings, UI_SCALES, VOLUMES};
use crate::{
    formats::{Problem, Source, parse_toml, store},
    gui::{
        ui::Notices,
        words::{self, Language},
    },
};

impl Settings {
    pub fn load(notices: &mut Notices) -> Self {
        words::speak(Language::System);
        let Ok(file) = store::data_folder().map(|folder| folder.join("settings.toml")) else { return Self::default() };
        match if file.exists() { Self::read(&file) } else { Ok(Self::default()) } {
            Ok(settings) => Self { file: Some(file), ..settings },
            Err(problem) => {
                notices.warn(t!("settings-unreadable", problem = problem.to_string()));
                Self::default()
            }
        }
    }

    fn read(file: &Path) -> Result<Self, Problem> {
        let mut source = Source::open(file)?;
        let text = source.read()?;
        let settings: Self = parse_toml(&source.name, &text)?;
        for (field, value, limits) in [("ui_scale", settings.ui_scale, UI_SCALES), ("volume", settings.volume, VOLUMES)]
        {
            if !limits.contains(&value) {
                let cause = format!("{value} is not from {} to {}", limits.start(), limits.end());
                return Err(Problem::new(field, cause).at(&source.name, None));
            }
        }
        Ok(settings)
    }
}

/// Saves a change once any slider has been let go.
pub fn save(
    settings: Res<Settings>,
    mouse: Res<ButtonInput<MouseButton>>,
    mut saved: Local<Option<Settings>>,
    mut notices: ResMut<Notices>,
) {
    let saved = saved.get_or_insert_with(|| settings.clone());
    if let Some(file) = settings.file.as_ref().filter(|_| *saved != *settings && !mouse.pressed(MouseButton::Left)) {
        saved.clone_from(&settings);
        if let Err(problem) = store::write_toml(file, &*settings) {
            notices.warn(t!("not-saved", problem = problem.to_string()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::GameKind;

    const VERSION_1: &str = include_str!("../../../../../tests/version-1/settings.toml");

    fn read(bytes: &[u8]) -> Result<Settings, Problem> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        Settings::read(file.path())
    }

    #[test]
    fn version_1_settings_open_whole() {
        let settings = read(VERSION_1.as_bytes()).unwrap();
        assert_eq!((settings.language, settings.new_game.game), (Language::Chinese, GameKind::NineBall));
        let (stored, written): (toml::Table, toml::Table) =
            (VERSION_1.parse().unwrap(), toml::to_string(&settings).unwrap().parse().unwrap());
        for (key, value) in &stored {
            match value.as_table() {
                Some(table) => table.iter().for_each(|(inner, value)| assert_eq!(written[key][inner], *value)),
                None => assert_eq!(written[key], *value),
            }
        }
    }

    #[test]
    fn settings_saved_by_a_windows_editor_read_the_same() {
        let text = format!("\u{feff}{}", VERSION_1.replace('\n', " \r\n").replace("9-ball", "9-Ball"));
        let utf_16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &utf_16] {
            assert_eq!(read(bytes).unwrap(), read(VERSION_1.as_bytes()).unwrap());
        }
    }

    #[test]
    fn a_wrong_setting_is_named() {
        for (text, message) in
            [("volum = 1.0", "did you mean `volume`"), ("ui_scale = 9.0", "ui_scale: 9"), ("version = 2", "newer")]
        {
            let problem = read(text.as_bytes()).unwrap_err().to_string();
            assert!(problem.contains(message), "{problem}");
        }
    }
}
