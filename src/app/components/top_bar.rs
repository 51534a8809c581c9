use icondata_lu::{LuHeart, LuMenu};
use leptos::prelude::*;
use nonet::{
    game::{Game, LIVES, MistakeMode, Origin},
    i18n::{dialogs::MENU, play as text},
};

use super::{Icon, IconButton};
use crate::state::{Dialog, State, say, state, t};

/// The menu button, the clock over the level, and the mistakes or lives.
#[component]
pub fn TopBar() -> impl IntoView {
    let State { preferences, navigation, play, .. } = state();
    let mode = Memo::new(|_| play.started().map(|start| start.mode));
    let mistakes = Memo::new(|_| play.with(Game::mistakes).unwrap_or_default());
    let level = say(|language| {
        let Some(start) = play.started() else { return String::new() };
        let level = text::level(start.level).get(language);
        match start.origin {
            Origin::Daily(_) => format!("{} · {level}", text::DAILY.get(language)),
            _ => level.to_owned(),
        }
    });
    let counter = move |mode| match mode {
        MistakeMode::Unlimited => {
            let count = say(move |language| text::mistakes(language, mistakes.get()));
            view! { <p class="mistakes">{count}</p> }.into_any()
        }
        MistakeMode::Lives => view! { <Lives mistakes /> }.into_any(),
    };
    view! {
        <header class="top-bar">
            <IconButton icon=LuMenu label=MENU on_press=|| navigation.open(Dialog::Menu) />
            <div class="clock">
                <p role="timer" aria-label=t(text::TIME) hidden=|| !preferences.get().show_clock>
                    {|| play.time().to_string()}
                </p>
                <p class="level">{level}</p>
            </div>
            {move || mode.get().map(counter)}
        </header>
    }
}

#[component]
fn Lives(mistakes: Memo<u32>) -> impl IntoView {
    let heart = |life| {
        let class = move || if life + mistakes.get() < LIVES { "alive" } else { "" };
        view! { <span class=class><Icon icon=LuHeart /></span> }
    };
    view! {
        <p class="lives" role="img" aria-label=say(move |it| text::lives(it, mistakes.get()))>
            {(0..LIVES).map(heart).collect_view()}
        </p>
    }
}
