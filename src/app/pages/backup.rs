use icondata_lu::LuDownload;
use leptos::{prelude::*, task::spawn_local};
use nonet::{
    i18n::{Phrase, backup as text, open::FILE_UNREADABLE, pages, results},
    routes::Route,
    save::{BACKUP_LIMIT, Backup, BackupError},
};

use crate::{
    components::{Alert, Confirm, FileButton, Icon, Page, fresh},
    platform::{
        device, storage,
        transfer::{self, FileError},
    },
    state::{State, say, state, t},
};

/// How far a restoration has got.
#[derive(Clone)]
enum Stage {
    Idle,
    Preview(Backup),
    Refused(Phrase),
    Done,
}

/// Everything to one file, and back.
#[component]
pub fn BackupPage() -> impl IntoView {
    view! {
        <Page title=pages::title(Route::Backup) class="backup" parent=Route::Settings>
            <Export />
            <Restore />
        </Page>
    }
}

#[component]
fn Export() -> impl IntoView {
    let State { records, play, .. } = state();
    let exported = RwSignal::new(None);
    let export = move |_| {
        play.save_time();
        let now = device::now();
        let name = format!("nonet-backup-{}.json", now.date());
        let json = records.quietly(|store| store.backup(now)).to_json();
        exported.set(Some(transfer::download(&name, &json).then_some(name)));
        storage::ask_to_persist();
    };
    let outcome = say(move |language| match exported.get() {
        None => String::new(),
        Some(Some(name)) => text::exported(language, &name),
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

#[component]
fn Restore() -> impl IntoView {
    let stage = RwSignal::new(Stage::Idle);
    let on_pick = move |file| {
        spawn_local(async move {
            let backup = match transfer::read(&file, BACKUP_LIMIT).await {
                Ok(bytes) => Backup::parse(&bytes).map_err(text::error),
                Err(FileError::TooLarge) => Err(text::error(BackupError::TooLarge)),
                Err(FileError::Unreadable) => Err(FILE_UNREADABLE),
            };
            stage.try_set(backup.map_or_else(Stage::Refused, Stage::Preview));
        });
    };
    let outcome = move || match stage.get() {
        Stage::Idle => ().into_any(),
        Stage::Preview(backup) => view! { <Preview backup stage /> }.into_any(),
        Stage::Refused(why) => {
            let message =
                say(move |it| format!("{} {}", why.get(it), text::NOTHING_CHANGED.get(it)));
            view! { <Alert message /> }.into_any()
        }
        Stage::Done => view! { <p role="alert">{t(text::RESTORED)}</p> }.into_any(),
    };
    view! {
        <section class="card">
            <h2>{t(text::RESTORE_TITLE)}</h2>
            <p class="quiet">{t(text::RESTORE_HELP)}</p>
            <FileButton label=text::CHOOSE on_pick />
            {fresh(outcome)}
        </section>
    }
}

/// The device's figures beside the backup's, and the question.
#[component]
fn Preview(backup: Backup, stage: RwSignal<Stage>) -> impl IntoView {
    let records = state().records;
    let (now, then) =
        (records.quietly(|store| store.backup(device::now())).summary(), backup.summary());
    let made_on = backup.made_at().date();
    let figures = [
        (text::UNFINISHED, now.unfinished, then.unfinished),
        (results::WINS, now.wins, then.wins),
        (results::LOSSES, now.losses, then.losses),
        (text::DAILY_STREAK, now.daily_streak, then.daily_streak),
        (text::EXERCISES, now.exercises, then.exercises),
    ];
    let row = |(name, now, then): (Phrase, usize, usize)| {
        view! { <tr><th scope="row">{t(name)}</th><td>{now.to_string()}</td><td>{then.to_string()}</td></tr> }
    };
    let cancel = move || stage.set(Stage::Idle);
    let replace = move || {
        let restored = records.write(|store| store.restore(&backup));
        stage.set(
            restored.map_or_else(|error| Stage::Refused(text::error(error)), |()| Stage::Done),
        );
    };
    view! {
        <Confirm title=text::PREVIEW_TITLE class="restore" action=text::REPLACE on_confirm=replace on_cancel=cancel>
            <table>
                <thead>
                    <tr>
                        <td></td>
                        <th scope="col">{t(text::NOW)}</th>
                        <th scope="col">{t(text::IN_BACKUP)}</th>
                    </tr>
                </thead>
                <tbody>{figures.into_iter().map(row).collect_view()}</tbody>
            </table>
            <p>{say(move |language| text::made_on(language, made_on))} " " {t(text::REPLACE_WARNING)}</p>
        </Confirm>
    }
}
