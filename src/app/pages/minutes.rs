//! A puzzle for the time that the player has.

use icondata_lu::LuPlay;
use leptos::prelude::*;
use nonet::{
    game::{Fit, Forecast, Time, hardest_managed},
    i18n::{common::sentences, minutes as text, play},
    workers::FitPuzzles,
};

use crate::{
    components::{Icon, ModeChoice, Page, Thumbnail, optional, pending},
    platform::device,
    routes::Route,
    state::{PageEvent, Query, fixed, forecast, state},
};

const MINUTES: [u32; 3] = [5, 10, 20];

#[component]
pub fn MinutesPage() -> impl IntoView {
    let records = state().records;
    let forecast = forecast(None);
    let fits = Query::new(move || {
        let forecast = forecast.get()?;
        let times = MINUTES.map(|it| forecast.unscaled(Time::from_seconds(60 * it))).into();
        let hardest = records.untracked(|store| hardest_managed(&store.all_results()));
        Some(FitPuzzles { times, hardest, seed: device::random() })
    })
    .following();
    let choices = move || {
        let (forecast, fits) = (forecast.get()?, fits.with(Clone::clone)??);
        let choices =
            MINUTES.into_iter().zip(fits).map(|(minutes, fit)| choice(minutes, fit, &forecast));
        let pace = if forecast.has_pace() { text::OWN_PACE } else { text::TYPICAL_PACE };
        let has_game = records.untracked(|store| store.generated_game().is_some());
        Some(view! {
            <div class="card list">{choices.collect_view()}</div>
            <ModeChoice />
            <p class="quiet">{fixed(sentences([pace].into_iter().chain(has_game.then_some(text::GAME_KEPT))))}</p>
        })
    };
    view! {
        <Page title=Route::Minutes.title() class="minutes">
            {optional(choices)}
            {pending(fits)}
        </Page>
    }
}

fn choice(minutes: u32, Fit { puzzle, category, estimate }: Fit, forecast: &Forecast) -> AnyView {
    let shell = state().shell;
    let expected = forecast.scaled(estimate).rough_minutes();
    let details = if expected > minutes { text::quickest } else { text::puzzle };
    let details = details(play::title(category.kind, Some(category.level)), text::about(expected));
    view! {
        <button class="row" on:click=move |_| shell.send_page(PageEvent::PlayOffered(puzzle, category))>
            <Thumbnail givens=puzzle.givens().filled() />
            <span><b>{fixed(text::i_have(minutes))}</b>" "<small>{fixed(details)}</small></span>
            <Icon icon=LuPlay />
        </button>
    }
    .into_any()
}
