//! The parts of a page that have to be waited for, and what stands in for them.

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};
use nonet::{
    game::save::Loading,
    i18n::{
        Language, Phrase,
        dialogs::{RETRY, WAIT},
        notices::{NOT_READ, NOT_SAVING},
    },
    workers::Job,
};

use super::{Alert, optional, remount};
use crate::state::{Notice, Query, QueryStatus, effect, fixed, memo, state, t};

/// What stands in for a query's answer: that it is on its way, or why not, with a retry.
pub fn pending<T: Send + Sync>(query: Query<T>) -> AnyView {
    let retry = Callback::new(move |()| query.send());
    let status = move || match query.status() {
        QueryStatus::Idle | QueryStatus::Done => ().into_any(),
        QueryStatus::Waiting => waiting(WAIT),
        QueryStatus::Failed(error) => failure_notice(error.message(), retry),
    };
    status.into_any()
}

/// Says that something is under way.
pub fn waiting(what: Phrase) -> AnyView {
    view! { <p class="waiting quiet">{t(what)}</p> }.into_any()
}

/// What `show` makes of the records, once they have all been read or the database has failed.
pub fn when_loaded(show: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let records = state().records;
    let is_waiting = memo(|| records.loading() == Loading::UnderWay);
    remount(move || match is_waiting.get() {
        true => view! { <div class="awaited">{waiting(WAIT)}</div> }.into_any(),
        false => untrack(&show),
    })
}

/// Says that a page's figures are incomplete or unsaved, where the notice of that was dismissed.
#[component]
pub fn StorageTrouble() -> impl IntoView {
    let records = state().records;
    let trouble = memo(|| {
        let is_unsaid = |notice| !records.notices().contains(&notice);
        match records.loading() {
            Loading::Failed => is_unsaid(Notice::NotRead).then_some(NOT_READ),
            _ => (!records.is_saved() && is_unsaid(Notice::NotSaving)).then_some(NOT_SAVING),
        }
    });
    optional(move || trouble.get().map(|message| view! { <Alert message=fixed(message) /> }))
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

/// The part of a page that is made from a job's output, in the player's language.
pub fn from_worker<J: Job<Output: Clone + Send + Sync> + 'static>(
    job: impl Fn(Language) -> J + Send + Sync + 'static,
    show: impl Fn(J::Output) -> AnyView + Send + 'static,
) -> AnyView {
    let preferences = state().preferences;
    let query = Query::new(move || Some(job(preferences.language()))).following();
    let view = move || match query.with(Clone::clone) {
        Some(output) => untrack(|| show(output)),
        None => view! { <div class="awaited">{pending(query)}</div> }.into_any(),
    };
    remount(view)
}

/// What `load` gives, once it has. It loads again when a signal that it reads changes.
///
/// It is not a `LocalResource`, which would go on loading after its component has gone.
pub fn loading<T: Send + Sync + 'static, F: Future<Output = T> + 'static>(
    load: impl Fn() -> F + 'static,
) -> ReadSignal<Option<T>> {
    let (result, set_result) = signal(None);
    effect(move || {
        let future = load();
        set_result.set(None);
        untrack(|| {
            spawn_local_scoped_with_cancellation(async move { set_result.set(Some(future.await)) });
        });
    });
    result
}

/// The part of a page that is made from what `load` gives, or else why it failed, with a retry.
pub fn loaded<T: Clone + Send + Sync + 'static, F: Future<Output = Result<T, Phrase>> + 'static>(
    load: impl Fn() -> F + 'static,
    show: impl Fn(T) -> AnyView + Send + 'static,
) -> AnyView {
    let retry = Trigger::new();
    let result = loading(move || {
        retry.track();
        load()
    });
    let view = move || {
        let notice = match result.get() {
            Some(Ok(value)) => return untrack(|| show(value)),
            Some(Err(why)) => failure_notice(why, Callback::new(move |()| retry.notify())),
            None => waiting(WAIT),
        };
        view! { <div class="awaited">{notice}</div> }.into_any()
    };
    remount(view)
}
