mod own;

use icondata_lu::{
    LuArchive, LuChevronDown, LuCloudCheck, LuCloudDownload, LuCloudOff, LuLanguages,
};
use leptos::prelude::*;
use nonet::{
    game::{Settings, Theme},
    i18n::{Phrase, expert, menu::SOUND, settings as text},
};

use self::own::{AccentChoice, SymbolsChoice};
use crate::{
    components::{
        Choice, Choices, Icon, InstallItem, LanguageSelect, Link, Page, Switch, dynamic, remount,
    },
    platform::{install, updates::OfflineCopy},
    routes::Route,
    state::{memo, state, t},
};

/// A switch's label, its help, and the setting that it changes.
type Row = (Phrase, Option<Phrase>, fn(&mut Settings) -> &mut bool);

/// The settings that most players look for.
const COMMON: [Row; 6] = [
    (text::MARK_WRONG, Some(text::MARK_WRONG_HELP), |it| &mut it.mark_wrong_digits),
    (text::DIGIT_FIRST, Some(text::DIGIT_FIRST_HELP), |it| &mut it.digit_first),
    (text::ALL_NOTES, Some(text::ALL_NOTES_HELP), |it| &mut it.all_notes),
    (text::QUICK_ENDING, Some(text::QUICK_ENDING_HELP), |it| &mut it.quick_ending),
    (text::SHOW_CLOCK, Some(text::SHOW_CLOCK_HELP), |it| &mut it.show_clock),
    (SOUND, None, |it| &mut it.sound),
];

/// These follow the accent and the symbols.
const OWN: [Row; 2] = [
    (text::SMALL_SHAPES, Some(text::SMALL_SHAPES_HELP), |it| &mut it.shapes),
    (text::NUMPAD, Some(text::NUMPAD_HELP), |it| &mut it.numpad),
];

/// The rest are folded away.
const RARE: [Row; 8] = [
    (text::TIDY_NOTES, Some(text::TIDY_NOTES_HELP), |it| &mut it.tidy_notes),
    (text::PAD_ON_LEFT, Some(text::PAD_ON_LEFT_HELP), |it| &mut it.pad_on_left),
    (text::SHADE_PEERS, None, |it| &mut it.shade_peers),
    (text::HIGHLIGHT_DIGITS, None, |it| &mut it.highlight_digits),
    (text::HIGHLIGHT_NOTES, None, |it| &mut it.highlight_notes),
    (expert::PATTERNS, Some(expert::PATTERNS_HELP), |it| &mut it.patterns),
    (text::VIBRATION, Some(text::VIBRATION_HELP), |it| &mut it.vibration),
    (text::KEEP_AWAKE, None, |it| &mut it.keep_awake),
];

const EXPERT_TOOLS: Row = (expert::TOOLS, Some(expert::TOOLS_HELP), |it| &mut it.expert_tools);

/// These show only with the expert tools.
const EXPERT_CHOICES: [Row; 4] = [
    (expert::IN_MIDDLE, Some(expert::IN_MIDDLE_HELP), |it| &mut it.marks_in_middle),
    (expert::PAIRS, None, |it| &mut it.highlight_pairs),
    (expert::LABELS, Some(expert::LABELS_HELP), |it| &mut it.labels),
    (expert::SUDOKUPAD, Some(expert::SUDOKUPAD_HELP), |it| &mut it.sudokupad_keys),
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
    let switch = move |&(label, help, setting): &Row| {
        let is_on = Signal::derive(move || *setting(&mut preferences.get()));
        let on_toggle = move || preferences.update(&|settings| *setting(settings) ^= true);
        view! { <Switch label help is_on on_toggle /> }
    };
    let works_here = |(label, ..): &&Row| *label != text::KEEP_AWAKE || install::can_keep_awake();
    let is_expert = memo(|| preferences.get().expert_tools);
    view! {
        <Page title=Route::Settings.title() class="settings wide">
            <div class="columns">
                <label class="card row language">
                    <Icon icon=LuLanguages />
                    <span>{t(text::LANGUAGE)}</span>
                    <LanguageSelect />
                    <Icon icon=LuChevronDown />
                </label>
                <Choices
                    legend=text::THEME
                    choices=THEMES.map(|(_, name)| Choice::named(name)).into()
                    chosen=Signal::derive(|| preferences.get().theme as usize)
                    on_choose=|index: usize| preferences.update(&|it| it.theme = THEMES[index].0)
                />
                <section>
                    <h2 class="eyebrow">{t(text::OWN)}</h2>
                    <div class="card list">
                        <AccentChoice />
                        <SymbolsChoice />
                        {OWN.iter().map(switch).collect_view()}
                    </div>
                </section>
                <section>
                    <h2 class="eyebrow">{t(text::PLAYING)}</h2>
                    <div class="card list">{COMMON.iter().map(switch).collect_view()}</div>
                </section>
                <details class="card list">
                    <summary class="row"><span>{t(text::MORE)}</span><Icon icon=LuChevronDown /></summary>
                    {RARE.iter().filter(works_here).map(switch).collect_view()}
                </details>
                <div class="card list">
                    {switch(&EXPERT_TOOLS)}
                    {dynamic(move || is_expert.get().then(|| EXPERT_CHOICES.iter().map(switch).collect_view()))}
                </div>
                <section>
                    <h2 class="eyebrow">{t(text::DATA)}</h2>
                    <div class="card list">
                        <Link to=Route::Backup class="row">
                            <Icon icon=LuArchive />
                            <span>{t(Route::Backup.title())}<small>{t(text::DATA_HELP)}</small></span>
                        </Link>
                        <OfflineStatus />
                        <InstallItem />
                    </div>
                </section>
            </div>
        </Page>
    }
}

/// Whether the app would start without a connection.
#[component]
fn OfflineStatus() -> impl IntoView {
    let release = state().release;
    let status = || {
        let (icon, status) = match release.offline_copy() {
            OfflineCopy::Ready => (LuCloudCheck, text::OFFLINE_READY),
            OfflineCopy::Pending => (LuCloudDownload, text::OFFLINE_PENDING),
            OfflineCopy::Unavailable => (LuCloudOff, text::OFFLINE_UNAVAILABLE),
        };
        view! { <Icon icon /> <span>{t(text::OFFLINE_COPY)}<small>{t(status)}</small></span> }
    };
    view! { <div class="row">{remount(move || status().into_any())}</div> }
}
