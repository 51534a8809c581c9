use leptos::prelude::*;
use nonet::i18n::{Phrase, dialogs::CANCEL};

use super::{Modal, optional};
use crate::state::t;

/// The question before something that cannot be undone. The focus starts on Cancel.
#[component]
pub fn Confirm(
    title: Phrase,
    /// The name of the button that goes ahead.
    action: Phrase,
    #[prop(into)] on_confirm: Callback<()>,
    #[prop(into)] on_cancel: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <Modal title on_close=Some(on_cancel)>
            {children()}
            <div class="actions">
                <button class="button" autofocus on:click=move |_| on_cancel.run(())>{t(CANCEL)}</button>
                <button class="button danger" on:click=move |_| on_confirm.run(())>{t(action)}</button>
            </div>
        </Modal>
    }
}

/// A page's button that deletes something, and the question that it asks first.
#[component]
pub fn DangerButton(
    label: Phrase,
    title: Phrase,
    warning: Phrase,
    action: Phrase,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    let confirm = move || {
        is_asking.set(false);
        on_confirm.run(());
    };
    let question = move || {
        view! {
            <Confirm title action on_confirm=confirm on_cancel=move || is_asking.set(false)>
                <p>{t(warning)}</p>
            </Confirm>
        }
    };
    view! {
        <button class="button danger reset" on:click=move |_| is_asking.set(true)>{t(label)}</button>
        {optional(move || is_asking.get().then(question))}
    }
}
