//! Whatever storage holds, the app starts and plays on. Each line is a key, a space and a text, and
//! is tried both in the database and in an old save.

#![no_main]

use nonet::game::save::OldSave;
use nonet_fuzz::saves::{open, play};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let row = |line: &str| {
        let (key, text) = line.split_once(' ').unwrap_or(("game", line));
        (key.to_owned(), text.to_owned())
    };
    let rows = Vec::from_iter(String::from_utf8_lossy(bytes).lines().map(row));
    let mut store = open(rows.clone());
    let migration = OldSave { storage: rows, ..OldSave::default() }.migrate(&store.device());
    store.take_migration(migration);
    play(&mut store);
});
