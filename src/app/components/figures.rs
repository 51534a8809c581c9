use leptos::prelude::*;
use nonet::{
    game::LevelStatistics,
    i18n::{Phrase, results as text},
};

use crate::state::t;

/// A level's wins, losses, win rate and streaks.
#[component]
pub fn Figures(figures: LevelStatistics) -> impl IntoView {
    let figure =
        |(name, value): (Phrase, String)| view! { <div><dt>{t(name)}</dt><dd>{value}</dd></div> };
    let all = [
        (text::WINS, figures.wins.to_string()),
        (text::LOSSES, figures.losses.to_string()),
        (text::WIN_RATE, text::win_rate(&figures)),
        (text::STREAK, figures.streak.to_string()),
        (text::BEST_STREAK, figures.best_streak.to_string()),
    ];
    view! { <dl class="figures">{all.into_iter().map(figure).collect_view()}</dl> }
}
