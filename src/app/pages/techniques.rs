use icondata_lu::{LuCircleHelp, LuRepeat, LuShuffle, LuTrendingUp};
use leptos::prelude::*;
use nonet::{
    Technique,
    coach::{
        lessons::{SYLLABUS, chapter},
        practice::{OwnStalls, PRACTISED, PracticeProgress},
    },
    i18n::{learning, practice, profile, techniques},
    workers::Summarise,
};

use crate::{
    components::{
        Invitation, Link, Page, PageLink, Pips, SuggestionCard, TechniqueIcon, from_worker,
    },
    platform::device,
    routes::Route,
    state::{fixed, memo, say, state, t},
};

/// The techniques by level and then by family, each with its progress.
#[component]
pub fn TechniquesPage() -> impl IntoView {
    let records = state().records;
    let learnt = memo(|| records.get::<PracticeProgress>().learnt());
    let chapters = |summaries: Vec<String>| {
        let rows: Vec<_> = SYLLABUS.into_iter().zip(summaries).collect();
        let chapters = rows.chunk_by(|one, next| chapter(one.0) == chapter(next.0));
        view! { <div class="syllabus">{chapters.map(lessons).collect_view()}</div> }.into_any()
    };
    view! {
        <Page title=Route::Techniques.title() class="wide techniques">
            <div class="coaching"><SuggestionCard /><Training /></div>
            <div class="overview">
                <p>{t(learning::INTRODUCTION)}</p>
                <Invitation />
                <PageLink to=Route::HowToPlay icon=LuCircleHelp detail=fixed(learning::HOW_TO_PLAY) class="row card" />
                <div class="card">
                    <b>{say(move || practice::learnt(learnt.get(), PRACTISED.len()))}</b>
                    <div
                        class="meter"
                        style=("--all", PRACTISED.len().to_string())
                        style=("--learnt", move || learnt.get().to_string())
                    ></div>
                    <small>{fixed(practice::goal(PracticeProgress::GOAL))}</small>
                </div>
            </div>
            {from_worker(Summarise, chapters)}
        </Page>
    }
}

/// The ways to the pages that are made for this player.
#[component]
fn Training() -> impl IntoView {
    let records = state().records;
    let stalls = say(|| {
        let stalls = records.get::<OwnStalls>();
        practice::stalls(stalls.due(device::now().date()).count(), stalls.next_day())
    });
    view! {
        <div class="card list">
            <PageLink to=Route::Profile icon=LuTrendingUp detail=fixed(profile::ABOUT) />
            <PageLink to=Route::OwnStalls icon=LuRepeat detail=stalls />
            <PageLink to=Route::MixedDrill icon=LuShuffle detail=fixed(practice::MIXED_ABOUT) />
        </div>
    }
}

/// One chapter, from its techniques and their summaries.
fn lessons(rows: &[(Technique, String)]) -> AnyView {
    let row = |(technique, summary): (Technique, String)| {
        view! {
            <Link to=Route::Lesson(technique) class="row">
                <TechniqueIcon technique />
                <span><b>{t(techniques::name(technique))}</b>" "<small>{summary}</small></span>
                {PRACTISED.contains(&technique).then(|| view! { <Pips technique /> })}
            </Link>
        }
    };
    view! {
        <section>
            <h2>{t(chapter(rows[0].0))}</h2>
            <div class="card list">{rows.iter().cloned().map(row).collect_view()}</div>
        </section>
    }
    .into_any()
}
