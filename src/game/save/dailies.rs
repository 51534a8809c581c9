//! Saved games that turn out to be daily puzzles.

use super::{
    cache::Reason,
    history::Splitter,
    storage::Storage,
    store::{Store, name_of},
};
use crate::{
    engine::{Grid, Level},
    game::{Date, Game, Origin},
};

impl<S: Storage> Store<S> {
    /// The puzzles from links and imports, unfinished or just finished. Any may be a daily one.
    pub fn opened_puzzles(&mut self) -> Vec<(Level, Grid)> {
        let games = self.side_games().into_iter().chain(self.last_finished());
        (games.filter(is_opened))
            .filter_map(|game| Some((game.start().level?, *game.puzzle().givens())))
            .collect()
    }

    /// Notes that these givens are the daily puzzle of `date`, and counts their game if it is over.
    pub fn mark_daily(&mut self, givens: &Grid, date: Date) {
        let games = self.last_finished().into_iter().chain(self.side_game(givens));
        for mut game in games.filter(|game| is_opened(game) && game.puzzle().givens() == givens) {
            game.mark_daily(date);
            if game.outcome().is_some() {
                self.save(&game);
            } else {
                // Saving is for the game in play, and this is no move: it must not outrank one.
                let (stored, pieces) = Splitter::default().split(&game);
                self.cache.write(&name_of(&game), &stored, pieces, Reason::Clock);
            }
        }
    }
}

fn is_opened(game: &Game) -> bool {
    game.start().origin == Origin::Opened
}
