//! Any bytes, as a file or a paste.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| nonet_fuzz::text::check(bytes));
