use icondata_lu::{LuChevronRight, LuTarget};
use leptos::prelude::*;
use nonet::{
    Cell, Technique,
    coach::{
        lessons::{Lesson, Stage, next_lesson},
        practice::{PRACTISED, PracticeProgress},
    },
    i18n::{
        common::{out_of, titled},
        learning as text, techniques,
    },
    workers::Teach,
};

use crate::{
    components::{
        Address, Icon, Link, Page, Pips, PuzzleButton, Stepper, Switch, TechniqueIcon, addressed,
        board::{Board, CellView},
        dynamic,
        expert::coordinates,
        from_worker, overlay, sentences,
    },
    queries::StepQuery,
    routes::Route,
    state::{memo, say, state, t},
};

/// A worked example of a technique, its idea, and how to spot it.
#[component]
pub fn LessonPage(technique: Technique) -> impl IntoView {
    addressed(Route::Lesson(technique), move |StepQuery(step), address| {
        lesson(technique, step, address)
    })
}

fn lesson(technique: Technique, step: usize, address: Address) -> AnyView {
    let place = RwSignal::new(step);
    address.keep(move || StepQuery(place.get()));
    let show = move |Lesson { idea, spotting, stages }| {
        if place.get() >= stages.len() {
            return address.refuse();
        }
        view! {
            <Example stages place />
            <section class="idea"><h2>{t(text::IDEA)}</h2><p>{idea}</p></section>
            <section class="spotting">
                <h2>{t(text::SPOTTING)}</h2>
                <ol>{spotting.into_iter().map(|tip| view! { <li>{tip}</li> }).collect_view()}</ol>
            </section>
            <Onwards technique />
        }
        .into_any()
    };
    view! {
        <Page title=techniques::name(technique) class="wide lesson" parent=Route::Learn>
            {from_worker(move |language| Teach(technique, language), show)}
        </Page>
    }
    .into_any()
}

/// The stages of the worked example, one at a time.
#[component]
fn Example(stages: Vec<Stage>, place: RwSignal<usize>) -> impl IntoView {
    let announcer = state().announcer;
    let (count, stages) = (stages.len(), StoredValue::new(stages));
    let stage = memo(move || stages.read_value()[place.get()].clone());
    let go = Callback::new(move |new| {
        place.set(new);
        announcer.say(stage.with(|it| titled(&it.title, &it.scene.spoken)));
    });
    let rules = Signal::derive(move || *stage.read().board.rules());
    let cells = Callback::new(move |cell: Cell| {
        let square = stage.read().board[cell];
        CellView { square, given: square.digit.is_some(), ..CellView::default() }
    });
    view! {
        <section class="example">
            <h2 class="unseen">{t(text::EXAMPLE)}</h2>
            <Board rules cells>{coordinates()}{dynamic(move || overlay(&stage.read().scene.drawing))}</Board>
            <div class="card">
                <div class="stepper">
                    <Stepper labels=[text::PREVIOUS_STEP, text::NEXT_STEP] place=place.into() count go>
                        <h3>
                            {dynamic(move || stage.read().title.clone())}" "
                            <small>{say(move || out_of(place.get() + 1, count))}</small>
                        </h3>
                    </Stepper>
                </div>
                {dynamic(move || sentences(&stage.read().scene))}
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
            <PuzzleButton technique label=text::PUZZLE class="button" />
        }
    };
    let records = state().records;
    let is_claimed =
        memo(move || records.get::<PracticeProgress>().claimed_at(technique).is_some());
    let toggle = move || records.claim(technique, !is_claimed.get_untracked());
    view! {
        <div class="onwards">
            {PRACTISED.contains(&technique).then(practise)}
            <Switch label=text::I_KNOW is_on=is_claimed.into() on_toggle=toggle />
            {next_lesson(technique).map(next)}
        </div>
    }
}
