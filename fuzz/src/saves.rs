//! Storage in memory, and a player who uses all that is in it.

use std::collections::BTreeMap;

use nonet::{
    Cell, Level, Technique,
    coach::practice::PracticeProgress,
    game::{
        Action, DailyProgress, Moment, Settings, Statistics,
        save::{Backup, PREFIX, Storage, Store},
    },
};

const NOW: Moment = Moment { millis: 1_767_225_600_000, zone: 180 };

/// Storage that never fills up.
#[derive(Default)]
pub struct Memory(BTreeMap<String, String>);

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: Option<&str>) -> bool {
        match text {
            Some(text) => self.0.insert(key.to_owned(), text.to_owned()),
            None => self.0.remove(key),
        };
        true
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    fn now(&self) -> i64 {
        NOW.millis
    }

    /// Keys that begin with `mirror:` stand for the mirror.
    fn take_mirror(&mut self) -> Vec<(String, String)> {
        let prefix = format!("{PREFIX}mirror:");
        let rows = self.0.extract_if(.., |key, _| key.starts_with(&prefix));
        rows.map(|(key, text)| (key[prefix.len()..].to_owned(), text)).collect()
    }
}

/// Uses every record as the app would, finishes every game, and exports the result.
pub fn play(store: &mut Store<Memory>) {
    store.get::<Settings>();
    store.update(|practice: &mut PracticeProgress| practice.count(Technique::XWing));

    let mut games = store.side_games();
    games.extend(store.generated_game());
    games.extend(store.last_finished());
    for mut game in games {
        game.played_at().date();
        let solution = *game.puzzle().solution();
        let entries = Cell::all()
            .filter_map(|cell| Some(Action::Enter { cell, digit: solution[cell]?, tidy: true }));
        let back = [Action::Redo, Action::Undo, Action::TakeHint, Action::Rewind];
        for action in back.into_iter().chain(entries) {
            game.apply(&action);
        }
        assert!(game.outcome().is_some());
        store.save(&game);
    }

    store.get::<DailyProgress>().streak(NOW);
    store.get::<Statistics>().level(Level::Easy).win_rate();
    let backup = Backup::parse(store.export(NOW, &[]).as_bytes()).unwrap();
    assert!(backup.summary.unfinished <= store.summary().unfinished);
}
