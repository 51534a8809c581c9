use icondata_lu::LuCheck;
use leptos::prelude::*;
use nonet::{Technique, coach::practice::PracticeProgress, i18n::practice};

use super::Icon;
use crate::state::{memo, say, state};

const GOAL: u32 = PracticeProgress::GOAL;

/// The exercises solved in a technique: a pip for each, and from the goal on a tick and a count.
#[component]
pub fn Pips(technique: Technique) -> impl IntoView {
    let records = state().records;
    let solved = memo(move || records.get::<PracticeProgress>().solved(technique));
    let pips = move || match solved.get() {
        solved @ GOAL.. => view! { <Icon icon=LuCheck /> {solved.to_string()} }.into_any(),
        solved => (0..GOAL)
            .map(|pip| view! { <i data-full={pip < solved}></i> })
            .collect_view()
            .into_any(),
    };
    let name = say(move || practice::solved(solved.get(), GOAL, solved.get() >= GOAL));
    let is_learnt = move || solved.get() >= GOAL;
    view! { <div class="pips" role="img" aria-label=name data-learnt=is_learnt>{pips}</div> }
}
