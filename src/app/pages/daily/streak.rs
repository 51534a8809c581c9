use icondata_lu::LuFlame;
use leptos::prelude::*;
use nonet::{
    game::{Moment, daily::Rescue},
    i18n::{daily as text, statistics},
    workers::Daily,
};

use super::status::DailyStatuses;
use crate::{
    components::Icon,
    state::{say, t},
};

/// The streak and the best one, and the way to yesterday's puzzle if the streak depends on it.
#[component]
pub fn StreakCard(
    now: RwSignal<Moment>,
    statuses: Memo<DailyStatuses>,
    on_open: Callback<Daily>,
) -> impl IntoView {
    let streak = Memo::new(move |_| statuses.read().streak(now.get()));
    let best = say(move |language| text::days(language, statuses.read().progress.best_streak()));
    let rescue = move |Rescue { level, days }| {
        let open = move |_| on_open.run(Daily(now.get_untracked().date().plus(-1), level));
        view! {
            <div class="rescue">
                <p>{say(move |language| text::rescue(language, days))}</p>
                <button class="button primary" on:click=open>{t(text::FINISH_YESTERDAYS)}</button>
            </div>
        }
    };
    view! {
        <section class="streak card" class:lit=move || streak.get().has_today>
            <Icon icon=LuFlame />
            <dl class="figures">
                <div>
                    <dt>{t(statistics::STREAK)}</dt>
                    <dd>{say(move |language| text::streak(language, streak.get()))}</dd>
                </div>
                <div><dt>{t(statistics::BEST_STREAK)}</dt><dd>{best}</dd></div>
            </dl>
            {move || streak.get().rescue.map(rescue)}
        </section>
    }
}
