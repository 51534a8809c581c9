//! A picture's reading: the straightened grid beside the board, and the cells to check.

use icondata_lu::{LuCheck, LuCrop};
use leptos::{html::Canvas, prelude::*};
use nonet::{
    Cell,
    formats::Progress,
    i18n::{picture as text, speech},
    scan::{Corners, Reading},
    workers::Scan,
};

use super::{
    corners::CornerEditor,
    draft::{Draft, Sheet},
    inbox::{Inbox, Input},
};
use crate::{
    components::{Alert, Icon, flag, pending, remount},
    platform::{page, pictures},
    state::{Query, say, state, t},
};

const SECTION: &str = ".picture";

#[component]
pub(super) fn PictureReading(inbox: Inbox, draft: Draft) -> impl IntoView {
    let announcer = state().announcer;
    let chosen_corners = RwSignal::new(None::<Corners>);
    let is_adjusting = RwSignal::new(false);
    let scan = Query::new(move || match &*inbox.input.read_untracked() {
        Input::Picture(picture) => {
            Some(Scan { picture: picture.clone(), corners: chosen_corners.get() })
        }
        _ => None,
    })
    .following();
    let show = move |&Reading { givens, entries, doubts, .. }: &Reading| {
        draft.load(Some(Sheet {
            givens,
            progress: Progress { digits: entries, ..Progress::NONE },
            doubts,
        }));
        inbox.shown.set(String::new());
        announcer.say(|language| text::summary(language, doubts.len()));
        request_animation_frame(|| page::scroll_to_top(SECTION));
    };
    Effect::new(move || _ = scan.with(|answer| untrack(|| answer.as_ref().ok().map(show))));

    // The button that was pressed is about to go, and the focus must not go with it.
    let adjust = move |wanted: bool| {
        is_adjusting.set(wanted);
        page::focus(SECTION);
    };
    let on_read = Callback::new(move |corners| {
        adjust(false);
        chosen_corners.set(Some(corners));
    });
    let content = move || match scan
        .with(|answer| answer.as_ref().map(|it| it.corners).map_err(|&it| it))
    {
        None => pending(scan),
        Some(Err(error)) => view! {
            <Alert message=say(move |language| text::refusal(language, error)) />
            <CornerEditor inbox start=chosen_corners.get_untracked() on_read on_cancel=None />
        }
        .into_any(),
        Some(Ok(corners)) if is_adjusting.get() => {
            let on_cancel = Some(Callback::new(move |()| adjust(false)));
            view! { <CornerEditor inbox start=Some(corners) on_read on_cancel /> }.into_any()
        }
        Some(Ok(_)) => {
            let canvas = NodeRef::<Canvas>::new();
            let draw =
                move |it: &Reading| canvas.get().map(|to| pictures::draw(&to, &it.straightened));
            Effect::new(move || _ = scan.with(|answer| answer.as_ref().ok().map(draw)));
            view! {
                <div class="reading">
                    <div class="straightened">
                        <canvas node_ref=canvas role="img" aria-label=t(text::STRAIGHTENED)></canvas>
                        <DoubtMarks draft />
                    </div>
                    <div class="checks">
                        <Checks draft />
                        <button class="button" on:click=move |_| adjust(true)>
                            <Icon icon=LuCrop />
                            {t(text::ADJUST)}
                        </button>
                    </div>
                </div>
            }
            .into_any()
        }
    };
    view! { <div class="picture" tabindex="-1">{remount(content)}</div> }
}

/// Rings the cursor's cell and marks those in doubt, over nine by nine cells.
#[component]
fn DoubtMarks(draft: Draft) -> impl IntoView {
    let mark = move |cell: Cell| {
        view! {
            <i
                data-doubtful=move || draft.sheet.read().doubts.contains(cell)
                data-current=move || draft.cursor.get() == Some(cell)
                on:click=move |_| draft.cursor.set(Some(cell))
            ></i>
        }
    };
    view! { <div class="doubt-marks" aria-hidden="true">{Cell::all().map(mark).collect_view()}</div> }
}

/// How much is left to check, and what can be said of the cursor's cell beside its digit.
#[component]
fn Checks(draft: Draft) -> impl IntoView {
    let announcer = state().announcer;
    let left = Memo::new(move |_| draft.sheet.read().doubts.len());
    let cell_if = move |test: fn(&Sheet, Cell) -> bool| {
        draft.cursor.get().filter(|&cell| test(&draft.sheet.read(), cell))
    };
    let doubtful = move || cell_if(|sheet, cell| sheet.doubts.contains(cell));
    let filled = move || cell_if(|sheet, cell| sheet.digit(cell).is_some());
    let is_mine = move || cell_if(|sheet, cell| sheet.progress.digits[cell].is_some()).is_some();
    let confirm = move |_| {
        if let Some(cell) = doubtful() {
            draft.write(cell, draft.sheet.get().digit(cell));
        }
        match (draft.go_to_doubt(), draft.cursor.get()) {
            (true, Some(cell)) => {
                let view = draft.view(cell);
                announcer.say(|it| speech::cell(it, cell, view.square, view.given, view.fault));
            }
            _ => {
                announcer.say(|language| text::summary(language, 0));
            }
        }
    };
    let confirm_button = move || {
        view! {
            <button class="button" aria-disabled=move || flag(left.get() == 0) on:click=confirm>
                <Icon icon=LuCheck />
                {move || t(if doubtful().is_none() && left.get() > 0 { text::NEXT_DOUBT } else { text::CORRECT })}
            </button>
        }
    };
    // The button stays after the last doubt, or a second tap would land on its neighbour.
    let had_doubts = Memo::new(move |had: Option<&bool>| left.get() > 0 || had == Some(&true));
    view! {
        <p data-doubtful=move || left.get() != 0>{say(move |language| text::summary(language, left.get()))}</p>
        {move || had_doubts.get().then(confirm_button)}
        <button
            class="button"
            aria-disabled=move || flag(filled().is_none())
            on:click=move |_| filled().into_iter().for_each(|cell| draft.swap_author(cell))
        >
            {move || t(if is_mine() { text::MAKE_GIVEN } else { text::MAKE_MINE })}
        </button>
    }
}
