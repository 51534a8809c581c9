//! The past games' moves, which stay in the database until one is wanted.

use leptos::prelude::untrack;
use nonet::game::{
    Game, GameResult,
    save::{self, Store, key},
};

use super::State;
use crate::platform::database::{self, Unavailable};

impl State {
    /// The game on the board if it is finished, or else the last that any tab finished.
    pub fn latest_finished(&self) -> Option<Game> {
        let shown = untrack(|| self.play.with(|game| game.outcome().map(|_| game.clone())));
        shown.flatten().or_else(|| self.records.untracked(Store::last_finished))
    }

    /// The record of the past game with this review key, if there is one.
    pub async fn past_record(&self, review_key: &str) -> Result<Option<String>, Unavailable> {
        match self.records.untracked(|store| store.moves_key(review_key)) {
            Some(key) => self.records.body(&key).await,
            None if self.records.untracked(|it| it.loading) == save::Loading::Done => Ok(None),
            None => Err(Unavailable),
        }
    }

    /// That game, if it can be read.
    pub async fn past_game(&self, review_key: &str) -> Result<Option<Game>, Unavailable> {
        match self.latest_finished().filter(|it| GameResult::of(it).review_key() == review_key) {
            Some(game) => Ok(Some(game)),
            None => {
                Ok(self.past_record(review_key).await?.and_then(|it| save::read_game(&it).ok()))
            }
        }
    }

    /// Deletes every past game. The moves go first and alone, which makes room in a full database.
    pub async fn delete_past_games(&self) -> Result<(), Unavailable> {
        let undo = self.records.body(key::UNDO).await?.unwrap_or_default();
        database::remove(&[key::MOVES.to_owned(), key::UNDO.to_owned()]).await?;
        self.records.write(|store| {
            store.forget_past_games();
            // An undo would bring back games whose moves are gone.
            store.forget_undo(&undo);
        });
        Ok(())
    }
}
