//! Completing the page's content security policy.

use anyhow::{Result, ensure};

use crate::files;

/// Stands in the policy for the sources that allow the page's inline scripts.
const PLACEHOLDER: &str = "INLINE_SCRIPTS";

/// Allows the inline scripts that `page` has, and no others.
pub fn seal(page: &str) -> Result<String> {
    // Browsers hash a script after normalising its line ends.
    let page = page.replace("\r\n", "\n");
    let hashes: Vec<_> =
        inline_scripts(&page).map(|script| format!("'{}'", files::integrity(script))).collect();
    fill(&page, &hashes.join(" "))
}

/// Allows any inline script, for a development server that rewrites them.
pub fn allow_inline(page: &str) -> Result<String> {
    fill(page, "'unsafe-inline'")
}

fn fill(page: &str, sources: &str) -> Result<String> {
    ensure!(page.contains(PLACEHOLDER), "the policy in index.html has no {PLACEHOLDER}");
    Ok(page.replace(PLACEHOLDER, sources))
}

fn inline_scripts(page: &str) -> impl Iterator<Item = &str> {
    page.split("<script")
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('>')?.1.split_once("</script>")?.0))
        .filter(|script| !script.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_inline_script_is_allowed_by_its_hash() {
        let scripts = "<script type=module>abc</script><script src=a.js></script>";
        let hash = "'sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0='";
        assert_eq!(seal(&format!("{PLACEHOLDER}{scripts}")).unwrap(), format!("{hash}{scripts}"));
    }

    #[test]
    fn a_page_without_a_policy_is_refused() {
        assert!(seal("<script>abc</script>").is_err());
    }
}
