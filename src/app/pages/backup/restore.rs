//! From a file, through its preview, to the device.

use std::sync::Arc;

use leptos::{prelude::*, task::spawn_local};
use nonet::{
    game::save::{BACKUP_LIMIT, Backup, BackupError, Store},
    i18n::{
        Phrase, backup as text,
        dialogs::{CANCEL, WAIT},
        open::FILE_UNREADABLE,
    },
    workers::CheckBackup,
};

use super::figures;
use crate::{
    components::{Alert, FileButton, Modal, remount},
    platform::{
        transfer::{self, FileError},
        workers::{JobSlot, WorkerError},
    },
    state::{Restoring, State, archive, say, state, t},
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
            Ok(Err(error)) => Stage::Refused(text::error(error)),
            Err(error) => Stage::Refused(WorkerError::message(error)),
        });
    };
    let on_pick = move |file| {
        slot.cancel();
        stage.set(Stage::Working);
        spawn_local(async move {
            let why = match transfer::read(&file, BACKUP_LIMIT).await {
                Ok(bytes) => return slot.ask(&CheckBackup(bytes), checked),
                Err(FileError::TooLarge) => text::error(BackupError::TooLarge),
                Err(FileError::Unreadable) => FILE_UNREADABLE,
            };
            stage.try_set(Stage::Refused(why));
        });
    };
    let outcome = move || match stage.get() {
        Stage::Idle => ().into_any(),
        Stage::Working => view! { <p class="waiting quiet">{t(WAIT)}</p> }.into_any(),
        Stage::Preview(backup) => view! { <Preview backup past_games stage restored /> }.into_any(),
        Stage::Refused(why) => {
            let message =
                say(move |it| format!("{} {}", why.get(it), text::NOTHING_CHANGED.get(it)));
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
    let made_on = backup.made_at.date();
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
                outcome.map_or_else(|it| Stage::Refused(text::error(it)), |()| Stage::Done(how)),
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
            <p>{say(move |language| text::made_on(language, made_on))} " " {t(text::MERGE_HELP)} " " {t(text::REPLACE_WARNING)}</p>
            <div class="actions">
                <button class="button" autofocus on:click=move |_| cancel()>{t(CANCEL)}</button>
                <button class="button danger" on:click=move |_| restore.run(Restoring::Replace)>{t(text::REPLACE)}</button>
                <button class="button primary" on:click=move |_| restore.run(Restoring::Merge)>{t(text::MERGE)}</button>
            </div>
        </Modal>
    }
}
