//! Offering the expert tools to a player who may want them.

use icondata_lu::{LuWrench, LuX};
use leptos::prelude::*;
use nonet::{
    Level,
    game::{Game, MoveKind},
    i18n::{dialogs::CLOSE, expert as text},
};

use crate::{
    components::{Icon, IconButton, board::focus_board, optional},
    state::{State, effect, memo, state, t},
};

/// A strip in the band, until the player's first move: once on Insane, and at each position that
/// has an expert's marks.
pub fn offer() -> AnyView {
    let State { preferences, play, coach, .. } = state();
    // An offer holds for one moment of one game.
    let now = |game: &Game| (game.start().id, game.timeline().len());
    // A memo, or else the effect would wake itself by the records that it writes.
    let is_ungraded = memo(|| play.started().is_some_and(|it| play.awaits_grade(&it)));
    let is_due = move |game: &Game| {
        let is_opened = game.timeline().last().is_some_and(|it| it.what.kind == MoveKind::Position);
        let is_hard = game.start().level.is_none_or(|it| it == Level::Insane) && !is_ungraded.get();
        let is_first = is_hard && !untrack(|| preferences.get().expert_tools_offered);
        let is_due = is_opened && game.board().has_expert_marks() || is_first && !game.is_played();
        is_due.then(|| now(game))
    };
    let offered = RwSignal::new(None);
    effect(move || {
        if let Some(moment) = play.with(is_due).flatten().filter(|_| play.is_running()) {
            offered.set(Some(moment));
            untrack(|| preferences.update(&|it| it.expert_tools_offered = true));
        }
    });
    let closed = RwSignal::new(None);
    let is_shown = memo(move || {
        let is_free = !coach.is_open() && coach.checking().is_none();
        let offered = offered.get().filter(|&it| Some(it) != closed.get());
        is_free && offered.is_some() && offered == play.with(now)
    });
    let close = move || {
        closed.set(offered.get_untracked());
        focus_board();
    };
    let accept = move |_| {
        close();
        preferences.update(&|it| it.expert_tools = true);
    };
    let strip = move || {
        view! {
            <section class="check" aria-label=t(text::TOOLS)>
                <Icon icon=LuWrench />
                <p>{t(text::OFFER)}</p>
                <button class="button primary" on:click=accept>{t(text::TURN_ON)}</button>
                <IconButton icon=LuX label=CLOSE on_press=close />
            </section>
        }
    };
    optional(move || is_shown.get().then(strip))
}
