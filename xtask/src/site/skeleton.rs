//! The icons of the page's own play screen, from the same source as the app's.

use icondata_lu::{
    LuEraser, LuLightbulb, LuMenu, LuPause, LuPencil, LuRedo2, LuSettings, LuShare2, LuUndo2,
    LuWandSparkles,
};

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
