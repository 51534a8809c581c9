//! Puzzles for paper: the choices, and a preview that is itself what gets printed.

mod paper;

use icondata_lu::{LuPrinter, LuShuffle};
use leptos::prelude::*;
use nonet::{
    Level,
    game::Start,
    i18n::{Phrase, dialogs, play::level as level_name, print as text},
    workers::GenerateForPrint,
};

use self::paper::{Entry, Paper};
use crate::{
    components::{Choice, Choices, Icon, Page, Switch, pending, remount},
    platform::{device, page},
    routes::Route,
    state::{Query, State, state, t},
};

/// How many puzzles a page has. One is the current puzzle, and more are new ones.
const COUNTS: [(usize, Phrase); 3] = [(1, text::CURRENT), (4, text::FOUR), (6, text::SIX)];

#[component]
pub fn PrintPage() -> impl IntoView {
    let current = untrack(current_game).map(|it| Entry { puzzle: it.puzzle, level: it.level });
    let counts = &COUNTS[usize::from(current.is_none())..];
    let layout = RwSignal::new(0);
    let count = move || counts[layout.get()].0;
    // The choice after the four levels is a mix of them.
    let level = RwSignal::new(untrack(|| state().preferences.get().level) as usize);
    let has_solutions = RwSignal::new(false);

    let query = Query::new(move || {
        let level = Level::ALL.get(level.get()).copied();
        (count() > 1).then(|| GenerateForPrint { count: count(), level, seed: device::random() })
    });
    query.following();
    let entries = move || match count() {
        1 => Vec::from_iter(current),
        _ => (query.with(Vec::clone).into_iter().flatten())
            .map(|(puzzle, level)| Entry { puzzle, level: Some(level) })
            .collect(),
    };

    let levels = move || {
        let names =
            Level::ALL.map(|level| level_name(Some(level))).into_iter().chain([text::MIXED]);
        view! {
            <Choices
                legend=dialogs::DIFFICULTY
                choices=names.map(Choice::named).collect()
                chosen=level.into()
                on_choose=move |index: usize| level.set(index)
            />
        }
    };
    let others = move || {
        view! {
            <button class="button" on:click=move |_| query.send()>
                <Icon icon=LuShuffle />
                {t(text::OTHERS)}
            </button>
        }
    };
    let preview = move || {
        let solutions = || view! { <Paper entries=entries() solved=true /> };
        view! { <Paper entries=entries() solved=false /> {has_solutions.get().then(solutions)} }
            .into_any()
    };
    let is_new = Memo::new(move |_| count() > 1);
    view! {
        <Page title=Route::Print.title() class="print wide">
            <div class="print-choices">
                <Choices
                    legend=text::PUZZLES
                    choices=counts.iter().map(|&(_, name)| Choice::named(name)).collect()
                    chosen=layout.into()
                    on_choose=move |index: usize| layout.set(index)
                />
                {move || is_new.get().then(levels)}
                <div class="card list">
                    <Switch
                        label=text::SOLUTIONS
                        help=Some(text::SOLUTIONS_HELP)
                        is_on=has_solutions.into()
                        on_toggle=move || *has_solutions.write() ^= true
                    />
                </div>
                <div class="actions">
                    <button
                        class="button primary"
                        disabled=move || entries().is_empty()
                        on:click=|_| page::print()
                    >
                        <Icon icon=LuPrinter />
                        {t(text::PRINT)}
                    </button>
                    {move || is_new.get().then(others)}
                    <p class="warning">{t(text::PAPER_HELP)}</p>
                </div>
                {pending(query)}
            </div>
            <section class="papers" aria-label=t(text::PREVIEW)>{remount(preview)}</section>
        </Page>
    }
}

/// The game on the board or, after a reload, the unfinished one that was played last.
fn current_game() -> Option<Start> {
    let State { records, play, .. } = state();
    play.started().or_else(|| {
        records.untracked(|store| {
            let saved = store.side_games().into_iter().chain(store.generated_game());
            saved.max_by_key(|game| game.played_at).map(|game| game.start)
        })
    })
}
