use leptos::prelude::*;
use nonet::i18n::dialogs as text;

use super::Modal;
use crate::state::{state, t};

/// A break, with the digits hidden.
#[component]
pub fn Pause() -> impl IntoView {
    let navigation = state().navigation;
    view! {
        <Modal title=text::PAUSED class="pause" on_close=Some(Callback::new(|()| navigation.close()))>
            <button class="button primary" autofocus on:click=|_| navigation.close()>
                {t(text::RESUME)}
            </button>
        </Modal>
    }
}
