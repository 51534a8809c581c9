//! What a merge and a replacement would each change, and the question.

use leptos::prelude::*;
use nonet::{
    game::{
        Date,
        save::{
            Store,
            backup::{Restoring, Summary},
        },
    },
    i18n::{Message, backup as text, common, dates, dialogs::CANCEL},
};

use super::figures;
use crate::{
    components::Modal,
    state::{Checked, Records, RestoreError, fixed, t},
};

/// What the device holds now, and would after each way of restoring.
#[derive(Clone, Copy)]
pub struct Forecast {
    made_on: Date,
    summaries: [Summary; 3],
    /// How many unfinished games a merge moves on, or `None` if it brings nothing new.
    moved_on: Option<usize>,
}

impl Forecast {
    pub async fn of(file: &Checked, records: &Records) -> Result<Self, RestoreError> {
        let merge = records.plan(&file.backup, Restoring::Merge).await?;
        let replace = records.plan(&file.backup, Restoring::Replace).await?;
        Ok(Self {
            made_on: file.backup.made_at.date(),
            summaries: [records.untracked(Store::summary), merge.summary, replace.summary],
            moved_on: (!merge.changes.is_empty()).then_some(merge.superseded),
        })
    }

    fn about_merging(self) -> Message {
        match self.moved_on {
            None => text::NOTHING_NEW.into(),
            Some(0) => text::MERGE_HELP.into(),
            Some(count) => common::sentences([text::MERGE_HELP.into(), text::moved_on(count)]),
        }
    }
}

/// `choose` is given how to restore, or `None` not to.
#[component]
pub fn Preview(forecast: Forecast, choose: Callback<Option<Restoring>>) -> impl IntoView {
    let [now, merged, replaced] = forecast.summaries.map(figures);
    let row = move |place: usize| {
        let (name, before) = now[place];
        let after = |(_, count): (_, usize)| {
            view! { <td class:more={count > before} class:less={count < before}>{count.to_string()}</td> }
        };
        view! {
            <tr>
                <th scope="row">{t(name)}</th>
                <td>{before.to_string()}</td>
                {after(merged[place])}
                {after(replaced[place])}
            </tr>
        }
    };
    let about = common::sentences([
        text::made_on(dates::date(forecast.made_on)),
        forecast.about_merging(),
        text::REPLACE_WARNING.into(),
        text::CAN_UNDO.into(),
    ]);
    view! {
        <Modal title=text::PREVIEW_TITLE class="restore" on_close=Some(Callback::new(move |()| choose.run(None)))>
            <table>
                <thead>
                    <tr>
                        <td></td>
                        <th scope="col">{t(text::NOW)}</th>
                        <th scope="col">{t(text::AFTER_MERGING)}</th>
                        <th scope="col">{t(text::AFTER_REPLACING)}</th>
                    </tr>
                </thead>
                <tbody>{(0..now.len()).map(row).collect_view()}</tbody>
            </table>
            <p>{fixed(about)}</p>
            <div class="actions">
                <button class="button" autofocus on:click=move |_| choose.run(None)>{t(CANCEL)}</button>
                <button class="button danger" on:click=move |_| choose.run(Some(Restoring::Replace))>{t(text::REPLACE)}</button>
                <button class="button primary" on:click=move |_| choose.run(Some(Restoring::Merge))>{t(text::MERGE)}</button>
            </div>
        </Modal>
    }
}
