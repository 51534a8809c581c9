//! A phone and a laptop, joined.

use std::ops::Range;

use super::*;
use crate::{
    coach::practice::{OwnStall, OwnStalls},
    engine::Technique,
    game::{
        DailyProgress, GameId, Time,
        save::{MAX_SIDE_GAMES, archive::ArchivedGame},
    },
};

/// A store with its archive.
struct Device(Store<Memory>, Vec<ArchivedGame>);

impl Device {
    fn new() -> Self {
        Self(Memory::default().tab(), Vec::new())
    }

    fn finish(&mut self, mut game: Game) {
        let GameId(id) = game.start().id;
        game.record_time(Time::from_millis(1000 * id), NEW_YEAR.plus(id.into()));
        solve(&mut game);
        self.0.save(&game);
        self.1.extend(ArchivedGame::new(&game));
    }

    fn win(&mut self, ids: Range<u32>) {
        ids.for_each(|id| self.finish(game(id, Origin::Generated)));
    }

    fn backup(&mut self) -> Backup {
        let texts: Vec<_> = self.1.iter().map(|game| game.text.clone()).collect();
        Backup::parse(self.0.export(NEW_YEAR, &texts).as_bytes()).unwrap()
    }

    /// Merges twice, as the second time must change nothing.
    fn merge(&mut self, other: &mut Self) -> Result<(), BackupError> {
        let (backup, mut results) = (other.backup(), Vec::new());
        for _ in 0..2 {
            self.0.merge(&backup, &self.1.iter().map(|game| game.heading).collect::<Vec<_>>())?;
            self.1.extend(backup.archive.clone());
            results.push(self.backup());
        }
        assert_eq!(results[0], results[1]);
        self.1 = results.remove(0).archive;
        Ok(())
    }

    fn wins(&mut self) -> usize {
        self.0.summary().wins
    }
}

#[test]
fn every_game_counts_once_however_often_two_devices_are_joined() {
    let (mut phone, mut laptop) = (Device::new(), Device::new());
    phone.win(10..80);
    laptop.win(1..6);
    phone.merge(&mut laptop).unwrap();
    laptop.merge(&mut phone).unwrap();
    assert_eq!([phone.wins(), laptop.wins(), laptop.1.len()], [75; 3]);

    phone.win(100..160);
    laptop.win(200..270);
    phone.merge(&mut laptop).unwrap();
    laptop.merge(&mut phone).unwrap();
    assert_eq!([phone.wins(), laptop.wins(), phone.1.len()], [205; 3]);
    let statistics = phone.0.get::<Statistics>();
    assert_eq!(statistics.level(Level::Easy).best_time, Some(Time::from_millis(1000)));
    assert_eq!((statistics.recent().len(), statistics.recent()[49].id), (50, GameId(269)));
}

#[test]
fn games_that_are_only_totals_are_added_unless_the_devices_share_a_past() {
    let (mut phone, mut laptop, mut earlier) = (Device::new(), Device::new(), Device::new());
    phone.win(1..61);
    earlier.win(1..56);
    laptop.win(100..170);
    [&mut phone, &mut laptop, &mut earlier].into_iter().for_each(|device| device.1.clear());
    phone.merge(&mut earlier).unwrap();
    assert_eq!(phone.wins(), 60);
    phone.merge(&mut laptop).unwrap();
    assert_eq!(phone.wins(), 130);
}

#[test]
fn dailies_practice_and_stalls_are_joined_and_the_settings_stay() {
    let (mut phone, mut laptop, today) = (Device::new(), Device::new(), NEW_YEAR.date());
    let stall = OwnStall::new(Technique::XWing, *start(1, Origin::Opened).puzzle.givens(), today);
    for (device, day) in [(&mut phone, 0), (&mut laptop, 1)] {
        let origin = Origin::Daily(today.plus(day));
        device.finish(Game::new(Start { at: NEW_YEAR.plus(day), ..start(day as u32, origin) }));
        device.0.update(|it: &mut PracticeProgress| it.count(Technique::XWing));
        device.0.update(|it: &mut OwnStalls| it.add([stall]));
        device.0.update(|it: &mut Settings| it.theme = [Theme::Dark, Theme::Light][day as usize]);
    }
    laptop.0.update(|it: &mut PracticeProgress| it.count(Technique::Pointing));
    laptop.0.update(|it: &mut OwnStalls| it.record(&stall.digits, true, today.plus(1)));

    phone.merge(&mut laptop).unwrap();
    let Summary { daily_streak, exercises, .. } = phone.0.summary();
    assert_eq!((daily_streak, exercises, phone.0.get::<Settings>().theme), (2, 2, Theme::Dark));
    assert_eq!(phone.0.get::<DailyProgress>().scores(Level::Easy).count(), 2);
    assert_eq!(phone.0.get::<OwnStalls>().next_day(), None);
    assert_eq!(phone.0.last_finished(), laptop.0.last_finished());
}

#[test]
fn both_unfinished_games_go_on_until_either_device_finishes_one() {
    let (mut phone, mut laptop) = (Device::new(), Device::new());
    let ours = game(1, Origin::Generated);
    let puzzle = crate::generate(Level::Easy, 1);
    let mut theirs = Game::new(Start { puzzle, ..start(2, Origin::Generated) });
    phone.0.begin(&ours);
    laptop.0.begin(&theirs);
    for moves in 0..2 {
        phone.merge(&mut laptop).unwrap();
        assert_eq!(phone.0.generated_game().as_ref(), Some(&ours));
        assert_eq!(phone.0.side_game(puzzle.givens()).unwrap().timeline().len(), moves);
        theirs.apply(&Action::FillNotes);
        laptop.0.save(&theirs);
    }
    laptop.finish(theirs);
    phone.merge(&mut laptop).unwrap();
    assert_eq!((phone.0.summary().unfinished, phone.wins()), (1, 1));
}

#[test]
fn the_copy_with_more_moves_stays_though_the_other_was_looked_at_later() {
    let (mut phone, mut laptop) = (Device::new(), Device::new());
    let [mut idle, mut played] = [1; 2].map(|id| game(id, Origin::Generated));
    played.apply(&enter(2, 4));
    idle.record_time(Time::from_millis(5000), NEW_YEAR.plus(1));
    phone.0.begin(&idle);
    laptop.0.begin(&played);
    phone.merge(&mut laptop).unwrap();
    assert_eq!(phone.0.generated_game(), Some(played));
}

#[test]
fn a_game_that_one_gave_up_and_the_other_won_is_a_win_on_both() {
    for phone_first in [true, false] {
        let (mut phone, mut laptop) = (Device::new(), Device::new());
        [1, 2].into_iter().for_each(|id| phone.0.begin(&game(id, Origin::Generated)));
        phone.win(2..3);
        laptop.win(1..2);
        let (one, other) =
            if phone_first { (&mut phone, &mut laptop) } else { (&mut laptop, &mut phone) };
        one.merge(other).unwrap();
        other.merge(one).unwrap();
        for Summary { wins, losses, .. } in [one.0.summary(), other.0.summary()] {
            assert_eq!((wins, losses), (2, 0));
        }
    }
}

#[test]
fn a_game_that_only_the_other_device_gave_up_goes_on_as_a_side_game() {
    let (mut phone, mut laptop, shared) =
        (Device::new(), Device::new(), game(1, Origin::Generated));
    phone.0.begin(&shared);
    laptop.0.begin(&shared);
    laptop.0.begin(&game(2, Origin::Generated));
    phone.merge(&mut laptop).unwrap();
    assert_eq!(phone.0.side_games()[0].start().id, GameId(1));
    assert_eq!(phone.0.generated_game().unwrap().start().id, GameId(2));
}

#[test]
fn too_many_side_games_are_refused_and_none_is_lost() {
    let mut devices = [Device::new(), Device::new()];
    for id in 0..=MAX_SIDE_GAMES {
        let puzzle = crate::generate(Level::Easy, id as u64);
        devices[id % 2].0.begin(&Game::new(Start { puzzle, ..start(id as u32, Origin::Opened) }));
    }
    let [phone, laptop] = &mut devices;
    let before = phone.backup();
    assert_eq!((phone.merge(laptop), phone.backup()), (Err(BackupError::TooManyGames), before));
}
