//! A language's Fluent files, parsed.

use std::{collections::BTreeMap, fs, path::Path};

use fluent_syntax::{
    ast::{Entry, Message, Resource, Term},
    parser,
};

use super::{File, Result, signature::Signature};

/// The folder of one language.
pub struct Source {
    pub tag: String,
    /// By name, without `.ftl`.
    pub files: BTreeMap<String, Resource<String>>,
}

impl Source {
    pub fn read_all(locales: &Path) -> Result<Vec<Self>> {
        let read_language = |tag: String| {
            let folder = locales.join(&tag);
            let mut source = Self { tag, files: BTreeMap::new() };
            for name in names_in(&folder)?.iter().filter_map(|name| name.strip_suffix(".ftl")) {
                let path = folder.join(format!("{name}.ftl"));
                let text = fs::read_to_string(&path).map_err(|error| cannot_read(&path, &error))?;
                source.add(name, &text)?;
            }
            Ok(source)
        };
        let tags = names_in(locales)?.into_iter().filter(|tag| locales.join(tag).is_dir());
        tags.map(read_language).collect()
    }

    /// Parses `text` as the file `name`.
    pub fn add(&mut self, name: &str, text: &str) -> Result<()> {
        // Editors on Windows may write a byte order mark, which Fluent does not expect.
        let text = text.trim_start_matches('\u{feff}');
        let resource = parser::parse(text.to_owned()).map_err(|(_, errors)| {
            let line = text.bytes().take(errors[0].pos.start).filter(|&it| it == b'\n').count() + 1;
            format!("{}:{line}: {}", self.path(name), errors[0].kind)
        })?;
        self.files.insert(name.to_owned(), resource);
        Ok(())
    }

    /// Where a file is, for an error.
    pub fn path(&self, file: &str) -> String {
        format!("locales/{}/{file}.ftl", self.tag)
    }

    pub fn messages(&self, file: &str) -> impl Iterator<Item = &Message<String>> {
        let entries = self.files.get(file).into_iter().flat_map(|file| &file.body);
        entries.filter_map(|entry| match entry {
            Entry::Message(message) => Some(message),
            _ => None,
        })
    }

    pub fn message(&self, file: &str, id: &str) -> Option<&Message<String>> {
        self.messages(file).find(|message| message.id.name == id)
    }

    /// A term, from whichever file has it.
    pub fn term(&self, id: &str) -> Option<&Term<String>> {
        self.files.values().flat_map(|file| &file.body).find_map(|entry| match entry {
            Entry::Term(term) if term.id.name == id => Some(term),
            _ => None,
        })
    }

    /// What these files declare.
    pub(super) fn signatures(&self) -> Result<Vec<File>> {
        let file = |name: &String| {
            let signature = |message: &Message<String>| {
                Signature::of(message)
                    .map_err(|why| format!("{}: {}: {why}", self.path(name), message.id.name))
            };
            let messages = self.messages(name).map(signature).collect::<Result<_>>()?;
            Ok(File { name: name.clone(), messages })
        };
        self.files.keys().map(file).collect()
    }
}

fn names_in(folder: &Path) -> Result<Vec<String>> {
    let entries = fs::read_dir(folder).map_err(|error| cannot_read(folder, &error))?;
    let mut names: Vec<_> = entries.flatten().flat_map(|it| it.file_name().into_string()).collect();
    names.sort();
    Ok(names)
}

fn cannot_read(path: &Path, error: &std::io::Error) -> String {
    format!("cannot read {}: {error}", path.display())
}
