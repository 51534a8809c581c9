//! Where saves 1 and 2 were kept.

use js_sys::Array;
use nonet::game::save::OldSave;
use wasm_bindgen::JsCast;

use super::{
    database::{self, Unavailable},
    inbox, storage,
};

/// What the Import page kept its one collection under: the bytes, and the place and the name.
const COLLECTION: [&str; 2] = ["collection", "collection-place"];

/// Reads the save. If the database does not answer, that is only its part in `localStorage`.
pub async fn read() -> (OldSave, Result<(), Unavailable>) {
    let row = |name: String| storage::get(&name).map(|text| (name, text));
    let storage = storage::names().into_iter().filter_map(row).collect();
    let place = inbox::kept(COLLECTION[1]).await.and_then(|bytes| String::from_utf8(bytes).ok());
    let collection =
        inbox::kept(COLLECTION[0]).await.map(|it| (place.unwrap_or_default(), it.into()));
    let mut save = OldSave { storage, collection, ..OldSave::default() };
    let read = read_database(&mut save).await;
    (save, read)
}

async fn read_database(save: &mut OldSave) -> Result<(), Unavailable> {
    let pair = |row: Array| row.get(0).as_string().zip(row.get(1).as_string());
    let mirror = database::read_old("mirror").await?;
    save.mirror = mirror.iter().filter_map(|row| pair(row.dyn_into().ok()?)).collect();
    save.archive =
        database::read_old("games").await?.iter().filter_map(|it| it.as_string()).collect();
    Ok(())
}

/// Removes what was [`read`], but for the settings and any text that has changed since.
pub async fn remove(save: &OldSave) -> Result<(), Unavailable> {
    database::clear_old().await?;
    for name in COLLECTION.into_iter().filter(|_| save.collection.is_some()) {
        inbox::forget(name).await;
    }
    for (name, text) in save.storage.iter().filter(|(name, _)| name != storage::SETTINGS) {
        if storage::get(name).as_ref() == Some(text) {
            storage::remove(name);
        }
    }
    Ok(())
}
