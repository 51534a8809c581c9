use leptos::prelude::*;
use nonet::i18n::{Phrase, dialogs::CANCEL};

use super::Modal;
use crate::state::t;

/// The question before something that cannot be undone. The focus starts on Cancel.
#[component]
pub fn Confirm(
    title: Phrase,
    #[prop(optional)] class: &'static str,
    /// The name of the button that goes ahead.
    action: Phrase,
    #[prop(into)] on_confirm: Callback<()>,
    #[prop(into)] on_cancel: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <Modal title class on_close=Some(on_cancel)>
            {children()}
            <div class="actions">
                <button class="button" autofocus on:click=move |_| on_cancel.run(())>{t(CANCEL)}</button>
                <button class="button danger" on:click=move |_| on_confirm.run(())>{t(action)}</button>
            </div>
        </Modal>
    }
}
