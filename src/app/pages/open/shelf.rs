//! The player's collections, to open, rename or delete.

use icondata_lu::{LuLibrary, LuPencil, LuTrash2};
use leptos::{ev::SubmitEvent, prelude::*};
use nonet::{
    game::save::{Collection, Store},
    i18n::{collections as text, dialogs::CANCEL, open::puzzles},
};

use super::inbox::Inbox;
use crate::{
    components::{Confirm, Icon, Modal, loading, optional},
    platform::{device, events, page, schedule},
    state::{State, memo, say, state, t},
};

const LONGEST_NAME: usize = 100;

#[derive(Clone)]
enum Question {
    Rename(Collection),
    Delete(Collection),
}

#[component]
pub(super) fn Shelf(inbox: Inbox) -> impl IntoView {
    let records = state().records;
    let (collections, question) = (memo(|| records.read(Store::collections)), RwSignal::new(None));
    let has_any = memo(move || !collections.read().is_empty());
    // By name, so that no row moves under the finger when it is opened.
    let rows = move || {
        let mut collections = collections.get();
        collections.sort_by_cached_key(|it| (it.name.to_lowercase(), it.id));
        collections
    };
    let shelf = move || {
        view! {
            <section class="shelf">
                <h2>{t(text::TITLE)}</h2>
                <div class="card list">
                    <For each=rows key=|it| (it.id, it.name.clone()) let:collection>
                        <Row collection inbox question />
                    </For>
                </div>
            </section>
        }
    };
    let dialog = move || match question.get() {
        None => ().into_any(),
        Some(Question::Rename(collection)) => view! { <Rename collection question /> }.into_any(),
        Some(Question::Delete(collection)) => {
            view! { <Delete collection inbox question /> }.into_any()
        }
    };
    view! { {optional(move || has_any.get().then(shelf))} {dialog} }
}

#[component]
fn Row(
    collection: Collection,
    inbox: Inbox,
    question: RwSignal<Option<Question>>,
) -> impl IntoView {
    let records = state().records;
    let Collection { id, name, count, .. } = collection;
    let survey = loading(move || records.survey(id, 0));
    let details = say(move || match &*survey.read() {
        Some(Some(survey)) => text::solved(survey.solved, count as usize),
        _ => puzzles(count as usize),
    });
    let ask = move |about: fn(Collection) -> Question| {
        move |_| question.set(records.untracked(|store| store.collection(id)).map(about))
    };
    let label = format!("collection-{id}");
    view! {
        <div>
            <button
                id=label.clone()
                class="row"
                aria-current=move || (inbox.collection.get() == Some(id)).then_some("true")
                on:click=move |_| inbox.open_collection(id)
            >
                <Icon icon=LuLibrary />
                <span><b>{name}</b>" "<small>{details}</small></span>
            </button>
            <button class="icon-button" aria-label=t(text::RENAME) aria-describedby=label.clone() on:click=ask(Question::Rename)>
                <Icon icon=LuPencil />
            </button>
            <button class="icon-button" aria-label=t(text::DELETE) aria-describedby=label on:click=ask(Question::Delete)>
                <Icon icon=LuTrash2 />
            </button>
        </div>
    }
}

#[component]
fn Rename(collection: Collection, question: RwSignal<Option<Question>>) -> impl IntoView {
    let records = state().records;
    let (first, name) = (collection.name.clone(), RwSignal::new(collection.name.clone()));
    let is_blank = move || name.read().trim().is_empty();
    let rename = move |submit: SubmitEvent| {
        submit.prevent_default();
        let name = name.read().trim().chars().take(LONGEST_NAME).collect();
        let renamed = Collection { name, used_at: device::now(), ..collection.clone() };
        question.set(None);
        records.write(|store| store.update_collection(&renamed));
        schedule::next_frame(move || _ = page::focus(&format!("#collection-{}", renamed.id)));
    };
    view! {
        <Modal title=text::RENAME_TITLE class="rename" on_close=Some(Callback::new(move |()| question.set(None)))>
            <form on:submit=rename>
                <input
                    autofocus
                    aria-label=t(text::NAME)
                    maxlength=LONGEST_NAME.to_string()
                    prop:value=first
                    on:input=move |input| name.set(events::field_value(&input))
                />
                <div class="actions">
                    <button type="button" class="button" on:click=move |_| question.set(None)>{t(CANCEL)}</button>
                    <button class="button primary" disabled=is_blank>{t(text::RENAME)}</button>
                </div>
            </form>
        </Modal>
    }
}

#[component]
fn Delete(
    collection: Collection,
    inbox: Inbox,
    question: RwSignal<Option<Question>>,
) -> impl IntoView {
    let State { records, announcer, .. } = state();
    let name = collection.name.clone();
    let delete = move || {
        question.set(None);
        if inbox.collection.get_untracked() == Some(collection.id) {
            inbox.clear();
        }
        records.write(|store| store.delete_collection(&collection));
        // The button that the dialog would give the focus back to is gone.
        schedule::next_frame(|| {
            page::focus("h1");
            announcer.say(text::DELETED);
        });
    };
    view! {
        <Confirm title=text::DELETE_TITLE action=text::DELETE on_confirm=delete on_cancel=move || question.set(None)>
            <p class="collection-name"><b>{name}</b></p>
            <p class="quiet">{t(text::DELETE_WARNING)}</p>
        </Confirm>
    }
}
