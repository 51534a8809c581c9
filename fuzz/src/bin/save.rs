//! Whatever storage holds, the app starts and plays on. Each line is a name, a space and a text.

#![no_main]

use nonet::game::save::{PREFIX, Storage, Store};
use nonet_fuzz::saves::{Memory, play};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut memory = Memory::default();
    for line in String::from_utf8_lossy(bytes).lines() {
        let (name, text) = line.split_once(' ').unwrap_or(("game", line));
        memory.set(&format!("{PREFIX}{name}"), Some(text));
    }
    play(&mut Store::open(memory));
});
