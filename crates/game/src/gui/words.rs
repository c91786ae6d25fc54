//! The catalogue of everything that the window says, in `assets/text`.

use std::sync::{
    LazyLock,
    atomic::{AtomicUsize, Ordering},
};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

pub use crate::formats::settings::Language;

const SOURCES: [(&str, &str); 2] = [
    ("en", include_str!("../../../../assets/text/en.ftl")),
    ("zh-Hans", include_str!("../../../../assets/text/zh-hans.ftl")),
];

static CURRENT: AtomicUsize = AtomicUsize::new(0);
static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 2]> = LazyLock::new(|| {
    SOURCES.map(|(language, source)| {
        let mut bundle = FluentBundle::new_concurrent(language.parse().into_iter().collect());
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable),
        );
        bundle
    })
});

/// The text for a key, with any `name = value` filled in.
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::gui::words::text($key, &fluent_bundle::FluentArgs::from_iter::<[(&str, fluent_bundle::FluentValue); _]>([$((stringify!($name), $value.into())),*]))
    };
}

pub fn text(key: &str, arguments: &FluentArgs) -> String {
    let bundle = &BUNDLES[CURRENT.load(Ordering::Relaxed)];
    let pattern = bundle.get_message(key).and_then(|message| message.value());
    pattern.map_or_else(
        || key.to_owned(),
        |pattern| bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned(),
    )
}

/// The text for one of a family of keys, such as `level-club`.
pub fn named(family: &str, name: &str) -> String {
    t!(&format!("{family}-{name}"))
}

pub fn speak(language: Language) {
    let is_chinese = match language {
        Language::System => sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh")),
        _ => language == Language::Chinese,
    };
    CURRENT.store(is_chinese.into(), Ordering::Relaxed);
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs, path::Path};

    use super::*;
    use crate::names::Named;

    fn keys(source: &str) -> BTreeSet<&str> {
        let entries = source.lines().filter(|line| line.starts_with(|first: char| first.is_ascii_lowercase()));
        entries.filter_map(|line| line.split_once(" =")).map(|(key, _)| key).collect()
    }

    fn code_in(folder: &Path) -> String {
        let read =
            |path: std::path::PathBuf| if path.is_dir() { code_in(&path) } else { fs::read_to_string(path).unwrap() };
        fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap().path())).collect()
    }

    #[test]
    fn both_languages_parse_and_have_the_same_keys() {
        for (language, source) in SOURCES {
            assert_eq!(FluentResource::try_new(source.to_owned()).err().map(|(_, errors)| errors), None, "{language}");
        }
        let [english, chinese] = SOURCES.map(|(_, source)| keys(source));
        assert_eq!(english.symmetric_difference(&chinese).collect::<Vec<_>>(), Vec::<&&str>::new());
    }

    #[test]
    fn every_key_that_the_code_names_is_there() {
        use crate::{
            rules::{TableKind, *},
            session::Seat,
        };

        let code = code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/gui"));
        let calls = code.match_indices("t!(\"").filter(|&(at, _)| !code[..at].ends_with(char::is_alphabetic));
        let mut wanted: Vec<_> =
            calls.filter_map(|(at, call)| code[at + call.len()..].split('"').next().map(String::from)).collect();
        assert!(wanted.len() > 100);
        wanted.extend(GameKind::ALL.iter().flat_map(|game| [format!("game-{game}"), format!("rules-{game}")]));
        wanted.extend(
            Seat::ALL.iter().flat_map(|seat| [format!("seat-{}", seat.name()), format!("about-{}", seat.name())]),
        );
        wanted.extend(TableKind::ALL.iter().map(|table| format!("table-{table}")));
        wanted.extend(Offer::ALL.iter().map(|offer| format!("offer-{offer}")));
        wanted.extend(Choice::ALL.iter().map(|choice| format!("choice-{choice}")));
        wanted.extend(Area::ALL.iter().map(|area| format!("in-hand-{area}")));
        let constants = ghostball_physics::Constant::ALL.iter().map(|constant| constant.key());
        wanted.extend(constants.flat_map(|key| [format!("constant-{key}"), format!("about-{key}")]));

        let known = keys(SOURCES[0].1);
        wanted.retain(|key| !known.contains(key.as_str()));
        assert_eq!(wanted, Vec::<String>::new());
    }
}
