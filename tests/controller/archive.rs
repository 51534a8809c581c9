//! Every finished game is kept, and a database that fails loses none while the page lasts.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    pin::pin,
    task::{Context, Poll, Waker},
};

use nonet::{
    controller::*,
    engine::Level,
    game::{
        Game, GameId, MistakeMode,
        save::{
            Backup, BackupError, Store,
            archive::{ArchivedGame, Heading, MAX_GAMES, key},
        },
    },
};

use super::{EASY, POINTING, memory::Memory, player::*};

/// A player's tab, with a database that answers at once or not at all.
struct Device {
    player: RefCell<Player>,
    rows: RefCell<BTreeMap<String, ArchivedGame>>,
    is_blocked: Cell<bool>,
    outbox: RefCell<Outbox>,
}

impl Device {
    fn new() -> Self {
        let (rows, is_blocked, outbox) = Default::default();
        Self { player: RefCell::new(Player::at("")), rows, is_blocked, outbox }
    }

    /// Plays a game a second after the last, and lets the archive see it as the page would.
    fn finish(&self, play: impl FnOnce(&mut Player)) -> Game {
        self.player.borrow_mut().skip(1000);
        play(&mut self.player.borrow_mut());
        done(Archive(self).catch_up());
        self.player.borrow().game().clone()
    }

    fn win(&self) -> Game {
        self.finish(|player| {
            player.play_new();
            player.win();
        })
    }

    fn listed(&self) -> (Vec<String>, bool) {
        let Listing { headings, is_kept } = done(Archive(self).list());
        (headings.iter().map(Heading::key).collect(), is_kept)
    }

    fn backup(&self) -> Backup {
        let (texts, _) = done(Archive(self).texts());
        let player = &mut **self.player.borrow_mut();
        Backup::parse(player.store.export(player.now.moment, &texts).as_bytes()).unwrap()
    }

    fn wins(&self) -> u32 {
        self.player.borrow_mut().wins_and_losses(Level::Easy).0
    }

    fn check(&self) -> Result<(), Unavailable> {
        if self.is_blocked.get() { Err(Unavailable) } else { Ok(()) }
    }

    fn find(&self, key: Option<&str>) -> Result<impl Iterator<Item = ArchivedGame>, Unavailable> {
        let rows = self.check().map(|()| self.rows.borrow().clone())?.into_iter();
        Ok(rows.filter(move |row| key.is_none_or(|key| key == row.0)).map(|row| row.1))
    }
}

impl Database for &Device {
    async fn headings(self, key: Option<&str>) -> Result<Vec<Heading>, Unavailable> {
        Ok(self.find(key)?.map(|game| game.heading).collect())
    }

    async fn games(self, key: Option<&str>) -> Result<Vec<String>, Unavailable> {
        Ok(self.find(key)?.map(|game| game.text).collect())
    }

    async fn last_keys(self, count: usize) -> Result<Vec<String>, Unavailable> {
        let mut keys: Vec<_> = self.find(None)?.map(|game| game.heading.key()).collect();
        Ok(keys.split_off(keys.len().saturating_sub(count)))
    }

    async fn add(self, games: impl Iterator<Item = &ArchivedGame>) -> Result<(), Unavailable> {
        let rows = games.map(|game| (game.heading.key(), game.clone()));
        self.check().map(|()| self.rows.borrow_mut().extend(rows))
    }

    async fn remove(self, keys: Vec<String>) -> Result<(), Unavailable> {
        self.check().map(|()| self.rows.borrow_mut().retain(|key, _| !keys.contains(key)))
    }
}

impl ArchiveHost for &Device {
    type Storage = Memory;

    fn database(self) -> impl Database {
        self
    }

    fn finished_game(self) -> Option<Game> {
        self.player.borrow().controller.game().filter(|game| game.outcome().is_some()).cloned()
    }

    fn read<T>(self, read: impl FnOnce(&mut Store<Memory>) -> T) -> T {
        read(&mut self.player.borrow_mut().store)
    }

    fn write<T>(self, write: impl FnOnce(&mut Store<Memory>) -> T) -> T {
        let result = self.read(write);
        self.player.borrow_mut().send(Event::RecordsChanged);
        result
    }

    fn outbox<T>(self, act: impl FnOnce(&mut Outbox) -> T) -> T {
        act(&mut self.outbox.borrow_mut())
    }
}

fn done<T>(future: impl Future<Output = T>) -> T {
    match pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(output) => output,
        Poll::Pending => unreachable!("the database answers at once"),
    }
}

/// A phone with two wins, and a laptop with one that came later.
fn two_devices() -> ((Device, [String; 2]), (Device, String)) {
    let (phone, laptop) = (Device::new(), Device::new());
    laptop.player.borrow_mut().skip(60_000);
    // Its games are numbered apart from the phone's.
    laptop.player.borrow().memory.move_clock(1000);
    laptop.player.borrow_mut().reload();
    let (ours, theirs) = ([key(&phone.win()), key(&phone.win())], key(&laptop.win()));
    ((phone, ours), (laptop, theirs))
}

#[test]
fn games_of_every_kind_are_kept_won_or_lost_until_the_player_deletes_them() {
    let device = Device::new();
    let generated = device.win();
    let solved = device.finish(|player| {
        player.import(EASY);
        player.win();
    });
    let lost = device.finish(|player| {
        player.set(|settings| settings.mode = MistakeMode::Lives);
        player.import(POINTING);
        player.err(3);
    });
    let (archive, keys) = (Archive(&device), [&generated, &solved, &lost].map(key));
    assert_eq!(device.listed(), (keys.to_vec(), true));
    assert_eq!(done(archive.last_keys(2)).unwrap(), keys[1..]);
    assert_eq!(done(archive.game(&keys[0])).unwrap().unwrap().timeline(), generated.timeline());
    assert_eq!(done(archive.solved_side_games()), [grid(EASY)]);

    done(archive.clear()).unwrap();
    assert_eq!(device.listed(), (vec![], true));
    device.player.borrow_mut().visit("");
    device.outbox.take();
    assert_eq!((device.listed(), device.wins()), ((vec![], true), 1));
}

#[test]
fn past_the_limit_the_oldest_game_goes() {
    let device = Device::new();
    let mut winner = Player::playing_easy();
    winner.win();
    let heading = ArchivedGame::new(winner.game()).unwrap().heading;
    let old = (0..MAX_GAMES as u32).map(|id| ArchivedGame {
        heading: Heading { id: GameId(id), ..heading },
        text: String::new(),
    });
    let old: Vec<_> = old.collect();
    done(device.add(old.iter())).unwrap();
    let new = key(&device.win());
    let (keys, _) = device.listed();
    assert_eq!((keys.len(), &keys[0], keys.last()), (MAX_GAMES, &old[1].heading.key(), Some(&new)));
}

#[test]
fn games_wait_for_a_blocked_database_and_are_listed_and_read_meanwhile() {
    let device = Device::new();
    device.is_blocked.set(true);
    let (archive, keys) = (Archive(&device), [key(&device.win()), key(&device.win())]);
    assert_eq!(device.listed(), (keys.to_vec(), false));
    assert_eq!(done(archive.last_keys(5)).unwrap(), keys);
    assert!(done(archive.game(&keys[0])).unwrap().is_some());
    assert!(matches!(done(archive.texts()), (texts, false) if texts.len() == 2));

    device.is_blocked.set(false);
    assert_eq!(device.listed(), (keys.to_vec(), true));
}

#[test]
fn a_merge_keeps_the_games_of_both_devices_and_a_replacement_only_the_backups() {
    let ((phone, [first, second]), (laptop, third)) = two_devices();
    let (backup, archive) = (phone.backup(), Archive(&laptop));
    done(archive.restore(&backup, Restoring::Merge)).unwrap();
    assert_eq!((laptop.listed().0, laptop.wins()), (vec![first.clone(), second.clone(), third], 3));
    done(archive.restore(&backup, Restoring::Replace)).unwrap();
    assert_eq!((laptop.listed().0, laptop.wins()), (vec![first, second], 2));
}

#[test]
fn a_restoration_that_either_store_refuses_changes_nothing() {
    for is_database_blocked in [true, false] {
        let ((phone, _), (laptop, own)) = two_devices();
        laptop.is_blocked.set(is_database_blocked);
        laptop.player.borrow().memory.set_full(!is_database_blocked);
        let restored = done(Archive(&laptop).restore(&phone.backup(), Restoring::Replace));
        assert_eq!(restored, Err(BackupError::NoRoom));
        laptop.is_blocked.set(false);
        assert_eq!((laptop.listed().0, laptop.wins()), (vec![own], 1));
    }
}
