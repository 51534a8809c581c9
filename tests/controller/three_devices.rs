//! Random histories on three devices, merged in every order.

use std::collections::{BTreeMap, BTreeSet};

use nonet::{
    controller::*,
    engine::{Digit, Level},
    game::{
        DailyProgress, Event as GameEvent, Game, GameId, MistakeMode, Origin, Outcome, Statistics,
        input::Command, save::key,
    },
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use super::{EASY, POINTING, player::*};

const HISTORIES: u64 = 40;
const STEPS: usize = 60;

/// What the players did, as they saw it on their boards.
#[derive(Default)]
struct Witness {
    /// The last state of each game on each device.
    played: BTreeMap<(GameId, usize), Vec<Game>>,
    abandoned: Vec<Game>,
}

impl Witness {
    fn see(&mut self, device: usize, game: &Game) {
        let states = self.played.entry((game.start().id, device)).or_default();
        states.retain(|earlier| !game.timeline().starts_with(earlier.timeline()));
        states.push(game.clone());
    }

    fn games(&self) -> impl Iterator<Item = &Game> {
        self.played.values().flatten()
    }

    fn ids(&self, is_wanted: impl Fn(&Game) -> bool) -> BTreeSet<GameId> {
        self.games().filter(|game| is_wanted(game)).map(|game| game.start().id).collect()
    }
}

fn play(seed: u64) -> ([Player; 3], Witness) {
    let (mut random, mut witness) = (Random::seed_from_u64(seed), Witness::default());
    let mut devices = [(); 3].map(|()| Player::at(""));
    devices[0].set(|settings| settings.mode = MistakeMode::Lives);
    for _ in 0..STEPS {
        let file = devices.choose(&mut random).unwrap().export();
        let number = random.random_range(0..3);
        let player = &mut devices[number];
        player.wait(random.random_range(0..1500));
        let is_playing = player.view().is_running;
        match random.random_range(0..16) {
            0..=3 => _ = player.merge(&file),
            4 => {
                witness.abandoned.extend(player.saved_game());
                player.play_new();
            }
            5 => player.open_daily(random.random_range(2..4)),
            6 => player.import([EASY, POINTING].choose(&mut random).unwrap()),
            7 if !player.store.side_games().is_empty() => {
                let place = random.random_range(0..player.store.side_games().len());
                player.resume(place);
            }
            _ if !is_playing => player.send(Event::Continue),
            8 => player.win(),
            9 if !player.empty_cells().is_empty() => player.err(random.random_range(1..4)),
            10 => player.press(Command::Undo),
            11 | 12 => player.fill(random.random_range(1..9)),
            _ => {
                let cell = cell(random.random_range(0..81));
                player.note(cell, Digit::new(random.random_range(1..=9)).unwrap());
            }
        }
        player.send(Event::Save);
        player.controller.game().into_iter().for_each(|game| witness.see(number, game));
    }
    (devices, witness)
}

/// All that a player can see, but for which generated game Continue means.
fn outcome(player: &mut Player) -> impl PartialEq + std::fmt::Debug + use<> {
    let mut games = player.unfinished();
    games.sort_by_cached_key(|game| (game.start().id, format!("{:?}", game.timeline())));
    let state = |game: &Game| (*game.start(), game.time(), game.timeline().to_vec());
    let moves = Vec::from_iter(player.memory.rows(key::MOVES).into_iter().map(|(key, _)| key));
    let store = &mut player.store;
    let figures = (store.get::<Statistics>(), store.get::<DailyProgress>());
    (Vec::from_iter(games.iter().map(state)), store.past_games(), moves, figures)
}

fn check_nothing_is_lost_or_doubled(merged: &mut Player, witness: &Witness) {
    let won = witness.ids(|game| game.outcome() == Some(Outcome::Won));
    let finished = witness.ids(|game| game.outcome().is_some());
    let generated = witness.ids(|game| game.start().origin == Origin::Generated);
    let ended = &finished | &witness.abandoned.iter().map(|game| game.start().id).collect();
    let summary = merged.summary();
    assert_eq!(summary.past_games, finished.len());
    assert_eq!(summary.wins, (&won & &generated).len());
    assert_eq!(summary.losses, (&(&ended - &won) & &generated).len());

    let (unfinished, dailies) = (merged.unfinished(), merged.store.get::<DailyProgress>());
    let lost = witness.games().filter(|game| game.outcome().is_some());
    let kept = Vec::from_iter(unfinished.iter().chain(lost).chain(&witness.abandoned));
    let copies = |games: &[&Game], id, moves: &[GameEvent]| {
        games.iter().filter(|it| it.start().id == id && it.timeline().starts_with(moves)).count()
    };
    for game in witness.games().filter(|game| game.is_played()) {
        let id = game.start().id;
        let is_solved = match game.start().origin {
            Origin::Daily(date) => dailies.is_solved(date, Level::Easy),
            _ => won.contains(&id),
        };
        assert!(is_solved || copies(&kept, id, game.timeline()) > 0, "moves are lost: {game:?}");
    }
    for game in &unfinished {
        assert_eq!(copies(&Vec::from_iter(&unfinished), game.start().id, game.timeline()), 1);
        assert!(!won.contains(&game.start().id));
    }
}

#[test]
fn merged_in_any_order_all_end_the_same_with_nothing_lost_and_nothing_counted_twice() {
    let mut forks = 0;
    for seed in 0..HISTORIES {
        let (devices, witness) = play(seed);
        let (files, mut outcomes) = (devices.each_ref().map(Player::export), Vec::new());
        for [own, second, third] in
            [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]]
        {
            let mut merged = Player::on(devices[own].memory.copy());
            merged.merge(&files[second]);
            merged.merge(&files[third]);
            check_nothing_is_lost_or_doubled(&mut merged, &witness);
            outcomes.push(outcome(&mut merged));
            // The devices' older files bring nothing back.
            files.iter().for_each(|file| _ = merged.merge(file));
            outcomes.push(outcome(&mut merged));
            let ids = Vec::from_iter(merged.unfinished().iter().map(|game| game.start().id));
            forks += ids.len() - BTreeSet::from_iter(&ids).len();
        }
        outcomes.iter().for_each(|outcome| assert_eq!(outcome, &outcomes[0], "seed {seed}"));
    }
    assert!(forks > 0, "no history played one game on in two ways");
}
