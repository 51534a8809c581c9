use leptos::prelude::*;
use nonet::{
    coach::practice::PracticeProgress,
    i18n::{learning, practice as text, techniques},
};

use super::drill::Drill;
use crate::{
    components::{Modal, PuzzleButton, TechniqueIcon, confetti},
    platform::page,
    state::{fixed, t},
};

/// The moment at which a technique is learnt, and the way on to a whole puzzle that needs it.
#[component]
pub fn Learnt(drill: Drill) -> impl IntoView {
    let technique = untrack(|| drill.technique());
    let close = move |()| drill.has_just_learnt.set(false);
    view! {
        <Modal title=text::LEARNT class="learnt" on_close=Some(Callback::new(close))>
            <div class="trophy">
                {(!page::prefers_reduced_motion()).then(confetti)}
                <TechniqueIcon technique />
                <b>{t(techniques::name(technique))}</b>
            </div>
            <p>{fixed(text::learnt_help(PracticeProgress::GOAL))}</p>
            <PuzzleButton technique label=learning::PUZZLE class="button primary" autofocus=true />
        </Modal>
    }
}
