//! The catalogue of everything that the window says, in `assets/text`.

use std::sync::{Arc, LazyLock, PoisonError, RwLock};

use i18n_embed::{
    LanguageLoader,
    fluent::{FluentLanguageLoader, fluent_language_loader},
};

pub use crate::formats::settings::Language;

#[derive(rust_embed::RustEmbed)]
#[folder = "../../assets/text"]
struct Files;

static CATALOGUE: LazyLock<RwLock<Arc<FluentLanguageLoader>>> = LazyLock::new(|| {
    let loader = fluent_language_loader!();
    loader.load_available_languages(&Files).expect("the catalogue is built in, and a test reads it");
    loader.set_use_isolating(false);
    RwLock::new(Arc::new(loader))
});

pub fn catalogue() -> Arc<FluentLanguageLoader> {
    CATALOGUE.read().unwrap_or_else(PoisonError::into_inner).clone()
}

/// The text for a key, with any `name = value` filled in. The compiler checks both.
macro_rules! t {
    ($($key_and_arguments:tt)*) => {
        i18n_embed_fl::fl!($crate::gui::words::catalogue(), $($key_and_arguments)*)
    };
}

/// The text for one of a family of keys, such as `seat-club`. It may name the `$command` key.
pub fn named(family: &str, name: &str) -> String {
    let command = if cfg!(target_os = "macos") { "⌘" } else { "Ctrl" };
    catalogue().get_args(&key(family, name), [("command", command)].into())
}

/// A key cannot hold the point of `14.1`.
fn key(family: &str, name: &str) -> String {
    format!("{family}-{name}").replace('.', "-")
}

pub fn speak(language: Language) {
    let is_chinese = || sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh"));
    let tag = match language {
        Language::Chinese => "zh-Hans",
        Language::System if is_chinese() => "zh-Hans",
        _ => "en",
    };
    let chosen =
        catalogue().select_languages(&Vec::from_iter(tag.parse::<i18n_embed::unic_langid::LanguageIdentifier>()));
    *CATALOGUE.write().unwrap_or_else(PoisonError::into_inner) = Arc::new(chosen);
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use ghostball_rules::{Named, *};

    use super::*;
    use crate::{
        career::Tip,
        play::{Figure, Rung, Seat, Speciality},
    };

    fn keys(language: &str) -> BTreeSet<String> {
        let mut keys = BTreeSet::new();
        let all: Vec<_> = catalogue().with_message_iter(&language.parse().unwrap(), |messages| {
            messages.map(|message| message.id.name.to_owned()).collect()
        });
        all.into_iter().for_each(|key| assert!(keys.insert(key.clone()), "{language} has `{key}` twice"));
        keys
    }

    #[test]
    fn both_languages_have_the_same_keys() {
        assert_eq!(keys("en"), keys("zh-Hans"));
    }

    #[test]
    fn every_family_has_a_key_for_each_member() {
        let mut wanted = Vec::new();
        wanted.extend(GameKind::ALL.iter().flat_map(|game| ["game", "rules"].map(|family| key(family, game.name()))));
        wanted.extend(Seat::ALL.iter().map(|seat| key("seat", seat.name())));
        wanted.extend(crate::ai::Level::ALL.iter().map(|level| key("about", level.name())));
        wanted.extend(TableKind::ALL.iter().map(|table| format!("table-{table}")));
        wanted.extend(ghostball_server::Phrase::ALL.iter().map(|phrase| key("phrase", phrase.name())));
        wanted.extend(Group::ALL.iter().map(|group| format!("group-{group}")));
        wanted.extend(Offer::ALL.iter().map(|offer| format!("offer-{offer}")));
        wanted.extend(Choice::ALL.iter().flat_map(|choice| [format!("choice-{choice}"), format!("answered-{choice}")]));
        wanted.extend(Area::ALL.iter().map(|area| format!("in-hand-{area}")));
        wanted.extend(crate::ai::Shortfall::ALL.iter().map(|shortfall| format!("shortfall-{shortfall}")));
        let constants = ghostball_physics::Constant::ALL.iter().map(|constant| constant.key());
        wanted.extend(constants.flat_map(|key| ["constant", "term", "about"].map(|family| format!("{family}-{key}"))));
        wanted.extend(Dimension::ALL.iter().flat_map(|key| [format!("dimension-{key}"), format!("meaning-{key}")]));
        wanted.extend(crate::practice::drills::Drill::course().map(|name| format!("goal-{name}")));
        wanted.extend(crate::formats::LESSONS.map(|(name, _)| format!("lesson-{name}")));

        let course = crate::practice::course::Progression::course();
        wanted.extend(course.iter().map(|drill| format!("course-{}", drill.key)));
        let skills = crate::practice::course::Skill::ALL.iter();
        wanted.extend(skills.flat_map(|skill| ["skill", "how"].map(|family| key(family, skill.name()))));
        wanted.extend(crate::play::Goal::ALL.iter().map(|goal| key("task", goal.name())));

        let opponents = || Rung::ALL.iter().map(|rung| rung.name()).chain(["mirror"]);
        wanted.extend(opponents().flat_map(|name| [format!("rung-{name}"), format!("manner-{name}")]));
        wanted.extend(Speciality::ALL.iter().map(|speciality| format!("speciality-{speciality}")));
        wanted
            .extend(Figure::ALL.iter().flat_map(|figure| [format!("figure-{figure}"), format!("figure-is-{figure}")]));
        let weaknesses = Figure::ALL.iter().filter(|figure| ![Figure::Pots, Figure::Banks].contains(figure));
        wanted.extend(weaknesses.map(|figure| format!("advice-{figure}")));
        wanted.extend(
            Tip::ALL
                .iter()
                .flat_map(|tip| ["pointer", "keys", "pad", "touch"].map(|device| format!("tip-{tip}-{device}"))),
        );

        let known = keys("en");
        wanted.retain(|key| !known.contains(key.as_str()));
        assert_eq!(wanted, Vec::<String>::new());
    }
}
