use icondata_lu::{LuCalendar, LuClipboardPaste, LuTrash2};
use leptos::prelude::*;
use nonet::{
    i18n::{pages, side_games as text},
    routes::Route,
};

use crate::{
    components::{Confirm, Icon, Link, Page, SideGame, fresh},
    platform::page,
    state::{State, say, state, t},
};

/// The unfinished side games, to resume or delete.
#[component]
pub fn GamesPage() -> impl IntoView {
    let launcher = state().launcher;
    let games = SideGame::list();
    let doomed = RwSignal::new(None);
    let line = move |(index, game): (usize, SideGame)| {
        let id = format!("game-{index}");
        view! {
            <li>
                <button id=id.clone() class="row" on:click=move |_| launcher.open((&game.start).into())>
                    {game.view()}
                </button>
                <button
                    class="icon-button"
                    aria-label=t(text::DELETE)
                    aria-describedby=id
                    on:click=move |_| doomed.set(Some(game))
                >
                    <Icon icon=LuTrash2 />
                </button>
            </li>
        }
    };
    let list = move || match games.get() {
        games if games.is_empty() => NoGames().into_any(),
        games => {
            let count = games.len();
            view! {
                <section>
                    <h2 class="eyebrow">{say(move |language| text::count(language, count))}</h2>
                    <ul class="card list">{games.into_iter().enumerate().map(line).collect_view()}</ul>
                </section>
            }
            .into_any()
        }
    };
    view! {
        <Page title=pages::title(Route::Games) class="games">
            {fresh(list)}
            {move || doomed.get().map(|game| view! { <Confirmation game doomed /> })}
        </Page>
    }
}

#[component]
fn NoGames() -> impl IntoView {
    let link = |(route, icon)| {
        view! { <Link to=route class="button"><Icon icon />{t(pages::title(route))}</Link> }
    };
    let links = [(Route::Open, LuClipboardPaste), (Route::Daily, LuCalendar)];
    view! {
        <section class="card none">
            <p>{t(text::NONE)}</p>
            <div class="actions">{links.into_iter().map(link).collect_view()}</div>
        </section>
    }
}

#[component]
fn Confirmation(game: SideGame, doomed: RwSignal<Option<SideGame>>) -> impl IntoView {
    let State { records, announcer, .. } = state();
    let delete = move || {
        doomed.set(None);
        records.write(|store| store.delete_side_game(game.givens()));
        // The button that the dialog would give the focus back to is gone.
        request_animation_frame(|| {
            page::focus("h1");
            announcer.say_phrase(text::DELETED);
        });
    };
    view! {
        <Confirm title=text::DELETE_TITLE action=text::DELETE on_confirm=delete on_cancel=move || doomed.set(None)>
            <div class="card list"><div class="row">{game.view()}</div></div>
            <p class="quiet">{t(text::DELETE_WARNING)}</p>
        </Confirm>
    }
}
