//! The compiled files of sentences that this program has.
//!
//! A native program has them all. In a browser, each arrives with the code that names it, and only
//! in the player's language.

use std::sync::{OnceLock, PoisonError, RwLock};

use super::{
    Language,
    format::{BETWEEN_MESSAGES, FILE_END},
};

static FILES: RwLock<Vec<&'static File>> = RwLock::new(Vec::new());

/// One Fluent file in one language.
pub(super) struct File {
    tag: &'static str,
    /// Whose plurals, lists and dates it takes from CLDR.
    pub locale: &'static str,
    name: &'static str,
    pub entries: Vec<Entry>,
}

pub(super) struct Entry {
    pub pattern: &'static str,
    /// What it says with no arguments, once that has been asked.
    pub plain: OnceLock<String>,
}

/// Keeps compiled files for as long as the program runs.
pub fn learn(compiled: &'static str) {
    let mut files = FILES.write().unwrap_or_else(PoisonError::into_inner);
    for file in compiled.split(FILE_END) {
        let mut parts = file.split(BETWEEN_MESSAGES);
        if let (Some(tag), Some(locale), Some(name)) = (parts.next(), parts.next(), parts.next()) {
            let entries = parts.map(|pattern| Entry { pattern, plain: OnceLock::new() }).collect();
            files.push(Box::leak(Box::new(File { tag, locale, name, entries })));
        }
    }
}

// Inlined, the comparison might leave no file's name in the wasm for the build to find.
#[inline(never)]
pub(super) fn file(language: Language, name: &str) -> &'static File {
    #[cfg(not(target_family = "wasm"))]
    {
        static BUILT_IN: std::sync::Once = std::sync::Once::new();
        BUILT_IN.call_once(|| learn(include_str!(concat!(env!("OUT_DIR"), "/sentences.txt"))));
    }
    let (tag, files) = (language.tag(), FILES.read().unwrap_or_else(PoisonError::into_inner));
    (files.iter().find(|file| file.name == name && file.tag == tag))
        .unwrap_or_else(|| panic!("{tag}{name} is used before it has arrived"))
}
