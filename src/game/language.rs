//! The languages that a player can choose: the folders of `locales/`.

use serde::{Deserialize, Serialize};

/// The build calls this with each language's variant, tag and name for itself, English first.
macro_rules! languages {
    ($($variant:ident: $tag:literal, $name:literal;)*) => {
        /// A language that Nonet speaks. Code names none: it has [`ALL`](Self::ALL), or a tag.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Language {
            $(#[doc = $name] $variant,)*
        }

        impl Language {
            /// Every language.
            pub const ALL: [Self; [$($tag),*].len()] = [$(Self::$variant),*];

            /// The BCP 47 tag, which is the name of its folder.
            pub const fn tag(self) -> &'static str {
                [$($tag),*][self as usize]
            }

            /// What the language calls itself.
            pub const fn own_name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl Language {
    /// The language whose tag this is.
    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.tag() == tag)
    }
}

impl Default for Language {
    /// English.
    fn default() -> Self {
        Self::ALL[0]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_is_found_by_its_whole_tag() {
        assert_eq!(Language::default().tag(), "en");
        for language in Language::ALL {
            assert_eq!(Language::from_tag(language.tag()), Some(language));
        }
        assert_eq!(Language::from_tag("rue"), None);
    }
}
