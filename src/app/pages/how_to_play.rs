use leptos::{ev, prelude::*};
use nonet::i18n::{
    Phrase,
    how_to_play::{RULES, SECTIONS, Section},
    shortcuts,
};

use crate::{
    components::{HousePictures, Invitation, Page, ShortcutList},
    platform::{events, keyboard},
    routes::Route,
    state::{set_if_changed, t},
};

/// The rules, the controls and some advice.
#[component]
pub fn HowToPlayPage() -> impl IntoView {
    view! {
        <Page title=Route::HowToPlay.title() class="wide how-to-play">
            <section class="rules">
                <HousePictures />
                <div>
                    <h2>{t(RULES.title)}</h2>
                    <p>{t(RULES.text)}</p>
                    <Invitation />
                </div>
            </section>
            {SECTIONS.into_iter().map(section).collect_view()}
            <Keys />
        </Page>
    }
}

fn section(Section { title, text, points }: Section) -> impl IntoView {
    let point = |&(name, text): &(Phrase, Phrase)| view! { <div><dt>{t(name)}</dt><dd>{t(text)}</dd></div> };
    view! {
        <section>
            <div><h2>{t(title)}</h2><p>{t(text)}</p></div>
            <dl class="points card">{points.iter().map(point).collect_view()}</dl>
        </section>
    }
}

/// The shortcuts, once there is a sign of a keyboard.
#[component]
fn Keys() -> impl IntoView {
    let has_keyboard = RwSignal::new(keyboard::is_present());
    events::listen(ev::keydown, move |_| {
        keyboard::note_presence();
        set_if_changed(has_keyboard, true);
    });
    let keys = || {
        view! {
            <section>
                <div><h2>{t(shortcuts::TITLE)}</h2><p>{t(shortcuts::INTRODUCTION)}</p></div>
                <div class="card"><ShortcutList /></div>
            </section>
        }
    };
    move || has_keyboard.get().then(keys)
}
