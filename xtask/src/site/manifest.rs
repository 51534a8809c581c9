//! The web app manifest, in each language.

use std::path::Path;

use anyhow::Result;
use serde_json::Value;

use super::page::translate;
use crate::catalogue::Catalogue;
use crate::files;

/// Writes the manifests into `site`. `web/languages.js` chooses one by these names.
pub fn write(site: &Path, catalogue: &Catalogue) -> Result<()> {
    let template = files::read_text("web/manifest.json")?;
    let in_string = |text: &str| {
        let quoted = Value::from(text).to_string();
        quoted[1..quoted.len() - 1].to_owned()
    };
    for tag in catalogue.tags() {
        let manifest: Value =
            serde_json::from_str(&translate(&template, catalogue, tag, in_string)?)?;
        let suffix = if tag == "en" { String::new() } else { format!("-{tag}") };
        files::write(site.join(format!("manifest{suffix}.webmanifest")), manifest.to_string())?;
    }
    Ok(())
}
