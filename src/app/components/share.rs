use icondata_lu::{LuCheck, LuCopy, LuShare2};
use leptos::{prelude::*, task::spawn_local};
use nonet::{
    Code,
    formats::{QrDrawing, link},
    game::{Export, Game},
    i18n::{Phrase, dialogs::SHARE, expert, results, share as text},
    workers::DrawQr,
};

use super::{CodeLine, Icon, Modal, optional, pending};
use crate::{
    platform::{device, page, transfer},
    state::{Query, State, state, t},
};

/// The dialog that passes on the puzzle in play, and its result once it has one.
pub fn share_dialog() -> AnyView {
    let State { preferences, navigation, play, .. } = state();
    let Some(start) = untrack(|| play.started()) else { return ().into_any() };
    let code = Code::of(&start.puzzle);
    let link = move || link::make(&page::root_url(), &code);

    let is_unfinished = untrack(|| play.outcome()).is_none();
    let qr = Query::new(move || Some(DrawQr(link()))).following();
    let drawing = |QrDrawing { view_box, path }| {
        view! {
            <svg viewBox=view_box role="img" aria-label=t(text::QR_CODE)>
                <path d=path />
            </svg>
        }
    };
    let result = move || {
        let line = play.with(text::result)??.get(preferences.language());
        Some(view! {
            <div class="result">
                <p>{line.clone()}</p>
                <Send labels=[text::SEND_RESULT, text::COPY_RESULT] line link=link() />
            </div>
        })
    };
    view! {
        <Modal title=SHARE class="share" on_close=Some(Callback::new(|()| navigation.close()))>
            <div class="qr">{optional(move || qr.with(Clone::clone).flatten().map(drawing))} {pending(qr)}</div>
            <div class="ways">
                <p class="quiet">{t(text::INVITATION)}</p>
                <CodeLine code />
                <Send labels=[text::SEND_LINK, text::COPY_LINK] link=link() />
                {result}
                {is_unfinished.then(|| view! { <Position /> })}
            </div>
        </Modal>
    }
    .into_any()
}

/// The board as it stands, in each of the forms in which it can be copied.
#[component]
fn Position() -> impl IntoView {
    let label = |export| match export {
        Export::Link => expert::POSITION_LINK,
        Export::PencilMarks => expert::PENCIL_MARKS,
        Export::Givens => expert::GIVENS,
        Export::Digits => expert::DIGITS,
    };
    let forms = |game: &Game| Export::ALL.map(|it| (label(it), it.text(game, &page::root_url())));
    let copied = RwSignal::new(None);
    let button = move |(label, form): (Phrase, String)| {
        let copy = move |_| {
            let form = form.clone();
            copied.set(None);
            spawn_local(async move { _ = copied.try_set(Some((device::copy(&form).await, form))) });
        };
        view! { <button class="button" on:click=copy>{t(label)}</button> }
    };
    view! {
        <details class="position">
            <summary>{t(expert::POSITION)}</summary>
            <p class="quiet">{t(expert::POSITION_HELP)}</p>
            <div>{untrack(|| state().play.with(forms)).into_iter().flatten().map(button).collect_view()}</div>
            <div aria-live="polite">{optional(move || copied.get().map(|(it, form)| copy_outcome(it, form)))}</div>
        </details>
    }
}

/// That `text` is copied or, if it is not, the text to select.
fn copy_outcome(is_copied: bool, text: String) -> AnyView {
    match is_copied {
        true => view! { <p class="warning">{t(results::COPIED)}</p> }.into_any(),
        false => view! {
            <p class="warning">{t(results::NOT_COPIED)}</p>
            <p class="selectable">{text}</p>
        }
        .into_any(),
    }
}

/// Sends a link, after a line if there is one: to the share sheet or, failing that, the clipboard.
#[component]
fn Send(
    /// For sending and for copying.
    labels: [Phrase; 2],
    #[prop(optional)] line: Option<String>,
    link: String,
) -> impl IntoView {
    let [send_label, copy_label] = labels;
    let class = if line.is_none() { "button primary" } else { "button" };
    let whole = line.as_ref().map_or_else(|| link.clone(), |line| format!("{line} {link}"));
    let texts = StoredValue::new((line, link, whole));
    let is_copied = RwSignal::new(None);
    let send = move |by_sheet: bool| {
        let (line, link, whole) = texts.get_value();
        is_copied.set(None);
        spawn_local(async move {
            if !(by_sheet && transfer::share(line.as_deref(), &link).await) {
                is_copied.try_set(Some(device::copy(&whole).await));
            }
        });
    };

    let icon = move || view! { <Icon icon=if is_copied.get() == Some(true) { LuCheck } else { LuCopy } /> };
    let buttons = match transfer::can_share() {
        true => view! {
            <button class=class on:click=move |_| send(true)><Icon icon=LuShare2 />{t(send_label)}</button>
            <button class="button" aria-label=t(copy_label) on:click=move |_| send(false)>{icon}</button>
        }
        .into_any(),
        false => view! { <button class=class on:click=move |_| send(false)>{icon} {t(copy_label)}</button> }.into_any(),
    };
    let outcome = move || is_copied.get().map(|it| copy_outcome(it, texts.get_value().2));
    view! {
        <div>
            <div class="send">{buttons}</div>
            <div aria-live="polite">{outcome}</div>
        </div>
    }
}
