//! The IndexedDB database, which may be blocked, full, closed or held by another tab at any time.

use std::{
    cell::{Cell, RefCell},
    future::poll_fn,
    rc::Rc,
    task::{Poll, Waker},
    time::Duration,
};

use idb::{
    Database, DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Query, Request,
    Transaction, TransactionMode, request::GetStoreRequest,
};
use js_sys::{Array, Reflect, global};
use nonet::game::save::{Range, Row, key};
use wasm_bindgen::{JsCast, JsValue};

use super::schedule::Timer;

const NAME: &str = "nonet";
const VERSION: u32 = 2;

/// The object store, which has each record's text under its key.
const RECORDS: &str = "records";

/// How long the database may take to begin something. Once it has, it is left to finish.
const PATIENCE: Duration = Duration::from_secs(4);

/// How many changes are handed over before the page gets a turn.
const CHANGES_AT_A_TIME: usize = 200;

/// The database did not do it, or did not answer.
#[derive(Clone, Copy)]
pub struct Unavailable;

impl From<idb::Error> for Unavailable {
    fn from(_: idb::Error) -> Self {
        Self
    }
}

/// When a write is made final.
#[derive(PartialEq)]
pub enum Commit {
    /// So it outlives the page. If the database is held, it may still land after it has failed.
    AtOnce,
    /// Once the database has come to it, so a failure means that nothing has changed.
    InTurn,
}

/// Up to `limit` records in each of the ranges, all as they were at one moment.
pub async fn read(ranges: &[Range], limit: u32) -> Result<Vec<Vec<Row>>, Unavailable> {
    let mut work = Work::begin(RECORDS, TransactionMode::ReadOnly).await?;
    let mut requests = Vec::new();
    for range in ranges {
        let keys = work.store.get_all_keys(Some(query(range)?), Some(limit))?;
        requests.push((keys, work.store.get_all(Some(query(range)?), Some(limit))?));
    }
    work.end().await?;
    let mut rows = Vec::new();
    for (keys, texts) in requests {
        rows.push(strings(keys.result()?).zip(strings(texts.result()?)).collect());
    }
    Ok(rows)
}

/// The page of records that `web/first-records.js` has read, if it has by now.
pub fn read_early() -> Option<Vec<Row>> {
    let found: Array = Reflect::get(&global(), &"firstRecords".into()).ok()?.dyn_into().ok()?;
    Some(strings(found.get(0)).zip(strings(found.get(1))).collect())
}

/// Stores or removes all of these records, or none. `on_handed_over` is called once the database
/// has every change, and would finish even if the page closed.
pub async fn write(
    changes: &mut dyn Iterator<Item = (String, Option<String>)>,
    commit: Commit,
    on_handed_over: &dyn Fn(),
) -> Result<(), Unavailable> {
    let mut work = Work::begin(RECORDS, TransactionMode::ReadWrite).await?;
    for (count, (key, text)) in (1..).zip(changes) {
        match text {
            Some(text) => _ = work.store.put(&text.into(), Some(&key.into()))?,
            None => _ = work.store.delete(JsValue::from(key))?,
        }
        if count % CHANGES_AT_A_TIME == 0 {
            work.wait_for_turn().await?;
            work.ask_for_turn()?;
        }
    }
    if commit == Commit::InTurn {
        work.wait_for_turn().await?;
    }
    work.store.transaction().commit()?;
    on_handed_over();
    work.end().await
}

/// Removes the records in `range`. It writes nothing, so it works when the database is full.
pub async fn remove(range: &Range) -> Result<(), Unavailable> {
    let mut work = Work::begin(RECORDS, TransactionMode::ReadWrite).await?;
    work.store.delete(query(range)?)?;
    work.end().await
}

/// All the values in one of the object stores of save 2, if the database has that.
pub async fn read_old(store: &str) -> Result<Array, Unavailable> {
    if !connect().await?.store_names().iter().any(|name| name == store) {
        return Ok(Array::new());
    }
    let mut work = Work::begin(store, TransactionMode::ReadOnly).await?;
    let values = work.store.get_all(None, None)?;
    work.end().await?;
    Ok(values.result()?.unchecked_into())
}

/// Empties every object store of save 2.
pub async fn clear_old() -> Result<(), Unavailable> {
    for store in connect().await?.store_names().iter().filter(|&name| name != RECORDS) {
        let mut work = Work::begin(store, TransactionMode::ReadWrite).await?;
        work.store.clear()?;
        work.end().await?;
    }
    Ok(())
}

fn query([first, last]: &Range) -> Result<Query, Unavailable> {
    Ok(KeyRange::bound(&first.into(), &last.into(), None, None)?.into())
}

fn strings(array: JsValue) -> impl Iterator<Item = String> {
    array.unchecked_into::<Array>().into_iter().map(|it| it.as_string().unwrap_or_default())
}

thread_local! {
    static CONNECTION: RefCell<Option<Rc<Database>>> = const { RefCell::new(None) };
}

async fn connect() -> Result<Rc<Database>, Unavailable> {
    if CONNECTION.with_borrow(Option::is_none) {
        let (mut request, news) = (Factory::new()?.open(NAME, Some(VERSION))?, News::default());
        request.on_upgrade_needed(|event| _ = event.database().and_then(upgrade));
        let (opened, failed) = (news.tell(Stage::Done), news.tell(Stage::Failed));
        request.on_success(|event| {
            event.database().into_iter().for_each(keep);
            opened();
        });
        request.on_error(|_| failed());
        // An answer may still come after the wait has ended.
        request.forget_callbacks();
        news.wait_for_answer().await?;
    }
    CONNECTION.with_borrow(Option::clone).ok_or(Unavailable)
}

fn upgrade(database: Database) -> Result<(), idb::Error> {
    let has_old_save = !database.store_names().is_empty();
    let records = database.create_object_store(RECORDS, ObjectStoreParams::new())?;
    if has_old_save {
        records.put(&"".into(), Some(&key::HAS_OLD_SAVE.into()))?;
    }
    Ok(())
}

fn keep(mut database: Database) {
    if CONNECTION.with_borrow(Option::is_some) {
        return database.close();
    }
    // Another tab can upgrade or delete the database only once this one lets go.
    database.on_version_change(|_| disconnect());
    database.forget_callbacks();
    CONNECTION.set(Some(Rc::new(database)));
}

fn disconnect() {
    CONNECTION.take().into_iter().for_each(|database| database.close());
}

/// A transaction. Dropping it before its end aborts it.
struct Work {
    transaction: Option<Transaction>,
    store: ObjectStore,
    /// A request whose answer shows that all before it are done.
    turn: Option<GetStoreRequest>,
    news: News,
}

impl Work {
    async fn begin(name: &str, mode: TransactionMode) -> Result<Self, Unavailable> {
        // A browser may close a connection without a word, as Safari does to a page in the background.
        let mut transaction = match connect().await?.transaction(&[name], mode) {
            Ok(transaction) => transaction,
            Err(_) => {
                disconnect();
                connect().await?.transaction(&[name], mode)?
            }
        };
        let (store, news) = (transaction.object_store(name)?, News::default());
        let (done, failed) = (news.tell(Stage::Done), news.tell(Stage::Failed));
        transaction.on_complete(|_| done());
        transaction.on_abort(|_| failed());
        let mut work = Self { transaction: Some(transaction), store, turn: None, news };
        work.ask_for_turn()?;
        Ok(work)
    }

    fn ask_for_turn(&mut self) -> Result<(), Unavailable> {
        self.news.0.stage.set(Stage::Waiting);
        let (mut turn, answered) =
            (self.store.get(JsValue::from(""))?, self.news.tell(Stage::Answered));
        turn.on_success(|_| answered());
        self.turn = Some(turn);
        Ok(())
    }

    async fn wait_for_turn(&self) -> Result<(), Unavailable> {
        self.news.wait_for_answer().await
    }

    async fn end(&mut self) -> Result<(), Unavailable> {
        self.wait_for_turn().await?;
        self.news.wait_past(Stage::Answered).await?;
        self.transaction = None;
        Ok(())
    }
}

impl Drop for Work {
    fn drop(&mut self) {
        if let Some(mut transaction) = self.transaction.take() {
            // Their events are still to come, and must find something to call.
            transaction.forget_callbacks();
            self.turn.iter_mut().for_each(GetStoreRequest::forget_callbacks);
            _ = transaction.abort();
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Waiting,
    Answered,
    Done,
    Failed,
}

/// How far the database has come with something, as its callbacks tell.
#[derive(Clone, Default)]
struct News(Rc<Shared>);

#[derive(Default)]
struct Shared {
    stage: Cell<Stage>,
    waker: Cell<Option<Waker>>,
}

impl News {
    fn tell(&self, stage: Stage) -> impl FnOnce() + use<> {
        let shared = self.0.clone();
        move || {
            shared.stage.set(stage);
            shared.waker.take().into_iter().for_each(Waker::wake);
        }
    }

    async fn wait_for_answer(&self) -> Result<(), Unavailable> {
        let _timer = Timer::new(PATIENCE, self.tell(Stage::Failed));
        self.wait_past(Stage::Waiting).await
    }

    async fn wait_past(&self, stage: Stage) -> Result<(), Unavailable> {
        poll_fn(|context| match self.0.stage.get() {
            Stage::Failed => Poll::Ready(Err(Unavailable)),
            now if now != stage => Poll::Ready(Ok(())),
            _ => {
                self.0.waker.set(Some(context.waker().clone()));
                Poll::Pending
            }
        })
        .await
    }
}
