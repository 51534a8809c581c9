//! The parts of the app that download after the first board.
//!
//! A release build moves all the code that only [`build`] reaches into a second wasm file. Code
//! that calls one of these parts directly brings it back into the first download.

use icondata_lu::LuX;
use leptos::{prelude::*, task::spawn_local};
use nonet::{
    formats::Cause,
    i18n::{
        Phrase,
        dialogs::{CLOSE, WAIT},
        install as text,
    },
    routes::Route,
};

use crate::{
    components::{
        IconButton, Menu, Page, Pause, Results, Sheet, Shortcuts, failure_notice, fresh,
        hint_overlay, hint_panel, link_refusal, make_room_dialog, share_dialog,
    },
    platform::page,
    state::{State, effect, state},
};

/// A part of the app that the first board does not need.
#[derive(Clone, Copy)]
pub enum Part {
    Page(Route),
    Menu,
    Pause,
    Shortcuts,
    Share,
    MakeRoom,
    Results,
    Hint,
    HintDrawing,
    Refusal(Cause),
}

fn build(part: Part) -> AnyView {
    match part {
        Part::Page(route) => super::page(route),
        Part::Menu => Menu().into_any(),
        Part::Pause => Pause().into_any(),
        Part::Shortcuts => Shortcuts().into_any(),
        Part::Share => share_dialog(),
        Part::MakeRoom => make_room_dialog(),
        Part::Hint => hint_panel(),
        Part::HintDrawing => hint_overlay(),
        Part::Refusal(cause) => link_refusal(cause),
        Part::Results => {
            let play = state().play;
            let results = |(start, outcome)| view! { <Results start outcome /> };
            play.started().zip(play.outcome()).map(results).into_any()
        }
    }
}

type Build = fn(Part) -> AnyView;

#[derive(Clone, Copy)]
enum Download {
    NotBegun,
    UnderWay,
    Failed,
    Done(Build),
}

/// The download of the parts.
#[derive(Clone, Copy)]
pub struct Later(RwSignal<Download>);

impl Later {
    /// Downloads the parts once the first board has all it needs, or sooner if one is wanted.
    pub fn provide() {
        let stock = state().stock;
        let later = Self(RwSignal::new(Download::NotBegun));
        provide_context(later);
        effect(move || {
            if stock.has_warmed_up() {
                later.download();
            }
        });
    }

    fn download(self) {
        if matches!(self.0.get_untracked(), Download::NotBegun | Download::Failed) {
            self.0.set(Download::UnderWay);
            spawn_local(async move {
                let styles = page::load_later_styles();
                self.0.set(match (fetch().await, styles.await) {
                    (Ok(build), true) => Download::Done(build),
                    _ => Download::Failed,
                });
            });
        }
    }
}

#[cfg(feature = "split")]
#[wasm_split_helpers::wasm_split(later, fallible)]
fn fetch() -> Result<Build, wasm_split_helpers::SplitLoaderError> {
    Ok(build)
}

#[cfg(not(feature = "split"))]
async fn fetch() -> Result<Build, ()> {
    Ok(build)
}

/// Shows `part` once it is downloaded, or else says that it is not, and offers to try again.
pub fn view(part: Part) -> AnyView {
    let later: Later = expect_context();
    later.download();
    fresh(move || match later.0.get() {
        Download::Done(build) => untrack(|| build(part)),
        Download::Failed => {
            let retry = Callback::new(move |()| later.download());
            stand_in(part, text::NOT_DOWNLOADED_TITLE, failure_notice(text::NOT_DOWNLOADED, retry))
        }
        // A dialog opens at once, so that the clock stops and its button does not seem dead.
        _ if matches!(part, Part::Menu | Part::Shortcuts) => stand_in(part, WAIT, ().into_any()),
        _ => ().into_any(),
    })
    .into_any()
}

fn stand_in(part: Part, title: Phrase, notice: AnyView) -> AnyView {
    let State { navigation, coach, launcher, .. } = state();
    match part {
        Part::Page(_) => view! { <Page title>{notice}</Page> }.into_any(),
        Part::Menu | Part::Pause | Part::Shortcuts | Part::Share | Part::MakeRoom => {
            let on_close = Some(Callback::new(|()| {
                launcher.cancel();
                navigation.close();
            }));
            view! { <Sheet title on_close>{notice}</Sheet> }.into_any()
        }
        Part::Results | Part::Refusal(_) => notice,
        Part::Hint => view! {
            <IconButton icon=LuX label=CLOSE on_press=|| coach.close() />
            {notice}
        }
        .into_any(),
        Part::HintDrawing => ().into_any(),
    }
}
