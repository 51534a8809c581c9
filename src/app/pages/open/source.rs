//! The ways in: the text box, the clipboard, a file and a drop.

use icondata_lu::{LuClipboardPaste, LuFileText, LuX};
use leptos::{ev, prelude::*, task::spawn_local};
use nonet::{
    formats::{APP_LIMIT, Cause, Refusal},
    i18n::{Language, Phrase, open as text, refusals},
    workers::{Collection, Import},
};

use super::{
    collection::List,
    draft::{Draft, Origin},
    verdict,
};
use crate::{
    components::{Alert, FileButton, Icon, pending, remount},
    platform::{
        page,
        transfer::{self, Delivery, FileError},
    },
    state::{Query, say, state, t},
};

/// A browser takes seconds to lay out megabytes in a text box, so longer text stays out of it.
const LONGEST_SHOWN: usize = 20_000;

/// What is being read.
#[derive(Clone, Default)]
enum Input {
    #[default]
    Nothing,
    /// What is being typed in the box.
    Typed(String),
    /// A text or a file that came whole.
    Whole(Vec<u8>),
    /// Something that never got to the reader.
    Failed(Failure),
}

#[derive(Clone, Copy, PartialEq)]
enum Failure {
    Refused(Refusal),
    Browser(Phrase),
}

impl Failure {
    fn message(self, language: Language) -> String {
        match self {
            Self::Refused(Refusal { line: Some(1), cause }) => refusals::cause(language, &cause),
            Self::Refused(refusal) => refusals::refusal(language, &refusal),
            Self::Browser(phrase) => phrase.get(language).to_owned(),
        }
    }
}

#[derive(Clone, Copy)]
struct Inbox {
    input: RwSignal<Input>,
    /// The text in the box.
    shown: RwSignal<String>,
    /// What to call an input that is not in the box.
    name: RwSignal<Option<String>>,
}

impl Inbox {
    fn show(self, input: Input, text: String) {
        self.set(input, None);
        self.shown.try_set(text);
    }

    /// Takes an input that stays out of the box. What is typed there goes only once it has a puzzle.
    fn set(self, input: Input, name: Option<String>) {
        self.input.try_set(input);
        self.name.try_set(name);
    }

    fn fail(self, failure: Failure, name: Option<String>) {
        self.set(Input::Failed(failure), name);
    }

    fn take_text(self, text: String, language: Language) {
        let name = Some(text::PASTED_TEXT.get(language).to_owned());
        if text.len() > APP_LIMIT {
            self.fail(Failure::Refused(Cause::TooLarge.into()), name);
        } else if text.len() > LONGEST_SHOWN {
            self.set(Input::Whole(text.into()), name);
        } else {
            self.show(Input::Whole(text.clone().into()), text);
        }
    }

    fn take_file(self, file: web_sys::File) {
        spawn_local(async move {
            let name = Some(file.name());
            match transfer::read(&file, APP_LIMIT).await {
                Ok(bytes) => self.set(Input::Whole(bytes), name),
                Err(FileError::TooLarge) => {
                    self.fail(Failure::Refused(Cause::TooLarge.into()), name);
                }
                Err(FileError::Unreadable) => {
                    self.fail(Failure::Browser(text::FILE_UNREADABLE), name);
                }
            }
        });
    }

    /// Takes what is pasted or dropped anywhere on the page, for as long as it is shown.
    fn listen(self) {
        let preferences = state().preferences;
        let take = move |delivery| match delivery {
            Delivery::Text(text) => self.take_text(text, untrack(|| preferences.language())),
            Delivery::File(file) => self.take_file(file),
        };
        let paste = window_event_listener(ev::paste, move |paste| {
            let Some(delivery) = paste.clipboard_data().as_ref().and_then(transfer::delivery)
            else {
                return;
            };
            // A piece pasted into a text that is already there is an edit like any other.
            let is_short = matches!(&delivery, Delivery::Text(text) if text.len() <= LONGEST_SHOWN);
            let is_edit =
                page::has_focus("input:not([type=file]), textarea:not(:placeholder-shown)");
            if !(is_short && is_edit) {
                paste.prevent_default();
                take(delivery);
            }
        });
        let drag = window_event_listener(ev::dragover, |drag| drag.prevent_default());
        let drop = window_event_listener(ev::drop, move |drop| {
            drop.prevent_default();
            if let Some(delivery) = drop.data_transfer().as_ref().and_then(transfer::delivery) {
                take(delivery);
            }
        });
        on_cleanup(|| [paste, drag, drop].into_iter().for_each(WindowListenerHandle::remove));
    }
}

#[component]
pub(super) fn Source(draft: Draft) -> impl IntoView {
    let preferences = state().preferences;
    let inbox =
        Inbox { input: RwSignal::default(), shown: RwSignal::default(), name: RwSignal::default() };
    inbox.listen();
    let import = Query::new(move || match &*inbox.input.read() {
        Input::Typed(text) if !text.is_empty() => Some(Import(text.clone().into())),
        Input::Whole(bytes) => Some(Import(bytes.clone())),
        _ => None,
    })
    .following();
    // Input that yields no grid leaves the board alone.
    Effect::new(move || {
        let found = import.with(|it| it.first.ok().map(|found| (found.givens, it.count))).flatten();
        let Some((givens, count)) = found else { return };
        draft.load(Some(givens));
        if inbox.name.read_untracked().is_some() {
            inbox.shown.set(String::new());
        } else {
            draft.origin.set(Origin::Text);
        }
        if count == 1 && matches!(*inbox.input.read_untracked(), Input::Whole(_)) {
            verdict::reveal();
        }
    });
    let failure = Memo::new(move |_| match *inbox.input.read() {
        Input::Failed(failure) => Some(failure),
        _ => import.with(only_refusal).flatten().map(Failure::Refused),
    });

    let edit = move |event| {
        let text = event_target_value(&event);
        if draft.origin.get() != Origin::Elsewhere {
            draft.origin.set(if text.is_empty() {
                Origin::Elsewhere
            } else {
                Origin::OutdatedText
            });
        }
        match text.len() > APP_LIMIT {
            true => {
                inbox.shown.notify();
                inbox.take_text(text, preferences.language());
            }
            false => inbox.show(Input::Typed(text.clone()), text),
        }
    };
    let paste = move |_| {
        let language = preferences.language();
        spawn_local(async move {
            match transfer::paste().await {
                Some(text) => inbox.take_text(text, language),
                None => inbox.fail(Failure::Browser(text::NOT_PASTED), None),
            }
        });
    };
    let clear = move |_| {
        inbox.show(Input::Nothing, String::new());
        draft.load(None);
    };
    let name =
        |name| view! { <p class="file-name"><Icon icon=LuFileText /><span>{name}</span></p> };
    let alert = |failure: Failure| view! { <Alert message=say(move |it| failure.message(it)) /> };
    let list = move || match import.with(|it| it.count) {
        Some(count @ 2..) => view! { <List import count draft /> }.into_any(),
        _ => ().into_any(),
    };
    view! {
        <section class="source">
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
                <button class="button" on:click=paste><Icon icon=LuClipboardPaste />{t(text::PASTE)}</button>
                <FileButton label=text::FILE on_pick=move |file| inbox.take_file(file) />
                <button class="button" on:click=clear>
                    <Icon icon=LuX />
                    {t(text::CLEAR)}
                </button>
            </div>
            {move || inbox.name.get().map(name)}
            {move || failure.get().map(alert)}
            {pending(import)}
            {remount(list)}
        </section>
    }
}

fn only_refusal(collection: &Collection) -> Option<Refusal> {
    collection.first.err().filter(|_| collection.count == 1)
}
