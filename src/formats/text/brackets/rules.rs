//! The members of an object that declare a variant.

use super::node::Node;
use crate::formats::{Variant, text::names};

/// What a list of further rules is called.
const LISTS: [&str; 3] = ["rule", "constraint", "variant"];

/// The variant that `member` declares, itself or one level down.
pub fn variant(member: &Node) -> Option<Variant> {
    // Classic givens may be symmetric about a diagonal.
    if names::has_any(&member.key, &["symmetr"]) {
        return None;
    }
    let is_list = names::has_any(&member.key, &LISTS);
    let inside = |item: &Node| match item.key.as_str() {
        // As in `"constraints": ["diagonal", {"type": "thermo"}]`.
        "" if is_list => {
            Variant::of_kind(item.text()).or_else(|| item.items().iter().find_map(declared))
        }
        _ => declared(item),
    };
    declared(member).or_else(|| member.items().iter().find_map(inside))
}

/// As in `"cages": […]` and `"type": "killer"`.
fn declared(member: &Node) -> Option<Variant> {
    Variant::of_setting(&member.key, member.text())
        .or_else(|| Variant::named(&member.key).filter(|_| member.is_set()))
}
