//! A file that is accepted is restored whole, with no record that the app then finds damaged.

#![no_main]

use nonet::game::save::{Backup, Store};
use nonet_fuzz::saves::{Memory, play};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(backup) = Backup::parse(bytes) else { return };
    let mut store = Store::open(Memory::default());
    assert_eq!(store.restore(&backup), Ok(()));
    assert_eq!(store.summary(), backup.summary);
    play(&mut store);
    assert_eq!(store.take_unreadable(), []);
});
