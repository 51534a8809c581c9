//! The parts of the app that download after the first board.
//!
//! A release build moves all the code that only [`build`] reaches into a second wasm file. Code
//! that calls one of these parts directly brings it back into the first download.

use std::pin::Pin;

use icondata_lu::{LuLanguages, LuX};
use leptos::{prelude::*, task::spawn_local};
use nonet::{
    Level,
    formats::Cause,
    i18n::{
        Phrase,
        common::NONET,
        dialogs::{CLOSE, WAIT},
        notices as text,
    },
};

use super::{
    backup, daily, first_game, games, how_to_play, learn, lesson, minutes, not_found, open,
    placement,
    practice::{self, Course},
    print, progress, race, review, settings, study,
};
use crate::{
    components::{
        Icon, IconButton, LanguageSelect, Menu, Modal, Page, Shortcuts, UpdateOffer, cage_tint,
        check_strip, confetti, eviction_offer, expert, failure_notice, finish_button, hint_overlay,
        hint_panel, install_kinds, kind_band, level_minutes, link_refusal, opening_screen,
        race::rival_bar, remount, results, rules_dialog, share_dialog, unexplained_evictor,
        waiting, when_loaded,
    },
    platform::{languages, page, script},
    routes::Route,
    state::{
        Event, Notice, Saves, State, Subject, Watch, effect, end_races, follow_appearance, migrate,
        recognise_dailies, state,
    },
};

/// A part of the app that the first board does not need.
#[derive(Clone, Copy)]
pub enum Part {
    Page(Route),
    /// What shows nothing, and runs from its download on.
    Background,
    /// What the board and the play screen need for any kind but the classic, and for any symbols.
    Kinds,
    KindBand,
    CageTint,
    Rules,
    Menu,
    Shortcuts,
    Share,
    Results,
    Hint,
    HintDrawing,
    Check(Subject),
    ExpertOffer,
    Modes,
    Palette,
    LinkTools,
    Notation,
    Position,
    Finish,
    Rival,
    Minutes(Level),
    Confetti,
    /// The start screen's offers of an update and of a backup.
    LateOffers,
    Language,
    Refusal(Cause),
    Opening,
}

fn build(part: Part) -> AnyView {
    match part {
        Part::Kinds => {
            install_kinds();
            ().into_any()
        }
        Part::Page(route) => when_loaded(move || build_page(route)),
        Part::Background => {
            let State { preferences, coach, .. } = state();
            coach.find_hints(preferences);
            recognise_dailies();
            end_races();
            follow_appearance();
            ().into_any()
        }
        Part::KindBand => kind_band(),
        Part::CageTint => cage_tint(),
        Part::Rules => rules_dialog(),
        Part::Menu => Menu().into_any(),
        Part::Shortcuts => Shortcuts().into_any(),
        Part::Share => share_dialog(),
        Part::Hint => hint_panel(),
        Part::HintDrawing => hint_overlay(),
        Part::Check(Subject::Digits) => check_strip(),
        Part::Check(Subject::Chain) => expert::chain_strip(),
        Part::ExpertOffer => expert::offer(),
        Part::Modes => expert::mode_row(),
        Part::Palette => expert::palette(),
        Part::LinkTools => expert::link_tools(),
        Part::Notation => expert::play_overlay(),
        Part::Position => expert::position_dialog(),
        Part::Finish => finish_button(),
        Part::Minutes(level) => level_minutes(level),
        Part::Rival => rival_bar(),
        Part::Confetti => confetti(),
        Part::LateOffers => (UpdateOffer(), unexplained_evictor().map(eviction_offer)).into_any(),
        Part::Language => view! { <Icon icon=LuLanguages /><LanguageSelect /> }.into_any(),
        Part::Refusal(cause) => link_refusal(cause),
        Part::Opening => {
            let launcher = state().launcher;
            remount(|| launcher.unchecked().map(opening_screen).into_any())
        }
        Part::Results => when_loaded(results),
    }
}

/// Any page but the play screen.
fn build_page(route: Route) -> AnyView {
    match route {
        Route::Daily => daily::DailyPage().into_any(),
        Route::Print => print::PrintPage().into_any(),
        Route::Minutes => minutes::MinutesPage().into_any(),
        Route::Race => race::RacePage().into_any(),
        Route::Rivals => race::RivalsPage().into_any(),
        Route::Progress => progress::page(false),
        Route::Profile => progress::page(true),
        Route::FirstGame => first_game::FirstGamePage().into_any(),
        Route::HowToPlay => how_to_play::HowToPlayPage().into_any(),
        Route::Open => open::OpenPage().into_any(),
        Route::Games => games::GamesPage().into_any(),
        Route::Backup => backup::BackupPage().into_any(),
        Route::Learn => learn::LearnPage().into_any(),
        Route::Placement => placement::PlacementPage().into_any(),
        Route::Lesson(technique) => view! { <lesson::LessonPage technique /> }.into_any(),
        Route::Practice(technique) => practice::page(Course::Technique(technique)),
        Route::DailyPractice => practice::page(Course::Daily),
        Route::Review => review::ReviewPage().into_any(),
        Route::Solution => study::SolutionPage().into_any(),
        Route::Steps => study::StepsPage().into_any(),
        Route::Settings => settings::SettingsPage().into_any(),
        // The root shows the play screen itself, which is in the first download.
        Route::Play => not_found::NotFoundPage().into_any(),
    }
}

type Build = fn(Part) -> AnyView;
type Migrate = fn(&'static Saves) -> Pin<Box<dyn Future<Output = ()>>>;

/// Migrates an old save before the app starts, so that it never seems to have been lost.
pub async fn migrate_old_save(saves: &'static Saves) {
    let scripts = script::load();
    match (fetch().await, scripts.await) {
        (Ok((_, migrate)), true) => migrate(saves).await,
        _ => saves.send(Event::Notify(Notice::NotMigrated)),
    }
}

#[derive(Clone, Copy)]
enum Download {
    NotBegun,
    UnderWay,
    Failed,
    Done(Build),
}

/// The download of the parts.
#[derive(Clone, Copy)]
pub struct LazyParts(RwSignal<Download>);

impl LazyParts {
    /// Downloads the parts once the first board has all it needs, or sooner if one is wanted.
    pub fn provide() {
        let launcher = state().launcher;
        let lazy = Self(RwSignal::new(Download::NotBegun));
        provide_context(lazy);
        effect(move || {
            if launcher.has_warmed_up() {
                lazy.download();
            }
        });
        effect(move || {
            if let Download::Done(build) = lazy.0.get() {
                untrack(|| build(Part::Background));
            }
        });
    }

    /// Whether they have arrived.
    pub fn are_here(self) -> bool {
        matches!(self.0.current(), Download::Done(_))
    }

    fn download(self) {
        if matches!(self.0.get_untracked(), Download::NotBegun | Download::Failed) {
            self.0.set(Download::UnderWay);
            spawn_local(async move {
                let (styles, scripts) = (page::load_lazy_styles(), script::load());
                let sentences = languages::load(languages::spoken(), languages::Part::Lazy);
                self.0.set(match (fetch().await, styles.await & scripts.await & sentences.await) {
                    (Ok((build, _)), true) => {
                        build(Part::Kinds);
                        Download::Done(build)
                    }
                    _ => Download::Failed,
                });
            });
        }
    }
}

#[cfg(feature = "split")]
#[wasm_split_helpers::wasm_split(lazy, fallible)]
fn fetch() -> Result<(Build, Migrate), wasm_split_helpers::SplitLoaderError> {
    Ok((build, |saves| Box::pin(migrate(saves))))
}

#[cfg(not(feature = "split"))]
async fn fetch() -> Result<(Build, Migrate), ()> {
    Ok((build, |saves| Box::pin(migrate(saves))))
}

/// Shows `part` once it is downloaded, or else says that it is not, and offers to try again.
pub fn view(part: Part) -> AnyView {
    expect_context::<LazyParts>().download();
    unhurried(part)
}

/// The same, for a part that is no reason to download the parts sooner.
pub fn unhurried(part: Part) -> AnyView {
    let lazy: LazyParts = expect_context();
    remount(move || match lazy.0.current() {
        Download::Done(build) => untrack(|| build(part)),
        Download::Failed => {
            let retry = Callback::new(move |()| lazy.download());
            stand_in(part, text::NOT_DOWNLOADED_TITLE, failure_notice(text::NOT_DOWNLOADED, retry))
        }
        // A dialog opens at once, so that the clock stops and its button does not seem dead.
        _ if matches!(part, Part::Menu | Part::Shortcuts | Part::Share | Part::Modes) => {
            stand_in(part, WAIT, ().into_any())
        }
        _ if matches!(part, Part::Results | Part::Hint | Part::Kinds | Part::Opening) => {
            stand_in(part, WAIT, waiting(WAIT))
        }
        _ => ().into_any(),
    })
}

fn stand_in(part: Part, title: Phrase, notice: AnyView) -> AnyView {
    let State { shell, navigation, .. } = state();
    match part {
        Part::Page(_) | Part::Kinds => view! { <Page title>{notice}</Page> }.into_any(),
        Part::Menu | Part::Shortcuts | Part::Share => {
            let on_close = Some(Callback::new(|()| navigation.close()));
            view! { <Modal title on_close>{notice}</Modal> }.into_any()
        }
        Part::Opening => {
            view! { <Modal title=NONET class="pause" on_close=None>{notice}</Modal> }.into_any()
        }
        Part::Results | Part::Palette | Part::Position | Part::Refusal(_) => notice,
        Part::Hint | Part::Check(_) => view! {
            <div class="stand-in">
                {notice}
                <IconButton icon=LuX label=CLOSE on_press=|| shell.send(Event::CloseHelp) />
            </div>
        }
        .into_any(),
        // It holds the place of the row, so that no key moves when that arrives.
        Part::Modes => view! { <div class="modes"></div> }.into_any(),
        Part::Background
        | Part::KindBand
        | Part::CageTint
        | Part::Rules
        | Part::HintDrawing
        | Part::Finish
        | Part::Rival
        | Part::Minutes(_)
        | Part::Confetti
        | Part::LateOffers
        | Part::Language
        | Part::ExpertOffer
        | Part::LinkTools
        | Part::Notation => ().into_any(),
    }
}
