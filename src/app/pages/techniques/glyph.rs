use leptos::prelude::*;
use nonet::{Technique, school::Emblem};

/// A technique's shape at a glance.
#[component]
pub fn Glyph(technique: Technique) -> impl IntoView {
    let Emblem { lines, dots, hollow } = Emblem::of(technique);
    view! {
        <svg class="glyph" viewBox="0 0 40 40" aria-hidden="true">
            <path d=lines></path>
            <path class="dots" d=dots></path>
            <path class="hollow" d=hollow></path>
        </svg>
    }
}
