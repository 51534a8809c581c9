use icondata_lu::LuX;
use leptos::{
    ev::{Event, MouseEvent},
    html,
    prelude::*,
};
use nonet::i18n::{Phrase, dialogs::CLOSE};

use super::{IconButton, Notices};
use crate::{
    platform::dialog,
    state::{effect, state, t},
};

/// A modal dialog, open for as long as it is in the view: a bottom sheet on a phone, and a card on
/// a wide screen. It takes the focus (to its `autofocus` element, if any) and gives it back.
#[component]
pub fn Modal(
    title: Phrase,
    #[prop(optional)] class: &'static str,
    /// Takes it out of the view, on Close, Esc, Back or a tap outside. With `None` it stays.
    on_close: Option<Callback<()>>,
    /// Controls beside the title.
    #[prop(optional)]
    tools: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    let node = NodeRef::<html::Dialog>::new();
    let open = move || {
        if let Some(element) = node.try_get_untracked().flatten() {
            dialog::open(&element, on_close.is_some());
        }
    };
    state().navigation.cover(on_close);
    effect(open);
    on_cleanup(move || {
        if let Some(element) = node.get_untracked() {
            dialog::close(&element);
        }
    });

    let close = move || {
        if let Some(close) = on_close {
            close.try_run(());
        }
    };
    // The dialog is all content, so a click on the element itself is on its backdrop.
    let close_from_outside = move |click: MouseEvent| {
        if click.target() == click.current_target() {
            close();
        }
    };
    view! {
        <dialog
            node_ref=node
            class=format!("modal {class}")
            aria-labelledby="modal-title"
            on:click=close_from_outside
            on:cancel=move |cancel: Event| {
                cancel.prevent_default();
                close();
            }
            // An older browser closes a dialog at the second Esc, whatever the page says.
            on:close=move |_| if on_close.is_none() { open() }
        >
            <div class="modal-body">
                <header>
                    <h2 id="modal-title">{t(title)}</h2>
                    {tools}
                    {on_close.map(|on_press| view! { <IconButton icon=LuX label=CLOSE on_press /> })}
                </header>
                <Notices />
                {children()}
            </div>
        </dialog>
    }
}
