//! What a browser held in save 3 after play of every kind and a merge, and what it exported.

use nonet::{
    engine::{Kind, Level, Technique},
    game::{
        Category, Colour, DailyProgress, Date, Help, MoveKind, Source, Statistics, daily,
        race::{Aid, rivals},
        save::{
            self, Collection,
            backup::{Restoring, Summary},
            key,
        },
    },
};

use super::{memory::Memory, player::*};

const SAVE: &str = include_str!("../data/save-3.tsv");
const BACKUP: &str = include_str!("../data/backup-3.json");
/// From a device that took each kind of help, marked wrong digits and practised.
const COACHED: &str = include_str!("../data/backup-3-coached.json");
/// From one with two wins at 4×4, an unfinished game of each other kind, and a solved daily Killer.
const KINDS: &str = include_str!("../data/backup-3-kinds.json");
/// From one that won a race with the help of Finish, and began a newspaper game.
const RACES: &str = include_str!("../data/backup-3-races.json");

fn saved() -> Player {
    let memory = Memory::default();
    for (key, text) in SAVE.lines().filter_map(|line| line.split_once('\t')) {
        match key {
            "nonet:settings" => memory.set_settings(Some(text)),
            _ => memory.set(key, text),
        }
    }
    Player::on(memory)
}

fn assert_whole(player: &mut Player) {
    let whole = Summary {
        unfinished: 4,
        wins: 2,
        losses: 3,
        daily_streak: 1,
        exercises: 2,
        past_games: 5,
        collections: 1,
    };
    assert_eq!((player.summary(), player.store.stalls().len()), (whole, 4));
    let settings = player.store.settings();
    assert_eq!((settings.level, settings.sound, settings.expert_tools), (Level::Hard, false, true));
    let best = player.store.get::<Statistics>().level(Level::Easy).best_time;
    assert_eq!(best.map(|time| time.seconds()), Some(61));
    assert!(player.store.get::<DailyProgress>().is_on_time(Date::new(2026, 12, 29).unwrap()));
    for result in player.store.past_games() {
        let key = player.store.moves_key(&result.review_key()).unwrap();
        let game = save::read_game(&player.memory.get(&key).unwrap()).unwrap();
        assert_eq!((game.time(), game.mistakes()), (result.time, result.mistakes));
    }

    let collection = player.store.collections().remove(0);
    let bytes = Collection::bytes(&player.memory.get(&collection.body_key()).unwrap()).unwrap();
    assert_eq!((&*collection.name, collection.place, bytes.len()), ("неделя.sdm", 1, 247));

    let games = player.unfinished();
    assert_eq!((games[0].progress().0, games[0].time().millis()), (3, 42_231));
    let (game, square) = (&games[1], games[1].board()[cell(2)]);
    assert_eq!(game.start().source, Some(Source(collection.id, 1)));
    assert_eq!((square.notes.to_string(), square.corner.to_string()), ("457".into(), "4".into()));
    assert_eq!(Vec::from_iter(square.colours.iter()), [Colour::ALL[0]]);
    assert!(!game.board().cells_where(|it| !it.ruled_out.is_empty()).is_empty());
    assert_eq!((game.board().links().len(), game.has_bookmark(), game.can_redo()), (1, true, true));
    assert_eq!((player.controller.notices(), player.memory.rows(key::DAMAGED)), (&[][..], vec![]));
}

#[test]
fn a_real_save_of_version_3_opens_whole_and_its_merge_can_still_be_undone() {
    let mut player = saved();
    assert_whole(&mut player);
    player.undo_restoring();
    let Summary { unfinished, wins, losses, .. } = player.summary();
    assert_eq!((unfinished, wins, losses), (2, 1, 2));
}

#[test]
fn a_real_backup_of_version_3_restores_what_its_device_had() {
    let mut player = Player::at("");
    player.restore(BACKUP, Restoring::Replace).unwrap();
    assert_whole(&mut player);
    assert_eq!(player.export(), saved().export());
}

#[test]
fn a_real_backup_of_version_3_keeps_what_the_coach_knew() {
    let mut player = Player::at("");
    player.restore(COACHED, Restoring::Replace).unwrap();

    let (technique, claim) = player.store.claims().remove(0);
    assert_eq!((&*technique, claim.is_known, claim.is_placed), ("hidden-pair", true, false));
    assert_eq!(player.store.practised_on(Date::new(2027, 1, 1).unwrap()), 1);
    let settings = player.store.settings();
    assert!(settings.mark_wrong_digits && settings.sudokupad_keys);

    let games = player.unfinished();
    assert!(games.iter().all(|game| game.marks_wrong_digits()));
    let kinds = games.iter().flat_map(|game| game.timeline()).map(|event| event.what.kind);
    let step = Help::Step(Technique::HiddenSingle);
    let taken = [step, Help::Repair, Help::Check, Help::Solution, Help::Chain];
    assert_eq!(Vec::from_iter(kinds.filter(|kind| kind.is_hint())), taken.map(MoveKind::Help));
}

#[test]
fn a_real_backup_of_version_3_keeps_every_kind() {
    let mut player = Player::at("");
    let summary = player.restore(KINDS, Restoring::Replace).unwrap().0;
    assert_eq!((summary.unfinished, summary.wins, summary.past_games), (6, 3, 4));
    let kinds = [Kind::Classic, Kind::Killer, Kind::Jigsaw, Kind::Diagonal, Kind::Mini6];
    for (digits, kind) in (1..).zip(kinds) {
        let key = player.store.main_game(kind).unwrap().key();
        assert_eq!(player.store.game(key).unwrap().progress().0, digits, "{kind}");
    }
    let settings = player.store.settings();
    assert!(settings.kind == Kind::Mini4 && settings.rules_seen.contains(Kind::Killer));
    assert_eq!(
        player.wins_and_losses(Category { kind: Kind::Diagonal, level: Level::Insane }),
        (1, 0)
    );

    assert_eq!(player.wins_and_losses(Category { kind: Kind::Mini4, level: Level::Easy }), (2, 0));

    let day = Date::new(2027, 1, 1).unwrap();
    assert!(player.store.get::<DailyProgress>().is_solved(day, daily::KILLER));
    let killer = daily::puzzle(daily::KILLER, 2027, 1, 1).unwrap();
    assert_eq!(player.store.last_finished().unwrap().puzzle(), &killer);
    assert_eq!(player.second_device().export(), player.export());
}

#[test]
fn a_real_backup_of_version_3_keeps_races_and_newspaper_games() {
    let mut player = Player::at("");
    player.restore(RACES, Restoring::Replace).unwrap();
    let races = player.store.races();
    let ben = rivals(&races).remove(0);
    assert_eq!((ben.name.to_string(), ben.wins), ("Ben".into(), 1));

    let game = player.store.last_finished().unwrap();
    let run = player.store.run_of(&game).unwrap();
    assert_eq!((run.name.to_string(), run.aids.iter().next()), ("Cleo".into(), Some(Aid::Finish)));
    assert_eq!(races[0].own, Some(run));
    assert_eq!(player.store.main_game(Kind::Newspaper).unwrap().start.level, Some(Level::Hard));
}
