use leptos::{prelude::*, task::spawn_local};
use nonet::{
    Code,
    formats::{QrDrawing, link},
    game::{Export, Game, Origin, race::Challenge},
    i18n::{Phrase, dialogs::SHARE, expert, share as text},
    workers::DrawQr,
};

use super::{
    CodeLine, Modal, optional, pending,
    race::NameField,
    send::{Send, copy_outcome},
    when_loaded,
};
use crate::{
    platform::{device, page},
    state::{Query, State, compose, memo, state, t},
};

/// The dialog that passes on the puzzle in play, and its result once it has one.
pub fn share_dialog() -> AnyView {
    let State { navigation, play, .. } = state();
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
    let result = untrack(|| play.with(Game::clone)).filter(|_| !is_unfinished);
    view! {
        <Modal title=SHARE class="share" on_close=Some(Callback::new(|()| navigation.close()))>
            {result.map(|game| view! { <GameResult game /> })}
            <div class="qr">{optional(move || qr.with(Clone::clone).flatten().map(drawing))} {pending(qr)}</div>
            <div class="ways">
                <p class="quiet">{t(text::INVITATION)}</p>
                <CodeLine code />
                <Send labels=[text::SEND_LINK, text::COPY_LINK] link=link().into() is_primary=is_unfinished />
                {is_unfinished.then(|| view! { <Position /> })}
            </div>
        </Modal>
    }
    .into_any()
}

/// The lines that a friend gets, and the link by which they race this game.
#[component]
fn GameResult(game: Game) -> impl IntoView {
    let State { records, play, .. } = state();
    let game = StoredValue::new(game);
    let challenge = memo(move || records.read(|store| store.challenge_of(&game.read_value())));
    // A worker may yet find the level or the day.
    let title = move || {
        let own = *game.read_value().start();
        let start = play.started().filter(|it| it.id == own.id).unwrap_or(own);
        match start.origin {
            Origin::Daily(_) => text::title_of(&start),
            Origin::Generated | Origin::Opened => play.title_of(&start),
        }
    };
    let lines = compose(move |language| {
        let lines = |it: Challenge| text::result(title(), &it.run).get(language);
        challenge.get().map(lines).unwrap_or_default()
    });
    let link = compose(move |_| {
        let link = |it: Challenge| it.link(&page::root_url(), game.read_value().puzzle());
        challenge.get().map(link).unwrap_or_default()
    });
    let form = move || {
        let labels = [text::SEND_RESULT, text::COPY_RESULT];
        view! {
            <p class="chat">{lines}</p>
            <NameField />
            <Send labels lines link is_primary=true />
        }
        .into_any()
    };
    view! {
        <div class="result">
            {when_loaded(form)}
            <h3>{t(text::PUZZLE_ALONE)}</h3>
        </div>
    }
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
