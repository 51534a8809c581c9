//! From a file, through its preview, to the device.

use std::sync::Arc;

use leptos::{prelude::*, task::spawn_local};
use nonet::{
    game::save::{BACKUP_LIMIT, Backup, BackupError, Store},
    i18n::{
        Phrase, backup as text, common, dates,
        dialogs::{CANCEL, WAIT},
        open::FILE_UNREADABLE,
    },
    workers::CheckBackup,
};

use super::figures;
use crate::{
    components::{Alert, FileButton, Modal, remount, waiting},
    platform::{
        transfer::{self, FileError},
        workers::{JobSlot, WorkerError},
    },
    state::{Restoring, State, archive, fixed, state, t},
};

/// How far a restoration has got.
#[derive(Clone)]
enum Stage {
    Idle,
    Working,
    Preview(Arc<Backup>),
    Refused(Phrase),
    Done(Restoring),
}

#[component]
pub fn Restore(past_games: Signal<usize>, restored: Trigger) -> impl IntoView {
    let stage = RwSignal::new(Stage::Idle);
    let slot = JobSlot::new();
    let checked = move |answer| {
        stage.set(match answer {
            Ok(Ok(backup)) => Stage::Preview(Arc::new(backup)),
            Ok(Err(error)) => Stage::Refused(refusal(error)),
            Err(error) => Stage::Refused(WorkerError::message(error)),
        });
    };
    let on_pick = move |file| {
        slot.cancel();
        stage.set(Stage::Working);
        spawn_local(async move {
            let why = match transfer::read(&file, BACKUP_LIMIT).await {
                Ok(bytes) => return slot.ask(&CheckBackup(bytes), checked),
                Err(FileError::TooLarge) => text::TOO_LARGE,
                Err(FileError::Unreadable) => FILE_UNREADABLE,
            };
            stage.try_set(Stage::Refused(why));
        });
    };
    let outcome = move || match stage.get() {
        Stage::Idle => ().into_any(),
        Stage::Working => waiting(WAIT),
        Stage::Preview(backup) => view! { <Preview backup past_games stage restored /> }.into_any(),
        Stage::Refused(why) => {
            let message = fixed(common::sentences([why, text::NOTHING_CHANGED]));
            view! { <Alert message /> }.into_any()
        }
        Stage::Done(how) => {
            let done = if how == Restoring::Merge { text::MERGED } else { text::RESTORED };
            view! { <p role="alert">{t(done)}</p> }.into_any()
        }
    };
    view! {
        <section class="card">
            <h2>{t(text::RESTORE_TITLE)}</h2>
            <p class="quiet">{t(text::RESTORE_HELP)}</p>
            <FileButton label=text::CHOOSE on_pick />
            {remount(outcome)}
        </section>
    }
}

/// Why a file was not restored.
const fn refusal(error: BackupError) -> Phrase {
    match error {
        BackupError::TooLarge => text::TOO_LARGE,
        BackupError::NotABackup => text::NOT_A_BACKUP,
        BackupError::Damaged => text::DAMAGED,
        BackupError::Newer => text::NEWER,
        BackupError::NewerSave => text::NEWER_SAVE,
        BackupError::NoRoom => text::NO_ROOM,
        BackupError::TooManyGames => text::TOO_MANY_GAMES,
    }
}

/// The device's figures beside the backup's, and the question.
#[component]
fn Preview(
    backup: Arc<Backup>,
    past_games: Signal<usize>,
    stage: RwSignal<Stage>,
    restored: Trigger,
) -> impl IntoView {
    let (State { records, play, .. }, archive) = (state(), archive());
    let (now, then) = (records.untracked(Store::summary), backup.summary);
    let made_on = text::made_on(dates::date(backup.made_at.date()));
    let about = common::sentences([made_on, text::MERGE_HELP.into(), text::REPLACE_WARNING.into()]);
    let figures = figures(now, past_games.get_untracked())
        .into_iter()
        .zip(figures(then, backup.archive.len()));
    let row = |((name, now), (_, then)): ((Phrase, usize), (Phrase, usize))| {
        view! { <tr><th scope="row">{t(name)}</th><td>{now.to_string()}</td><td>{then.to_string()}</td></tr> }
    };
    let cancel = move || stage.set(Stage::Idle);
    let restore = Callback::new(move |how| {
        let backup = backup.clone();
        play.save();
        stage.set(Stage::Working);
        // It goes on to its end even if the player leaves the page.
        spawn_local(async move {
            let outcome = archive.restore(&backup, how).await;
            stage.try_set(
                outcome.map_or_else(|it| Stage::Refused(refusal(it)), |()| Stage::Done(how)),
            );
            restored.notify();
        });
    });
    view! {
        <Modal title=text::PREVIEW_TITLE class="restore" on_close=Some(Callback::new(move |()| cancel()))>
            <table>
                <thead>
                    <tr>
                        <td></td>
                        <th scope="col">{t(text::NOW)}</th>
                        <th scope="col">{t(text::IN_BACKUP)}</th>
                    </tr>
                </thead>
                <tbody>{figures.map(row).collect_view()}</tbody>
            </table>
            <p>{fixed(about)}</p>
            <div class="actions">
                <button class="button" autofocus on:click=move |_| cancel()>{t(CANCEL)}</button>
                <button class="button danger" on:click=move |_| restore.run(Restoring::Replace)>{t(text::REPLACE)}</button>
                <button class="button primary" on:click=move |_| restore.run(Restoring::Merge)>{t(text::MERGE)}</button>
            </div>
        </Modal>
    }
}
