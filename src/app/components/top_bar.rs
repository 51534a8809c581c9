use icondata_lu::{LuArrowLeft, LuHeart, LuMenu, LuPause, LuShare2};
use leptos::prelude::*;
use nonet::{
    Kind,
    game::{Game, LIVES, MistakeMode, Origin},
    i18n::{
        dialogs::{MENU, PAUSE_THE_GAME, SHARE},
        pages::BACK,
        play as text,
    },
};

use super::{Icon, IconButton, NavBar, optional};
use crate::state::{Dialog, State, compose, memo, say, state, t};

/// The menu button, the clock over the level, and the mistakes or lives. Where there is room, the
/// menu button is in the navigation above them.
#[component]
pub fn TopBar() -> impl IntoView {
    let State { preferences, navigation, play, .. } = state();
    let mistakes = memo(|| play.with(Game::mistakes).unwrap_or_default());
    let level = compose(|language| {
        let Some(start) = play.started().filter(|it| !play.awaits_grade(it)) else {
            return String::new();
        };
        let title = match start.origin {
            Origin::Daily(_) if start.kind() == Kind::Killer => text::DAILY_KILLER.into(),
            Origin::Daily(_) => text::daily_level(text::daily_title(start.kind(), start.level)),
            _ => text::title(start.kind(), start.level),
        };
        title.get(language)
    });
    let counter = move |mode| match mode {
        MistakeMode::Unlimited => {
            let count = say(move || text::mistakes(mistakes.get()));
            view! { <p class="mistakes">{count}</p> }.into_any()
        }
        MistakeMode::Lives => view! { <Lives mistakes /> }.into_any(),
    };
    let is_unfinished = || play.started().is_some() && play.outcome().is_none();
    let pause = move |_| {
        if is_unfinished() {
            navigation.open(Dialog::Pause);
        }
    };
    let share = view! { <IconButton icon=LuShare2 label=SHARE on_press=|| navigation.open(Dialog::Share) /> };
    view! {
        <NavBar first=ways_out() last=share.into_any() gives_way=true />
        <header class="top-bar">
            {ways_out()}
            <div class="clock" on:click=pause>
                <p role="timer" aria-label=t(text::TIME) hidden=|| !preferences.get().show_clock>
                    {compose(|_| play.time().to_string())}
                </p>
                <button class="icon-button" aria-label=t(PAUSE_THE_GAME) hidden=move || !is_unfinished()>
                    <Icon icon=LuPause />
                </button>
                <p class="level">{level}</p>
            </div>
            {optional(move || play.started().map(|start| counter(start.mode)))}
        </header>
    }
}

/// The menu button and, in a side game, Back: an installed app on iOS has no other.
fn ways_out() -> AnyView {
    let State { navigation, play, .. } = state();
    let can_go_back = memo(|| {
        play.started().is_some_and(|it| it.origin != Origin::Generated) && navigation.can_go_back()
    });
    let back =
        || view! { <IconButton icon=LuArrowLeft label=BACK on_press=|| navigation.go_back("") /> };
    view! {
        <div class="ways-out">
            <IconButton icon=LuMenu label=MENU on_press=|| navigation.open(Dialog::Menu) />
            {optional(move || can_go_back.get().then(back))}
        </div>
    }
    .into_any()
}

#[component]
fn Lives(mistakes: Memo<u32>) -> impl IntoView {
    let heart = |life| {
        let class = move || if life + mistakes.get() < LIVES { "alive" } else { "" };
        view! { <span class=class><Icon icon=LuHeart /></span> }
    };
    view! {
        <p class="lives" role="img" aria-label=say(move || text::lives(mistakes.get()))>
            {(0..LIVES).map(heart).collect_view()}
        </p>
    }
}
