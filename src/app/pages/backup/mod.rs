mod restore;

use icondata_lu::LuDownload;
use leptos::{prelude::*, task::spawn_local};
use nonet::{
    game::save::{Store, Summary},
    i18n::{Phrase, backup as text, common, pages, statistics},
};

use self::restore::Restore;
use crate::{
    components::{Icon, Page, figure, loading},
    platform::{device, storage, transfer},
    routes::Route,
    state::{State, archive, compose, state, t},
};

/// Everything to one file, and back.
#[component]
pub fn BackupPage() -> impl IntoView {
    let (archive, restored) = (archive(), Trigger::new());
    let count = loading(move || {
        restored.track();
        async move { archive.list().await.headings.len() }
    });
    let past_games = Signal::derive(move || count.get().unwrap_or_default());
    view! {
        <Page title=Route::Backup.title() class="wide backup" parent=Route::Settings>
            <Export />
            <Restore past_games restored />
            <OnThisDevice past_games />
        </Page>
    }
}

/// What a backup is summed up by.
const fn figures(summary: Summary, past_games: usize) -> [(Phrase, usize); 6] {
    [
        (text::UNFINISHED, summary.unfinished),
        (statistics::WINS, summary.wins),
        (statistics::LOSSES, summary.losses),
        (text::DAILY_STREAK, summary.daily_streak),
        (text::EXERCISES, summary.exercises),
        (pages::ARCHIVE, past_games),
    ]
}

/// What an export would hold.
#[component]
fn OnThisDevice(past_games: Signal<usize>) -> impl IntoView {
    let records = state().records;
    let summary = Memo::new(|_| records.read(Store::summary));
    let row = |(name, count): (Phrase, usize)| figure(name, count.to_string());
    view! {
        <section class="card holdings">
            <h2>{t(text::ON_THIS_DEVICE)}</h2>
            <dl>{move || Vec::from(figures(summary.get(), past_games.get()).map(row))}</dl>
        </section>
    }
}

#[component]
fn Export() -> impl IntoView {
    let State { records, play, .. } = state();
    let (archive, exported) = (archive(), RwSignal::new(None));
    let export = move |_| {
        play.save();
        storage::ask_to_persist();
        spawn_local(async move {
            let ((games, is_whole), now) = (archive.texts().await, device::now());
            let name = format!("nonet-backup-{}.json", now.date());
            let json = records.untracked(|store| store.export(now, &games));
            exported.try_set(Some(transfer::download(&name, &json).then_some((name, is_whole))));
        });
    };
    let outcome = compose(move |language| match exported.get() {
        None => String::new(),
        Some(Some((name, true))) => text::exported(name).get(language),
        Some(Some((name, false))) => {
            common::sentences([text::exported(name), text::WITHOUT_ARCHIVE.into()]).get(language)
        }
        Some(None) => text::NOT_EXPORTED.get(language).to_owned(),
    });
    view! {
        <section class="card">
            <h2>{t(text::EXPORT_TITLE)}</h2>
            <p class="quiet">{t(text::EXPORT_HELP)}</p>
            <div>
                <button class="button primary" on:click=export><Icon icon=LuDownload />{t(text::EXPORT)}</button>
                <p aria-live="polite">{outcome}</p>
            </div>
        </section>
    }
}
