//! From a picture to a reading on the board, by way of its corners if need be.

use icondata_lu::LuCrop;
use leptos::prelude::*;
use nonet::{
    formats::Progress,
    i18n::picture as text,
    scan::{Corners, Reading},
    workers::Scan,
};

use super::{
    checking::Checking,
    corners::CornerEditor,
    draft::{Cells, Draft},
    inbox::{Failure, Inbox, Input},
};
use crate::{
    components::{Alert, Icon, board::focus_cell, pending, remount},
    platform::{page, schedule},
    state::{Query, QueryStatus, fixed, state, t},
};

const SECTION: &str = ".picture";

#[component]
pub(super) fn PictureSection(inbox: Inbox, draft: Draft) -> impl IntoView {
    let announcer = state().announcer;
    // The last reading of the inbox's picture: its place among the draft's pictures, and its corners.
    let last = RwSignal::new(None::<(usize, Corners)>);
    let is_adjusting = RwSignal::new(false);
    let scan = Query::new(move || {
        is_adjusting.set(false);
        let Input::Picture(picture, corners) = &*inbox.input.read() else {
            last.set(None);
            return None;
        };
        Some(Scan { picture: picture.clone(), corners: *corners })
    })
    .following();

    let show = move |Reading { givens, entries, doubts, corners, straightened }: Reading| {
        let picture = draft.add_picture(straightened);
        let progress = Progress { digits: entries, ..Progress::NONE };
        draft.load(Some(Cells { givens, progress, doubts, picture: Some(picture) }));
        last.set(Some((picture, corners)));
        inbox.shown.set(String::new());
        announcer.say(text::summary(doubts.len()));
        schedule::next_frame(move || {
            if let Some(cell) = doubts.first() {
                focus_cell(cell);
            }
            page::scroll_to_top(SECTION);
        });
    };
    scan.on_answer(move |answer| match answer {
        Ok(reading) => show(reading.clone()),
        Err(_) => is_adjusting.set(true),
    });

    // The button that was pressed is about to go, and the focus must not go with it.
    let adjust = move |wanted: bool| {
        is_adjusting.set(wanted);
        page::focus(SECTION);
    };
    let on_read = Callback::new(move |chosen| {
        adjust(false);
        inbox.input.update(|input| {
            if let Input::Picture(_, corners) = input {
                *corners = Some(chosen);
            }
        });
    });
    let editor = move || {
        let alert = |error| view! { <Alert message=fixed(Failure::Picture(error).message()) /> };
        let on_cancel = last.get().map(|_| Callback::new(move |()| adjust(false)));
        let found = last.get().map(|(_, corners)| corners);
        view! {
            {scan.with(|answer| answer.as_ref().err().copied()).flatten().map(alert)}
            <CornerEditor inbox found on_read on_cancel />
        }
    };
    let corners_button = move || {
        view! {
            <button class="button" on:click=move |_| adjust(true)>
                <Icon icon=LuCrop />
                {t(text::ADJUST)}
            </button>
        }
    };

    let picture = Memo::new(move |_| draft.cells.read().picture);
    let is_reading = Memo::new(move |_| {
        let cells = draft.cells.read();
        cells.picture.is_some() || !cells.doubts.is_empty()
    });
    let content = move || match (scan.status(), is_adjusting.get()) {
        (QueryStatus::Waiting | QueryStatus::Failed(_), _) => pending(scan),
        (_, true) => untrack(editor).into_any(),
        _ if is_reading.get() => {
            let picture = picture.get();
            let is_at_hand = move || last.get().is_some_and(|last| Some(last.0) == picture);
            view! { <Checking draft picture>{move || is_at_hand().then(corners_button)}</Checking> }
                .into_any()
        }
        _ => ().into_any(),
    };
    view! { <div class="picture" tabindex="-1">{remount(content)}</div> }
}
