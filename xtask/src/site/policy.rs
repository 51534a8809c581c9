//! Completing the page's content security policy.

use anyhow::{Result, ensure};

use crate::files;

/// Each kind of element that the page has inline, and what stands in the policy for its sources.
const INLINE: [(&str, &str); 2] = [("script", "INLINE_SCRIPTS"), ("style", "INLINE_STYLES")];

/// Allows the inline scripts and styles that `page` has, and no others.
pub fn seal(page: &str) -> Result<String> {
    // Browsers hash a script after normalising its line ends.
    let page = page.replace("\r\n", "\n");
    fill(&page, |tag| {
        let hashes =
            contents(&page, tag).into_iter().map(|it| format!("'{}'", files::integrity(it)));
        Vec::from_iter(hashes).join(" ")
    })
}

/// Allows any, for a development server that rewrites them.
pub fn allow_inline(page: &str) -> Result<String> {
    fill(page, |_| "'unsafe-inline'".to_owned())
}

fn fill(page: &str, sources: impl Fn(&str) -> String) -> Result<String> {
    INLINE.into_iter().try_fold(page.to_owned(), |page, (tag, placeholder)| {
        ensure!(page.contains(placeholder), "the policy in index.html has no {placeholder}");
        Ok(page.replace(placeholder, &sources(tag)))
    })
}

fn contents<'a>(page: &'a str, tag: &str) -> Vec<&'a str> {
    page.split(&format!("<{tag}"))
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('>')?.1.split_once(&format!("</{tag}>"))?.0))
        .filter(|inline| !inline.is_empty())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_inline_script_and_style_is_allowed_by_its_hash() {
        let page = "<script type=module>abc</script><script src=a.js></script><style>abc</style>";
        let hash = "'sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0='";
        let sealed = seal(&format!("INLINE_SCRIPTS; INLINE_STYLES{page}")).unwrap();
        assert_eq!(sealed, format!("{hash}; {hash}{page}"));
    }

    #[test]
    fn a_page_without_a_policy_is_refused() {
        assert!(seal("<script>abc</script>").is_err());
    }
}
