use icondata_lu::LuShare2;
use leptos::prelude::*;
use nonet::{
    Level,
    game::{Origin, Outcome, Source, Start},
    i18n::{
        collections,
        dialogs::{MAKING, SHARE},
        play, results as text,
    },
};

use super::next_puzzle::NextPuzzle;
use crate::{
    components::{IconButton, Link},
    routes::Route,
    state::{Dialog, Launch, PageEvent, State, say, state},
};

/// Where the player can go from the results.
#[derive(Clone, Copy)]
enum Way {
    TryAgain,
    NewGame,
    Another(Level),
    Calendar,
    Next(Source),
}

/// Share, and up to two ways on. The last is the main one.
#[component]
pub(super) fn Actions(start: Start, outcome: Outcome) -> impl IntoView {
    let State { records, navigation, .. } = state();
    let is_daily = matches!(start.origin, Origin::Daily(_));
    let can_retry = start.origin != Origin::Generated && outcome == Outcome::Lost;
    // One tap must never abandon a game.
    let is_free = records.read(|store| store.generated_game().is_none());
    let source =
        start.source.filter(|Source(id, _)| records.read(|it| it.collection(*id)).is_some());
    let ways = [
        can_retry.then_some(Way::TryAgain),
        (!is_daily && (source.is_none() || !can_retry)).then_some(Way::NewGame),
        start.level.filter(|_| is_free && !can_retry && source.is_none()).map(Way::Another),
        is_daily.then_some(Way::Calendar),
        source.filter(|_| !is_daily).map(Way::Next),
    ];
    let ways: Vec<_> = ways.into_iter().flatten().collect();
    let button = |(place, &way): (usize, &Way)| {
        button(way, start, if place + 1 == ways.len() { "button primary" } else { "button" })
    };
    view! {
        <footer>
            <IconButton icon=LuShare2 label=SHARE on_press=|| navigation.open(Dialog::Share) />
            {ways.iter().enumerate().map(button).collect_view()}
        </footer>
    }
}

fn button(way: Way, start: Start, class: &'static str) -> AnyView {
    let State { shell, navigation, launcher, .. } = state();
    let label = say(move || match way {
        Way::TryAgain => text::PLAY_AGAIN.into(),
        Way::NewGame => text::NEW_GAME.into(),
        Way::Another(_) if launcher.launch() == Launch::Making => MAKING.into(),
        Way::Another(level) => text::another(play::level(Some(level))),
        Way::Calendar => text::TO_THE_CALENDAR.into(),
        Way::Next(_) => collections::NEXT.into(),
    });
    let press: Box<dyn Fn()> = match way {
        Way::Calendar => return view! { <Link to=Route::Daily class>{label}</Link> }.into_any(),
        Way::Next(source) => return view! { <NextPuzzle source class /> }.into_any(),
        Way::TryAgain => Box::new(move || launcher.open((&start).into())),
        Way::NewGame => Box::new(|| navigation.open(Dialog::Setup)),
        Way::Another(level) => {
            Box::new(move || shell.send_page(PageEvent::PlayAnother(level, start.mode)))
        }
    };
    view! { <button class=class on:click=move |_| press()>{label}</button> }.into_any()
}
