//! A file that is accepted is restored whole, with no record that the app then finds damaged.

#![no_main]

use nonet::game::save::{
    Store,
    backup::{Backup, Restoring},
};
use nonet_fuzz::saves::{open, play};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(backup) = Backup::parse(bytes, drop) else { return };
    for how in [Restoring::Merge, Restoring::Replace] {
        let plan = Store::default().device().restore(&backup, how, None).unwrap();
        let rows = plan.changes.into_iter().filter_map(|(key, text)| Some((key, text?)));
        let mut store = open(rows.collect());
        assert_eq!(store.summary(), plan.summary);
        play(&mut store);
        assert_eq!(store.take_unreadable(), []);
    }
});
