//! The compiled sentences that the site's programs download, one language at a time.

use std::path::Path;

use anyhow::Result;
use memchr::memmem;

use super::{Programs, page_words};
use crate::catalogue::Catalogue;
use crate::files;

/// Writes three files for each language into a folder of `site`, and returns the folder's name.
///
/// A key holds the name of its Fluent file, so a program's wasm shows which files it needs.
pub fn write(
    site: &Path,
    catalogue: &Catalogue,
    programs: &Programs,
    page: &str,
) -> Result<String> {
    let [first, lazy, assistant] = programs.that_speak()?;
    let names = |wasm: &[u8], file: &str| memmem::find(wasm, file.as_bytes()).is_some();
    let parts =
        [("first", &first, &[][..]), ("lazy", &lazy, &first), ("assistant", &assistant, &[])];

    let mut texts = Vec::new();
    for tag in catalogue.tags() {
        for (part, wasm, earlier) in parts {
            let is_needed = |file: &str| names(wasm, file) && !names(earlier, file);
            let text = catalogue.compiled(|language, file| language == tag && is_needed(file));
            // A download is told from an error page by the tag at its start, even with no file.
            let mut text = if text.is_empty() { tag.to_owned() } else { text };
            // The page has the English words in itself.
            if part == "first" && tag != "en" {
                text += &page_words::json(page, catalogue, tag)?;
            }
            texts.push((format!("{tag}/{part}.txt"), text));
        }
    }
    let folder = format!("locales-{}", files::short_hash(format!("{texts:?}")));
    texts.iter().try_for_each(|(path, text)| files::write(site.join(&folder).join(path), text))?;
    Ok(folder)
}
