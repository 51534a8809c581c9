//! The app's pages and their addresses.
//!
//! The build copies the page into every route's folder, so that a static host
//! needs no rewrite rules.

use crate::logic::Technique;

/// Declares each page that has one address, with that address.
macro_rules! routes {
    ($($(#[$doc:meta])* $route:ident: $path:literal;)*) => {
        /// A page of the app.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Route {
            $($(#[$doc])* $route,)*
            /// One technique's lesson.
            Lesson(Technique),
            /// Exercises in one technique.
            Practice(Technique),
        }

        impl Route {
            /// Every page.
            pub fn all() -> impl Iterator<Item = Self> {
                ([$(Self::$route),*].into_iter())
                    .chain(Technique::ALL.map(Self::Lesson))
                    .chain(Technique::ALL.map(Self::Practice))
            }

            /// The address relative to the app's root: empty, or ending in a slash.
            pub fn path(self) -> String {
                match self {
                    $(Self::$route => $path,)*
                    Self::Lesson(it) => return Self::Techniques.path() + it.name() + "/",
                    Self::Practice(it) => return Self::Lesson(it).path() + "practice/",
                }
                .to_owned()
            }
        }
    };
}

routes! {
    /// The board.
    Play: "";
    /// The rules and the controls.
    HowToPlay: "how-to-play/";
    /// The settings.
    Settings: "settings/";
    /// The statistics.
    Statistics: "statistics/";
    /// The calendar of daily puzzles.
    Daily: "daily/";
    /// Opening a puzzle from elsewhere.
    Open: "open/";
    /// The side games.
    Games: "games/";
    /// Exporting and restoring everything.
    Backup: "backup/";
    /// Puzzles for paper.
    Print: "print/";
    /// The review of a finished game.
    Review: "review/";
    /// The list of techniques.
    Techniques: "techniques/";
}

impl Route {
    /// The page at `path`, relative to the app's root. The slashes at either
    /// end and a final `index.html` make no difference.
    pub fn from_path(path: &str) -> Option<Self> {
        let folder = path.strip_suffix("index.html").unwrap_or(path).trim_matches('/');
        Self::all().find(|route| route.path().trim_end_matches('/') == folder)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_page_is_found_at_its_own_address() {
        for route in Route::all() {
            assert_eq!(Route::from_path(&route.path()), Some(route));
        }
    }

    #[test]
    fn an_address_may_be_written_as_any_host_accepts_it() {
        let practice = Route::Practice(Technique::ALL[0]);
        assert_eq!(practice.path(), "techniques/hidden-single/practice/");
        assert_eq!(Route::from_path("/techniques/hidden-single/practice"), Some(practice));
        assert_eq!(Route::from_path("daily/index.html"), Some(Route::Daily));
        assert_eq!(Route::from_path("/index.html"), Some(Route::Play));
        assert_eq!(Route::from_path("techniques/guessing/"), None);
    }
}
