//! The states of sudoku.coach: JSON, packed by zlib and written in base 32.

use data_encoding::BASE32_DNSSEC;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{check_count, check_size, leading_alphanumerics};
use crate::{
    engine::{Digit, DigitSet},
    formats::{
        Cause, Variant,
        text::{
            cells::{Decoded, Draft, Mark},
            limits::MOST_UNPACKED,
            syntax::{Node, json},
        },
    },
};

pub fn read(word: &str) -> Option<Decoded> {
    let (_, packed) = word.split_once("SCv7_32_")?;
    Some(unpack(leading_alphanumerics(packed)).and_then(|bytes| {
        let state = json::parse(1, &String::from_utf8_lossy(&bytes)).ok_or(Cause::DamagedLink)?;
        // A killer puzzle may have no digits at all.
        check_rules(&state)?;
        read_state(&state).unwrap_or(Err(Cause::UnsupportedLink))
    }))
}

fn unpack(packed: &str) -> Result<Vec<u8>, Cause> {
    // Zeros fill the last block, so that any length decodes. zlib knows its end, and has a checksum.
    let mut blocks = packed.as_bytes().to_vec();
    blocks.resize(packed.len().next_multiple_of(8), b'0');
    let bytes = BASE32_DNSSEC.decode(&blocks).map_err(|_| Cause::DamagedLink)?;
    decompress_to_vec_zlib_with_limit(&bytes, MOST_UNPACKED).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => Cause::UnpacksTooLarge,
        _ => Cause::DamagedLink,
    })
}

pub fn read_state(state: &Node) -> Option<Decoded> {
    let givens = Some(state.get("givenDigits").text()).filter(|it| !it.is_empty())?;
    let mut entered = state.get("userDigits").text().chars().map(Digit::from_char);
    let mut masks = ["userCellCandidates", "userBoxCandidates"]
        .map(|key| state.get(key).text().split('-').map(|mask| mask.parse::<u16>().unwrap_or(0)));
    let marks = givens.chars().map(|given| {
        let mask = masks.iter_mut().filter_map(Iterator::next).fold(0, |all, mask| all | mask);
        let notes = DigitSet::from_bits(mask >> 1);
        Mark::saved(Digit::from_char(given), entered.next().flatten(), notes)
    });
    let checked = check_rules(state).and_then(|()| check_count(givens.chars().count()));
    Some(checked.map(|()| Draft::saved(marks)))
}

fn check_rules(state: &Node) -> Result<(), Cause> {
    check_size(state.get("gridSize").number().unwrap_or(9))?;
    let (rules, regions) = (state.get("givenConstraints"), state.get("regions"));
    if rules.is_set() {
        let name = |rule: &Node| {
            [rule.get("type").text(), rule.text(), &rule.key].into_iter().find_map(Variant::named)
        };
        Err(Cause::Variant(rules.items().iter().find_map(name).unwrap_or(Variant::Other)))
    } else if regions.is_set() || !matches!(regions.text(), "" | "null") {
        Err(Cause::Variant(Variant::Jigsaw))
    } else {
        Ok(())
    }
}
