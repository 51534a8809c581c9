//! Reading, checking and compiling the Fluent files of `locales/`.
//!
//! The library's build script and xtask both compile this module: as a crate of its own, it would
//! have to be published before the library could be packaged.

mod compiler;
#[path = "../../src/i18n/format.rs"]
mod format;
mod keys;
mod pattern;
mod signature;
mod source;
#[cfg(test)]
mod tests;

use std::path::Path;

use self::{
    compiler::Compiler,
    format::{BETWEEN_MESSAGES, FILE_END},
    signature::Signature,
    source::Source,
};

/// An error is a sentence that names its file and message.
type Result<T> = std::result::Result<T, String>;

/// The language that the others are translated from, whose comments declare the variables.
const ENGLISH: &str = "en";

/// The file with a language's name and locale.
const ABOUT_LANGUAGE: &str = "language";

/// The file whose sentences the site's build writes into `index.html` and the manifest.
pub const PAGE: &str = "page";

/// Every sentence in every language, checked and compiled.
pub struct Catalogue {
    /// The English files, whose order the others take.
    files: Vec<File>,
    /// English comes first.
    languages: Vec<Translation>,
}

/// What code may ask of one Fluent file.
struct File {
    /// Without `.ftl`.
    name: String,
    messages: Vec<Signature>,
}

impl File {
    /// The name that keys and compiled files hold. With its slash, it ends no other name.
    fn address(&self) -> String {
        format!("/{}.ftl", self.name)
    }

    /// Each message, with the place of its first pattern among those of the file.
    fn places(&self) -> impl Iterator<Item = (usize, &Signature)> {
        self.messages.iter().scan(0, |next, message| {
            let place = *next;
            *next += message.parts.len();
            Some((place, message))
        })
    }

    fn has_keys(&self) -> bool {
        ![ABOUT_LANGUAGE, PAGE].contains(&self.name.as_str())
    }
}

struct Translation {
    tag: String,
    /// The compiled patterns of each file.
    patterns: Vec<Vec<String>>,
}

impl Catalogue {
    /// Reads a folder that has a folder for each language.
    pub fn read(locales: &Path) -> Result<Self> {
        Self::compile(Source::read_all(locales)?)
    }

    fn compile(mut sources: Vec<Source>) -> Result<Self> {
        sources.sort_by_key(|source| source.tag != ENGLISH);
        let english = sources.first().filter(|source| source.tag == ENGLISH);
        let files = english.ok_or("locales/en is missing")?.signatures()?;

        let mut compiler = Compiler::new(&files);
        let languages = (sources.iter())
            .map(|it| Ok(Translation { tag: it.tag.clone(), patterns: compiler.language(it)? }))
            .collect::<Result<_>>()?;
        compiler.check_every_variable_is_used()?;

        let catalogue = Self { files, languages };
        for tag in catalogue.tags() {
            let [name, locale] = ["name", "locale"].map(|id| catalogue.about(tag, id));
            if name.is_empty() || !is_locale_of(tag, locale) {
                let file = format!("locales/{tag}/{ABOUT_LANGUAGE}.ftl");
                return Err(format!(
                    "{file} needs a name, and a locale of that language, such as {tag}"
                ));
            }
        }
        Ok(catalogue)
    }

    /// The names of the languages' folders.
    pub fn tags(&self) -> impl Iterator<Item = &str> {
        self.languages.iter().map(|language| language.tag.as_str())
    }

    /// What a message with no variables says.
    pub fn text(&self, tag: &str, file: &str, id: &str) -> Option<&str> {
        let language = self.languages.iter().find(|language| language.tag == tag)?;
        let mut files = self.files.iter().zip(&language.patterns);
        let (file, patterns) = files.find(|(it, _)| it.name == file)?;
        let (place, _) = file.places().find(|(_, message)| message.id == id)?;
        Some(&patterns[place])
    }

    fn about(&self, tag: &str, id: &str) -> &str {
        self.text(tag, ABOUT_LANGUAGE, id).unwrap_or_default()
    }

    /// The Rust source of `i18n::keys`.
    pub fn keys(&self) -> String {
        self.files.iter().filter(|file| file.has_keys()).map(keys::module).collect()
    }

    /// The Rust source that declares `Language`: each one's variant, tag and name for itself.
    pub fn language_table(&self) -> String {
        let row = |tag: &str| {
            let variant = tag.replace('-', "").to_uppercase();
            format!("{variant}: {tag:?}, {:?}; ", self.about(tag, "name"))
        };
        format!("languages! {{ {}}}", self.tags().map(row).collect::<String>())
    }

    /// What `i18n::learn` takes: the files that are wanted, by their language's tag and the name
    /// that their keys hold.
    pub fn compiled(&self, is_wanted: impl Fn(&str, &str) -> bool) -> String {
        let mut text = String::new();
        for Translation { tag, patterns } in &self.languages {
            for (file, patterns) in self.files.iter().zip(patterns) {
                if file.has_keys() && is_wanted(tag, &file.address()) {
                    let heading = [tag.clone(), self.about(tag, "locale").into(), file.address()];
                    text += &[&heading[..], patterns].concat().join(&BETWEEN_MESSAGES.to_string());
                    text.push(FILE_END);
                }
            }
        }
        text
    }
}

/// Whether `locale` is a tag of the same language as `tag`, as `en-GB` is of `en`.
fn is_locale_of(tag: &str, locale: &str) -> bool {
    let is_subtag =
        |it: &str| (2..=8).contains(&it.len()) && it.bytes().all(|it| it.is_ascii_alphanumeric());
    locale.split('-').all(is_subtag) && locale.split('-').next() == tag.split('-').next()
}
