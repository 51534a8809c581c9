//! These run with xtask's tests, as cargo runs none of a build script.

use std::collections::BTreeMap;

use super::*;
use crate::files;

const COUNTED: &str = "# $count (Number) - how many\ndays = { $count } days\n";

/// A catalogue of two languages, each with the one file `a.ftl`.
fn catalogue(english: &str, other: &str) -> Result<Catalogue> {
    let source = |tag: &str, text| {
        let mut source = Source { tag: tag.to_owned(), files: BTreeMap::new() };
        source.add(ABOUT_LANGUAGE, &format!("name = Name of {tag}\nlocale = {tag}\n"))?;
        source.add("a", text).map(|()| source)
    };
    Catalogue::compile(vec![source("de", other)?, source("en", english)?])
}

fn error(english: &str, other: &str) -> String {
    catalogue(english, other).err().expect("the catalogue is refused")
}

#[test]
fn a_new_folder_is_a_new_language_with_the_same_keys() {
    let two = catalogue(COUNTED, "days = { $count } Tage").unwrap();
    assert_eq!(
        two.language_table(),
        r#"languages! { EN: "en", "Name of en"; DE: "de", "Name of de"; }"#
    );
    assert!(two.keys().contains("fn r#days(r#count: impl Into<Number>)"));
    let german = two.compiled(|tag, file| tag == "de" && file == "/a.ftl");
    assert!(german.contains("Tage") && !german.contains("days"));
}

#[test]
fn rewording_changes_no_key() {
    let keys = |text| catalogue(text, "hello = Hallo").unwrap().keys();
    assert_eq!(keys("hello = Hello"), keys("# A greeting.\nhello = Good day"));
}

#[test]
fn terms_references_and_wrapped_lines_are_written_out() {
    let text = "-app = { $case ->\n [of] Nonet’s\n *[plain] Nonet\n }\none = { -app(case: \"of\") }\n \
                rules\ntwo = { one }{ \"\\u00A0\" }{ -app }";
    for file in [text.to_owned(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
        let catalogue = catalogue(text, &file).unwrap();
        assert_eq!(catalogue.text("de", "a", "two"), Some("Nonet’s rules\u{a0}Nonet"));
    }
}

#[test]
fn a_fault_in_a_translation_is_refused_by_its_place_and_cause() {
    for (german, cause) in [
        ("", "de/a.ftl: days: it is missing"),
        ("days = x\nweeks = y", "de/a.ftl: weeks: English has no such message"),
        ("days = x\ndays = y", "days: it is there twice"),
        ("days = { $number }", "does not declare $number"),
        ("days = { LIST($count) }", "$count is a Number, but here it must be [List]"),
        ("days = { $count ->\n [several] x\n *[other] y\n }", "a Number never selects [several]"),
        ("days =\n .label = x", "attributes are not those of the English"),
        ("days = { days }", "it refers to itself"),
        ("days = { -day }", "there is no term -day"),
        ("days = { NUMBER($count) }", "there is no function NUMBER"),
        ("days = { \"\\u0002\" }", "control character"),
        ("\ndays = { $count", "de/a.ftl:2:"),
    ] {
        let error = error(COUNTED, german);
        assert!(error.contains(cause), "{german}: {error}");
    }
}

#[test]
fn a_variable_needs_a_type_and_a_use() {
    assert!(error("# $count - how many\ndays = x", "days = x").contains("$count needs a type"));
    assert!(error("# $count (Number)\ndays = x", "days = x").contains("no language uses $count"));
}

#[test]
fn a_form_that_no_message_has_is_refused() {
    let english = "row = row\n# $house (Message)\nlook = in { $house }";
    let german = |form| {
        format!(
            "row = {{ $form ->\n [in] in\n *[plain] x\n }}\nlook = {{ FORM($house, {form:?}) }}"
        )
    };
    assert!(catalogue(english, &german("in")).is_ok());
    assert!(error(english, &german("on")).contains("no message has the form on"));
}

/// The messages that no file of `sources` names together with their module.
fn unused(
    catalogue: &Catalogue,
    sources: &[String],
    fluent: impl Fn(&str) -> String,
) -> Vec<String> {
    let is_in_word = |it: char| it.is_alphanumeric() || it == '_';
    let has_word = |text: &str, word: &str| {
        text.match_indices(word).any(|(at, _)| {
            !text[..at].ends_with(is_in_word) && !text[at + word.len()..].starts_with(is_in_word)
        })
    };
    let mut unused = Vec::new();
    for file in catalogue.files.iter().filter(|file| file.name != ABOUT_LANGUAGE) {
        let module = file.name.replace('-', "_");
        let users: Vec<_> = sources.iter().filter(|text| has_word(text, &module)).collect();
        let fluent = fluent(&file.name);
        for message in &file.messages {
            let (name, id) = (keys::name(message), &message.id);
            let is_used = if file.has_keys() {
                // A function's name may be any plain word, so only a call or a path counts.
                let is_named = |text: &&String| {
                    has_word(text, &name)
                        && (message.variables.is_empty()
                            || text.contains(&format!("{name}("))
                            || text.contains(&format!("::{name}")))
                };
                users.iter().any(is_named)
                    || [" }", ")", "."].iter().any(|end| {
                        ["{ ", "("]
                            .iter()
                            .any(|start| fluent.contains(&format!("{start}{id}{end}")))
                    })
            } else {
                sources.iter().any(|text| text.contains(&format!("{{{{{id}}}}}")))
            };
            unused.extend((!is_used).then(|| format!("{}.ftl: {id}", file.name)));
        }
    }
    unused
}

#[test]
fn a_message_is_used_when_code_or_another_message_names_it() {
    let text = "hello = { name }\nname = x\nbye = y";
    let sources = ["a::HELLO".to_owned(), "b::BYE, GOODBYE".to_owned()];
    assert_eq!(unused(&catalogue(text, text).unwrap(), &sources, |_| text.into()), ["a.ftl: bye"]);
}

#[test]
fn every_message_is_used() {
    let root = files::root();
    let catalogue = Catalogue::read(&root.join("locales")).unwrap();
    let code = files::list(root.join("src")).unwrap().into_iter();
    let code = code.filter(|path| path.ends_with(".rs") && !path.contains("tests"));
    let paths = code.map(|path| format!("src/{path}"));
    let paths = paths.chain(["index.html", "web/manifest.json"].map(str::to_owned));
    let without_tests = |text: String| text.split("\nmod tests {").next().unwrap().to_owned();
    let sources: Vec<_> =
        paths.map(|path| without_tests(files::read_text(root.join(path)).unwrap())).collect();
    let fluent = |file: &str| {
        let read = |tag| files::read_text(root.join(format!("locales/{tag}/{file}.ftl"))).unwrap();
        catalogue.tags().map(read).collect()
    };
    assert_eq!(unused(&catalogue, &sources, fluent), [""; 0]);
}
