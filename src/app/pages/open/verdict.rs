//! What the worker makes of the board, and the way into the game.

use icondata_lu::LuTriangleAlert;
use leptos::prelude::*;
use nonet::{
    Grade, Puzzle,
    engine::CellSet,
    formats::Cause,
    i18n::{dialogs::PLAY, open as text, play, refusals, results::HARDEST_STEP, techniques},
    workers::{Check, FindHardest},
};

use super::draft::{Draft, Origin};
use crate::{
    components::{Icon, pending},
    platform::page,
    state::{Launcher, Query, QueryStatus, SidePuzzle, say, state, t},
};

const BAR: &str = ".verdict";

#[derive(Clone, Copy, PartialEq)]
enum Finding {
    /// Typing has not yet got to 17 givens.
    Sparse,
    /// It has, and more are needed.
    Unfinished,
    Faulty(Cause),
    Playable(Grade, usize),
}

#[derive(Clone, Copy)]
pub(super) struct Verdict {
    draft: Draft,
    launcher: &'static Launcher,
    check: Query<Result<(Puzzle, Grade), Cause>>,
    /// It stays while the next check runs, so that each key does not blink it or say it again.
    finding: Memo<Finding>,
}

impl Verdict {
    pub(super) fn new(draft: Draft) -> Self {
        let check = Query::new(move || Some(Check(draft.givens.get()))).following();
        let finding = Memo::new(move |last: Option<&Finding>| {
            let finding = check.with(|answer| match (*answer, draft.is_typed.get_untracked()) {
                (Ok((puzzle, grade)), _) => {
                    Finding::Playable(grade, puzzle.givens().filled().len())
                }
                (Err(Cause::TooFewGivens(_)), true) => Finding::Sparse,
                (Err(Cause::MultipleSolutions(_)), true) => Finding::Unfinished,
                (Err(cause), _) => Finding::Faulty(cause),
            });
            finding.or(last.copied()).unwrap_or(Finding::Sparse)
        });
        Self { draft, launcher: state().launcher, check, finding }
    }

    /// The cells that it blames.
    pub(super) fn cells(self) -> CellSet {
        match self.finding.get() {
            Finding::Faulty(cause) => cause.cells().iter().copied().collect(),
            _ => CellSet::EMPTY,
        }
    }

    /// The puzzle on the board, once it is known to be one.
    fn puzzle(self) -> Option<SidePuzzle> {
        let (puzzle, grade) = self.check.with(|answer| answer.ok()).flatten()?;
        let is_current = *puzzle.givens() == self.draft.givens.get()
            && self.draft.origin.get() != Origin::OutdatedText;
        is_current.then_some(SidePuzzle::new(puzzle, grade.level()))
    }

    pub(super) fn play(self) {
        if let Some(side) = self.puzzle() {
            Draft::forget();
            self.launcher.open(side);
        }
    }
}

/// Scrolls to the verdict, which on a small phone is below the screen.
pub(super) fn reveal() {
    request_animation_frame(|| page::reveal(BAR));
}

/// Puts the focus on the verdict, one Tab before Play.
pub(super) fn focus() {
    page::focus(BAR);
}

#[component]
pub(super) fn VerdictBar(verdict: Verdict) -> impl IntoView {
    let hardest = Query::new(move || {
        let (puzzle, grade) = verdict.check.with(|answer| answer.ok()).flatten()?;
        grade.level().is_none().then_some(FindHardest(puzzle))
    })
    .following();
    let hardest = move || {
        let technique = hardest.with(|&hardest| hardest).flatten()?;
        Some(view! { " " <small>{t(HARDEST_STEP)} " " {t(techniques::name(technique))}</small> })
    };
    let words = move || match verdict.finding.get() {
        Finding::Sparse => view! { <p class="quiet">{t(text::NEEDS_17)}</p> }.into_any(),
        Finding::Unfinished => view! { <p class="quiet">{t(text::NEEDS_MORE)}</p> }.into_any(),
        Finding::Faulty(cause) => view! {
            <Icon icon=LuTriangleAlert />
            <p>{say(move |language| refusals::cause(language, &cause))}</p>
        }
        .into_any(),
        Finding::Playable(grade, givens) => view! {
            <p>
                <b>{t(play::level(grade.level()))}</b>
                " "
                <small>{say(move |language| text::givens(language, givens))}</small>
                {hardest}
            </p>
        }
        .into_any(),
    };
    let has_failed = move || matches!(verdict.check.status(), QueryStatus::Failed(_));
    view! {
        <div
            class="verdict card"
            tabindex="-1"
            data-faulty=move || matches!(verdict.finding.get(), Finding::Faulty(_))
        >
            <div role="status">{words}</div>
            <button
                class="button primary"
                disabled=move || verdict.puzzle().is_none()
                on:click=move |_| verdict.play()
            >
                {t(PLAY)}
            </button>
        </div>
        {move || has_failed().then(|| pending(verdict.check))}
    }
}
