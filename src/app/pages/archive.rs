use icondata_lu::LuHistory;
use leptos::{prelude::*, task::spawn_local};
use nonet::{
    Level,
    game::{GameResult, Origin, save::Loading},
    i18n::{archive as text, dialogs, pages, play, statistics},
};

use crate::{
    components::{
        Address, Alert, Choice, Choices, DangerButton, Icon, Link, Message, Page, Stepper,
        StorageTrouble, addressed, ending_icon, optional, remount,
    },
    platform::page,
    queries::ArchiveQuery,
    routes::{Route, review_query},
    state::{State, fixed, memo, say, state, t},
};

const GAMES_A_PAGE: usize = 24;

/// Every finished game, each leading to its review.
#[component]
pub fn ArchivePage() -> impl IntoView {
    addressed(Route::Archive, archive)
}

fn archive(asked: ArchiveQuery, address: Address) -> AnyView {
    let records = state().records;
    let results = memo(|| records.read(|store| store.past_games()));
    let contents = memo(move || (results.read().is_empty(), records.loading()));
    let list = move || {
        match contents.get() {
        (false, _) => untrack(|| view! { <Games results asked address /> <Clear /> }.into_any()),
        (true, Loading::Done) => view! {
            <Message icon=LuHistory title=text::NONE help=fixed(text::NONE_HELP) way=(Route::Play, pages::TO_THE_GAME) />
        }
        .into_any(),
        (true, _) => ().into_any(),
    }
    };
    view! {
        <Page title=Route::Archive.title() class="wide archive">
            <StorageTrouble />
            {remount(list)}
        </Page>
    }
    .into_any()
}

/// The games of one level or of all, the latest first, a page at a time.
#[component]
fn Games(results: Memo<Vec<GameResult>>, asked: ArchiveQuery, address: Address) -> impl IntoView {
    let level = RwSignal::new(asked.level);
    let games = memo(move || {
        let level = level.get();
        let is_shown = |it: &&GameResult| level.is_none() || it.level == level;
        results.read().iter().rev().filter(is_shown).copied().collect::<Vec<_>>()
    });
    let page_count = move || games.read().len().div_ceil(GAMES_A_PAGE).max(1);
    let place = RwSignal::new(asked.page.min(untrack(page_count) - 1));
    address.keep(move || ArchiveQuery { level: level.get(), page: place.get() });

    let rows = move || {
        let games = games.read();
        let shown = games.iter().skip(place.get() * GAMES_A_PAGE).take(GAMES_A_PAGE);
        let rows = shown.copied().map(row).collect_view();
        (!games.is_empty()).then(|| view! { <ol class="card list">{rows}</ol> }).into_any()
    };
    let range = say(move || {
        let (count, before) = (games.read().len(), place.get() * GAMES_A_PAGE);
        match count {
            0 => statistics::NO_GAMES.into(),
            _ => text::range(before + 1, count.min(before + GAMES_A_PAGE), count),
        }
    });
    let (count, go) = (Signal::derive(page_count), Callback::new(move |page| place.set(page)));
    let names = [text::ALL].into_iter().chain(Level::ALL.map(|it| play::level(Some(it))));
    view! {
        <div class="filters">
            <Choices
                legend=dialogs::DIFFICULTY
                choices=names.map(Choice::named).collect()
                chosen=Signal::derive(move || level.get().map_or(0, |it| it as usize + 1))
                on_choose=move |index: usize| {
                    level.set(index.checked_sub(1).map(|it| Level::ALL[it]));
                    place.set(0);
                }
            />
            <div class="pager">
                <Stepper labels=[text::NEWER, text::OLDER] place=place.into() count go>
                    <p aria-live="polite">{range}</p>
                </Stepper>
            </div>
        </div>
        {remount(rows)}
        <p class="quiet">{t(text::KEPT)}</p>
    }
}

fn row(game: GameResult) -> impl IntoView {
    let level = play::level(game.level);
    let name = match game.origin {
        Origin::Generated => level.into(),
        Origin::Opened => text::side_game(level),
        Origin::Daily(_) => text::daily(level),
    };
    let details = statistics::details(game.ended_at.date(), game.mistakes, game.hints);
    view! {
        <li>
            <Link to=Route::Review query=review_query(&game.review_key()) class="row">
                <Icon icon=ending_icon(game.ending) />
                <span>
                    <b>{fixed(name)}</b>" "
                    <small>{fixed(details)}</small>
                </span>
                " "
                <div class="ending">
                    <b>{game.time.to_string()}</b>" "<small>{t(statistics::ending(game.ending))}</small>
                </div>
            </Link>
        </li>
    }
}

/// The button that deletes them all.
#[component]
fn Clear() -> impl IntoView {
    let state @ State { announcer, records, .. } = state();
    let can_undo = records.untracked(|store| store.restored().is_some());
    let warning = if can_undo { text::CLEAR_WARNING_UNDO } else { text::CLEAR_WARNING };
    let has_failed = RwSignal::new(false);
    let clear = move || {
        spawn_local(async move {
            if state.delete_past_games().await.is_err() {
                has_failed.try_set(true);
                return;
            }
            announcer.say(text::CLEARED);
            page::focus("h1");
        });
    };
    view! {
        {optional(move || has_failed.get().then(|| view! { <Alert message=fixed(text::UNREADABLE) /> }))}
        <DangerButton label=text::CLEAR_ASK title=text::CLEAR_TITLE warning action=text::CLEAR on_confirm=clear />
    }
}
