use icondata_core::Icon as IconData;
use icondata_lu::{LuChevronLeft, LuChevronRight};
use leptos::prelude::*;
use nonet::i18n::Phrase;

use super::{Icon, flag};
use crate::state::t;

/// Goes to `target` in a sequence. At the end it keeps the focus, which `disabled` would drop.
#[component]
pub fn StepButton<T: Copy + Send + Sync + 'static>(
    icon: IconData,
    label: Phrase,
    target: Signal<Option<T>>,
    go: Callback<T>,
) -> impl IntoView {
    let step = move |_| {
        if let Some(place) = target.get() {
            go.run(place);
        }
    };
    view! {
        <button
            class="icon-button step-button"
            aria-label=t(label)
            aria-disabled=move || flag(target.get().is_none())
            on:click=step
        >
            <Icon icon />
        </button>
    }
}

/// The buttons to the place before and the place after, on either side of its children.
#[component]
pub fn Stepper(
    labels: [Phrase; 2],
    /// From 0.
    place: Signal<usize>,
    #[prop(into)] count: Signal<usize>,
    go: Callback<usize>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let previous = Signal::derive(move || place.get().checked_sub(1));
    let next = Signal::derive(move || Some(place.get() + 1).filter(|&next| next < count.get()));
    view! {
        <StepButton icon=LuChevronLeft label=labels[0] target=previous go />
        {children.map(|children| children())}
        <StepButton icon=LuChevronRight label=labels[1] target=next go />
    }
}
