//! The app's pages and their addresses.
//!
//! The build copies the page into every route's folder, so that a static host
//! needs no rewrite rules.

use nonet::{
    Technique,
    coach::{lessons::SYLLABUS, practice::PRACTISED},
    i18n::{Phrase, pages, play},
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
                    Self::Lesson(it) => return Self::Learn.path() + it.name() + "/",
                    Self::Practice(it) => return Self::Lesson(it).path() + "practice/",
                }
                .to_owned()
            }

            /// What the page, and a link to it, is called.
            pub const fn title(self) -> Phrase {
                match self {
                    $(Self::$route => $title,)*
                    // With the technique's name here, every name would be in the first download.
                    Self::Lesson(_) => pages::LEARN,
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
    /// The statistics, and what the games show of each technique.
    Progress: "statistics/", pages::PROGRESS;
    /// The same page, at its techniques.
    Profile: "profile/", pages::PROGRESS;
    /// The calendar of daily puzzles.
    Daily: "daily/", pages::DAILY;
    /// Opening a puzzle from elsewhere.
    Open: "open/", pages::OPEN;
    /// The saved games and the finished ones.
    Games: "games/", pages::GAMES;
    /// Exporting and restoring everything.
    Backup: "backup/", pages::BACKUP;
    /// Puzzles for paper.
    Print: "print/", pages::PRINT;
    /// Puzzles for the time that the player has.
    Minutes: "minutes/", pages::MINUTES;
    /// A friend's challenge, or how the race went.
    Race: "race/", pages::RACE;
    /// The score against each friend.
    Rivals: "rivals/", pages::RIVALS;
    /// The review of a finished game.
    Review: "review/", pages::REVIEW;
    /// The whole solution of the puzzle on the board.
    Solution: "solution/", pages::SOLUTION;
    /// Every step in the position on the board.
    Steps: "steps/", pages::STEPS;
    /// The path through the techniques.
    Learn: "techniques/", pages::LEARN;
    /// A few questions that find the player's place on it.
    Placement: "placement/", pages::PLACEMENT;
    /// The day's exercises: the player's own stalls, and then others that name no technique.
    DailyPractice: "drill/", pages::DAILY_PRACTICE;
}

/// Further addresses of pages.
pub const ALIASES: [(&str, Route); 2] =
    [("archive/", Route::Games), ("stalls/", Route::DailyPractice)];

/// The parameter of the review's address that has its game's key.
pub const GAME_PARAMETER: &str = "game";

/// What follows the review's path, for the game under `key`.
pub fn review_query(key: &str) -> String {
    format!("?{GAME_PARAMETER}={key}")
}

impl Route {
    /// The four places of the navigation.
    pub const PLACES: [Self; 4] = [Self::Play, Self::Daily, Self::Learn, Self::Progress];

    /// The place that it belongs to. The settings belong to none.
    pub const fn place(self) -> Option<Self> {
        Some(match self {
            Self::Play
            | Self::Open
            | Self::Print
            | Self::Minutes
            | Self::Race
            | Self::Solution
            | Self::Steps => Self::Play,
            Self::Daily => Self::Daily,
            Self::Learn
            | Self::FirstGame
            | Self::HowToPlay
            | Self::Placement
            | Self::DailyPractice
            | Self::Lesson(_)
            | Self::Practice(_) => Self::Learn,
            Self::Progress | Self::Profile | Self::Games | Self::Review | Self::Rivals => {
                Self::Progress
            }
            Self::Settings | Self::Backup => return None,
        })
    }

    /// The page at `path`, relative to the app's root. The slashes at either
    /// end and a final `index.html` make no difference.
    pub fn from_path(path: &str) -> Option<Self> {
        let folder = path.strip_suffix("index.html").unwrap_or(path).trim_matches('/');
        let is_it = |path: &str| path.trim_end_matches('/') == folder;
        let alias = ALIASES.into_iter().find(|(path, _)| is_it(path));
        alias.map(|(_, route)| route).or_else(|| Self::all().find(|route| is_it(&route.path())))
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
    fn a_challenge_links_to_the_race_page() {
        assert_eq!(Route::from_path(nonet::game::race::PATH), Some(Route::Race));
    }

    #[test]
    fn an_address_may_be_written_as_any_host_accepts_it() {
        let practice = Route::Practice(Technique::HiddenSingle);
        assert_eq!(practice.path(), "techniques/hidden-single/practice/");
        assert_eq!(Route::from_path("/techniques/hidden-single/practice"), Some(practice));
        assert_eq!(Route::from_path("daily/index.html"), Some(Route::Daily));
        assert_eq!(Route::from_path("/index.html"), Some(Route::Play));
        assert_eq!(Route::from_path("archive"), Some(Route::Games));
        assert_eq!(Route::from_path("techniques/guessing/"), None);
    }
}
