//! What the coach's tests share.

use crate::i18n::Language;

/// Checks that every language has each of `texts`, tidy and not left in the default language.
pub fn assert_translated(texts: impl Fn(Language) -> Vec<String>) {
    let originals = texts(Language::default());
    for language in Language::ALL {
        let texts = texts(language);
        assert_eq!(texts.len(), originals.len());
        for (text, original) in texts.iter().zip(&originals) {
            assert!(!text.is_empty() && text.trim() == text && !text.contains("  "), "{text:?}");
            assert_eq!(text == original, language == Language::default(), "{text}");
        }
    }
}
