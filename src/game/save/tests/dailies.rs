use super::*;

#[test]
fn a_long_game_keeps_its_moves_when_it_is_marked_as_a_daily_puzzle() {
    let (memory, date) = (Memory::default(), NEW_YEAR.date());
    let (mut playing, mut other, mut game) = (memory.tab(), memory.tab(), game(1, Origin::Opened));
    playing.begin(&game);
    write_notes(&mut playing, &mut game, 70);
    let givens = *game.puzzle().givens();
    assert_eq!(other.opened_puzzles(), [(Level::Easy, givens)]);

    other.mark_daily(&givens, date);
    let news = playing.catch_up(&game);
    game.mark_daily(date);
    assert_eq!(news, Some(Elsewhere::Played(Box::new(game))));
    assert_eq!(other.opened_puzzles(), []);
}

#[test]
fn a_game_that_was_won_before_it_was_marked_counts_then() {
    let (mut store, mut game) = (Memory::default().tab(), game(1, Origin::Opened));
    solve(&mut game);
    store.save(&game);
    store.mark_daily(game.puzzle().solution(), NEW_YEAR.date());
    assert_eq!(store.get::<DailyProgress>(), DailyProgress::default());

    store.mark_daily(game.puzzle().givens(), NEW_YEAR.date());
    assert_eq!(store.get::<DailyProgress>().streak(NEW_YEAR), 1);
    assert_eq!((store.opened_puzzles(), store.side_games()), (vec![], vec![]));
}

#[test]
fn a_record_of_version_1_keeps_its_days_and_gains_scores_and_losses() {
    let old_day = r#"{"date":"2025-12-31","solved":["hard"],"begun":[1767200000000,0]}"#;
    let mut memory = Memory::default();
    memory.set("nonet:daily", Some(&format!(r#"{{"version":1,"data":{{"days":[{old_day}]}}}}"#)));

    let easy = start(7, Origin::Daily(NEW_YEAR.date()));
    let mut won = Game::new(easy);
    won.record_time(Time::from_millis(61_000), NEW_YEAR);
    solve(&mut won);
    let mut lost = Game::new(Start { level: Some(Level::Hard), mode: MistakeMode::Lives, ..easy });
    [1, 2, 6].into_iter().for_each(|digit| _ = lost.apply(&enter(2, digit)));
    let mut expected = memory.tab().get::<DailyProgress>();
    for game in [won, lost] {
        memory.tab().save(&game);
        expected.count(&game);
    }

    let new_day = concat!(
        r#"{"date":"2026-01-01","solved":["easy"],"begun":[1767225600000,0],"#,
        r#""scores":[["easy",7,61000,0,0,true]],"lost":[["hard",[1767225600000,0]]]}"#,
    );
    let text = memory.get("nonet:daily").unwrap();
    assert!(text.starts_with(r#"{"version":2,"#), "{text}");
    assert!(text.ends_with(&format!("[{old_day},{new_day}]}}}}")), "{text}");
    assert_eq!((expected.streak(NEW_YEAR), memory.tab().get()), (2, expected));
}
