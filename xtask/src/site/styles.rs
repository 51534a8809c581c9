//! Compiling the style sheets for the oldest browsers that Nonet supports.

use std::path::Path;

use anyhow::{Result, anyhow};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};

use crate::files;

/// Joins the style sheets into two bundles, for trunk to hash.
pub fn bundle() -> Result<()> {
    files::write("target/nonet.css", join(&["layers.css", "first/"])?)?;
    files::write("target/lazy.css", join(&["lazy/"])?)
}

/// The sheets in `style/` whose paths begin with each of `parts` in turn.
fn join(parts: &[&str]) -> Result<String> {
    let (names, mut joined) = (files::list("style")?, String::new());
    for part in parts {
        for name in names.iter().filter(|name| name.starts_with(part) && name.ends_with(".css")) {
            joined += &compile(&files::read_text(Path::new("style").join(name))?, name.clone())?;
        }
    }
    // Compiling the whole once more merges the blocks of each layer.
    compile(&joined, parts.join(" "))
}

/// Flattens nesting, adds prefixes and minifies.
fn compile(source: &str, filename: String) -> Result<String> {
    let targets = targets();
    let options = ParserOptions { filename, ..ParserOptions::default() };
    let mut sheet = StyleSheet::parse(source, options).map_err(|error| anyhow!("{error}"))?;
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() })?;
    Ok(sheet.to_css(PrinterOptions { minify: true, targets, ..PrinterOptions::default() })?.code)
}

/// The README and `web/browser-check.js` name the same browsers.
fn targets() -> Targets {
    let version = |major: u32| Some(major << 16);
    Targets::from(Browsers {
        chrome: version(105),
        firefox: version(115),
        ios_saf: version(16),
        safari: version(16),
        ..Browsers::default()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn compiled(source: &str) -> String {
        compile(source, "test.css".to_owned()).unwrap()
    }

    #[test]
    fn nesting_is_flattened_and_prefixes_are_added() {
        assert_eq!(
            compiled(".pad { & b { user-select: none } }"),
            ".pad b{-webkit-user-select:none;user-select:none}"
        );
    }

    #[test]
    fn a_media_query_keeps_the_form_that_safari_16_reads() {
        assert!(compiled("@media (min-width: 1px) { a { top: 0 } }").contains("min-width"));
    }

    #[test]
    fn an_error_names_its_file() {
        let error = compile("a..b { top: 0 }", "broken.css".to_owned()).unwrap_err();
        assert!(error.to_string().contains("broken.css"), "{error}");
    }
}
