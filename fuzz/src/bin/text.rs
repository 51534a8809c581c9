//! Any bytes get an answer, the same however they arrive, and every refusal can be worded.

#![no_main]

use std::io::BufReader;

use nonet::{
    formats::{Reader, read},
    i18n::{Language, refusals},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let results: Vec<_> = read(bytes).collect();
    assert!(!results.is_empty());
    let in_pieces = Reader::new(BufReader::with_capacity(7, bytes)).map(Result::unwrap);
    assert!(in_pieces.eq(results.iter().copied()));

    for result in results {
        if let Err(refusal) = result.and_then(|found| found.check()) {
            assert!(refusal.line.is_none_or(|line| (1..=bytes.len()).contains(&line)));
            assert!(!refusals::refusal(Language::Russian, &refusal).is_empty());
        }
    }
});
