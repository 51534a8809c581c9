//! The query in which a page says what it shows. The controller never hears of these changes.

use std::{cell::RefCell, time::Duration};

use leptos::{
    ev,
    prelude::{on_cleanup, window, window_event_listener},
};

use super::{device, history, schedule::Timer};

// Safari refuses the 101st change of the history in 30 seconds, be it one to another page. So
// after a burst of changes, as from dragging a slider, only one is made in each pause.
const BURST: u64 = 25;
const PAUSE_MILLIS: u64 = 600;

#[derive(Clone, Default, PartialEq, Eq)]
struct Address {
    path: String,
    /// With its `?`, unless it is empty.
    query: String,
}

#[derive(Default)]
struct Bar {
    /// What the page last read or wrote.
    shown: Address,
    /// When the changes so far would have ended, with a pause after each.
    rested_at: u64,
    /// The change that waits for a pause to end.
    waiting: Option<Timer>,
    /// The entry under a spare one, and the query that it should have. The next page takes the
    /// place of a spare entry, so Back finds nothing that was written there.
    outdated: Option<(Address, String)>,
}

thread_local! {
    static BAR: RefCell<Bar> = RefCell::default();
}

/// The query, without its `?`, for the page that is about to show it.
pub fn read() -> String {
    update_outdated_entry();
    BAR.with_borrow_mut(|bar| {
        (bar.shown, bar.waiting) = (current(), None);
        bar.shown.query.trim_start_matches('?').to_owned()
    })
}

/// Sets the query, unless the browser has left the address that was read.
pub fn write(query: String) {
    BAR.with_borrow_mut(|bar| {
        bar.waiting = None;
        let marked = if query.is_empty() { String::new() } else { format!("?{query}") };
        if bar.shown != current() || bar.shown.query == marked {
            return;
        }
        let now = device::monotonic_millis();
        if bar.rested_at > now + BURST * PAUSE_MILLIS {
            bar.waiting = Some(Timer::new(Duration::from_millis(PAUSE_MILLIS), || write(query)));
            return;
        }
        bar.rested_at = bar.rested_at.max(now) + PAUSE_MILLIS;
        history::set_query(&marked);
        let before = std::mem::replace(&mut bar.shown, current());
        if is_at_spare_entry() {
            let known = bar
                .outdated
                .take()
                .filter(|(it, query)| (&it.path, query) == (&before.path, &before.query));
            bar.outdated = Some((known.map_or(before, |(under, _)| under), marked));
        }
    });
}

/// Calls `then` whenever Back or Forward comes to another query of the same page, for as long as
/// the calling component is shown.
pub fn on_travel(then: impl Fn() + 'static) {
    let listener = window_event_listener(ev::popstate, move |_| {
        update_outdated_entry();
        let (shown, now) = (BAR.with_borrow(|bar| bar.shown.clone()), current());
        if shown.path == now.path && shown.query != now.query {
            then();
        }
    });
    on_cleanup(|| listener.remove());
}

fn update_outdated_entry() {
    let is_here = |(under, _): &mut (Address, String)| *under == current() && !is_at_spare_entry();
    if let Some((_, query)) = BAR.with_borrow_mut(|bar| bar.outdated.take_if(is_here)) {
        history::set_query(&query);
    }
}

fn is_at_spare_entry() -> bool {
    history::current().is_some_and(|entry| entry.is_spare)
}

fn current() -> Address {
    let location = window().location();
    Address {
        path: location.pathname().unwrap_or_default(),
        query: location.search().unwrap_or_default(),
    }
}
