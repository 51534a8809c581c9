//! What the page says without the app: on its own play screen, and when something has failed.

use anyhow::{Context, Result};
use serde_json::{Map, Value};

use crate::catalogue::Catalogue;

/// The messages that `web/start.js` names.
const OF_SCRIPT: [&str; 10] = [
    "page.loading",
    "page.reload",
    "page.not-loaded-title",
    "page.not-loaded",
    "page.unsupported-title",
    "page.unsupported",
    "page.crashed-title",
    "page.crashed",
    "page.outdated-title",
    "page.outdated",
];

/// JSON with those, and with every `data-text="file.id"` and `data-label` of `page`.
pub fn json(page: &str, catalogue: &Catalogue, tag: &str) -> Result<String> {
    let values = |start| page.split(start).skip(1).filter_map(|rest| rest.split('"').next());
    let mut words = Map::from_iter([("lang".into(), tag.into())]);
    for key in values("data-text=\"").chain(values("data-label=\"")).chain(OF_SCRIPT) {
        let text = key.split_once('.').and_then(|(file, id)| catalogue.text(tag, file, id));
        words.insert(key.into(), text.with_context(|| format!("no message {key}"))?.into());
    }
    // No word can then end the element that holds them.
    Ok(Value::from(words).to_string().replace('<', "\\u003c"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files;

    #[test]
    fn a_language_has_the_words_that_the_page_names() {
        let catalogue = Catalogue::read(&files::root().join("locales")).unwrap();
        let words =
            json(r#"<b data-text="play.undo" data-label="dialogs.menu">"#, &catalogue, "ru");
        let words: Value = serde_json::from_str(&words.unwrap()).unwrap();
        assert_eq!([&words["lang"], &words["dialogs.menu"]], ["ru", "Меню"]);
        assert!(words["play.undo"].is_string() && words["page.crashed"].is_string());
        assert!(json(r#"<b data-text="play.nothing">"#, &catalogue, "en").is_err());
    }
}
