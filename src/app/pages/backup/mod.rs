mod preview;
mod restore;

use icondata_lu::LuDownload;
use leptos::{prelude::*, task::spawn_local};
use nonet::{
    game::save::{Loading, Store, backup::Summary},
    i18n::{Phrase, backup as text, common, dialogs::WAIT, statistics},
};

use self::restore::Restore;
use crate::{
    components::{DASH, Icon, Page, StorageTrouble, figure},
    platform::{device, storage},
    routes::Route,
    state::{State, compose, memo, state, t},
};

/// Everything to one file, and back.
#[component]
pub fn BackupPage() -> impl IntoView {
    view! {
        <Page title=Route::Backup.title() class="wide backup" parent=Route::Settings>
            <Export />
            <Restore />
            <OnThisDevice />
        </Page>
    }
}

/// What a backup is summed up by.
const fn figures(summary: Summary) -> [(Phrase, usize); 7] {
    [
        (text::UNFINISHED, summary.unfinished),
        (statistics::WINS, summary.wins),
        (statistics::LOSSES, summary.losses),
        (text::DAILY_STREAK, summary.daily_streak),
        (text::EXERCISES, summary.exercises),
        (text::FINISHED, summary.past_games),
        (text::COLLECTIONS, summary.collections),
    ]
}

/// What an export would hold.
#[component]
fn OnThisDevice() -> impl IntoView {
    let records = state().records;
    let summary = memo(|| (records.read(Store::summary), records.loading()));
    let rows = move || {
        let (summary, loading) = summary.get();
        // While the database cannot be read, none in memory does not mean that there are none.
        let is_known = |count| count > 0 || loading == Loading::Done;
        let shown =
            |count: usize| if is_known(count) { count.to_string() } else { DASH.to_owned() };
        Vec::from(figures(summary).map(|(name, count)| figure(name, shown(count))))
    };
    view! {
        <section class="card holdings">
            <h2>{t(text::ON_THIS_DEVICE)}</h2>
            <StorageTrouble />
            <dl>{rows}</dl>
        </section>
    }
}

#[derive(Clone, PartialEq)]
enum Exporting {
    NotBegun,
    UnderWay,
    Failed,
    Done { name: String, is_whole: bool },
}

#[component]
fn Export() -> impl IntoView {
    let State { records, play, .. } = state();
    let stage = RwSignal::new(Exporting::NotBegun);
    let export = move |_| {
        if stage.get_untracked() == Exporting::UnderWay {
            return;
        }
        play.save();
        storage::ask_to_persist();
        stage.set(Exporting::UnderWay);
        spawn_local(async move {
            let (file, is_whole) = records.export().await;
            let name = format!("nonet-backup-{}.json", device::now().date());
            let is_taken = file.start(&name);
            stage.try_set(if is_taken {
                Exporting::Done { name, is_whole }
            } else {
                Exporting::Failed
            });
        });
    };
    let outcome = compose(move |language| match stage.get() {
        Exporting::NotBegun => String::new(),
        Exporting::UnderWay => WAIT.get(language).to_owned(),
        Exporting::Failed => text::NOT_EXPORTED.get(language).to_owned(),
        Exporting::Done { name, is_whole: true } => text::exported(name).get(language),
        Exporting::Done { name, .. } => {
            common::sentences([text::exported(name), text::FROM_MEMORY.into()]).get(language)
        }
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
