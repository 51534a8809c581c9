//! Writing a backup and restoring one, a little at a time, so that the page never stops.

use std::time::Duration;

use nonet::{
    game::save::{
        Loading, Store,
        backup::{BACKUP_LIMIT, Backup, BackupError, Device, Export, Plan, Restoring},
        key,
    },
    workers::{CheckBackup, PlanRestoring, PlanUndo},
};

use super::Records;
use crate::platform::{
    database::{self, Commit, Unavailable},
    device,
    files::File,
    schedule, tabs,
    transfer::Download,
    workers::{self, Lines, WorkerError},
};

/// How many records are written to a file at a time: small ones, and games with their moves.
const ROWS_AT_A_TIME: usize = 200;
const BODIES_AT_A_TIME: u32 = 25;

/// Why a file was not restored. Nothing has changed.
#[derive(Clone, Copy)]
pub enum RestoreError {
    File(BackupError),
    FileUnreadable,
    Worker(WorkerError),
    /// The database is blocked, busy or full.
    Database,
}

impl From<WorkerError> for RestoreError {
    fn from(error: WorkerError) -> Self {
        Self::Worker(error)
    }
}

impl From<Unavailable> for RestoreError {
    fn from(_: Unavailable) -> Self {
        Self::Database
    }
}

/// A backup that has been checked.
pub struct Checked {
    pub backup: Backup,
    bodies: Lines,
}

impl Checked {
    pub async fn read(file: &File) -> Result<Self, RestoreError> {
        if file.size() > BACKUP_LIMIT as f64 {
            return Err(RestoreError::File(BackupError::TooLarge));
        }
        let answer = workers::run_on_file::<CheckBackup, _>(file).await;
        let (bodies, backup): (_, Result<_, _>) = answer.ok_or(RestoreError::FileUnreadable)??;
        Ok(Self { backup: backup.map_err(RestoreError::File)?, bodies })
    }
}

impl Records {
    /// A backup, and whether it is whole. Without the database, it has all that is in memory.
    pub async fn export(&self) -> (Download, bool) {
        let (rows, loading) = self.untracked(|store| (store.rows_to_export(), store.loading));
        let ((mut export, beginning), file) = (Export::begin(device::now()), Download::default());
        file.add(&beginning);
        for rows in rows.chunks(ROWS_AT_A_TIME) {
            file.add(&export.add(rows));
            schedule::sleep(Duration::ZERO).await;
        }
        let mut range = [key::BODY, key::UNDO].map(str::to_owned);
        let has_bodies = loop {
            let Ok(pages) = database::read(std::slice::from_ref(&range), BODIES_AT_A_TIME).await
            else {
                break false;
            };
            let rows = pages.concat();
            file.add(&export.add(&rows));
            match rows.last().filter(|(key, _)| key != key::UNDO) {
                Some((key, _)) => range[0] = format!("{key}\0"),
                None => break true,
            }
        };
        file.add(&export.end());
        (file, has_bodies && loading == Loading::Done)
    }

    /// What restoring `backup` would change now.
    pub async fn plan(&self, backup: &Backup, how: Restoring) -> Result<Plan, RestoreError> {
        // This read also waits for the tab's own writes.
        let last_undo = self.body(key::UNDO).await?;
        let device = self.untracked(device)?;
        let job = PlanRestoring { device, backup: backup.clone(), how, last_undo };
        workers::run(&job).await?.map_err(RestoreError::File)
    }

    /// Restores all of a backup, or none of it.
    pub async fn restore(&self, file: &Checked, how: Restoring) -> Result<(), RestoreError> {
        let Plan { changes, bodies, .. } = self.plan(&file.backup, how).await?;
        let wanted = file.bodies.clone().filter_map(|line| {
            let (key, text) = line.split_once('\t')?;
            bodies.binary_search_by(|it| it.as_str().cmp(key)).ok()?;
            Some((key.to_owned(), Some(text.to_owned())))
        });
        self.commit(&mut wanted.chain(changes)).await
    }

    /// Takes back the last restoration.
    pub async fn undo_restoring(&self) -> Result<(), RestoreError> {
        let damaged = RestoreError::File(BackupError::Damaged);
        let undo = self.body(key::UNDO).await?.ok_or(damaged)?;
        let plan = workers::run(&PlanUndo(self.untracked(device)?, undo)).await?.ok_or(damaged)?;
        self.commit(&mut plan.changes.into_iter()).await
    }

    async fn commit(
        &self,
        changes: &mut dyn Iterator<Item = (String, Option<String>)>,
    ) -> Result<(), RestoreError> {
        database::write(changes, Commit::InTurn, &|| tabs::tell("")).await?;
        tabs::tell("");
        self.0.saves.reload().await;
        Ok(())
    }
}

/// What the database has, if the store knows that.
fn device(store: &mut Store) -> Result<Device, Unavailable> {
    let is_known = store.loading == Loading::Done && store.is_saved();
    if is_known { Ok(store.device()) } else { Err(Unavailable) }
}
