use leptos::prelude::*;
use nonet::{
    Level,
    i18n::{archive::ALL, dialogs::DIFFICULTY, play},
};

use super::{Choice, Choices};

/// The choice of one level or, as `None`, of all.
#[component]
pub fn LevelFilter(
    level: RwSignal<Option<Level>>,
    on_choose: impl Fn(Option<Level>) + Send + Sync + 'static,
) -> impl IntoView {
    let names = [ALL].into_iter().chain(Level::ALL.map(|it| play::level(Some(it))));
    view! {
        <Choices
            legend=DIFFICULTY
            choices=names.map(Choice::named).collect()
            chosen=Signal::derive(move || level.get().map_or(0, |it| it as usize + 1))
            on_choose=move |index: usize| on_choose(index.checked_sub(1).map(|it| Level::ALL[it]))
        />
    }
}
