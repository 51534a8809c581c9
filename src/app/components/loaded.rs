use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};
use nonet::i18n::{Phrase, dialogs::WAIT};

use super::{failure_notice, remount};
use crate::state::t;

/// What `load` gives, once it has. It loads again when a signal that it reads changes.
///
/// It is not a `LocalResource`, which would go on loading after its component has gone.
pub fn loading<T: Send + Sync + 'static, F: Future<Output = T> + 'static>(
    load: impl Fn() -> F + 'static,
) -> ReadSignal<Option<T>> {
    let (result, set_result) = signal(None);
    Effect::new(move || {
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
            None => view! { <p class="waiting quiet">{t(WAIT)}</p> }.into_any(),
        };
        view! { <div class="awaited">{notice}</div> }.into_any()
    };
    remount(view).into_any()
}
