//! Saves and backups of versions 1 and 2, turned into today's records.

mod game;
mod results;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use self::results::Results;
use super::{Collection, Row, Stall, Store, Unreadable, key, record, stored::settings};
use crate::{
    formats,
    game::{Id, Moment, Outcome},
};

/// The last of those versions.
const VERSION: u32 = 2;

/// Texts by their names.
type Records<'a> = BTreeMap<String, &'a str>;

/// All that such a save has left in a browser.
#[derive(Default, Serialize, Deserialize)]
pub struct OldSave {
    /// What `localStorage` has, by the keys after `nonet:`.
    pub storage: Vec<Row>,
    /// The database's copy of that, which is the later one after a crash.
    pub mirror: Vec<Row>,
    /// The finished games.
    pub archive: Vec<String>,
    /// The collection that Import kept: the chosen entry's number, a space and its name, and its bytes.
    pub collection: Option<(String, serde_bytes::ByteBuf)>,
}

/// What every record had beside its version.
#[derive(Default, Deserialize)]
struct Envelope {
    saved_at: Option<i64>,
    /// The ids of the pieces that hold a long game's older moves.
    #[serde(default)]
    pieces: Vec<String>,
    data: Option<serde::de::IgnoredAny>,
}

impl Envelope {
    fn of(text: &str) -> Option<Self> {
        record::from_json(text).ok()
    }
}

impl OldSave {
    /// All that it says, in today's records.
    pub(super) fn to_store(&self) -> Store {
        let mut old =
            upgrade(&self.records(), &Vec::from_iter(self.archive.iter().map(|it| &**it)));
        if let Some((place, bytes)) = &self.collection {
            let (place, name) = place.split_once(' ').unwrap_or_default();
            let collection = Collection {
                id: Id::of(bytes),
                name: if name.is_empty() { "Sudoku" } else { name }.to_owned(),
                count: formats::read(bytes).count() as u32,
                place: place.parse().unwrap_or_default(),
                used_at: Moment { millis: 0, zone: 0 },
            };
            old.add_collection(&collection, bytes);
        }
        old
    }

    /// The later text of each record. The mirror remembers a removal as a record with no data.
    fn records(&self) -> Records<'_> {
        let mut records: Records = self.storage.iter().map(|it| (it.0.clone(), &*it.1)).collect();
        let (pieces, others): (Vec<_>, _) =
            self.mirror.iter().partition(|(name, _)| name.starts_with("piece:"));
        records.extend(pieces.into_iter().map(|(name, text)| (name.clone(), &**text)));
        for (name, text) in others {
            let Some(mirrored) = Envelope::of(text) else { continue };
            let stored = records.get(name).and_then(|text| Envelope::of(text)).unwrap_or_default();
            let has_piece = |id| records.contains_key(&format!("piece:{name}:{id}"));
            if mirrored.saved_at > stored.saved_at && mirrored.pieces.iter().all(has_piece) {
                match mirrored.data {
                    Some(_) => records.insert(name.clone(), text),
                    None => records.remove(name),
                };
            }
        }
        records
    }
}

/// A store with all that the old records say. What cannot be read is set aside in it.
pub(super) fn upgrade(records: &Records, archive: &[&str]) -> Store {
    let (mut store, mut results) = (Store::default(), Results::default());
    let archived = archive.iter().map(|text| ("archive", *text));
    for (name, text) in archived.chain(records.iter().map(|(name, text)| (&**name, *text))) {
        let is_aside = name.starts_with(key::DAMAGED);
        let read = take(name, text, records, &mut store, &mut results);
        if let Err(why) = read {
            store.table.unreadable.extend((!is_aside).then_some(why));
            let prefix = format!("piece:{name}:");
            let pieces = records.iter().filter(|(it, _)| it.starts_with(&prefix)).map(|it| *it.1);
            for text in pieces.chain([text]) {
                let key = format!("{}old:{}", key::DAMAGED, Id::of(text.as_bytes()));
                store.table.put_text(key, text.to_owned());
            }
        }
    }
    results.store(&mut store);
    store.drop_earlier_states();
    store
}

#[derive(Deserialize)]
struct Tally {
    technique: String,
    solved: u32,
}

/// Puts one record into `store`, or into `results`, which can be stored only together.
fn take(
    name: &str,
    text: &str,
    records: &Records,
    store: &mut Store,
    results: &mut Results,
) -> Result<(), Unreadable> {
    let data = || record::open(text, VERSION).map(|(_, data)| data);
    match name.split(':').next().unwrap_or_default() {
        "piece" => {}
        "settings" => {
            let text = settings::write(settings::read(text)?);
            store.table.put_text(key::CARRIED_SETTINGS.to_owned(), text);
        }
        "statistics" => results.statistics = record::from_json(data()?)?,
        "daily" => results.daily = record::from_json(data()?)?,
        "stalls" => {
            record::from_json::<Vec<Stall>>(data()?)?.iter().for_each(|it| store.put_stall(it));
        }
        "practice" => {
            for Tally { technique, solved } in record::from_json::<Vec<_>>(data()?)? {
                // Two devices' counts may be of the same exercises, so they share a key.
                let key = format!("{}{}", key::PRACTICE, Id::of(technique.as_bytes()));
                store.table.put_text(key, record::encode(&(technique, solved)));
            }
        }
        kind @ ("game" | "side" | "finished" | "archive") => {
            let game = game::read(name, text, records)?;
            match (kind, game.outcome()) {
                ("game" | "side", None) => store.put_game(&game),
                ("finished" | "archive", Some(Outcome::Won | Outcome::Lost)) => {
                    results.add(&game, kind == "finished");
                }
                _ => return Err(Unreadable::Damaged),
            }
        }
        _ => return data().and(Err(Unreadable::Damaged)),
    }
    Ok(())
}
