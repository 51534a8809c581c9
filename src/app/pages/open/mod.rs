//! Opening a puzzle from elsewhere. Whatever its source, it lands on one board, where it can be
//! mended or typed from nothing, and the worker checks each state of that board.

mod collection;
mod editor;
mod source;
mod verdict;

use leptos::prelude::*;
use nonet::{Cell, Grid, i18n::pages, routes::Route};

use self::{
    editor::Editor,
    source::Source,
    verdict::{Verdict, VerdictBar},
};
use crate::{components::Page, platform::storage};

const DRAFT: &str = "givens";

/// The givens on the board.
#[derive(Clone, Copy)]
struct Draft {
    givens: RwSignal<Grid>,
    /// The cell in which the player types, once they have begun to.
    cursor: RwSignal<Option<Cell>>,
    /// Whether they are being typed, so that a lack of givens is no fault yet.
    is_typed: RwSignal<bool>,
}

impl Draft {
    /// It lasts while the page is shown, even through a reload: a phone may discard the tab while
    /// the player looks at the puzzle elsewhere.
    fn new() -> Self {
        let kept = storage::draft(DRAFT).and_then(|text| text.parse().ok());
        let givens = RwSignal::new(kept.unwrap_or(Grid::EMPTY));
        Effect::new(move || storage::set_draft(DRAFT, Some(&givens.get().to_string())));
        on_cleanup(|| storage::set_draft(DRAFT, None));
        Self { givens, cursor: RwSignal::new(None), is_typed: RwSignal::new(true) }
    }

    /// Puts `givens` on the board, or clears it for typing.
    fn load(self, givens: Option<Grid>) {
        self.givens.set(givens.unwrap_or(Grid::EMPTY));
        self.cursor.set(None);
        self.is_typed.set(givens.is_none());
    }
}

/// Text, a link, a code, a file or typed givens, with their grid and level before play.
#[component]
pub fn OpenPage() -> impl IntoView {
    let draft = Draft::new();
    let verdict = Verdict::new(draft);
    view! {
        <Page title=pages::title(Route::Open) class="wide open">
            <div class="open-columns">
                <Source draft />
                <div class="draft">
                    <Editor draft verdict />
                    <VerdictBar verdict />
                </div>
            </div>
        </Page>
    }
}
