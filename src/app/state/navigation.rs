//! Which page and dialog are showing, and what Back does.
//!
//! A dialog adds a spare entry to the history, so that Back closes it. Removing an entry is
//! asynchronous and would race with whatever the player does next, so a dialog that is closed
//! otherwise leaves its entry: the next dialog or page takes it over, and Back passes through it.

use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate},
    location,
};

use super::{Watch, keep};
use crate::{
    platform::{
        history::{self, Entry},
        page,
    },
    routes::Route,
};

/// The dialogs of the play screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    Setup,
    Menu,
    Pause,
    Share,
    Shortcuts,
}

type Navigate = Box<dyn Fn(&str, NavigateOptions) + Send + Sync>;

/// The current page and dialog.
pub struct Navigation {
    navigate: Navigate,
    route: Memo<Option<Route>>,
    query: Memo<String>,
    dialog: RwSignal<Option<Dialog>>,
    is_covered: RwSignal<bool>,
    /// Closes the open dialog, of whichever page.
    close: StoredValue<Option<Callback<()>>>,
    on_spare_entry: StoredValue<bool>,
    /// Whether the page was loaded by a reload or by Back, and not by a link.
    pub(super) is_return_visit: bool,
}

impl Navigation {
    pub(super) fn start() -> &'static Self {
        let (location, root, entry) = (use_location(), page::root_path(), history::current());
        history::replace(entry.unwrap_or_default());
        let navigation = keep(Self {
            navigate: Box::new(use_navigate()),
            route: Memo::new(move |_| {
                Route::from_path(location.pathname.get().strip_prefix(root.trim_end_matches('/'))?)
            }),
            query: location.search,
            dialog: RwSignal::new(None),
            is_covered: RwSignal::new(false),
            close: StoredValue::new(None),
            on_spare_entry: StoredValue::new(entry.is_some_and(|entry| entry.is_spare)),
            is_return_visit: entry.is_some(),
        });
        page::listen("popstate", || navigation.after_back());
        navigation
    }

    /// The page, unless the address names none.
    pub fn route(&self) -> Option<Route> {
        self.route.current()
    }

    /// The value of a parameter of the address, still percent-encoded.
    pub fn parameter(&self, name: &str) -> Option<String> {
        let query = self.query.watch().read_untracked();
        query.split('&').find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.into()))
    }

    /// Goes to an address relative to the app's root.
    pub fn go(&self, address: &str) {
        self.take_spare_entry();
        self.replace(address, true);
    }

    /// Whether one of the app's own pages led here.
    pub fn can_go_back(&self) -> bool {
        self.query.watch();
        history::current().is_some_and(|entry| entry.follows_own_page)
    }

    /// Goes to the page that led here or, if there is none, to `address`.
    pub fn go_back(&self, address: &str) {
        if untrack(|| self.can_go_back()) {
            history::back();
        } else {
            self.replace(address, false);
        }
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.dialog.current()
    }

    pub fn open(&self, dialog: Dialog) {
        self.dialog.set(Some(dialog));
    }

    pub fn close(&self) {
        self.dialog.set(None);
    }

    /// Whether any dialog is open.
    pub fn is_covered(&self) -> bool {
        self.is_covered.current()
    }

    /// Counts the calling component as an open dialog, which Back closes if it can be closed.
    pub fn cover(&'static self, close: Option<Callback<()>>) {
        if close.is_some() {
            self.take_spare_entry();
        }
        self.close.set_value(close);
        self.is_covered.set(true);
        on_cleanup(|| {
            self.close.set_value(None);
            self.is_covered.set(false);
        });
    }

    fn take_spare_entry(&self) {
        if !self.on_spare_entry.get_value() {
            history::push(Entry { is_spare: true, ..history::current().unwrap_or_default() });
            self.on_spare_entry.set_value(true);
        }
    }

    pub(super) fn replace(&self, address: &str, follows_own_page: bool) {
        let state = location::State::new(Some(Entry { follows_own_page, is_spare: false }.into()));
        let options = NavigateOptions { replace: true, state, ..NavigateOptions::default() };
        self.on_spare_entry.set_value(false);
        self.close();
        (self.navigate)(&format!("/{address}"), options);
    }

    fn after_back(&self) {
        let left_spare_entry = self.on_spare_entry.get_value();
        self.on_spare_entry.set_value(history::current().is_some_and(|entry| entry.is_spare));
        match self.close.get_value() {
            Some(close) => close.run(()),
            None if left_spare_entry => history::back(),
            None => {}
        }
    }
}
