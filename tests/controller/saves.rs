//! Nothing is lost: to a killed page, or to storage that is blocked, full or damaged.

use nonet::{
    controller::*,
    engine::{Digit, Level},
    game::{
        Id, MistakeMode, Statistics, Theme,
        input::Command,
        save::{Collection, Loading, Store, Unreadable, key},
    },
};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{EASY, NEW_YEAR, memory::ROOM, player::*};

#[test]
fn moves_are_saved_after_their_paint_and_all_at_once() {
    let mut player = Player::playing_easy();
    let keys = [Command::FillNotes, Command::Undo, Command::Redo];
    let effects = player.effects_of(|it| keys.into_iter().for_each(|key| it.send(Event::Key(key))));
    assert_eq!(effects.iter().filter(|it| **it == Effect::SaveAfterPaint).count(), 1);
    assert_eq!(player.saved_game().unwrap().timeline(), []);
    player.paint();
    assert_eq!(player.saved_game().as_ref(), Some(player.game()));
}

#[test]
fn a_page_that_closes_before_the_paint_saves_the_move() {
    let mut player = Player::playing_easy();
    player.open(Dialog::Menu);
    player.send(Event::Key(Command::FillNotes));
    player.reload();
    assert_eq!(player.saved_game().unwrap().timeline().len(), 1);
}

#[test]
fn a_page_killed_after_each_of_50_random_moves_resumes_where_it_was() {
    let mut player = Player::playing(Level::Hard, MistakeMode::Unlimited);
    let (blank, cells) = (player.game().board().clone(), player.empty_cells());
    let mut keys = vec![Command::Erase, Command::Undo, Command::Redo, Command::FillNotes];
    keys.extend(Digit::all().step_by(3).flat_map(|it| [Command::Digit(it), Command::Note(it)]));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(7);
    for _ in 0..50 {
        player.select(*cells[..6].choose(&mut random).unwrap());
        player.press(*keys.choose(&mut random).unwrap());
        let before = player.game().clone();
        player.load();
        player.send(Event::Continue);
        assert_eq!(player.game(), &before);
    }
    assert!(player.game().timeline().len() > 25);
    (0..50).for_each(|_| player.press(Command::Undo));
    assert_eq!(player.game().board(), &blank);
}

#[test]
fn finishing_a_game_is_one_transaction() {
    let mut player = Player::playing_easy();
    let all_but_one = player.empty_cells().len() - 1;
    player.fill(all_but_one);
    let before = player.memory.transactions();
    player.win();
    assert_eq!(player.memory.transactions(), before + 1);
    let summary = player.summary();
    assert_eq!((summary.unfinished, summary.wins, summary.past_games), (0, 1, 1));
}

#[test]
fn wins_that_the_database_refuses_are_each_told_of_and_can_be_exported_and_are_saved_later() {
    let mut player = Player::at("");
    for wins in 1..=4 {
        player.memory.set_full(wins > 2);
        player.play_new();
        player.send(Event::Dismiss(Notice::NotSaving));
        player.win();
        assert_eq!(player.controller.notices() == [Notice::NotSaving], wins > 2);
    }
    assert_eq!((player.store.past_games().len(), player.summary().past_games), (4, 2));
    let mut other_device = Player::at("");
    other_device.merge(&player.export());
    assert_eq!(other_device.summary().past_games, 4);

    player.memory.set_full(false);
    player.store.retry();
    player.send(Event::RecordsRead);
    assert!(player.controller.notices().is_empty() && player.view().is_saved);
    assert_eq!((player.summary().past_games, player.summary().wins), (4, 4));
}

#[test]
fn a_collection_that_does_not_fit_holds_up_no_move() {
    let (mut player, bytes) = (Player::playing_easy(), vec![b'.'; ROOM]);
    let (id, name) = (Id::of(&bytes), "large".to_owned());
    let collection = Collection { id, name, count: 2, place: 0, used_at: NEW_YEAR };
    player.store.add_collection(&collection, &bytes);
    player.fill(3);
    assert_eq!(player.saved_game().as_ref(), Some(player.game()));
    assert_eq!(player.controller.notices(), [Notice::NotSaving]);
    player.store.delete_collection(&collection);
    player.send(Event::RecordsChanged);
    assert!(player.controller.notices().is_empty() && player.store.is_saved());
}

#[test]
fn a_visit_that_cannot_read_the_database_says_so_and_covers_nothing_in_it() {
    let mut player = Player::playing_easy();
    player.win();
    player.play_new();
    player.fill(3);
    let earlier = player.digits();
    player.visit("");
    player.store = Store::default();
    player.store.loading = Loading::Failed;
    player.skip(1000);
    player.play_new();
    player.fill(1);
    assert_eq!(player.controller.notices(), [Notice::NotRead]);

    player.hear();
    let boards = Vec::from_iter(player.unfinished().iter().map(|game| game.board().digits()));
    assert_eq!((boards, player.controller.notices()), (vec![player.digits(), earlier], &[][..]));
    assert_eq!(player.wins_and_losses(Level::Easy), (1, 0));
}

#[test]
fn results_keep_their_order_when_the_clock_is_set_back() {
    let mut player = Player::playing(Level::Easy, MistakeMode::Lives);
    player.err(3);
    player.now.moment = player.now.moment.plus(-30);
    player.play_new();
    player.win();
    assert_eq!(player.memory.tab().get::<Statistics>().level(Level::Easy).streak, 1);
}

#[test]
fn settings_that_are_refused_or_emptied_are_written_again() {
    let mut player = Player::at("");
    player.memory.set_full(true);
    player.set(|settings| settings.theme = Theme::Dark);
    assert_eq!(player.controller.notices(), [Notice::NotSaving]);
    player.memory.set_full(false);
    player.store.retry();
    player.send(Event::RecordsRead);
    assert_eq!(player.memory.tab().settings().theme, Theme::Dark);

    player.memory.set_settings(None);
    player.hear();
    assert_eq!(player.memory.tab().settings().theme, Theme::Dark);
}

#[test]
fn a_damaged_record_is_reported_once_and_kept_aside_and_costs_nothing_else() {
    let cut_short = |text: &str| text[..200].to_owned();
    let over_a_given = |text: &str| text.replace("[[2,[4]]]", "[[0,[4]]]");
    for damage in [cut_short, over_a_given] {
        let mut player = Player::playing_easy();
        player.win();
        player.follow_link(EASY);
        player.fill(1);
        player.visit("how-to-play/");
        let (key, text) = player.memory.rows(key::GAME).remove(0);
        player.memory.set(&key, &damage(&text));

        player.follow_link(EASY);
        assert_eq!(player.controller.notices(), [Notice::Unreadable(Unreadable::Damaged)]);
        assert_eq!(player.memory.rows(key::DAMAGED), [(format!("damaged:{key}"), damage(&text))]);
        player.reload();
        assert_eq!((player.controller.notices(), player.summary().wins), (&[][..], 1));
    }
}

#[test]
fn the_game_in_play_replaces_its_damaged_record() {
    let mut player = Player::playing_easy();
    player.fill(2);
    let (key, _) = player.memory.rows(key::GAME).remove(0);
    player.memory.set(&key, "{");
    player.hear();
    assert_eq!(player.saved_game().as_ref(), Some(player.game()));
}

#[test]
fn records_from_a_newer_release_are_left_alone_with_one_notice() {
    let (mut player, newer) = (Player::at(""), r#"{"version":99,"data":{"future":true}}"#);
    player.memory.set("game:killer", newer);
    player.memory.set_settings(Some(newer));
    player.reload();
    player.set(|settings| settings.sound = false);
    player.play_new();
    player.win();
    assert_eq!(player.controller.notices(), [Notice::Unreadable(Unreadable::Newer)]);
    assert_eq!(player.memory.rows(key::GAME), [("game:killer".to_owned(), newer.to_owned())]);
    assert_eq!(player.memory.settings().as_deref(), Some(newer));
}

#[test]
fn dismissing_a_notice_that_is_not_showing_changes_nothing() {
    let mut player = Player::playing_easy();
    assert_eq!(player.changes(|it| it.send(Event::Dismiss(Notice::NoLanguage))), []);
}
