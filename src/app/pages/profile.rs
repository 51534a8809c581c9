use icondata_lu::{LuMoveRight, LuTrendingDown, LuTrendingUp};
use leptos::prelude::*;
use nonet::{
    coach::profile::{Profile, Skill, TREND_GAMES, Trend},
    i18n::{
        common::{duration, out_of},
        pages, profile as text, techniques,
    },
};

use crate::{
    components::{DASH, Icon, Link, Message, Page, TechniqueIcon, figure, loaded},
    routes::Route,
    state::{fixed, load_profile, t},
};

/// What the player's latest games show of each technique.
#[component]
pub fn ProfilePage() -> impl IntoView {
    let show = |Profile { games, skills }| {
        if skills.is_empty() {
            return view! {
                <Message icon=LuTrendingUp title=text::NO_GAMES help=fixed(text::NO_GAMES_HELP) way=(Route::Play, pages::TO_THE_GAME) />
            }
            .into_any();
        }
        view! {
            <p class="basis">{fixed(text::basis(games))}</p>
            <ul>{skills.iter().map(|skill| card(skill, games)).collect_view()}</ul>
            <p class="quiet">{fixed(text::method(TREND_GAMES))}</p>
        }
        .into_any()
    };
    view! {
        <Page title=Route::Profile.title() class="wide profile" parent=Route::Techniques>
            {loaded(load_profile, show)}
        </Page>
    }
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
