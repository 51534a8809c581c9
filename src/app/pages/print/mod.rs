//! Puzzles for paper: the choices, and a preview that is itself what gets printed.

mod paper;

use icondata_lu::{LuPrinter, LuShuffle};
use leptos::prelude::*;
use nonet::{
    Code, Kind, Puzzle,
    game::Start,
    i18n::{Phrase, dialogs, play, print as text},
    workers::{CheckForPrint, FindLevel, GenerateForPrint, rising_level},
};

use self::paper::{Entry, Paper};
use crate::{
    components::{
        Address, Choice, Choices, Icon, Page, Switch, addressed, from_worker, optional, pending,
        remount,
    },
    platform::{device, page},
    queries::{PrintQuery, Sheet},
    routes::Route,
    state::{Query, State, memo, state, t},
};

/// The name of each of [`Sheet::COUNTS`].
const LAYOUTS: [Phrase; 3] = [text::CURRENT, text::FOUR, text::SIX];

#[component]
pub fn PrintPage() -> impl IntoView {
    addressed(Route::Print, |PrintQuery(sheet), address| {
        let content = match sheet {
            Some(sheet) => restored(sheet, address),
            None => with_current_game(None, Vec::new(), address),
        };
        view! { <Page title=Route::Print.title() class="print wide">{content}</Page> }.into_any()
    })
}

/// The printout that an address describes.
fn restored(sheet: Sheet, address: Address) -> AnyView {
    let clues: Vec<_> = sheet.codes.iter().map(Code::clues).collect();
    let show = move |puzzles: Option<Vec<_>>| {
        let Some(puzzles) = puzzles else { return address.refuse() };
        let Sheet { kind, count, level, .. } = sheet;
        // Nothing in a newspaper puzzle says that it is one, or of which level.
        let entry = |(place, (puzzle, graded)): (usize, (Puzzle, _))| match kind {
            Kind::Newspaper if count > 1 && puzzle.rules().is_classic() => Entry {
                puzzle,
                kind,
                level: Some(level.unwrap_or(rising_level(kind, place, count))),
            },
            _ => Entry { puzzle, kind: puzzle.rules().kind(), level: graded },
        };
        let named = puzzles.into_iter().enumerate().map(entry).collect();
        with_current_game(Some(sheet.clone()), named, address)
    };
    from_worker(move |_| CheckForPrint(clues.clone()), show)
}

/// The printout, once the level of the current game is known. That of a link follows its start.
fn with_current_game(sheet: Option<Sheet>, named: Vec<Entry>, address: Address) -> AnyView {
    let start = current_game();
    let show = move |level| {
        let game = start.map(|it| Entry { puzzle: it.puzzle, kind: it.kind(), level });
        view! { <Printout sheet=sheet.clone() named=named.clone() game address /> }.into_any()
    };
    match start.filter(|it| state().play.awaits_grade(it)) {
        Some(Start { puzzle, .. }) => from_worker(move |_| FindLevel(*puzzle.givens()), show),
        None => show(start.and_then(|it| it.level)),
    }
}

#[component]
fn Printout(
    /// The choices to begin with.
    sheet: Option<Sheet>,
    /// The puzzles of its codes.
    named: Vec<Entry>,
    /// The puzzle of the current game.
    game: Option<Entry>,
    address: Address,
) -> impl IntoView {
    let current = match named[..] {
        [only] => {
            game.filter(|it| it.kind == Kind::Newspaper && it.puzzle == only.puzzle).or(Some(only))
        }
        _ => game,
    };
    let first = usize::from(current.is_none());
    let counts = &Sheet::COUNTS[first..];
    let level = sheet.as_ref().map_or(Some(state().preferences.get().level), |it| it.level);
    let layout = sheet.as_ref().and_then(|sheet| counts.iter().position(|&it| it == sheet.count));
    let layout = RwSignal::new(layout.unwrap_or(0));
    let count = move || counts[layout.get()];
    let kind = RwSignal::new(sheet.as_ref().map_or(Kind::Classic, |it| it.kind));
    // No level is a mix of them all. A small board's hardest stands in for any that it lacks.
    let level = RwSignal::new(level);
    let chosen_level = move || level.get().min(kind.get().levels().last().copied());
    let has_solutions = RwSignal::new(sheet.is_some_and(|it| it.has_solutions));

    // The address's puzzles stay until the player asks for others.
    let named = RwSignal::new(Some(named).filter(|it| it.len() > 1));
    let query = Query::new(move || {
        let (count, level, seed) = (count(), chosen_level(), device::random());
        let kind = kind.get();
        (named.read().is_none() && count > 1).then_some(GenerateForPrint {
            kind,
            count,
            level,
            seed,
        })
    });
    query.following();
    let renew = move || {
        query.cancel();
        named.set(None);
    };
    let entries = move || match (count(), named.get()) {
        (1, _) => Vec::from_iter(current),
        (_, Some(entries)) => entries,
        _ => (query.with(Vec::clone).into_iter().flatten())
            .map(|(puzzle, level)| Entry { puzzle, kind: kind.get(), level: Some(level) })
            .collect(),
    };
    address.keep(move || {
        let codes = entries().iter().map(|it| Code::of(&it.puzzle)).collect();
        let (count, level, has_solutions) = (count(), chosen_level(), has_solutions.get());
        PrintQuery(Some(Sheet { codes, count, kind: kind.get(), level, has_solutions }))
    });
    let choose_layout = move |index: usize| {
        layout.set(index);
        renew();
    };

    let kinds = move || {
        let names = Kind::ALL.iter().map(|&kind| Choice::named(play::kind(kind)));
        let place = move || Kind::ALL.iter().position(|&it| it == kind.get()).unwrap_or(0);
        let choose = move |index: usize| {
            kind.set(Kind::ALL[index]);
            renew();
        };
        view! { <Choices legend=text::KIND choices=names.collect() chosen=Signal::derive(place) on_choose=choose /> }
    };
    let levels = move || {
        let levels = Some(kind.get().levels()).filter(|levels| levels.len() > 1)?;
        let names = levels.iter().map(|&level| play::level(Some(level))).chain([text::MIXED]);
        let place = move || chosen_level().map_or(levels.len(), |level| level as usize);
        let choose = move |index: usize| {
            level.set(levels.get(index).copied());
            renew();
        };
        Some(view! {
            <Choices
                legend=dialogs::DIFFICULTY
                choices=names.map(Choice::named).collect()
                chosen=Signal::derive(place)
                on_choose=choose
            />
        })
    };
    let others = move || {
        view! {
            <button class="button" on:click=move |_| renew()>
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
    let is_new = memo(move || count() > 1);
    view! {
        <div class="print-choices">
            <Choices
                legend=text::PUZZLES
                choices=LAYOUTS[first..].iter().copied().map(Choice::named).collect()
                chosen=layout.into()
                on_choose=choose_layout
            />
            {optional(move || is_new.get().then(kinds))}
            {remount(move || is_new.get().then(levels).into_any())}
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
                {optional(move || is_new.get().then(others))}
                <p class="warning">{t(text::PAPER_HELP)}</p>
            </div>
            {pending(query)}
        </div>
        <section class="papers" aria-label=t(text::PREVIEW)>{remount(preview)}</section>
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
