//! From a file, through its preview, to the device, and back again.

use icondata_lu::LuUndo2;
use leptos::{prelude::*, task::spawn_local};
use nonet::{
    game::save::backup::{BackupError, Restoring},
    i18n::{Phrase, backup as text, common, dialogs::WAIT, open::FILE_UNREADABLE},
};

use super::preview::{Forecast, Preview};
use crate::{
    components::{Alert, FileButton, Icon, optional, remount, waiting},
    platform::files::File,
    state::{Checked, RestoreError, State, fixed, handover, memo, state, t},
};

/// How far a restoration has got.
#[derive(Clone, Copy)]
enum Stage {
    Idle,
    Working,
    Preview(Forecast),
    Refused(RestoreError),
    Done(Phrase),
}

#[component]
pub fn Restore() -> impl IntoView {
    let State { records, play, .. } = state();
    let (stage, checked) = (RwSignal::new(Stage::Idle), StoredValue::new_local(None));
    let is_working = move || matches!(stage.get_untracked(), Stage::Working);
    // The work goes on to its end even if the player leaves the page.
    let work = move |task: std::pin::Pin<Box<dyn Future<Output = _>>>| {
        play.save();
        stage.set(Stage::Working);
        spawn_local(async move {
            _ = stage.try_set(Result::unwrap_or_else(task.await, Stage::Refused));
        });
    };
    let on_pick = move |file: File| {
        if !is_working() {
            work(Box::pin(async move {
                let file = Checked::read(&file).await?;
                let forecast = Forecast::of(&file, records).await?;
                checked.try_set_value(Some(file));
                Ok(Stage::Preview(forecast))
            }));
        }
    };
    handover::take_backup().into_iter().for_each(on_pick);
    let choose = Callback::new(move |how: Option<Restoring>| {
        match how.zip(checked.try_update_value(Option::take).flatten()) {
            Some((how, file)) => work(Box::pin(async move {
                records.restore(&file, how).await?;
                Ok(Stage::Done(if how == Restoring::Merge { text::MERGED } else { text::RESTORED }))
            })),
            None if is_working() => {}
            None => stage.set(Stage::Idle),
        }
    });
    let undo = move |_| {
        work(Box::pin(async {
            records.undo_restoring().await.map(|()| Stage::Done(text::UNDONE))
        }));
    };
    let outcome = move || match stage.get() {
        Stage::Idle => ().into_any(),
        Stage::Working => waiting(WAIT),
        Stage::Preview(forecast) => view! { <Preview forecast choose /> }.into_any(),
        Stage::Refused(error) => {
            let message = fixed(common::sentences([refusal(error), text::NOTHING_CHANGED]));
            view! { <Alert message /> }.into_any()
        }
        Stage::Done(done) => view! { <p role="alert">{t(done)}</p> }.into_any(),
    };
    let restored = memo(move || {
        records.read(|store| store.restored()).filter(|_| !matches!(stage.get(), Stage::Working))
    });
    let undo_button = move |how| {
        let label = if how == Restoring::Merge { text::UNDO_MERGE } else { text::UNDO_REPLACE };
        view! { <button class="button undo" on:click=undo><Icon icon=LuUndo2 />{t(label)}</button> }
    };
    view! {
        <section class="card">
            <h2>{t(text::RESTORE_TITLE)}</h2>
            <p class="quiet">{t(text::RESTORE_HELP)}</p>
            <FileButton label=text::CHOOSE on_pick />
            {remount(outcome)}
            {optional(move || restored.get().map(undo_button))}
        </section>
    }
}

/// Why a file was not restored.
const fn refusal(error: RestoreError) -> Phrase {
    match error {
        RestoreError::File(BackupError::TooLarge) => text::TOO_LARGE,
        RestoreError::File(BackupError::NotABackup) => text::NOT_A_BACKUP,
        RestoreError::File(BackupError::Damaged) => text::DAMAGED,
        RestoreError::File(BackupError::Newer) => text::NEWER,
        RestoreError::File(BackupError::NewerSave) => text::NEWER_SAVE,
        RestoreError::FileUnreadable => FILE_UNREADABLE,
        RestoreError::Worker(error) => error.message(),
        RestoreError::Database => text::NO_ROOM,
    }
}
