//! The path through the techniques, with the player's place on it.

use icondata_lu::{LuCheck, LuChevronDown, LuCircleHelp, LuCompass, LuRepeat};
use leptos::prelude::*;
use nonet::{
    Technique,
    coach::{
        lessons::{SYLLABUS, chapter},
        practice::{DAILY_EXERCISES, PracticeProgress},
        profile::{Activity, Profile, Standing, Suggestion},
    },
    i18n::{
        Message, common::out_of, dialogs::WAIT, learning as text, practice, profile, techniques,
    },
    workers::Summarise,
};

use crate::{
    components::{
        Icon, Invitation, Link, Page, PageLink, Pips, PuzzleButton, TechniqueIcon, from_worker,
        loading, remount, waiting,
    },
    platform::{device, page, schedule},
    routes::Route,
    state::{compose, fixed, load_profile, memo, state, t},
};

/// One technique of the path.
#[derive(Clone, PartialEq)]
struct Stop {
    technique: Technique,
    summary: String,
    standing: Standing,
    suggestion: Option<Suggestion>,
}

#[component]
pub fn LearnPage() -> impl IntoView {
    let (records, profile) = (state().records, loading(load_profile));
    let practice = memo(|| records.get::<PracticeProgress>());
    let show = move |summaries: Vec<String>| {
        remount(move || match profile.get() {
            None => waiting(WAIT),
            // Without the games, the exercises and the claims still show the way.
            Some(profile) => {
                let practice = practice.get();
                untrack(|| path(&summaries, &profile.unwrap_or_default(), &practice))
            }
        })
    };
    view! {
        <Page title=Route::Learn.title() class="wide learn">{from_worker(Summarise, show)}</Page>
    }
}

fn path(summaries: &[String], profile: &Profile, practice: &PracticeProgress) -> AnyView {
    let suggestion = Suggestion::new(profile, practice);
    let stop = |(technique, summary): (Technique, &String)| Stop {
        technique,
        summary: summary.clone(),
        standing: Standing::of(technique, profile, practice),
        suggestion: suggestion.filter(|it| it.technique == technique),
    };
    let stops = Vec::from_iter(SYLLABUS.into_iter().zip(summaries).map(stop));
    let known = stops.iter().filter(|it| it.standing.is_known()).count();
    // The chapters before the player's are folded, so that theirs is in view.
    let mut is_reached = false;
    let chapters = stops.chunk_by(|one, next| chapter(one.technique) == chapter(next.technique));
    let chapters = chapters.map(|stops| {
        is_reached |= stops.iter().any(|it| it.suggestion.is_some());
        chapter_view(stops, is_reached)
    });
    let chapters = chapters.collect_view();
    let done = state().records.untracked(|store| store.practised_on(device::now().date()));
    let to_go = fixed(practice::to_go(DAILY_EXERCISES.saturating_sub(done)));
    view! {
        <div class="ways">
            <PageLink to=Route::DailyPractice icon=LuRepeat detail=to_go class="row card" />
            <PageLink to=Route::Placement icon=LuCompass detail=fixed(text::PLACEMENT_ABOUT) class="row card" />
        </div>
        <div class="path">
            {suggestion.is_none().then(|| view! { <p class="card">{t(profile::NOTHING_TO_SUGGEST)}</p> })}
            {chapters}
        </div>
        <div class="basics">
            <div class="card">
                <b>{fixed(text::known(known, stops.len()))}</b>
                <div class="meter" style=("--all", stops.len().to_string()) style=("--learnt", known.to_string())></div>
                <small>{fixed(practice::goal(PracticeProgress::GOAL))}</small>
            </div>
            <Invitation class="row card" />
            <PageLink to=Route::HowToPlay icon=LuCircleHelp detail=fixed(text::HOW_TO_PLAY) class="row card" />
        </div>
    }
    .into_any()
}

fn chapter_view(stops: &[Stop], is_open: bool) -> AnyView {
    let known = stops.iter().filter(|it| it.standing.is_known()).count();
    view! {
        <details open=is_open>
            <summary>
                <h2>{t(chapter(stops[0].technique))}</h2>
                <small>{fixed(out_of(known, stops.len()))}</small>
                <Icon icon=LuChevronDown />
            </summary>
            <ol class="card list">{stops.iter().cloned().map(stop_view).collect_view()}</ol>
        </details>
    }
    .into_any()
}

fn stop_view(Stop { technique, summary, standing, suggestion }: Stop) -> AnyView {
    let proof: Option<Message> = match standing {
        Standing::New | Standing::Begun => None,
        Standing::Claimed => Some(text::CLAIMED.into()),
        Standing::Played(games) => Some(text::played(games)),
        Standing::Learnt => Some(text::LEARNT.into()),
    };
    let mark = match (standing, &proof) {
        (_, Some(_)) => view! { <Icon icon=LuCheck /> }.into_any(),
        (Standing::Begun, _) => view! { <Pips technique /> }.into_any(),
        _ => ().into_any(),
    };
    view! {
        <li class:suggestion=suggestion.is_some()>
            <Link to=Route::Lesson(technique) class="row">
                <TechniqueIcon technique />
                <span>
                    <b>{t(techniques::name(technique))}</b>" "
                    <small>{proof.map_or_else(|| summary.into(), fixed)}</small>
                </span>
                {mark}
            </Link>
            {suggestion.map(next_up)}
        </li>
    }
    .into_any()
}

/// Why this technique comes next, the way to work on it, and the way past it.
fn next_up(Suggestion { technique, reason, activity }: Suggestion) -> AnyView {
    let (records, class) = (state().records, "button primary");
    let link = |to, label| view! { <Link to class>{t(label)}</Link> }.into_any();
    let way = match activity {
        Activity::Exercises => link(Route::Practice(technique), text::PRACTISE),
        Activity::Puzzle => {
            view! { <PuzzleButton technique label=text::PUZZLE class /> }.into_any()
        }
        Activity::Lesson => link(Route::Lesson(technique), text::LESSON),
    };
    let claim = move |_| {
        records.claim(technique, true);
        schedule::next_frame(|| _ = page::focus(".suggestion .claim") || page::focus("h1"));
    };
    view! {
        <div class="next-up" role="group" aria-label=t(profile::WHAT_NEXT)>
            <p>{compose(move |language| reason.in_words(language))}</p>
            <div class="actions">
                <button class="button claim" on:click=claim>{t(text::I_KNOW)}</button>
                {way}
            </div>
        </div>
    }
    .into_any()
}
