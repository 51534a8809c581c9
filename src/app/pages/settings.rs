use icondata_lu::LuArchive;
use leptos::prelude::*;
use nonet::{
    i18n::{Language, Phrase, dialogs::SOUND, pages, settings as text},
    routes::Route,
    save::{Settings, Theme},
};

use crate::{
    components::{Choice, Choices, Icon, Link, Page, Switch},
    state::{state, t},
};

/// A switch's label, its help, and the setting that it changes.
type Row = (Phrase, Option<Phrase>, fn(&mut Settings) -> &mut bool);

const GROUPS: [(Phrase, &[Row]); 3] = [
    (
        text::INPUT,
        &[
            (text::DIGIT_FIRST, Some(text::DIGIT_FIRST_HELP), |it| &mut it.digit_first),
            (text::TIDY_NOTES, Some(text::TIDY_NOTES_HELP), |it| &mut it.tidy_notes),
            (text::PAD_ON_LEFT, Some(text::PAD_ON_LEFT_HELP), |it| &mut it.pad_on_left),
        ],
    ),
    (
        text::BOARD,
        &[
            (text::SHOW_CLOCK, Some(text::SHOW_CLOCK_HELP), |it| &mut it.show_clock),
            (text::SHADE_PEERS, None, |it| &mut it.shade_peers),
            (text::HIGHLIGHT_DIGITS, None, |it| &mut it.highlight_digits),
            (text::HIGHLIGHT_NOTES, None, |it| &mut it.highlight_notes),
        ],
    ),
    (
        text::DEVICE,
        &[
            (SOUND, None, |it| &mut it.sound),
            (text::VIBRATION, Some(text::VIBRATION_HELP), |it| &mut it.vibration),
            (text::KEEP_AWAKE, None, |it| &mut it.keep_awake),
        ],
    ),
];

const THEMES: [(Theme, Phrase); 4] = [
    (Theme::System, text::SYSTEM),
    (Theme::Light, text::LIGHT),
    (Theme::Dark, text::DARK),
    (Theme::Contrast, text::CONTRAST),
];

/// Every setting. Each takes effect at once.
#[component]
pub fn SettingsPage() -> impl IntoView {
    let preferences = state().preferences;
    let choice = |name| Choice { name, summary: None };
    let own_names = Language::ALL.map(|language| Phrase::untranslated(language.own_name()));
    let languages = [text::BROWSER_LANGUAGE].into_iter().chain(own_names).map(choice).collect();
    let choose_language = |index: usize| {
        preferences.update(&|it| it.language = index.checked_sub(1).map(|it| Language::ALL[it]));
    };
    let switch = move |&(label, help, setting): &Row| {
        let is_on = Signal::derive(move || *setting(&mut preferences.get()));
        let on_toggle = move || preferences.update(&|settings| *setting(settings) ^= true);
        view! { <Switch label help is_on on_toggle /> }
    };
    let group = move |(title, rows): (Phrase, &[Row])| {
        view! {
            <section>
                <h2 class="eyebrow">{t(title)}</h2>
                <div class="card list">{rows.iter().map(switch).collect_view()}</div>
            </section>
        }
    };
    view! {
        <Page title=pages::title(Route::Settings) class="settings">
            <Choices
                legend=text::LANGUAGE
                choices=languages
                chosen=Signal::derive(|| preferences.get().language.map_or(0, |it| it as usize + 1))
                on_choose=choose_language
            />
            <Choices
                legend=text::THEME
                choices=THEMES.map(|(_, name)| choice(name)).into()
                chosen=Signal::derive(|| preferences.get().theme as usize)
                on_choose=|index: usize| preferences.update(&|it| it.theme = THEMES[index].0)
            />
            {GROUPS.into_iter().map(group).collect_view()}
            <section>
                <h2 class="eyebrow">{t(text::DATA)}</h2>
                <div class="card list">
                    <Link to=Route::Backup class="row">
                        <Icon icon=LuArchive />
                        <span>{t(pages::title(Route::Backup))}<small>{t(text::DATA_HELP)}</small></span>
                    </Link>
                </div>
            </section>
        </Page>
    }
}
