use icondata_lu::{LuBookmark, LuCalendar, LuClipboardPaste, LuTrash2};
use leptos::prelude::*;
use nonet::{game::save::Loading, i18n::side_games as text};

use crate::{
    components::{
        Confirm, Icon, Message, Page, PageLink, SideGame, StorageTrouble, optional, remount,
    },
    platform::{page, schedule},
    routes::Route,
    state::{Event, State, fixed, memo, state, t},
};

/// The unfinished side games, to resume or delete.
#[component]
pub fn GamesPage() -> impl IntoView {
    let State { shell, records, .. } = state();
    let games = SideGame::list();
    let doomed = RwSignal::new(None);
    let line = move |(index, game): (usize, SideGame)| {
        let (id, key, content) = (format!("game-{index}"), game.key, game.view());
        view! {
            <li class="card">
                <button id=id.clone() class="row" on:click=move |_| shell.send(Event::Resume(key))>
                    {content}
                </button>
                <button
                    class="icon-button"
                    aria-label=t(text::DELETE)
                    aria-describedby=id
                    on:click=move |_| doomed.set(Some(game.clone()))
                >
                    <Icon icon=LuTrash2 />
                </button>
            </li>
        }
    };
    let about = fixed(text::ABOUT);
    let is_unread = memo(|| records.loading() == Loading::Failed);
    let list = move || match games.get() {
        games if games.is_empty() && is_unread.get() => ().into_any(),
        games if games.is_empty() => {
            view! { <Message icon=LuBookmark title=text::NONE help=about /> }.into_any()
        }
        games => {
            let count = games.len();
            view! {
                <section>
                    <h2>{fixed(text::count(count))}</h2>
                    <ul>{games.into_iter().enumerate().map(line).collect_view()}</ul>
                    <p class="quiet">{about}</p>
                </section>
            }
            .into_any()
        }
    };
    view! {
        <Page title=Route::Games.title() class="wide games">
            <StorageTrouble />
            {remount(list)}
            <Sources />
            {optional(move || doomed.get().map(|game| view! { <Confirmation game doomed /> }))}
        </Page>
    }
}

/// The pages from which a side game starts.
#[component]
fn Sources() -> impl IntoView {
    let link = |(to, icon, detail)| view! { <PageLink to icon detail=fixed(detail) /> };
    let links = [
        (Route::Daily, LuCalendar, text::FROM_THE_CALENDAR),
        (Route::Open, LuClipboardPaste, text::FROM_ELSEWHERE),
    ];
    view! {
        <section class="sources">
            <h2>{t(text::START_ANOTHER)}</h2>
            <div class="card list">{links.into_iter().map(link).collect_view()}</div>
        </section>
    }
}

#[component]
fn Confirmation(game: SideGame, doomed: RwSignal<Option<SideGame>>) -> impl IntoView {
    let State { records, announcer, .. } = state();
    let content = game.view();
    let delete = move || {
        doomed.set(None);
        records.write(|store| store.delete_game(game.key));
        // The button that the dialog would give the focus back to is gone.
        schedule::next_frame(|| {
            page::focus("h1");
            announcer.say(text::DELETED);
        });
    };
    view! {
        <Confirm title=text::DELETE_TITLE action=text::DELETE on_confirm=delete on_cancel=move || doomed.set(None)>
            <div class="card list"><div class="row">{content}</div></div>
            <p class="quiet">{t(text::DELETE_WARNING)}</p>
        </Confirm>
    }
}
