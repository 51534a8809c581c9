use leptos::prelude::*;
use nonet::{i18n::Language, workers::Job};

use super::{pending, remount};
use crate::state::{Query, state};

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
    remount(view).into_any()
}
