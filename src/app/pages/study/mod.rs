//! The pages that give a puzzle away: its whole solution, and every step in the position.

mod reader;
mod solution;
mod steps;

use icondata_lu::LuFootprints;
use leptos::prelude::*;
use nonet::i18n::Phrase;

pub use self::{solution::SolutionPage, steps::StepsPage};
use crate::{
    components::{Message, Page},
    routes::Route,
    state::{HelpEvent, State, fixed, state},
};

/// Seeing either page during a game counts as a hint.
fn count_as_hint() {
    let State { shell, play, .. } = state();
    if untrack(|| play.started().is_some() && play.outcome().is_none()) {
        shell.send_help(HelpEvent::Count);
    }
}

/// The page of `route` when it has nothing to show, with the way to mend that.
fn unavailable(route: Route, [title, help]: [Phrase; 2], way: Route) -> AnyView {
    view! {
        <Page title=route.title()>
            <Message icon=LuFootprints title help=fixed(help) way=(way, way.title()) />
        </Page>
    }
    .into_any()
}
