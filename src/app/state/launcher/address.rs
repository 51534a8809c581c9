//! Keeping the game on the board in step with the address.

use leptos::{prelude::*, task::spawn_local};
use nonet::{Grid, formats::link, game::Game, jobs::Check, routes::Route};

use super::{Launch, Launcher, SidePuzzle};
use crate::platform::workers;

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
        // At once, so that a link never shows the setup dialog first.
        let arrival = if navigation.is_return_visit { Arrival::Reload } else { Arrival::Link };
        untrack(|| self.follow(link.get(), arrival));
        let follow = |link: &Option<_>, _: Option<&_>, _| self.follow(link.clone(), Arrival::Back);
        Effect::watch(move || link.get(), follow, false);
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
        self.play.switch_to(None);
        match wanted {
            Some(Ok(givens)) => self.open_givens(givens, arrival),
            Some(Err(cause)) => self.launch.set(Launch::Refused(cause)),
            None => {}
        }
    }

    fn open_givens(&'static self, givens: Grid, arrival: Arrival) {
        // Reloading stays on the results, while the link opened again starts afresh.
        let stays = |game: &Game| {
            arrival != Arrival::Link && game.is_side_game() && *game.puzzle().givens() == givens
        };
        let saved = (self.records).quietly(|store| {
            store.side_game(&givens).or_else(|| store.last_finished().filter(stays))
        });
        if saved.is_some() {
            return self.play.switch_to(saved);
        }
        if arrival == Arrival::Back {
            // The game that was here has since been finished or deleted, and stays so.
            return self.navigation.replace("", false);
        }
        let attempt = self.set_launch(Launch::Opening);
        spawn_local(async move {
            match workers::run(Check(givens)).await {
                _ if self.attempt.get_value() != attempt => {}
                Ok(Ok((puzzle, grade))) => {
                    untrack(|| self.open(SidePuzzle { puzzle, level: grade.level(), daily: None }));
                }
                Ok(Err(cause)) => self.launch.set(Launch::Refused(cause)),
                Err(error) => self.launch.set(Launch::OpeningFailed(error)),
            }
        });
    }
}
