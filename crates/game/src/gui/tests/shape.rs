//! The rules of the code's shape.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel},
    prelude::*,
};
use bevy_egui::EguiPrimaryContextPass;

use super::*;
use crate::gui::GameUpdate;

/// Each may import only from those before it.
const CRATE_LAYERS: &str = "platform look ai play coach practice career formats programs work gui cli page tools";
const WINDOW_LAYERS: &str = "words history notice log background pointer states aim intent redraw navigation settings career window view sound table \
                             online game practice tournament knockout fitting coach files camera input ui launch";

/// The code of each module in `folder`, without its tests.
fn modules(folder: &str) -> BTreeMap<String, String> {
    fn code_in(path: &Path) -> String {
        let name = path.file_stem().unwrap().to_str().unwrap();
        if name.ends_with("tests") || name == "fuzz" {
            String::new()
        } else if path.is_dir() {
            fs::read_dir(path).unwrap().map(|entry| code_in(&entry.unwrap().path())).collect()
        } else {
            let text = fs::read_to_string(path).unwrap();
            let code = text.split("\nmod tests {").next().unwrap();
            code.lines().filter(|line| !line.trim().starts_with("//")).flat_map(|line| [line, "\n"]).collect()
        }
    }
    let paths = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let root = format!("{}::", folder.strip_prefix("src/").unwrap_or("crate"));
    let named = |path: &Path| {
        // In a module's top file, `super` is the folder.
        let top = code_in(&if path.is_dir() { path.join("mod.rs") } else { path.to_owned() }).replace("super::", &root);
        (path.file_stem().unwrap().to_str().unwrap().to_owned(), top + &code_in(path))
    };
    let modules = paths.map(|entry| named(&entry.unwrap().path()));
    modules.filter(|(name, _)| !["lib", "main", "mod", "tests"].contains(&name.as_str())).collect()
}

fn first_word(text: &str) -> &str {
    text.trim_start().split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap()
}

/// The names that follow `root::` in `code`, whether alone or in braces.
fn named_under<'a>(code: &'a str, root: &str) -> BTreeSet<&'a str> {
    let mut names = BTreeSet::new();
    for rest in code.split(&format!("{root}::")).skip(1) {
        names.insert(first_word(rest));
        let mut depth = 0;
        for (at, letter) in rest.char_indices() {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            match (depth, letter) {
                (0, _) => break,
                (1, '{' | ',') => _ = names.insert(first_word(&rest[at + 1..])),
                _ => {}
            }
        }
    }
    names
}

#[test]
fn each_folder_imports_only_from_those_before_it() {
    for (folder, root, layers) in [("src", "crate", CRATE_LAYERS), ("src/gui", "gui", WINDOW_LAYERS)] {
        let layers: Vec<_> = layers.split(' ').collect();
        for (module, code) in modules(folder) {
            let place = layers.iter().position(|layer| *layer == module);
            let later = &layers[1 + place.unwrap_or_else(|| panic!("{folder}/{module} is in no layer"))..];
            let upward: Vec<_> = named_under(&code, root).into_iter().filter(|name| later.contains(name)).collect();
            assert!(upward.is_empty(), "{folder}/{module} imports {upward:?}");
        }
    }
}

#[test]
fn only_the_window_uses_bevy() {
    for (module, code) in modules("src") {
        assert_eq!(code.contains("bevy"), module == "gui", "{module}");
    }
}

#[test]
fn only_the_platform_knows_a_browser_from_a_desktop() {
    for (module, code) in modules("src") {
        let marks = ["target_family", "target_arch", "wasm_bindgen", "std::fs", " fs::", "rfd::"];
        let is_alone = ["platform", "cli", "page", "tools"].contains(&module.as_str());
        assert!(is_alone || !marks.iter().any(|mark| code.contains(mark)), "{module}");
    }
}

#[test]
fn each_resource_has_one_plugin_that_writes_it() {
    let mut writers: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (module, code) in modules("src/gui") {
        assert!(!code.contains("resource_mut") && !code.contains(".queue("), "{module} goes round its systems");
        for rest in code.replace("NonSendMut<", "ResMut<").split("ResMut<").skip(1) {
            let resource = rest.trim_start_matches("'w, ").split('>').next().unwrap();
            writers.entry(resource.into()).or_default().insert(module.clone());
        }
    }
    assert!(writers.len() > 20);
    writers.retain(|_, plugins| plugins.len() > 1);
    assert_eq!(writers, BTreeMap::new());
}

#[test]
fn no_two_systems_touch_the_same_data_in_no_set_order() {
    let mut harness = Harness::open(Subject::Menu);
    for schedule in [GameUpdate.intern(), EguiPrimaryContextPass.intern()] {
        harness.app.edit_schedule(schedule, |schedule| {
            schedule.set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() });
            // A schedule is checked only when it has changed.
            schedule.add_systems(|| ());
        });
        let world = harness.app.world_mut();
        world.schedule_scope(schedule, |world, schedule| assert!(schedule.initialize(world).is_ok()));
    }
}
