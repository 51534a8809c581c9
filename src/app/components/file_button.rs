use icondata_lu::{LuCamera, LuFolderOpen};
use leptos::{ev::Event, prelude::*};
use nonet::i18n::Phrase;
use web_sys::{File, HtmlInputElement};

use super::Icon;
use crate::state::t;

/// A button that opens the system's file picker.
#[component]
pub fn FileButton(
    label: Phrase,
    /// Whether it opens the camera, on a device that has one.
    #[prop(optional)]
    is_camera: bool,
    on_pick: impl Fn(File) + 'static,
) -> impl IntoView {
    let pick = move |change: Event| {
        let input: HtmlInputElement = event_target(&change);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_pick(file);
        }
        // Otherwise the same file, mended, could not be picked again.
        input.set_value("");
    };
    view! {
        <label class="button file-button">
            <Icon icon=if is_camera { LuCamera } else { LuFolderOpen } />
            {t(label)}
            <input
                type="file"
                accept=is_camera.then_some("image/*")
                capture=is_camera.then_some("environment")
                on:change=pick
            />
        </label>
    }
}
