use icondata_lu::{LuCheck, LuFlag, LuHeartCrack, LuRotateCcw, LuStar};
use leptos::prelude::*;
use nonet::{
    game::{Ending, PastGame},
    i18n::statistics as text,
    jobs::Check,
};

use crate::{
    components::{Icon, pending},
    platform::page,
    state::{Errand, SidePuzzle, say, state, t},
};

/// How many games are listed before the player asks for all.
const FIRST_FEW: usize = 8;

/// `games` from the latest back, each of which can be played again as a side game.
#[component]
pub fn Recent(games: Vec<PastGame>) -> impl IntoView {
    if games.is_empty() {
        return view! { <p class="quiet">{t(text::NO_GAMES)}</p> }.into_any();
    }
    let launcher = state().launcher;
    let shows_all = RwSignal::new(games.len() <= FIRST_FEW);
    let wanted = RwSignal::new(None);
    let errand = Errand::new(move || wanted.get().map(Check)).following();
    Effect::new(move || {
        if let Some(Ok((puzzle, grade))) = errand.with(|&checked| checked) {
            untrack(|| launcher.open(SidePuzzle { puzzle, level: grade.level(), daily: None }));
        }
    });
    let play_again = move |game: PastGame| wanted.set(Some(game.givens));
    let row = |(index, game): (usize, PastGame)| {
        let (icon, class) = match game.ending {
            Ending::Record => (LuStar, "row record"),
            Ending::Won => (LuCheck, "row"),
            Ending::Lost => (LuHeartCrack, "row"),
            Ending::Abandoned => (LuFlag, "row"),
        };
        let (id, is_hidden) =
            (format!("game-{index}"), move || index >= FIRST_FEW && !shows_all.get());
        view! {
            <li class=class hidden=is_hidden>
                <Icon icon />
                <span id=id.clone()>
                    {t(text::ending(game.ending))} " " <b>{game.time.to_string()}</b> " "
                    <small>{say(move |language| text::details(language, &game))}</small>
                </span>
                <button class="button again" aria-describedby=id on:click=move |_| play_again(game)>
                    <Icon icon=LuRotateCcw />
                    <span>{t(text::PLAY_AGAIN)}</span>
                </button>
            </li>
        }
    };
    let show_all = move |_| {
        shows_all.set(true);
        request_animation_frame(|| _ = page::focus(&format!("#game-{FIRST_FEW} + button")));
    };
    let more =
        move || view! { <button class="button" on:click=show_all>{t(text::SHOW_ALL)}</button> };
    view! {
        <section class="recent">
            <h2 class="eyebrow">{t(text::RECENT)}</h2>
            <div class="status">{pending(errand)}</div>
            <ol class="card list">{games.into_iter().rev().enumerate().map(row).collect_view()}</ol>
            {move || (!shows_all.get()).then(more)}
        </section>
    }
    .into_any()
}
