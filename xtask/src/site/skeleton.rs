//! The icons and the words of the page's own play screen, from the same sources as the app's.

use anyhow::{Context, Result};
use icondata_lu::{
    LuEraser, LuLightbulb, LuMenu, LuPause, LuPencil, LuRedo2, LuSettings, LuShare2, LuUndo2,
    LuWandSparkles,
};
use serde_json::{Map, Value};

use crate::catalogue::Catalogue;

/// Each icon's placeholder and markup.
pub fn icons() -> [(&'static str, String); 10] {
    let icons = [
        ("ALL_NOTES_ICON", LuWandSparkles),
        ("ERASE_ICON", LuEraser),
        ("HINT_ICON", LuLightbulb),
        ("MENU_ICON", LuMenu),
        ("PAUSE_ICON", LuPause),
        ("PENCIL_ICON", LuPencil),
        ("REDO_ICON", LuRedo2),
        ("SETTINGS_ICON", LuSettings),
        ("SHARE_ICON", LuShare2),
        ("UNDO_ICON", LuUndo2),
    ];
    let start = r#"<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">"#;
    icons.map(|(placeholder, icon)| (placeholder, format!("{start}{}</svg>", icon.data)))
}

/// JSON with each language's words for every `data-text="file.id"` and `data-label` in `page`.
pub fn words(page: &str, catalogue: &Catalogue) -> Result<String> {
    let values = |start| page.split(start).skip(1).filter_map(|rest| rest.split('"').next());
    let mut languages = Map::new();
    for tag in catalogue.tags() {
        let mut words = Map::new();
        for key in values("data-text=\"").chain(values("data-label=\"")) {
            let text = key.split_once('.').and_then(|(file, id)| catalogue.text(tag, file, id));
            words.insert(key.into(), text.with_context(|| format!("no message {key}"))?.into());
        }
        languages.insert(tag.into(), words.into());
    }
    // No word can then end the element that holds them.
    Ok(Value::from(languages).to_string().replace('<', "\\u003c"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files;

    #[test]
    fn each_language_has_the_words_that_the_page_names() {
        let catalogue = Catalogue::read(&files::root().join("locales")).unwrap();
        let json = words(r#"<b data-text="play.undo" data-label="dialogs.menu">"#, &catalogue);
        let json: Value = serde_json::from_str(&json.unwrap()).unwrap();
        assert_eq!([&json["en"]["play.undo"], &json["ru"]["dialogs.menu"]], ["Undo", "Меню"]);
        assert!(words(r#"<b data-text="play.nothing">"#, &catalogue).is_err());
    }
}
