use icondata_lu::{LuCamera, LuFolderOpen};
use leptos::{ev::Event, prelude::*};
use nonet::i18n::Phrase;

use super::Icon;
use crate::{
    platform::files::{self, File},
    state::t,
};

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
        if let Some(file) = files::take_picked(&change) {
            on_pick(file);
        }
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
