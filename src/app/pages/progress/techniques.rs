use icondata_lu::{LuMoveRight, LuTrendingDown, LuTrendingUp};
use leptos::prelude::*;
use nonet::{
    coach::profile::{Profile, Skill, TREND_GAMES, Trend},
    i18n::{
        common::{duration, out_of},
        profile as text, techniques,
    },
};

use crate::{
    components::{DASH, Icon, Link, TechniqueIcon, figure, loaded},
    platform::page,
    routes::Route,
    state::{effect, fixed, load_profile, t},
};

/// What the player's latest games show of each technique. `is_wanted` brings it into view.
#[component]
pub fn Techniques(is_wanted: bool) -> impl IntoView {
    let show = move |Profile { games, skills }| {
        if is_wanted {
            effect(|| page::scroll_to_top(".profile"));
        }
        if skills.is_empty() {
            return view! { <p class="quiet">{t(text::NO_GAMES_HELP)}</p> }.into_any();
        }
        view! {
            <p class="basis">{fixed(text::basis(games))}</p>
            <ul>{skills.iter().map(|skill| card(skill, games)).collect_view()}</ul>
            <p class="quiet">{fixed(text::method(TREND_GAMES))}</p>
        }
        .into_any()
    };
    view! { <section class="profile"><h2>{t(text::TITLE)}</h2>{loaded(load_profile, show)}</section> }
}

fn card(skill: &Skill, games: usize) -> AnyView {
    let (technique, needed) = (skill.technique, skill.encounters.len());
    let (unaided, time) = (skill.unaided(), skill.time());
    let (icon, trend) = match skill.trend() {
        Some(Trend::LessHelp) => (Some(LuTrendingUp), text::LESS_HELP),
        Some(Trend::Faster) => (Some(LuTrendingUp), text::FASTER),
        Some(Trend::MoreHelp) => (Some(LuTrendingDown), text::MORE_HELP),
        Some(Trend::Slower) => (Some(LuTrendingDown), text::SLOWER),
        Some(Trend::Steady) => (Some(LuMoveRight), text::STEADY),
        None => (None, text::NO_TREND),
    };
    let time = time.map_or_else(|| DASH.into(), |time| fixed(duration(time)));
    view! {
        <li class="card">
            <Link to=Route::Lesson(technique) class="row">
                <TechniqueIcon technique />
                <span>
                    <b>{t(techniques::name(technique))}</b>" "
                    <small>{icon.map(|icon| view! { <Icon icon /> })}{t(trend)}</small>
                </span>
            </Link>
            <dl class="figures">
                {figure(text::NEEDED, fixed(out_of(needed, games)))}
                {figure(text::UNAIDED, fixed(out_of(unaided, needed)))}
                {figure(text::TIME, time)}
            </dl>
        </li>
    }
    .into_any()
}
