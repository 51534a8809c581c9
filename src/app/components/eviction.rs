//! The one offer to install the app or make a backup, where the browser may delete the games.

use icondata_lu::LuShieldCheck;
use leptos::prelude::*;
use nonet::{
    game::{
        eviction::{Evictor, is_worth_keeping},
        save::{SavedGame, Store},
    },
    i18n::{common::sentences, eviction as text},
};

use super::{Icon, Link};
use crate::{
    platform::install,
    routes::Route,
    state::{State, effect, fixed, state, t},
};

/// Who may delete the games, if it is time to say so. Only one caller is ever told.
pub fn unexplained_evictor() -> Option<Evictor> {
    let preferences = state().preferences;
    let is_due = || !preferences.get().eviction_explained && has_something_to_lose();
    let evictor = install::evictor().filter(|_| untrack(is_due))?;
    effect(|| untrack(|| preferences.update(&|it| it.eviction_explained = true)));
    Some(evictor)
}

/// For the results and the start screen.
pub fn eviction_offer(evictor: Evictor) -> AnyView {
    let (why, how) = match evictor {
        Evictor::Ios => (text::WHY_ON_IOS, text::HOW_ON_IOS),
        Evictor::MacSafari => (text::WHY_ON_MAC, text::HOW_ON_MAC),
    };
    view! {
        <section class="eviction" aria-label=t(text::TITLE)>
            <div>
                <Icon icon=LuShieldCheck />
                <b>{t(text::TITLE)}</b>
                <Link to=Route::Backup>{t(text::BACK_UP)}</Link>
            </div>
            <p>{t(why)}</p>
            <p>{fixed(sentences([how, text::STARTS_EMPTY]))}</p>
        </section>
    }
    .into_any()
}

fn has_something_to_lose() -> bool {
    let State { records, play, .. } = state();
    let has_saved = |store: &mut Store| {
        let games = store.generated_game().into_iter().chain(store.side_games());
        let keys = Vec::from_iter(games.map(SavedGame::key));
        store.has_results()
            || keys.into_iter().filter_map(|key| store.game(key)).any(|it| is_worth_keeping(&it))
    };
    play.with(is_worth_keeping) == Some(true) || records.untracked(has_saved)
}
