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
        ("days = Tage", "days: it leaves out $count"),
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

#[test]
fn a_locale_is_of_its_own_language() {
    assert!(is_locale_of("en", "en-GB") && is_locale_of("pt-BR", "pt"));
    assert!(
        !is_locale_of("pt-BR", "en-GB")
            && !is_locale_of("pt", "pt-")
            && !is_locale_of("pt", "pt-B R")
    );
}

/// The names and the other signs of some Rust, without its comments.
fn tokens(code: &str) -> Vec<&str> {
    let is_sign = |it: char| !it.is_alphanumeric() && it != '_';
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let pieces = lines.flat_map(|line| line.split_inclusive(is_sign)).flat_map(|piece| {
        <[_; 2]>::from(piece.split_at(piece.find(is_sign).unwrap_or(piece.len())))
    });
    pieces.filter(|token| !token.trim().is_empty()).collect()
}

/// What the tokens of one file name in `module`: by a path, through an alias or in an import.
fn names_in<'a>(module: &str, tokens: &[&'a str]) -> Vec<&'a str> {
    let mut names = Vec::new();
    for at in (0..tokens.len()).filter(|&at| tokens[at] == module) {
        match &tokens[at + 1..] {
            [":", ":", "*", ..] => names.extend(tokens),
            ["as", alias, ..] => names.extend(names_in(alias, tokens)),
            [":", ":", "{", list @ ..] => {
                names.extend(list.iter().take_while(|&&token| token != "}"));
                if let ["self", "as", alias, ..] = list {
                    names.extend(names_in(alias, tokens));
                }
            }
            [":", ":", name, ..] => names.push(name),
            _ => {}
        }
    }
    names
}

/// The messages that neither `sources` nor the `fluent` text of their own file names.
fn unused(
    catalogue: &Catalogue,
    sources: &[String],
    fluent: impl Fn(&str) -> String,
) -> Vec<String> {
    let code: Vec<_> = sources.iter().map(|source| tokens(source)).collect();
    let mut unused = Vec::new();
    for file in catalogue.files.iter().filter(|file| file.name != ABOUT_LANGUAGE) {
        let (module, fluent) = (file.name.replace('-', "_"), fluent(&file.name));
        let named: Vec<_> = code.iter().flat_map(|tokens| names_in(&module, tokens)).collect();
        for message @ Signature { id, .. } in &file.messages {
            let references = [format!("{{ {id} }}"), format!("{{ {id}."), format!("({id})")];
            let in_page = [format!("{{{{{id}}}}}"), format!("\"{}.{id}\"", file.name)];
            let is_used = named.contains(&keys::name(message).as_str())
                || references.iter().any(|reference| fluent.contains(reference))
                || !file.has_keys()
                    && sources.iter().any(|it| in_page.iter().any(|name| it.contains(name)));
            unused.extend((!is_used).then(|| format!("{}.ftl: {id}", file.name)));
        }
    }
    unused
}

#[test]
fn a_message_is_used_when_code_names_it_in_its_module_or_another_message_does() {
    let text = "one = { two }\ntwo = x\nthree = x\nfour = x\nfive = x";
    let code = "use i18n::{a as text, a::{FOUR}};\n// a::FIVE\na::ONE; text::THREE; b::FIVE; FIVE";
    let unused = unused(&catalogue(text, text).unwrap(), &[code.to_owned()], |_| text.into());
    assert_eq!(unused, ["a.ftl: five"]);
}

#[test]
fn every_message_is_used() {
    let root = files::root();
    let catalogue = Catalogue::read(&root.join("locales")).unwrap();
    let code = files::list(root.join("src")).unwrap().into_iter();
    let code = code.filter(|path| path.ends_with(".rs") && !path.contains("tests"));
    let paths = code.map(|path| format!("src/{path}"));
    let page = ["index.html", "web/manifest.json", "xtask/src/site/page_words.rs"];
    let paths = paths.chain(page.map(str::to_owned));
    let without_tests =
        |text: String| text.split("\nmod tests {").next().unwrap().replace("r#", "");
    let sources: Vec<_> =
        paths.map(|path| without_tests(files::read_text(root.join(path)).unwrap())).collect();
    let fluent = |file: &str| {
        let read = |tag| files::read_text(root.join(format!("locales/{tag}/{file}.ftl"))).unwrap();
        catalogue.tags().map(read).collect()
    };
    assert_eq!(unused(&catalogue, &sources, fluent), [""; 0]);
}
