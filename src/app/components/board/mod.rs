//! The board. It takes view data and knows no rules, so it serves every page that has one.

mod cell;
mod pointer;

use leptos::{ev::FocusEvent, prelude::*};
pub use nonet::game::input::Gesture;
use nonet::{
    Cell, House,
    engine::{CellSet, HouseKind},
    i18n::play::BOARD,
};

pub use self::cell::CellView;
use self::{cell::GridCell, pointer::Pointer};
use crate::{
    platform::page,
    state::{effect, on_change, set_if_changed, t},
};

const GRID: &str = ".board[role=grid]";

/// What makes a board interactive.
#[derive(Clone, Copy)]
pub struct Interaction {
    /// The one tab stop. While the board has the focus, the focus follows it.
    pub cursor: Signal<Cell>,
    pub on_gesture: Callback<Gesture>,
}

/// The cells whose marks a drawing on the board has replaced.
#[derive(Clone, Copy)]
struct Covered(RwSignal<CellSet>);

/// Hides the marks of `cells`, for as long as the calling child of a board is shown.
pub fn cover(cells: CellSet) {
    if let Some(Covered(covered)) = use_context() {
        covered.set(cells);
        on_cleanup(move || _ = covered.try_set(CellSet::EMPTY));
    }
}

/// A board as wide as its parent.
#[component]
pub fn Board(
    /// What each cell shows. A cell is drawn again only when its answer changes.
    cells: Callback<Cell, CellView>,
    /// Without this, the board is a table to read.
    #[prop(optional)]
    interaction: Option<Interaction>,
    /// Drawn over the cells.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let cursor = interaction.map(|interaction| interaction.cursor);
    let covered = RwSignal::new(CellSet::EMPTY);
    provide_context(Covered(covered));
    let shown = signal_for_each(cells, covered);
    let row = |row: House| {
        let cells =
            row.members().map(|cell| view! { <GridCell cell shown=shown[cell.index()] cursor /> });
        view! { <div role="row">{Vec::from(cells)}</div> }
    };
    let rows = House::all_of(HouseKind::Row).map(row).collect_view();
    let grid = match interaction {
        Some(interaction) => interactive(interaction, rows.into_any()),
        None => {
            view! { <div class="board" role="table" aria-label=t(BOARD)>{rows}</div> }.into_any()
        }
    };
    let overlay = children.map(|children| view! { <div class="board-overlay">{children()}</div> });
    view! { <div class="board-frame"><div class="board-box">{overlay} {grid}</div></div> }
}

/// A memo for each cell would do too, but then every move would wake every cell's attributes.
fn signal_for_each(
    cells: Callback<Cell, CellView>,
    covered: RwSignal<CellSet>,
) -> Vec<RwSignal<CellView>> {
    let signal = |cell| RwSignal::new(untrack(|| cells.run(cell)));
    let signals: Vec<_> = Cell::all().map(signal).collect();
    let targets = signals.clone();
    effect(move || {
        let covered = covered.get();
        for (cell, signal) in Cell::all().zip(&targets) {
            let view = CellView { covered: covered.contains(cell), ..cells.run(cell) };
            set_if_changed(*signal, view);
        }
    });
    signals
}

fn interactive(Interaction { cursor, on_gesture }: Interaction, rows: AnyView) -> AnyView {
    let pointer = Pointer::new(on_gesture);
    let on_focus = move |focus: FocusEvent| {
        // A window that comes back to the front puts the focus where it was, which means nothing.
        let is_new = |&cell: &Cell| focus.related_target().is_some() || cell != cursor.get();
        if let Some(cell) = cell::target(&focus).filter(is_new) {
            on_gesture.run(Gesture::Focus(cell));
        }
    };
    on_change(
        move || _ = cursor.get(),
        move || _ = page::has_focus(GRID) && focus_cell(cursor.get()),
    );
    view! {
        <div
            class="board"
            role="grid"
            tabindex="-1"
            aria-label=t(BOARD)
            aria-multiselectable="true"
            on:pointerdown=move |event| pointer.down(&event)
            on:pointermove=move |event| pointer.moved(&event)
            on:pointerup=move |event| pointer.up(&event)
            on:pointercancel=move |event| pointer.cancel(&event)
            on:click=move |event| pointer.click(&event)
            // The focus follows the selection, not the mouse.
            on:mousedown=|event| event.prevent_default()
            on:focusin=on_focus
        >
            {rows}
        </div>
    }
    .into_any()
}

/// Puts the focus on a cell of the page's interactive board, and returns whether there is one.
pub fn focus_cell(cell: Cell) -> bool {
    page::focus(&format!("{GRID} [data-cell='{}']", cell.index()))
}

/// Puts the focus on that board as a whole, which selects nothing.
pub fn focus_board() -> bool {
    page::focus(GRID)
}
