use leptos::prelude::*;
use nonet::{
    Cell, Code, Level, Puzzle,
    i18n::{
        common::{NONET, numbered},
        play, print as text,
    },
};

use crate::{
    components::{BOX_LINES, CELL_LINES},
    platform::page,
    state::{fixed, t},
};

/// A puzzle to print.
#[derive(Clone, Copy)]
pub struct Entry {
    pub puzzle: Puzzle,
    pub level: Option<Level>,
}

/// One printed page, of puzzles or of their solutions.
#[component]
pub fn Paper(entries: Vec<Entry>, solved: bool) -> impl IntoView {
    let count = entries.len();
    let figure = |(Entry { puzzle, level }, number): (Entry, u8)| {
        let level = play::level(level);
        let caption = if count > 1 { numbered(number, level) } else { level.into() };
        view! {
            <figure>
                <figcaption>
                    <b>{fixed(caption)}</b>
                </figcaption>
                // Unlike the board's backgrounds, strokes print whatever the browser's settings.
                <svg viewBox="-1 -1 92 92" aria-hidden="true" inner_html=drawing(&puzzle, solved)></svg>
                <code>{Code::of(&puzzle).to_string()}</code>
            </figure>
        }
    };
    view! {
        <div class="paper">
            <article data-count=count.to_string()>
                <header>
                    <h2>{t(if solved { text::SOLUTIONS } else { play::SUDOKU })}</h2>
                    <span>{t(NONET)}</span>
                </header>
                <div>{entries.into_iter().zip(1..).map(figure).collect_view()}</div>
                <p>{fixed(text::footer(page::root_url()))}</p>
            </article>
        </div>
    }
}

fn drawing(puzzle: &Puzzle, solved: bool) -> String {
    let digits = if solved { puzzle.solution() } else { puzzle.givens() };
    let text = |cell: Cell| {
        let (x, y) = (10 * cell.column().number() - 5, 10 * cell.row().number() - 5);
        let class = if puzzle.givens()[cell].is_some() { "given" } else { "found" };
        Some(format!(
            r#"<text class="{class}" x="{x}" y="{y}" dy=".36em">{}</text>"#,
            digits[cell]?
        ))
    };
    let digits: String = Cell::all().filter_map(text).collect();
    format!(r#"<path d="{CELL_LINES}"/><path class="heavy" d="{BOX_LINES}"/>{digits}"#)
}
