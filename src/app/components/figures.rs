use icondata_core::Icon as IconData;
use icondata_lu::{LuCheck, LuFlag, LuHeartCrack, LuStar};
use leptos::prelude::*;
use nonet::{
    game::{Ending, Time},
    i18n::Message,
};

use crate::state::fixed;

/// Stands for a figure that there is not yet.
pub const DASH: &str = "—";

/// The icon of a game in a list.
pub const fn ending_icon(ending: Ending) -> IconData {
    match ending {
        Ending::Record => LuStar,
        Ending::Won => LuCheck,
        Ending::Lost => LuHeartCrack,
        Ending::Abandoned => LuFlag,
    }
}

/// Figures side by side.
pub fn figure_row(figures: Vec<AnyView>) -> AnyView {
    view! { <dl class="figures">{figures}</dl> }.into_any()
}

/// One of them, above its label.
pub fn figure(label: impl Into<Message>, value: impl Into<Signal<String>>) -> AnyView {
    view! { <div><dt>{fixed(label)}</dt><dd>{value.into()}</dd></div> }.into_any()
}

pub fn time_or_dash(time: Option<Time>) -> String {
    time.as_ref().map_or(DASH.to_owned(), Time::to_string)
}
