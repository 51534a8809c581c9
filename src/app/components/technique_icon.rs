use leptos::prelude::*;
use nonet::{Technique, coach::lessons::IconPaths};

/// A technique's shape at a glance.
#[component]
pub fn TechniqueIcon(technique: Technique) -> impl IntoView {
    let IconPaths { lines, dots, hollow } = IconPaths::of(technique);
    view! {
        <svg class="glyph" viewBox="0 0 40 40" aria-hidden="true">
            <path d=lines></path>
            <path class="dots" d=dots></path>
            <path class="hollow" d=hollow></path>
        </svg>
    }
}
