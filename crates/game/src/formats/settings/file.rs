//! Reading `settings.toml`, and saving changes to it while other copies of the program do too.

use std::{io, path::Path};

use ghostball_physics::Constant;
use ghostball_rules::{ByModel, Named, TableKind};
use toml::{Table, Value};

use super::{STROKE_ERRORS, Settings, UI_SCALES, VOLUMES};
use crate::{
    formats::{Problem, Source, folder, parse_toml, store, tuning::MODELS},
    platform::files,
};

impl Settings {
    /// Without a file, the defaults.
    pub fn read(file: &Path) -> Result<Self, Problem> {
        if !files::exists(file) {
            return Ok(Self::default());
        }
        Self::parse(Source::open(file)?)
    }

    pub fn parse(mut source: Source) -> Result<Self, Problem> {
        let text = source.read()?;
        let settings: Self = parse_toml(&source.name, &text)?;
        for (field, value, limits) in [
            ("ui_scale", settings.ui_scale, UI_SCALES),
            ("volume", settings.volume, VOLUMES),
            ("stroke_error", settings.stroke_error, STROKE_ERRORS),
        ] {
            if !limits.contains(&value) {
                let cause = format!("{value} is not from {} to {}", limits.start(), limits.end());
                return Err(Problem::new(field, cause).at(&source.name, None));
            }
        }
        Ok(settings)
    }

    /// Changes in the file what has changed since `before`, and leaves the rest as it is there.
    /// A file that cannot be read, such as a newer version's, is not written over.
    pub fn save_changes(&self, before: &Self, file: &Path) -> Result<(), Problem> {
        let _lock = folder::lock(file)?;
        let merged = Self::read(file)?.with_changes(before, self);
        folder::write_toml(file, &merged.map_err(|error| store::unwritable(file, &io::Error::other(error)))?)
    }

    /// These, with a backup's choice wherever the player has made none. The window stays as it is.
    pub fn filled_from(&self, backup: &Self) -> Self {
        let merged = backup.with_changes(&Self::default(), self).unwrap_or_else(|_| self.clone());
        Self { window_size: self.window_size, full_screen: self.full_screen, ..merged }
    }

    fn with_changes(&self, before: &Self, now: &Self) -> Result<Self, Box<dyn std::error::Error + Send + Sync>> {
        let with_own_physics = |settings: &Self| {
            let Self { physics, other_physics, on_table, .. } = self.clone();
            Table::try_from(Self { physics, other_physics, on_table, ..settings.clone() })
        };
        let mut table = Table::try_from(self)?;
        copy_changes(&mut table, &with_own_physics(before)?, &with_own_physics(now)?);
        let mut merged: Self = table.try_into()?;
        for &kind in TableKind::ALL {
            let [mut tunings, before, now] = [self, before, now].map(|settings| settings.tunings(kind));
            if before != now {
                copy_physics(&mut tunings, &before, &now, kind);
                merged.set_tunings(kind, &tunings);
            }
        }
        Ok(merged)
    }
}

/// Constants go by model, whichever of the two each copy has in use.
fn copy_physics(into: &mut ByModel, before: &ByModel, now: &ByModel, kind: TableKind) {
    let chosen = if before.in_use.model() == now.in_use.model() { &*into } else { now }.in_use.model();
    for (_, model) in MODELS {
        let [mut tuning, before, now] = [&*into, before, now].map(|tunings| tunings.of(model));
        let changed = Constant::ALL.iter().filter(|&&constant| before.get(constant) != now.get(constant));
        changed.for_each(|&constant| tuning.set(constant, now.get(constant)));
        into.adopt(tuning);
    }
    into.adopt(into.of(chosen));
    if before.in_use.table(kind) != now.in_use.table(kind) {
        into.in_use.set_table(now.in_use.table(kind));
    }
}

fn copy_changes(into: &mut Table, before: &Table, now: &Table) {
    into.retain(|key, _| now.contains_key(key) || !before.contains_key(key));
    for (key, value) in now {
        match (into.get_mut(key), before.get(key), value) {
            (Some(Value::Table(into)), Some(Value::Table(before)), Value::Table(now)) => {
                copy_changes(into, before, now)
            }
            (_, earlier, _) if earlier != Some(value) => _ = into.insert(key.clone(), value.clone()),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use ghostball_rules::GameKind;

    use super::*;
    use crate::formats::{settings::Language, tuning};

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
    fn a_change_of_model_leaves_another_copys_constants_with_their_model() {
        let (folder, start) = (tempfile::tempdir().unwrap(), Settings::default());
        let file = folder.path().join("settings.toml");
        let [ideal, bar] = ["ideal", "bar"].map(|name| tuning::preset(name).unwrap());
        for physics in [&ideal, &bar] {
            Settings { physics: physics.clone(), ..start.clone() }.save_changes(&start, &file).unwrap();
        }
        let saved = Settings::read(&file).unwrap().tunings(TableKind::Snooker);
        assert_eq!(saved.in_use, ideal);
        assert!(saved.other.values().eq(bar.values()));
    }

    #[test]
    fn constants_for_any_table_hold_on_each_until_it_is_given_its_own() {
        let (folder, before) = (tempfile::tempdir().unwrap(), read(VERSION_1.as_bytes()).unwrap());
        let (file, mut now) = (folder.path().join("settings.toml"), before.clone());
        std::fs::write(&file, VERSION_1).unwrap();
        now.set_tunings(TableKind::Snooker, &ByModel::default());
        now.save_changes(&before, &file).unwrap();
        let saved = Settings::read(&file).unwrap();
        assert!(!before.physics.sets_no_constant() && saved.tunings(TableKind::Snooker).in_use.sets_no_constant());
        assert_eq!(saved.tunings(TableKind::Carom).in_use, before.physics);
    }

    #[test]
    fn a_setting_that_goes_back_to_its_default_leaves_the_file() {
        let (folder, usual) = (tempfile::tempdir().unwrap(), Settings::default());
        let (file, mut tuned) = (folder.path().join("settings.toml"), usual.clone());
        tuned.new_game.opponent_settings.noise = Some(0.5);
        for (before, now) in [(&usual, &tuned), (&tuned, &usual)] {
            now.save_changes(before, &file).unwrap();
            assert_eq!(Settings::read(&file).unwrap().new_game, now.new_game);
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
