//! Keeping the game on the board in step with the address.

use leptos::prelude::*;
use nonet::{
    Grid,
    formats::link,
    game::{
        Game, Origin,
        save::{Store, position},
    },
    workers::Check,
};

use super::{Launch, Launcher, SidePuzzle};
use crate::{
    routes::Route,
    state::{effect, on_change},
};

/// How the player came to an address of the play screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrival {
    Link,
    Reload,
    Back,
}

impl Launcher {
    pub(super) fn follow_addresses(&'static self) {
        let navigation = self.navigation;
        let link = Memo::new(|_| {
            (navigation.route() == Some(Route::Play)).then(|| navigation.parameter("p"))
        });
        // At once, so that a link never shows the start screen first.
        let arrival = if navigation.is_return_visit { Arrival::Reload } else { Arrival::Link };
        untrack(|| self.follow(link.get(), arrival));
        on_change(move || drop(link.read()), move || self.follow(link.get(), Arrival::Back));
        effect(|| self.take_position());
    }

    /// Moves a link's position out of the address once its puzzle is on the board, so that neither
    /// a reload nor Back opens it again.
    fn take_position(&self) {
        let Self { navigation, play, .. } = self;
        let is_side_game = play.started().is_some_and(|start| start.origin != Origin::Generated);
        if let Some(value) = navigation.parameter(position::PARAMETER).filter(|_| is_side_game) {
            untrack(|| navigation.replace(&play.address(), navigation.can_go_back()));
            self.position.set(Some(value));
        }
    }

    pub(super) fn follow_link_again(&'static self) {
        self.follow(Some(self.navigation.parameter("p")), Arrival::Link);
    }

    /// Makes the board agree with the address: `link` is its `p`, if it is the play screen's.
    fn follow(&'static self, link: Option<Option<String>>, arrival: Arrival) {
        self.cancel();
        let Some(link) = link else { return };
        let wanted = link.as_deref().map(link::read);
        let shown = self.play.with(|game| game.is_side_game().then(|| *game.puzzle().givens()));
        if wanted == shown.flatten().map(Ok) {
            return;
        }
        self.position.set(None);
        self.play.switch_to(None);
        match wanted {
            Some(Ok(givens)) => self.open_givens(givens, arrival),
            Some(Err(cause)) => self.launch.set(Launch::Refused(cause)),
            None if self.has_left_generated.get_value() => {
                self.play.switch_to(self.records.untracked(Store::generated_game));
            }
            None => {}
        }
    }

    fn open_givens(&'static self, givens: Grid, arrival: Arrival) {
        // Reloading stays on the results, while the link opened again starts afresh.
        let stays = |game: &Game| {
            arrival != Arrival::Link && game.is_side_game() && *game.puzzle().givens() == givens
        };
        let saved = (self.records).untracked(|store| {
            store.side_game(&givens).or_else(|| store.last_finished().filter(stays))
        });
        if saved.is_some() {
            return self.play.switch_to(saved);
        }
        if arrival == Arrival::Back {
            // The game that was here has since been finished or deleted, and stays so.
            return self.navigation.replace("", false);
        }
        self.launch.set(Launch::Opening);
        self.slot.ask(&Check(givens), |answer| match answer {
            Ok(Ok((puzzle, grade))) => {
                self.open(SidePuzzle::new(puzzle, grade.level()));
            }
            Ok(Err(cause)) => self.launch.set(Launch::Refused(cause)),
            Err(error) => self.launch.set(Launch::OpeningFailed(error)),
        });
    }
}
