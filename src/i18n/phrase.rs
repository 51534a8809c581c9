//! Texts that exist in every language.

use crate::game::Language;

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
    pub fn get(self, language: Language) -> &'static str {
        if let Some((file, place)) = self.address() {
            let entry = &super::sentences::file(language, file).entries[place];
            return entry.plain.get_or_init(|| super::Message::from(self).get(language));
        }
        match language {
            Language::English => self.en,
            Language::Russian => self.ru,
        }
    }

    /// The file and the place of a generated key.
    pub(super) fn address(self) -> Option<(&'static str, usize)> {
        self.en.ends_with(".ftl").then(|| Some((self.en, self.ru.parse().ok()?)))?
    }
}

/// A noun in every form that it takes after a number.
#[derive(Clone, Copy, Debug)]
pub struct Noun {
    /// In English, after 1 and 2.
    pub en: [&'static str; 2],
    /// In Russian, after 1, 2 and 5.
    pub ru: [&'static str; 3],
}

impl Noun {
    /// The form that follows `count`.
    pub const fn after(self, language: Language, count: usize) -> &'static str {
        match language {
            Language::English => self.en[(count != 1) as usize],
            Language::Russian => russian_plural(count, self.ru),
        }
    }

    /// "3 days".
    pub fn counted(self, language: Language, count: usize) -> String {
        format!("{count} {}", self.after(language, count))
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
    fn a_noun_agrees_with_its_number() {
        let noun = Noun { en: ["day", "days"], ru: ["день", "дня", "дней"] };
        let counted = |language| [0, 1, 21].map(|count| noun.counted(language, count));
        assert_eq!(counted(Language::English), ["0 days", "1 day", "21 days"]);
        assert_eq!(counted(Language::Russian), ["0 дней", "1 день", "21 день"]);
    }

    #[test]
    fn russian_has_three_plurals() {
        let days =
            [0, 1, 2, 5, 11, 14, 21, 22, 111].map(|n| russian_plural(n, ["день", "дня", "дней"]));
        assert_eq!(days, ["дней", "день", "дня", "дней", "дней", "дней", "день", "дня", "дней"]);
    }
}
