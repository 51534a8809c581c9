use icondata_core::Icon as IconData;
use icondata_lu::{
    LuCalendar, LuChartColumn, LuCircleCheck, LuCircleHelp, LuFootprints, LuGraduationCap,
    LuHistory, LuLayers, LuPalette, LuPause, LuPlus, LuPrinter, LuRotateCcw, LuScanLine,
    LuSettings, LuShare2, LuVolume2,
};
use leptos::prelude::*;
use nonet::{
    game::{
        Action,
        input::{Intent, PadMode},
    },
    i18n::{Phrase, dialogs, expert, menu as text, notices},
};

use super::{
    InstallItem, Modal, Switch, UpdateOffer,
    expert::ExpertItems,
    nav_bar::page_links,
    optional,
    tile::{Tile, giveaway},
};
use crate::{
    routes::Route,
    state::{Dialog, HelpEvent, State, Subject, state, t},
};

const PUZZLES: [(Route, IconData); 4] = [
    (Route::Daily, LuCalendar),
    (Route::Games, LuLayers),
    (Route::Open, LuScanLine),
    (Route::Print, LuPrinter),
];

const PROGRESS: [(Route, IconData); 4] = [
    (Route::Techniques, LuGraduationCap),
    (Route::HowToPlay, LuCircleHelp),
    (Route::Statistics, LuChartColumn),
    (Route::Archive, LuHistory),
];

/// What can be done with this game, and then the way to every page.
#[component]
pub fn Menu() -> impl IntoView {
    let State { records, preferences, navigation, play, .. } = state();
    let group = |title: Phrase, class: &'static str, items: AnyView| {
        view! {
            <div role="group" aria-label=t(title)>
                <h3 class="eyebrow">{t(title)}</h3>
                <div class=class>{items}</div>
            </div>
        }
    };
    let app = view! {
        {page_links(&[(Route::Settings, LuSettings)], "row")}
        <Switch
            icon=LuVolume2
            label=text::SOUND
            is_on=Signal::derive(|| preferences.get().sound)
            on_toggle=|| preferences.update(&|settings| settings.sound ^= true)
        />
        <InstallItem />
    };
    let has_tools = preferences.get().expert_tools && play.outcome().is_none();
    // The notice can be dismissed, but the menu goes on saying it.
    let unsaved = || view! { <p class="warning">{t(notices::NOT_SAVING)}</p> };
    view! {
        <Modal title=dialogs::MENU class="menu" on_close=Some(Callback::new(|()| navigation.close()))>
            {group(text::THIS_GAME, "tiles", GameItems().into_any())}
            {has_tools.then(|| group(expert::TOOLS, "tiles", ExpertItems().into_any()))}
            {group(text::PUZZLES, "rows", page_links(&PUZZLES, "row"))}
            {group(text::PROGRESS, "rows", page_links(&PROGRESS, "row"))}
            {group(text::APP, "rows", app.into_any())}
            <UpdateOffer />
            {optional(move || (!records.is_saved() && records.notices().is_empty()).then(unsaved))}
        </Modal>
    }
}

#[component]
fn GameItems() -> impl IntoView {
    let State { shell, preferences, navigation, play, input, .. } = state();
    let during_play = || {
        let check = || {
            navigation.close();
            shell.send_help(HelpEvent::Check(Subject::Digits));
        };
        let restart = || {
            navigation.close();
            let all_notes = preferences.get().all_notes;
            input.act(if all_notes { Action::RestartWithNotes } else { Action::Restart });
        };
        let colour = || {
            navigation.close();
            shell.send_help(HelpEvent::Fold);
            if input.mode() != PadMode::Colours {
                input.send(Intent::Switch(PadMode::Colours));
            }
        };
        view! {
            <Tile icon=LuPause label=text::PAUSE on_press=|| navigation.open(Dialog::Pause) />
            <Tile icon=LuCircleCheck label=text::CHECK help=text::CHECK_COST on_press=check />
            <Tile icon=LuPalette label=text::COLOUR_CELLS on_press=colour />
            <Tile icon=LuRotateCcw label=text::RESTART on_press=restart />
        }
    };
    view! {
        {play.outcome().is_none().then(during_play)}
        {giveaway(LuFootprints, Route::Solution)}
        <Tile icon=LuShare2 label=dialogs::SHARE on_press=|| navigation.open(Dialog::Share) />
        <Tile icon=LuPlus label=text::NEW_PUZZLE on_press=|| navigation.open(Dialog::Setup) />
    }
}
