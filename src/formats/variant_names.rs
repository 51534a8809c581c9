//! Telling a variant by what other programs and sites call it.

use super::Variant;

/// What programs and sites put in a name for each variant.
const STEMS: [(&str, Variant); 15] = [
    ("killer", Variant::Killer),
    ("cages", Variant::Killer),
    ("jigsaw", Variant::Jigsaw),
    ("irregular", Variant::Jigsaw),
    ("squiggly", Variant::Jigsaw),
    ("diagonal", Variant::Diagonal),
    ("windoku", Variant::Windoku),
    ("hypersudoku", Variant::Windoku),
    ("thermo", Variant::Thermo),
    ("antiknight", Variant::AntiKnight),
    ("antiking", Variant::Other),
    ("samurai", Variant::Samurai),
    ("kenken", Variant::KenKen),
    ("kendoku", Variant::KenKen),
    ("str8ts", Variant::Str8ts),
];

/// The keys whose value is the kind of a puzzle.
const KIND_KEYS: [&str; 4] = ["type", "variant", "kind", "mode"];

impl Variant {
    /// The variant that a parameter or a member chooses, as `type=killer` does.
    pub(super) fn of_setting(key: &str, value: &str) -> Option<Self> {
        KIND_KEYS.iter().find(|it| key.eq_ignore_ascii_case(it))?;
        if value.eq_ignore_ascii_case("x") { Some(Self::Diagonal) } else { Self::named(value) }
    }

    /// The variant that a key, a type or a page is named after, in any case and punctuation.
    pub(super) fn named(name: &str) -> Option<Self> {
        let mut name = name.to_ascii_lowercase();
        name.retain(|character| character.is_ascii_alphanumeric());
        match name.as_str() {
            // These are too short to look for inside other words.
            "sudokux" | "xsudoku" => Some(Self::Diagonal),
            "hyper" => Some(Self::Windoku),
            "cage" => Some(Self::Killer),
            // Classic givens may be symmetric about a diagonal.
            _ if name.contains("symmetr") => None,
            _ => STEMS.iter().find(|(stem, _)| name.contains(stem)).map(|&(_, variant)| variant),
        }
    }
}
