//! The text box and the buttons that bring a puzzle, and what came of it.

use icondata_lu::{LuClipboardPaste, LuFileText, LuX};
use leptos::prelude::*;
use nonet::{
    formats::Refusal,
    i18n::{open as text, picture},
    workers::{Collection, Import},
};

use super::{
    collection::List,
    draft::{Cells, Draft, Origin},
    inbox::{Failure, Inbox, Input},
    kept,
    picture::PictureSection,
    verdict,
};
use crate::{
    components::{Alert, FileButton, Icon, pending, remount, waiting},
    platform::{events, inbox::Delivery},
    state::{Query, fixed, t},
};

#[component]
pub(super) fn Source(draft: Draft) -> impl IntoView {
    let inbox = Inbox::new();
    let import = Query::new(move || match &*inbox.input.read() {
        Input::Typed(text) if !text.is_empty() => Some(Import(text.clone().into())),
        Input::Whole(bytes) | Input::Kept(bytes, _) => Some(Import(bytes.clone())),
        _ => None,
    })
    .following();
    import.on_answer(move |collection| receive(collection, inbox, draft));
    let failure = Memo::new(move |_| match *inbox.input.read() {
        Input::Failed(failure) => Some(failure),
        _ => import.with(only_refusal).flatten().map(Failure::Refused),
    });

    let edit = move |event| {
        let text = events::field_value(&event);
        if draft.origin.get() != Origin::Elsewhere {
            let origin = if text.is_empty() { Origin::Elsewhere } else { Origin::OutdatedText };
            draft.origin.set(origin);
        }
        inbox.edit(text);
    };
    let pick = move |file| inbox.take(Delivery::File(file));
    let clear = move |_| {
        if import.with(|it| it.count > 1) == Some(true) {
            kept::forget();
        }
        inbox.clear();
        draft.load(None);
    };
    let name =
        |name| view! { <p class="file-name"><Icon icon=LuFileText /><span>{name}</span></p> };
    let alert = |failure: Failure| view! { <Alert message=fixed(failure.message()) /> };
    let list = move || match import.with(|it| it.count) {
        Some(count @ 2..) => view! { <List import count inbox draft /> }.into_any(),
        _ => ().into_any(),
    };
    let has_picture = move || {
        matches!(*inbox.input.read(), Input::Picture(..)) || draft.cells.read().picture.is_some()
    };
    let is_coming = move || matches!(*inbox.input.read(), Input::Coming);
    view! {
        <section class="source" data-picture=has_picture>
            <textarea
                aria-label=t(text::SOURCE)
                placeholder=t(text::SOURCE_HELP)
                autocapitalize="off"
                autocomplete="off"
                spellcheck="false"
                prop:value=move || inbox.shown.get()
                on:input=edit
            ></textarea>
            <div class="actions">
                <FileButton label=picture::PHOTO is_camera=true on_pick=pick />
                <button class="button" on:click=move |_| inbox.paste()>
                    <Icon icon=LuClipboardPaste />
                    {t(text::PASTE)}
                </button>
                <FileButton label=text::FILE on_pick=pick />
                <button class="button" on:click=clear>
                    <Icon icon=LuX />
                    {t(text::CLEAR)}
                </button>
            </div>
            {move || inbox.name.get().map(name)}
            {move || failure.get().map(alert)}
            {move || is_coming().then(|| waiting(picture::READING))}
            {pending(import)}
            {remount(list)}
            <PictureSection inbox draft />
        </section>
    }
}

/// Puts the first puzzle on the board, and keeps a collection. Input that yields no grid leaves
/// the board alone.
fn receive(collection: &Collection, inbox: Inbox, draft: Draft) {
    let input = inbox.input.read();
    let bytes = match &*input {
        Input::Typed(text) => text.as_bytes(),
        Input::Whole(bytes) => bytes,
        _ => return,
    };
    if collection.count > 1 {
        kept::write(bytes);
    }
    let Ok(found) = collection.first else { return };
    draft.load(Some(Cells::new(found.givens, found.progress)));
    if inbox.name.read().is_some() {
        inbox.shown.set(String::new());
    } else {
        draft.origin.set(Origin::Text);
    }
    if collection.count == 1 && matches!(*input, Input::Whole(_)) {
        verdict::reveal();
    }
}

fn only_refusal(collection: &Collection) -> Option<Refusal> {
    collection.first.err().filter(|_| collection.count == 1)
}
