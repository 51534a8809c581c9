//! From ECMAScript's `Intl`, which costs a page or a worker no download.

use js_sys::{Array, JsString, Object, Reflect, wasm_bindgen, wasm_bindgen::prelude::*};

use crate::game::Date;

// Unlike the bindings of `js_sys::Intl`, these take and give Rust's strings.
#[wasm_bindgen(js_namespace = Intl, wasm_bindgen = wasm_bindgen)]
extern "C" {
    type PluralRules;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str) -> PluralRules;
    #[wasm_bindgen(method)]
    fn select(this: &PluralRules, number: f64) -> String;

    type ListFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &Object) -> ListFormat;
    #[wasm_bindgen(method)]
    fn format(this: &ListFormat, items: &Array) -> String;
}

/// The plural category of `number`.
pub fn plural(locale: &str, number: u64) -> String {
    PluralRules::new(locale).select(number as f64)
}

/// `items` as a `conjunction` or a `disjunction`.
pub fn list(locale: &str, kind: &str, items: &[String]) -> String {
    let items = items.iter().map(|item| JsValue::from_str(item)).collect();
    ListFormat::new(locale, &object(&[["type", kind]])).format(&items)
}

/// `date` with these options of `Intl.DateTimeFormat`.
pub fn date(locale: &str, date: Date, options: &[[&str; 2]]) -> String {
    // With a time and no zone it is local, as the formatter is, so the day cannot shift.
    let noon = js_sys::Date::new(&format!("{date}T12:00").into());
    let text = noon.to_locale_date_string(locale, &object(options));
    // A date with no year is short, and keeps to one line.
    let has_year = options.iter().any(|&[name, _]| name == "year");
    if has_year { text } else { text.replace_all(" ", "\u{a0}") }.into()
}

pub fn upper_case(text: &str) -> String {
    JsString::from(text).to_upper_case().into()
}

fn object(members: &[[&str; 2]]) -> Object {
    let object = Object::new();
    for &[name, value] in members {
        let _ = Reflect::set(&object, &name.into(), &value.into());
    }
    object
}
