use icondata_lu::{LuChevronLeft, LuChevronRight, LuTarget};
use leptos::prelude::*;
use nonet::{
    Cell, Technique,
    coach::{
        lessons::{Lesson, Stage, next_lesson},
        practice::PRACTISED,
    },
    i18n::{
        common::{out_of, titled},
        learning as text, techniques,
    },
    workers::Teach,
};

use crate::{
    components::{
        Icon, Link, Page, Pips, StepButton, TechniqueIcon,
        board::{Board, CellView},
        from_worker, overlay, sentences,
    },
    routes::Route,
    state::{say, state, t},
};

/// A technique's idea, how to spot it, and a worked example.
#[component]
pub fn LessonPage(technique: Technique) -> impl IntoView {
    let show = move |Lesson { idea, spotting, stages }| {
        view! {
            <section class="idea"><h2>{t(text::IDEA)}</h2><p>{idea}</p></section>
            <section class="spotting">
                <h2>{t(text::SPOTTING)}</h2>
                <ol>{spotting.into_iter().map(|tip| view! { <li>{tip}</li> }).collect_view()}</ol>
            </section>
            <Example stages />
            <Onwards technique />
        }
        .into_any()
    };
    view! {
        <Page title=Route::Lesson(technique).title() class="wide lesson" parent=Route::Techniques>
            {from_worker(move |language| Teach(technique, language), show)}
        </Page>
    }
}

/// The stages of the worked example, one at a time.
#[component]
fn Example(stages: Vec<Stage>) -> impl IntoView {
    let announcer = state().announcer;
    let (count, place, stages) = (stages.len(), RwSignal::new(0), StoredValue::new(stages));
    let stage = Memo::new(move |_| stages.read_value()[place.get()].clone());
    let turn_to = move |new: usize| {
        place.set(new);
        announcer
            .say(|language| stage.with(|it| titled(&it.title, &it.scene.spoken)).get(language));
    };
    let cells = Callback::new(move |cell: Cell| {
        let square = stage.read().board[cell];
        CellView { square, given: square.digit.is_some(), ..CellView::default() }
    });
    view! {
        <section class="example">
            <h2>{t(text::EXAMPLE)}</h2>
            <Board cells>{move || overlay(&stage.read().scene.drawing)}</Board>
            <div class="card">
                <div class="stepper">
                    <StepButton
                        icon=LuChevronLeft
                        label=text::PREVIOUS_STEP
                        target=Signal::derive(move || place.get().checked_sub(1))
                        go=Callback::new(turn_to)
                    />
                    <h3>
                        {move || stage.read().title.clone()}" "
                        <small>{say(move |language| out_of(place.get() + 1, count).get(language))}</small>
                    </h3>
                    <StepButton
                        icon=LuChevronRight
                        label=text::NEXT_STEP
                        target=Signal::derive(move || Some(place.get() + 1).filter(|&next| next < count))
                        go=Callback::new(turn_to)
                    />
                </div>
                {move || sentences(&stage.read().scene)}
            </div>
        </section>
    }
}

/// Where to go from a lesson.
#[component]
fn Onwards(technique: Technique) -> impl IntoView {
    let next = |technique: Technique| {
        view! {
            <Link to=Route::Lesson(technique) class="row card">
                <TechniqueIcon technique />
                <span><small>{t(text::NEXT_LESSON)}</small>" "<b>{t(techniques::name(technique))}</b></span>
                <Icon icon=LuChevronRight />
            </Link>
        }
    };
    let practise = || {
        view! {
            <Link to=Route::Practice(technique) class="button primary">
                <Icon icon=LuTarget />
                <span>{t(text::PRACTISE)}</span>
                <Pips technique />
            </Link>
        }
    };
    view! {
        <div class="onwards">
            {PRACTISED.contains(&technique).then(practise)}
            {next_lesson(technique).map(next)}
        </div>
    }
}
