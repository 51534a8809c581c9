//! Where saves 1 and 2 were kept.

use js_sys::Array;
use nonet::game::save::OldSave;
use wasm_bindgen::JsCast;

use super::{
    database::{self, Unavailable},
    storage,
};

/// Reads the save. If the database does not answer, that is only its part in `localStorage`.
pub async fn read() -> (OldSave, Result<(), Unavailable>) {
    let row = |name: String| storage::get(&name).map(|text| (name, text));
    let storage = storage::names().into_iter().filter_map(row).collect();
    let mut save = OldSave { storage, ..OldSave::default() };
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
    for (name, text) in save.storage.iter().filter(|(name, _)| name != storage::SETTINGS) {
        if storage::get(name).as_ref() == Some(text) {
            storage::remove(name);
        }
    }
    Ok(())
}
