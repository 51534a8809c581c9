//! Any text, packed as in other sites' links. Changing a link itself would seldom get past the
//! unpacking.

#![no_main]

use miniz_oxide::deflate::compress_to_vec_zlib;
use nonet::formats::read;

fn base_32(bytes: &[u8]) -> String {
    let bit = |at: usize| bytes.get(at / 8).map_or(0, |byte| u32::from(byte >> (7 - at % 8) & 1));
    let symbol = |start: usize| (start..start + 5).fold(0, |value, at| value << 1 | bit(at));
    (0..8 * bytes.len()).step_by(5).filter_map(|at| char::from_digit(symbol(at), 32)).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let pad = format!("https://example.org/scl{}", lz_str::compress_to_base64(&*text));
    let coach = format!("SCv7_32_{}", base_32(&compress_to_vec_zlib(bytes, 1)));
    nonet_fuzz::text::check(pad.as_bytes());
    nonet_fuzz::text::check(coach.as_bytes());

    let with_spaces = pad.replace('+', " ");
    assert_eq!(
        read(with_spaces.as_bytes()).flatten().next(),
        read(pad.as_bytes()).flatten().next()
    );
});
