use icondata_core::Icon as IconData;
use icondata_lu::{LuCheck, LuFlag, LuHeartCrack, LuStar};
use leptos::prelude::*;
use nonet::{
    game::{Ending, LevelStatistics},
    i18n::{Phrase, statistics as text},
};

use crate::state::t;

/// A level's wins, losses, win rate and streaks.
#[component]
pub fn Figures(figures: LevelStatistics) -> impl IntoView {
    figure_row(vec![
        (text::label(text::WIN, figures.wins), figures.wins.to_string()),
        (text::label(text::LOSS, figures.losses), figures.losses.to_string()),
        (text::WIN_RATE, text::win_rate(&figures)),
        (text::STREAK, figures.streak.to_string()),
        (text::BEST_STREAK, figures.best_streak.to_string()),
    ])
}

/// The icon of a game in a list.
pub const fn ending_icon(ending: Ending) -> IconData {
    match ending {
        Ending::Record => LuStar,
        Ending::Won => LuCheck,
        Ending::Lost => LuHeartCrack,
        Ending::Abandoned => LuFlag,
    }
}

/// Figures side by side, each above its label.
pub fn figure_row(figures: Vec<(Phrase, String)>) -> AnyView {
    let figure =
        |(name, value): (Phrase, String)| view! { <div><dt>{t(name)}</dt><dd>{value}</dd></div> };
    view! { <dl class="figures">{figures.into_iter().map(figure).collect_view()}</dl> }.into_any()
}
