use icondata_lu::{
    LuBookmark, LuListChecks, LuListTree, LuRedo2, LuScanEye, LuUndoDot, LuUnlink, LuWandSparkles,
};
use leptos::prelude::*;
use nonet::{
    engine::CellSet,
    game::Action,
    i18n::{expert as text, play as pad},
};

use crate::{
    components::{
        Switch,
        tile::{Tile, giveaway},
    },
    routes::Route,
    state::{HelpEvent, State, Subject, state},
};

/// The menu's second page.
#[component]
pub fn ExpertItems() -> impl IntoView {
    let State { shell, preferences, navigation, play, input, .. } = state();
    let act = move |action: Action| {
        move || {
            navigation.close();
            input.act(action.clone());
        }
    };
    let check = || {
        navigation.close();
        shell.send_help(HelpEvent::Check(Subject::Chain));
    };
    let (has_bookmark, has_links) = play
        .with(|game| (game.has_bookmark(), !game.board().links().is_empty()))
        .unwrap_or_default();
    let to_bookmark = move || {
        view! { <Tile icon=LuUndoDot label=text::TO_BOOKMARK on_press=act(Action::ReturnToBookmark) /> }
    };
    let for_links = move || {
        view! {
            <Tile icon=LuListChecks label=text::CHECK_CHAIN on_press=check />
            <Tile icon=LuUnlink label=text::CLEAR_LINKS on_press=act(Action::Unlink(CellSet::ALL)) />
        }
    };
    view! {
        <div class="tiles">
            <Tile icon=LuBookmark label=text::SET_BOOKMARK on_press=act(Action::SetBookmark) />
            {has_bookmark.then(to_bookmark)}
            {has_links.then(for_links)}
            {giveaway(LuListTree, Route::Steps)}
            // A short screen's pad has no room for these beside the row of modes.
            <div class="when-short">
                <Tile icon=LuWandSparkles label=pad::ALL_NOTES on_press=act(Action::FillNotes) />
                <Tile icon=LuRedo2 label=pad::REDO on_press=act(Action::Redo) />
            </div>
        </div>
        <Switch
            icon=LuScanEye
            label=text::PAIRS
            is_on=Signal::derive(|| preferences.get().highlight_pairs)
            on_toggle=|| preferences.update(&|settings| settings.highlight_pairs ^= true)
        />
    }
}
