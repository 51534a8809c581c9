mod glyph;

use leptos::prelude::*;
use nonet::{
    Level, Technique,
    i18n::{pages, play, school, techniques},
    jobs::Summarise,
    routes::Route,
    save::PracticeProgress,
};

pub use self::glyph::Glyph;
use crate::{
    components::{Link, Page, Pips, from_worker},
    state::{say, state, t},
};

/// The techniques by level, each with its progress.
#[component]
pub fn TechniquesPage() -> impl IntoView {
    let records = state().records;
    let learnt = Memo::new(|_| records.get::<PracticeProgress>().learnt());
    let levels = |summaries: Vec<String>| {
        let levels = Level::ALL.map(|level| lessons(level, &summaries));
        view! { <div class="syllabus">{Vec::from(levels)}</div> }.into_any()
    };
    view! {
        <Page title=pages::title(Route::Techniques) class="wide techniques">
            <div class="overview">
                <p>{t(school::INTRODUCTION)}</p>
                <div>
                    <b>{say(move |language| school::learnt(language, learnt.get()))}</b>
                    <div
                        class="meter"
                        style=("--all", Technique::ALL.len().to_string())
                        style=("--learnt", move || learnt.get().to_string())
                    ></div>
                    <small>{say(|language| school::goal(language, PracticeProgress::GOAL))}</small>
                </div>
            </div>
            {from_worker(Summarise, levels)}
        </Page>
    }
}

fn lessons(level: Level, summaries: &[String]) -> AnyView {
    let row = |(technique, summary): (Technique, &String)| {
        let summary = summary.clone();
        view! {
            <Link to=Route::Lesson(technique) class="row">
                <Glyph technique />
                <span><b>{t(techniques::name(technique))}</b>" "<small>{summary}</small></span>
                <Pips technique />
            </Link>
        }
    };
    let rows = Technique::ALL.into_iter().zip(summaries).filter(|(it, _)| it.level() == level);
    view! {
        <section>
            <h2 class="eyebrow">{t(play::level(Some(level)))}</h2>
            <div class="card list">{rows.map(row).collect_view()}</div>
        </section>
    }
    .into_any()
}
