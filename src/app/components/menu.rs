use icondata_core::Icon as IconData;
use icondata_lu::{
    LuCalendar, LuChartColumn, LuCircleHelp, LuClipboardPaste, LuGraduationCap, LuHistory,
    LuLayers, LuPalette, LuPause, LuPlus, LuPrinter, LuRotateCcw, LuSettings, LuShare2, LuVolume2,
};
use leptos::prelude::*;
use nonet::{
    game::Action,
    i18n::{Phrase, dialogs as text, notices, pages, share},
    routes::Route,
};

use super::{Icon, InstallItem, Link, Sheet, Switch, UpdateOffer};
use crate::state::{Dialog, PadMode, State, state, t};

const PAGES: [(Route, IconData); 9] = [
    (Route::Daily, LuCalendar),
    (Route::Techniques, LuGraduationCap),
    (Route::Statistics, LuChartColumn),
    (Route::Review, LuHistory),
    (Route::Open, LuClipboardPaste),
    (Route::Games, LuLayers),
    (Route::Print, LuPrinter),
    (Route::HowToPlay, LuCircleHelp),
    (Route::Settings, LuSettings),
];

/// What can be done with this game, and the way to every page.
#[component]
pub fn Menu() -> impl IntoView {
    let State { records, preferences, navigation, play, input, .. } = state();
    let is_unfinished = play.outcome().is_none();
    let pause = || view! { <Item icon=LuPause label=text::PAUSE on_press=|| navigation.open(Dialog::Pause) /> };
    let during_play = || {
        let restart = || {
            navigation.close();
            input.act(&Action::Restart);
        };
        let colour = || {
            navigation.close();
            input.toggle_mode(PadMode::Colours);
        };
        view! {
            <Item icon=LuRotateCcw label=text::RESTART on_press=restart />
            <Item icon=LuPalette label=text::COLOUR_CELLS on_press=colour />
        }
    };
    let page = |(route, icon)| {
        view! { <Link to=route class="row"><Icon icon /><span>{t(pages::title(route))}</span></Link> }
    };
    // The notice can be dismissed, but the menu goes on saying it.
    let unsaved = || view! { <p class="warning">{t(notices::NOT_SAVING)}</p> };
    view! {
        <Sheet title=text::MENU class="menu" on_close=Some(Callback::new(|()| navigation.close()))>
            <div class="rows">
                {is_unfinished.then(pause)}
                <Item icon=LuPlus label=text::NEW_PUZZLE on_press=|| navigation.open(Dialog::Setup) />
                {is_unfinished.then(during_play)}
                <Item icon=LuShare2 label=share::SHARE on_press=|| navigation.open(Dialog::Share) />
                <Switch
                    icon=LuVolume2
                    label=text::SOUND
                    is_on=Signal::derive(|| preferences.get().sound)
                    on_toggle=|| preferences.update(&|settings| settings.sound ^= true)
                />
                <InstallItem />
            </div>
            <nav class="rows" aria-label=t(text::MORE)>{PAGES.into_iter().map(page).collect_view()}</nav>
            <UpdateOffer />
            {move || (!records.is_saved() && records.notices().is_empty()).then(unsaved)}
        </Sheet>
    }
}

#[component]
fn Item(icon: IconData, label: Phrase, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    view! {
        <button class="row" on:click=move |_| on_press.run(())>
            <Icon icon />
            <span>{t(label)}</span>
        </button>
    }
}

/// A break, with the digits hidden.
#[component]
pub fn Pause() -> impl IntoView {
    let navigation = state().navigation;
    view! {
        <Sheet title=text::PAUSED class="pause" on_close=Some(Callback::new(|()| navigation.close()))>
            <button class="button caps primary" autofocus on:click=|_| navigation.close()>
                {t(text::RESUME)}
            </button>
        </Sheet>
    }
}
