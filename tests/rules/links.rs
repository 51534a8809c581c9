//! What the `p` of a link opens.

use nonet::{
    CodeError, Puzzle, PuzzleError,
    formats::{self, Cause},
};

use crate::games::EASY;

const EASY_CODE: &str = "N71S1-3A46S-T2GEW-CX7KH-ZJGG1-6NKAH5";
const HARD: &str =
    ".3...9.5.4.7.....39...236..5..31.8...8..9..6...1.84..7..395...68.....7.5.6.8...2.";
const HARD_CODE: &str = "N5A5R-R9P86-1X4KD-VENK0-198PM-2X5AE-1A";

fn open(value: &str) -> Result<Puzzle, Cause> {
    Ok(formats::check(formats::link::read(value)?)?.0)
}

#[test]
fn a_link_opens_however_a_chat_has_mangled_it() {
    for (value, givens) in [
        (HARD_CODE.to_lowercase(), HARD),
        (EASY_CODE.replace('-', "").replace('1', "l"), EASY),
        (HARD_CODE.replace('0', "O").replace('1', "I"), HARD),
        (format!("{EASY_CODE})."), EASY),
        (format!("{HARD_CODE}%C2%BB,"), HARD),
        (EASY.to_owned(), EASY),
        (format!("{}!", HARD.replace('.', "0")), HARD),
    ] {
        assert_eq!(open(&value), Ok(givens.parse().unwrap()), "{value}");
    }
}

#[test]
fn a_damaged_link_is_refused_by_its_cause() {
    let damaged = Err(Cause::Code(CodeError::Damaged));
    assert_eq!(open(&EASY_CODE.replace("T2GEW", "T2GFW")), damaged);
    assert_eq!(open(&EASY_CODE[..EASY_CODE.len() - 1]), damaged);
    assert_eq!(open(&EASY[1..]), Err(Cause::CellCount(80)));
    assert_eq!(open(&EASY.replacen("53.", "531", 1)), Err(PuzzleError::NoSolution.into()));
    assert_eq!(open(&open(EASY).unwrap().solution().to_string()), Err(Cause::Solved));

    let repeat = open(&EASY.replacen("53", "55", 1)).unwrap_err().to_string();
    assert!(repeat.contains('5') && repeat.contains("row 1"), "{repeat}");
}
