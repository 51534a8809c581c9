//! Filling in the placeholders of `index.html`.

use anyhow::{Context, Result, bail, ensure};

use super::optimise::{Script, script};
use super::{Mode, page_words, skeleton, styles};
use crate::build::split_origin;
use crate::catalogue::{Catalogue, PAGE};
use crate::files;

/// Each inline script's placeholder, and its files in `web/`.
const SCRIPTS: [(&str, &str, Script); 3] = [
    ("HEAD_JS", "appearance languages downloads first-records", Script::Classic),
    ("BROWSER_CHECK_JS", "browser-check", Script::Es5),
    ("BODY_JS", "tap-guard thumbs read-link early-play skeleton text-zoom start", Script::Classic),
];

/// Where the site is, and the names of its parts that hold a hash.
pub struct Names<'a> {
    pub public_url: &'a str,
    pub app: &'a str,
    pub locales: &'a str,
    pub lazy_styles: &'a str,
}

/// `template` with its sentences, names and scripts.
pub fn complete(
    template: &str,
    names: &Names,
    catalogue: &Catalogue,
    mode: Mode,
) -> Result<String> {
    let mut page = without_layout(&with_sentences(template, catalogue)?);
    // The bindings of a split app import this. Unless the page names it, it costs a round trip.
    if mode == Mode::Release {
        let link = r#"<link rel="modulepreload" href="APP_FOLDER/chunks.js"><script"#;
        page = page.replacen("<script", link, 1);
    }
    let mut fill = |placeholder: &str, text: &str| {
        ensure!(page.contains(placeholder), "index.html has no {placeholder}");
        page = page.replace(placeholder, text);
        Ok(())
    };
    fill("PUBLIC_PATH", split_origin(names.public_url).1)?;
    fill("PUBLIC_URL", names.public_url)?;
    fill("APP_FOLDER", names.app)?;
    fill("LOCALES_FOLDER", names.locales)?;
    fill("LANGUAGE_TAGS", &catalogue.tags().collect::<Vec<_>>().join(" "))?;
    fill("FIRST_STYLES", styles::first(mode)?.trim_end())?;
    fill("LAZY_STYLES", names.lazy_styles)?;
    fill("ENGLISH_WORDS", &page_words::json(template, catalogue, "en")?)?;
    for (placeholder, icon) in skeleton::icons() {
        fill(placeholder, &icon)?;
    }
    for (placeholder, names, kind) in SCRIPTS {
        let sources = names.split(' ').map(|name| files::read_text(format!("web/{name}.js")));
        fill(placeholder, &script(sources.collect::<Result<_>>()?, kind, mode)?)?;
    }
    Ok(page)
}

/// A chat's preview and an old browser get these sentences, so they are in English.
fn with_sentences(template: &str, catalogue: &Catalogue) -> Result<String> {
    let escape = |text: &str| html_escape::encode_double_quoted_attribute(text).into_owned();
    translate(template, catalogue, "en", escape)
}

/// Replaces each `{{id}}` with that message of `page.ftl`, and `{{lang}}` with the language's tag.
pub fn translate(
    template: &str,
    catalogue: &Catalogue,
    tag: &str,
    escape: impl Fn(&str) -> String,
) -> Result<String> {
    let mut parts = template.split("{{");
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (id, after) = part.split_once("}}").context("a {{ never ends")?;
        text += &match (id, catalogue.text(tag, PAGE, id)) {
            ("lang", _) => tag.to_owned(),
            (_, Some(words)) => escape(words),
            // `trunk serve` fills these in itself.
            _ if id.starts_with("__TRUNK") => format!("{{{{{id}}}}}"),
            _ => bail!("{PAGE}.ftl has no message {id}"),
        };
        text += after;
    }
    Ok(text)
}

/// Drops indentation, and the lines that are a comment or only for trunk.
fn without_layout(page: &str) -> String {
    let is_shown = |line: &&str| {
        !(line.is_empty() || line.starts_with("<!--") || line.starts_with("<link data-trunk "))
    };
    page.lines().map(str::trim).filter(is_shown).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filled(template: &str) -> Result<String> {
        with_sentences(template, &Catalogue::read(&files::root().join("locales")).unwrap())
    }

    #[test]
    fn the_page_has_its_sentences_in_english() {
        assert_eq!(filled("{{lang}}: {{reload}}").unwrap(), "en: Reload");
    }

    #[test]
    fn an_unknown_message_is_refused_but_trunks_own_placeholders_stay() {
        assert!(filled("{{nothing}}").unwrap_err().to_string().contains("no message nothing"));
        assert_eq!(filled("'{{__TRUNK_ADDRESS__}}'").unwrap(), "'{{__TRUNK_ADDRESS__}}'");
    }
}
