//! A player who uses all that is in a store.

use nonet::{
    Cell, Level,
    coach::{
        practice::{OwnStalls, PracticeProgress},
        profile::{Profile, daily_mixture},
    },
    game::{
        Action, DailyProgress, Help, Moment, Statistics,
        save::{
            Row, Store,
            backup::{Backup, Export},
        },
    },
};

const NOW: Moment = Moment { millis: 1_767_225_600_000, zone: 180 };

/// The store of a tab that has found these records in the database.
pub fn open(rows: Vec<Row>) -> Store {
    let mut store = Store::default();
    store.hear(vec![(Store::range(), rows)]);
    store
}

/// Uses every record as the app would, finishes every game, and exports the result.
pub fn play(store: &mut Store) {
    let games = store.side_games().into_iter().chain(store.generated_game());
    for key in Vec::from_iter(games.map(|game| game.key())) {
        let Some(mut game) = store.game(key) else { continue };
        store.begin(&game);
        game.played_at().date();
        let solution = *game.puzzle().solution();
        let entries = Cell::all()
            .filter_map(|cell| Some(Action::Enter { cell, digit: solution[cell]?, tidy: true }));
        let back = [Action::Redo, Action::Undo, Action::TakeHint(Help::Check), Action::Rewind];
        for action in back.into_iter().chain(entries) {
            game.apply(&action);
        }
        assert!(game.outcome().is_some());
        store.save(&game);
    }

    store.last_finished();
    store.get::<OwnStalls>().due(NOW.date()).count();
    daily_mixture(&Profile::default(), &store.get::<PracticeProgress>());
    store.get::<DailyProgress>().streak(NOW);
    store.get::<Statistics>().level(Level::Easy).win_rate();
    let (mut export, beginning) = Export::begin(NOW);
    let file = beginning + &export.add(&store.rows_to_export()) + &export.end();
    Backup::parse(file.as_bytes(), drop).expect("what Nonet writes, it restores");
}
