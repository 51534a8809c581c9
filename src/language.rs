//! The languages, and the type of a text that exists in all of them.

use serde::{Deserialize, Serialize};

/// A language that Nonet speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    /// English.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Russian.
    #[serde(rename = "ru")]
    Russian,
}

impl Language {
    /// Every language.
    pub const ALL: [Self; 2] = [Self::English, Self::Russian];

    /// The BCP 47 tag.
    pub const fn tag(self) -> &'static str {
        Phrase { en: "en", ru: "ru" }.get(self)
    }

    /// What the language calls itself.
    pub const fn own_name(self) -> &'static str {
        Phrase { en: "English", ru: "Русский" }.get(self)
    }

    /// The language of a tag such as `ru-RU`, if Nonet speaks it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split('-').next()?;
        Self::ALL.into_iter().find(|language| primary.eq_ignore_ascii_case(language.tag()))
    }
}

/// A fixed text in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    /// In English.
    pub en: &'static str,
    /// In Russian.
    pub ru: &'static str,
}

impl Phrase {
    /// A text that is the same in every language.
    pub const fn untranslated(text: &'static str) -> Self {
        Self { en: text, ru: text }
    }

    /// The text in `language`.
    pub const fn get(self, language: Language) -> &'static str {
        match language {
            Language::English => self.en,
            Language::Russian => self.ru,
        }
    }
}

/// Picks the form that follows `count`, from those that follow 1, 2 and 5.
pub const fn russian_plural(count: usize, [one, few, many]: [&'static str; 3]) -> &'static str {
    match (count % 100, count % 10) {
        (11..=14, _) => many,
        (_, 1) => one,
        (_, 2..=4) => few,
        _ => many,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_is_matched_by_its_primary_part() {
        assert_eq!(Language::from_tag("RU-kz"), Some(Language::Russian));
        assert_eq!(Language::from_tag("rue"), None);
    }

    #[test]
    fn russian_has_three_plurals() {
        let days =
            [0, 1, 2, 5, 11, 14, 21, 22, 111].map(|n| russian_plural(n, ["день", "дня", "дней"]));
        assert_eq!(days, ["дней", "день", "дня", "дней", "дней", "дней", "день", "дня", "дней"]);
    }
}
