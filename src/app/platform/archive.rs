//! The page's end of the archive in `web/database.js`.

use js_sys::{Array, Promise};
use nonet::{
    controller::{Database, Unavailable},
    game::save::archive::{ArchivedGame, Heading},
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(js_namespace = gameArchive)]
extern "C" {
    #[wasm_bindgen(js_name = headings)]
    fn read_headings(key: Option<&str>) -> Promise;

    #[wasm_bindgen(js_name = games)]
    fn read_games(key: Option<&str>) -> Promise;

    #[wasm_bindgen(js_name = lastKeys)]
    fn read_last_keys(count: usize) -> Promise;

    #[wasm_bindgen(js_name = write)]
    fn write_rows(rows: Array) -> Promise;
}

pub struct IndexedDb;

impl Database for IndexedDb {
    async fn headings(self, key: Option<&str>) -> Result<Vec<Heading>, Unavailable> {
        Ok(texts(read_headings(key)).await?.filter_map(|text| Heading::read(&text)).collect())
    }

    async fn games(self, key: Option<&str>) -> Result<Vec<String>, Unavailable> {
        Ok(texts(read_games(key)).await?.collect())
    }

    async fn last_keys(self, count: usize) -> Result<Vec<String>, Unavailable> {
        Ok(texts(read_last_keys(count)).await?.collect())
    }

    async fn add(self, games: impl Iterator<Item = &ArchivedGame>) -> Result<(), Unavailable> {
        let row = |ArchivedGame { heading, text }: &ArchivedGame| {
            Array::of3(&heading.key().into(), &heading.write().into(), &text.into())
        };
        write(games.map(row).collect()).await
    }

    async fn remove(self, keys: Vec<String>) -> Result<(), Unavailable> {
        write(keys.into_iter().map(|key| Array::of1(&key.into())).collect()).await
    }
}

async fn write(rows: Array) -> Result<(), Unavailable> {
    if rows.length() > 0 {
        JsFuture::from(write_rows(rows)).await.map_err(|_| Unavailable)?;
    }
    Ok(())
}

async fn texts(read: Promise) -> Result<impl Iterator<Item = String>, Unavailable> {
    let rows: Array = JsFuture::from(read).await.map_err(|_| Unavailable)?.unchecked_into();
    Ok(rows.into_iter().filter_map(|row| row.as_string()))
}
