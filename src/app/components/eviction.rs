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

/// For the results and the start screen. It stays for as long as the one that first shows it.
pub fn eviction_offer() -> Option<AnyView> {
    let preferences = state().preferences;
    let is_due = || !preferences.get().eviction_explained && has_something_to_lose();
    let (why, how) = match install::evictor().filter(|_| untrack(is_due))? {
        Evictor::Ios => (text::WHY_ON_IOS, text::HOW_ON_IOS),
        Evictor::MacSafari => (text::WHY_ON_MAC, text::HOW_ON_MAC),
    };
    effect(|| untrack(|| preferences.update(&|it| it.eviction_explained = true)));
    let offer = view! {
        <section class="eviction" aria-label=t(text::TITLE)>
            <div>
                <Icon icon=LuShieldCheck />
                <b>{t(text::TITLE)}</b>
                <Link to=Route::Backup>{t(text::BACK_UP)}</Link>
            </div>
            <p>{t(why)}</p>
            <p>{fixed(sentences([how, text::STARTS_EMPTY]))}</p>
        </section>
    };
    Some(offer.into_any())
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
