use proptest::{prelude::*, sample::subsequence, test_runner::RngSeed};

use super::*;
use crate::engine::{Cell, Digit};

/// These codes are in people's chats. They must never change.
const FROZEN: [(&str, &str); 3] = [
    (
        "5....1.6.....4.9.7..7.39......2...96.....4....3..97..5.........2..6.3.5.....5..41",
        "N2AGA-T0234-4K0GM-24KSV-QRH5K-PRZR5-Y0YQJX",
    ),
    (
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
        "N71S1-3A46S-T2GEW-CX7KH-ZJGG1-6NKAH5",
    ),
    (
        "937218564524963178168547923412785639673194285859632741391476852286359417745821396",
        "NZZZZ-ZZZZB-548KS-3HBR7-R0GY3-FTFY7-PF",
    ),
];

fn seeded() -> ProptestConfig {
    ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() }
}

/// Codes of up to 45 symmetric givens, or of any givens at all.
fn codes(symmetric: bool) -> impl Strategy<Value = Code> {
    let cells: Vec<Cell> = Cell::all().take(if symmetric { 40 } else { 81 }).collect();
    let cells = subsequence(cells, if symmetric { 20..=22 } else { 17..=81 });
    let labels = Just(Digit::all().collect::<Vec<_>>()).prop_shuffle();
    (cells, labels).prop_map(move |(cells, labels)| {
        let full: Grid = FROZEN[2].0.parse().unwrap();
        let mirrored = |cell: Cell| cell == cell.opposite() || cells.contains(&cell.opposite());
        let given = |cell| cells.contains(&cell) || symmetric && mirrored(cell);
        Code(Grid::from_fn(|cell| full[cell].filter(|_| given(cell)).map(|d| labels[d.index()])))
    })
}

fn spelled(symbols: &[u8]) -> String {
    symbols.iter().map(|&symbol| char::from(ALPHABET[usize::from(symbol)])).collect()
}

fn sealed(body: &[u8]) -> String {
    spelled(body) + &spelled(&checksum(body))
}

#[test]
fn frozen_codes_open_their_puzzles() {
    for (cells, text) in FROZEN {
        let puzzle: Puzzle = cells.parse().unwrap();
        assert_eq!(Code::of(&puzzle).to_string(), text);
        assert_eq!(text.parse::<Code>().unwrap().givens(), *puzzle.givens());
    }
}

#[test]
fn a_newer_version_is_named() {
    assert_eq!(sealed(&[VERSION + 1, 3, 4]).parse::<Code>(), Err(CodeError::Newer));
}

#[test]
fn a_second_spelling_of_a_puzzle_is_refused() {
    let mut body = vec![VERSION];
    body.extend(packing::pack(&FROZEN[0].0.parse().unwrap()));
    assert!(sealed(&body).parse::<Code>().is_ok());
    body.push(0);
    assert_eq!(sealed(&body).parse::<Code>(), Err(CodeError::Damaged));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_generated_puzzle_needs_at_most_42_characters(code in codes(true)) {
        prop_assert!(code.symbols().len() <= 42);
    }

    #[test]
    fn a_code_survives_retyping(code in codes(true).boxed().prop_union(codes(false).boxed())) {
        let text = code.to_string();
        for retyped in [
            text.clone(),
            text.to_lowercase().replace('-', ""),
            text.replace('0', "O").replace('1', "l").replace('-', " – "),
            format!("«*{}*»).", text.replace('1', "I")),
        ] {
            prop_assert_eq!(retyped.parse(), Ok(code));
        }
    }

    #[test]
    fn every_slip_is_caught(code in codes(true).boxed().prop_union(codes(false).boxed())) {
        let symbols = code.symbols();
        for place in 0..symbols.len() {
            let (before, after) = (&symbols[..place], &symbols[place + 1..]);
            let mut slips = vec![before.to_vec(), [before, after].concat()];
            slips.extend((0..32).map(|wrong| [before, &[wrong], after].concat()));
            if let [next, rest @ ..] = after {
                slips.push([before, &[*next, symbols[place]], rest].concat());
            }
            for slip in slips.iter().filter(|&slip| *slip != symbols) {
                prop_assert_eq!(spelled(slip).parse::<Code>(), Err(CodeError::Damaged));
            }
        }
    }
}
