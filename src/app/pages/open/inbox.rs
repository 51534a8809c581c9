//! What has been brought to the page, by whichever way.

use leptos::{ev, prelude::*, task::spawn_local};
use nonet::{
    formats::{APP_LIMIT, Cause, Refusal},
    i18n::{Message, Phrase, open as text, picture, refusals},
    scan::{Corners, Picture, ScanError},
};

use super::kept;
use crate::{
    platform::{
        events,
        files::{self, File},
        inbox::{self, Delivery},
        page, pictures,
        transfer::{self, FileError},
    },
    state::{Preferences, state},
};

/// A browser takes seconds to lay out megabytes in a text box, so longer text stays out of it.
const LONGEST_SHOWN: usize = 20_000;

/// What is being read.
#[derive(Clone, Default)]
pub(super) enum Input {
    #[default]
    Nothing,
    /// What is being typed in the box.
    Typed(String),
    /// A text or a file that came whole.
    Whole(Vec<u8>),
    /// The collection of an earlier visit, and the entry that was chosen in it.
    Kept(Vec<u8>, usize),
    /// A file that the browser is still reading.
    Coming,
    /// A picture, and the corners that the player has chosen in it.
    Picture(Picture, Option<Corners>),
    /// Something that never got to a reader.
    Failed(Failure),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Failure {
    Refused(Refusal),
    Picture(ScanError),
    Browser(Phrase),
}

impl Failure {
    pub fn message(self) -> Message {
        match self {
            Self::Refused(Refusal { line: Some(1), cause }) => refusals::cause(&cause),
            Self::Refused(refusal) => refusals::refusal(&refusal),
            Self::Picture(ScanError::TooManyBytes) => picture::TOO_MANY_BYTES.into(),
            Self::Picture(ScanError::TooManyPixels) => picture::TOO_MANY_PIXELS.into(),
            Self::Picture(ScanError::Undecodable) => picture::UNDECODABLE.into(),
            Self::Picture(ScanError::NoGrid) => picture::NO_GRID.into(),
            Self::Picture(ScanError::NoDigits) => picture::NO_DIGITS.into(),
            Self::Picture(ScanError::OtherSize(side)) => picture::other_size(side),
            Self::Browser(phrase) => phrase.into(),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Inbox {
    pub input: RwSignal<Input>,
    /// The text in the box.
    pub shown: RwSignal<String>,
    /// What to call an input that is not in the box.
    pub name: RwSignal<Option<String>>,
    /// Counts the inputs, so that a slow one cannot replace a later one.
    turn: StoredValue<u32>,
    preferences: &'static Preferences,
}

impl Inbox {
    /// Begins with what another app has shared, or else with the collection of the last visit.
    pub fn new() -> Self {
        let inbox = Self {
            input: RwSignal::default(),
            shown: RwSignal::default(),
            name: RwSignal::default(),
            turn: StoredValue::new(0),
            preferences: state().preferences,
        };
        inbox.listen();
        inbox.when(
            async { (inbox::take_shared().await, kept::read().await) },
            move |it| match it {
                (Ok(Some(delivery)), _) => inbox.take(delivery),
                (Err(()), _) => inbox.fail(Failure::Browser(text::NOT_SHARED), None),
                (_, Some((bytes, name, chosen))) => inbox.set(Input::Kept(bytes, chosen), name),
                _ => {}
            },
        );
        inbox
    }

    pub fn take(self, delivery: Delivery) {
        match delivery {
            Delivery::Text(text) => self.take_text(text),
            Delivery::File(file) => self.take_file(file),
        }
    }

    /// Takes what the box now says.
    pub fn edit(self, text: String) {
        if text.len() > APP_LIMIT {
            self.shown.notify();
            self.take_text(text);
        } else {
            self.show(Input::Typed(text.clone()), text);
        }
    }

    pub fn paste(self) {
        self.when(inbox::paste(), move |pasted| match pasted {
            Some(delivery) => self.take(delivery),
            None => self.fail(Failure::Browser(text::NOT_PASTED), None),
        });
    }

    pub fn clear(self) {
        self.show(Input::Nothing, String::new());
    }

    fn show(self, input: Input, text: String) {
        self.set(input, None);
        self.shown.set(text);
    }

    /// Takes an input that stays out of the box. What is typed there goes only once it has a puzzle.
    fn set(self, input: Input, name: Option<String>) {
        self.turn.update_value(|turn| *turn += 1);
        self.input.set(input);
        self.name.set(name);
    }

    fn fail(self, failure: Failure, name: Option<String>) {
        self.set(Input::Failed(failure), name);
    }

    /// Uses the result of `work`, unless another input has come or the page has gone by then.
    fn when<T>(self, work: impl Future<Output = T> + 'static, then: impl FnOnce(T) + 'static) {
        let turn = self.turn.get_value();
        spawn_local(async move {
            let result = work.await;
            if self.turn.try_get_value() == Some(turn) {
                then(result);
            }
        });
    }

    fn label(self, phrase: Phrase) -> String {
        phrase.get(untrack(|| self.preferences.language())).to_owned()
    }

    fn take_text(self, text: String) {
        let name = Some(self.label(text::PASTED_TEXT));
        if text.len() > APP_LIMIT {
            self.fail(Failure::Refused(Cause::TooLarge.into()), name);
        } else if text.len() > LONGEST_SHOWN {
            self.set(Input::Whole(text.into()), name);
        } else {
            self.show(Input::Whole(text.clone().into()), text);
        }
    }

    fn take_file(self, file: File) {
        let name = files::name(&file).unwrap_or_else(|| self.label(picture::PASTED));
        self.set(Input::Coming, Some(name));
        self.when(async move { open(&file).await.unwrap_or_else(Input::Failed) }, move |input| {
            self.input.set(input);
        });
    }

    /// Takes what is pasted or dropped anywhere on the page, for as long as it is shown.
    fn listen(self) {
        events::listen(ev::paste, move |paste| {
            let Some(delivery) = paste.clipboard_data().as_ref().and_then(Delivery::of) else {
                return;
            };
            // A piece pasted into a text that is already there is an edit like any other.
            let is_short = matches!(&delivery, Delivery::Text(text) if text.len() <= LONGEST_SHOWN);
            let is_edit =
                page::has_focus("input:not([type=file]), textarea:not(:placeholder-shown)");
            if !(is_short && is_edit) {
                paste.prevent_default();
                self.take(delivery);
            }
        });
        events::listen(ev::dragover, |drag| drag.prevent_default());
        events::listen(ev::drop, move |drop| {
            drop.prevent_default();
            if let Some(delivery) = drop.data_transfer().as_ref().and_then(Delivery::of) {
                self.take(delivery);
            }
        });
    }
}

/// What the browser cannot decode is text, unless it is named as a picture.
async fn open(file: &File) -> Result<Input, Failure> {
    match pictures::decode(file).await {
        Ok(picture) => return Ok(Input::Picture(picture, None)),
        Err(error) if inbox::is_picture(file) => return Err(Failure::Picture(error)),
        Err(_) => {}
    }
    transfer::read(file, APP_LIMIT).await.map(Input::Whole).map_err(|error| match error {
        FileError::TooLarge => Failure::Refused(Cause::TooLarge.into()),
        FileError::Unreadable => Failure::Browser(text::FILE_UNREADABLE),
    })
}
