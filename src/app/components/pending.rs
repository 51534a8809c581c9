use leptos::prelude::*;
use nonet::i18n::{
    Phrase,
    dialogs::{RETRY, WAIT},
};

use super::{Alert, fixed};
use crate::state::{Query, QueryStatus, t};

/// What stands in for a query's answer: that it is on its way, or why not, with a retry.
pub fn pending<T: Send + Sync>(query: Query<T>) -> AnyView {
    status(Signal::derive(move || query.status()), Callback::new(move |()| query.send()))
}

fn status(progress: Signal<QueryStatus>, retry: Callback<()>) -> AnyView {
    let status = move || match progress.get() {
        QueryStatus::Idle | QueryStatus::Done => ().into_any(),
        QueryStatus::Waiting => view! { <p class="waiting quiet">{t(WAIT)}</p> }.into_any(),
        QueryStatus::Failed(error) => failure_notice(error.message(), retry),
    };
    status.into_any()
}

/// What went wrong, with a button to try again.
pub fn failure_notice(message: Phrase, retry: Callback<()>) -> AnyView {
    view! {
        <Alert message=fixed(message)>
            <button class="button" on:click=move |_| retry.run(())>{t(RETRY)}</button>
        </Alert>
    }
    .into_any()
}
