//! An open hint: its panel, which takes the pad's place, and its drawing on the board.

use icondata_lu::{LuLightbulb, LuX};
use leptos::prelude::*;
use nonet::{
    game::Action,
    i18n::{common::out_of, hint_panel as text},
    jobs::Aside,
    routes::Route,
};

use super::{Icon, IconButton, Link, board::focus_board, fresh, overlay, pending, sentences};
use crate::{
    platform::page,
    state::{Progress, STAGES, State, say, state, t},
};

/// The drawing of the hint's current stage.
pub fn hint_overlay() -> AnyView {
    let coach = state().coach;
    (move || coach.with_briefing(|it| overlay(&it.scenes[coach.stage()].drawing))).into_any()
}

/// It is no dialog: the clock runs, and the board stays within reach.
pub fn hint_panel() -> AnyView {
    let coach = state().coach;
    coach.present();
    // The button that opened the panel has gone with the pad, and may have had the focus.
    Effect::new(|| _ = page::has_focus(".board") || page::focus(".hint .primary"));
    on_cleanup(|| _ = page::has_focus(".hint") && focus_board());

    let title = move |language| {
        let title = coach.with_briefing(|briefing| briefing.title.clone());
        title.unwrap_or_else(|| text::HINT.get(language).to_owned())
    };
    let words = move || {
        let words = coach.with_briefing(|briefing| sentences(&briefing.scenes[coach.stage()]));
        let words = words.unwrap_or_else(|| pending(coach.errand));
        // It may scroll, so the keyboard must be able to reach it.
        view! { <div class="hint-words" tabindex="0">{words}</div> }.into_any()
    };
    let has_failed = || matches!(coach.errand.progress(), Progress::Failed(_));
    let label = move |language| {
        let last = coach.with_briefing(|it| it.label.clone()).filter(|_| coach.is_at_last_stage());
        last.unwrap_or_else(|| text::next(coach.stage()).get(language).to_owned())
    };
    view! {
        <section
            class="hint"
            aria-label=t(text::HINT)
            data-stage=|| coach.with_briefing(|_| (coach.stage() + 1).to_string())
        >
            <header>
                <Icon icon=LuLightbulb />
                <h2>{say(title)}</h2>
                <span>{say(|language| out_of(language, coach.stage() + 1, STAGES))}</span>
            </header>
            {fresh(words)}
            <div class="hint-actions" on:mousedown=|event| event.prevent_default()>
                {aside()}
                <button class="button primary" hidden=has_failed on:click=|_| coach.go_on()>{say(label)}</button>
            </div>
            <IconButton icon=LuX label=text::CLOSE on_press=|| coach.close() />
        </section>
    }
    .into_any()
}

/// The second button. A lesson is on offer from the start, but going back only with the remedy.
fn aside() -> impl IntoView {
    let State { play, input, coach, .. } = state();
    let aside = Memo::new(|_| {
        let aside = coach.with_briefing(|briefing| briefing.aside)??;
        (matches!(aside, Aside::Lesson(_)) || coach.is_at_last_stage()).then_some(aside)
    });
    fresh(move || match aside.get() {
        Some(Aside::Lesson(technique)) => {
            view! { <Link to=Route::Lesson(technique) class="button">{t(text::LESSON)}</Link> }
                .into_any()
        }
        Some(Aside::Rewind(cells)) => {
            let moves = untrack(|| play.with(|game| game.moves_since_fault(cells))).unwrap_or(0);
            let rewind = move |_| input.act(&Action::Rewind(cells));
            let label = say(move |language| text::rewind(language, moves));
            view! { <button class="button" on:click=rewind>{label}</button> }.into_any()
        }
        None => ().into_any(),
    })
}
