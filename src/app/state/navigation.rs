use leptos::prelude::*;
use nonet::controller::{Dialog, Entry, Event, Part, Place};

use super::{Shell, Watch, keep, set_if_changed};
use crate::{
    platform::{history, page, schedule},
    routes::Route,
};

/// The current page and dialog.
pub struct Navigation {
    shell: &'static Shell,
    // It follows the address together with the controller, so no page shows the game of another.
    route: RwSignal<Option<Route>>,
    /// How many dialogs have been shown, and what closes the last, of whichever page.
    cover: StoredValue<(usize, Option<Callback<()>>)>,
}

impl Navigation {
    pub(super) fn new(shell: &'static Shell) -> &'static Self {
        keep(Self { shell, route: RwSignal::new(None), cover: StoredValue::default() })
    }

    /// Tells the controller where the page has loaded, at once so that a link never shows the start
    /// screen first, and then of each change.
    pub(super) fn start(&'static self) {
        let entry = history::current();
        history::replace(entry.unwrap_or_default());
        self.shell.send(Event::Loaded(self.place(), entry));
        page::listen("popstate", || {
            self.shell.send(Event::Travelled(history::current().unwrap_or_default()));
            self.arrive();
        });
    }

    /// The page, unless the address names none.
    pub fn route(&self) -> Option<Route> {
        self.route.current()
    }

    /// Goes to an address relative to the app's root.
    pub fn go(&self, address: &str) {
        self.shell.send(Event::Go(address.to_owned()));
    }

    /// Whether one of the app's own pages led here.
    pub fn can_go_back(&self) -> bool {
        self.shell.watch(Part::History).view().can_go_back
    }

    /// Goes to the page that led here or, if there is none, to `address`.
    pub fn go_back(&self, address: &str) {
        self.shell.send(Event::GoBack(address.to_owned()));
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.shell.watch(Part::Dialog).view().dialog
    }

    pub fn open(&self, dialog: Dialog) {
        self.shell.send(Event::Dialog(Some(dialog)));
    }

    pub fn close(&self) {
        self.shell.send(Event::Dialog(None));
    }

    /// Whether any dialog is open.
    pub fn is_covered(&self) -> bool {
        self.shell.watch(Part::Cover).view().is_covered
    }

    /// Counts the calling component as an open dialog, which Back closes if it can be closed.
    pub fn cover(&'static self, close: Option<Callback<()>>) {
        let number = self.cover.get_value().0 + 1;
        self.cover.set_value((number, close));
        self.shell.send(Event::Covered { can_close: close.is_some() });
        let uncover = move || {
            if self.cover.get_value().0 == number {
                self.shell.send(Event::Uncovered);
            }
        };
        // Not at once, so that play does not resume between one dialog and the next.
        on_cleanup(move || schedule::soon(uncover));
    }

    pub(super) fn close_dialog(&self) {
        if let (_, Some(close)) = self.cover.get_value() {
            close.try_run(());
        }
    }

    pub(super) fn replace(&self, address: &str, entry: Entry) {
        history::go(&(page::root_path() + address), entry);
        self.arrive();
    }

    fn arrive(&self) {
        self.shell.send(Event::Arrived(self.place()));
    }

    /// Reads the address.
    fn place(&self) -> Place {
        let (path, query) = history::address();
        let own_path = path.strip_prefix(page::root_path().trim_end_matches('/'));
        let route = own_path.and_then(Route::from_path);
        let place = if route == Some(Route::Play) { Place::board(&query) } else { Place::Page };
        set_if_changed(self.route, route);
        place
    }
}
