//! The app's pages and their addresses.
//!
//! The build copies the page into every route's folder, so that a static host
//! needs no rewrite rules.

use nonet::{
    Technique,
    coach::{lessons::SYLLABUS, practice::PRACTISED},
    i18n::{Phrase, pages, play, techniques},
};

/// Declares each page that has one address, with that address and its title.
macro_rules! routes {
    ($($(#[$doc:meta])* $route:ident: $path:literal, $title:expr;)*) => {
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
                    .chain(SYLLABUS.map(Self::Lesson))
                    .chain(PRACTISED.map(Self::Practice))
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

            /// What the page, and a link to it, is called.
            pub const fn title(self) -> Phrase {
                match self {
                    $(Self::$route => $title,)*
                    Self::Lesson(technique) => techniques::name(technique),
                    Self::Practice(_) => pages::PRACTICE,
                }
            }
        }
    };
}

routes! {
    /// The board.
    Play: "", play::SUDOKU;
    /// A guided minute on a real board.
    FirstGame: "first-game/", pages::FIRST_GAME;
    /// The rules and the controls.
    HowToPlay: "how-to-play/", pages::HOW_TO_PLAY;
    /// The settings.
    Settings: "settings/", pages::SETTINGS;
    /// The statistics.
    Statistics: "statistics/", pages::STATISTICS;
    /// The calendar of daily puzzles.
    Daily: "daily/", play::DAILY;
    /// Opening a puzzle from elsewhere.
    Open: "open/", pages::OPEN;
    /// The side games.
    Games: "games/", pages::GAMES;
    /// Exporting and restoring everything.
    Backup: "backup/", pages::BACKUP;
    /// Puzzles for paper.
    Print: "print/", pages::PRINT;
    /// The review of a finished game.
    Review: "review/", pages::REVIEW;
    /// The list of finished games.
    Archive: "archive/", pages::ARCHIVE;
    /// The whole solution of the puzzle on the board.
    Solution: "solution/", pages::SOLUTION;
    /// Every step in the position on the board.
    Steps: "steps/", pages::STEPS;
    /// The list of techniques.
    Techniques: "techniques/", pages::TECHNIQUES;
    /// What the player's games show of each technique.
    Profile: "profile/", pages::PROFILE;
    /// Exercises whose techniques are not named.
    MixedDrill: "drill/", pages::MIXED_DRILL;
    /// The player's own stalls, as exercises.
    OwnStalls: "stalls/", pages::OWN_STALLS;
}

/// The parameter of the review's address that has its game's key.
pub const GAME_PARAMETER: &str = "game";

/// What follows the review's path, for the game under `key`.
pub fn review_query(key: &str) -> String {
    format!("?{GAME_PARAMETER}={key}")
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
        let practice = Route::Practice(Technique::HiddenSingle);
        assert_eq!(practice.path(), "techniques/hidden-single/practice/");
        assert_eq!(Route::from_path("/techniques/hidden-single/practice"), Some(practice));
        assert_eq!(Route::from_path("daily/index.html"), Some(Route::Daily));
        assert_eq!(Route::from_path("/index.html"), Some(Route::Play));
        assert_eq!(Route::from_path("techniques/guessing/"), None);
    }
}
