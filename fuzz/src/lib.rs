//! What the targets for the save and the backup share.

use std::collections::BTreeMap;

use nonet::{
    Cell, Level, Technique,
    game::{Action, DailyProgress, Moment, Statistics},
    grid::CellSet,
    save::{Backup, PracticeProgress, Settings, Storage, Store},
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
        let back = [Action::Redo, Action::Undo, Action::TakeHint, Action::Rewind(CellSet::ALL)];
        for action in back.into_iter().chain(entries) {
            game.apply(&action);
        }
        assert!(game.outcome().is_some());
        store.save(&game);
    }

    store.get::<DailyProgress>().streak(NOW);
    store.get::<Statistics>().level(Level::Easy).win_rate();
    let backup = store.backup(NOW);
    assert_eq!(Backup::parse(backup.to_json().as_bytes()), Ok(backup));
}
