//! Small additions to Leptos's signals and effects.

use leptos::{
    prelude::*,
    reactive::graph::{AnySource, Observer, Source, ToAnySource},
};

/// Reading a signal that outlives its readers, as all of the app's state does.
///
/// In Leptos 0.8 a view that is removed stays on the list of every signal that it read, so memory
/// would grow with each dialog and each game. These readers take themselves off it.
pub trait Watch: Track + Sized {
    fn source(&self) -> AnySource;

    /// Subscribes, for as long as the calling view or effect lasts.
    fn watch(&self) -> &Self {
        self.track();
        unsubscribe_on_cleanup(self.source());
        self
    }

    /// Subscribes likewise, and returns the value.
    fn current(&self) -> Self::Value
    where
        Self: GetUntracked,
    {
        self.watch().get_untracked()
    }
}

impl<T: Send + Sync + 'static> Watch for RwSignal<T> {
    fn source(&self) -> AnySource {
        self.to_any_source()
    }
}

impl<T: Send + Sync + 'static> Watch for Memo<T> {
    fn source(&self) -> AnySource {
        ArcMemo::from(*self).to_any_source()
    }
}

impl Watch for Trigger {
    fn source(&self) -> AnySource {
        self.to_any_source()
    }
}

fn unsubscribe_on_cleanup(source: AnySource) {
    if let Some(reader) = Observer::get() {
        on_cleanup(move || source.remove_subscriber(&reader));
    }
}

/// `Effect::new`, compiled once rather than for each closure, which keeps the first download small.
pub fn effect(run: impl FnMut() + 'static) {
    Effect::new(Box::new(run) as Box<dyn FnMut()>);
}

/// `Memo::new`, compiled once for each type of value.
pub fn memo<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    fn of_boxed<T: PartialEq + Send + Sync + 'static>(
        compute: Box<dyn Fn() -> T + Send + Sync>,
    ) -> Memo<T> {
        Memo::new(move |_| compute())
    }
    of_boxed(Box::new(compute))
}

/// Calls `then` each time a signal that `track` reads has changed, but not at the start.
pub fn on_change(track: impl Fn() + 'static, then: impl Fn() + 'static) {
    let mut has_started = false;
    effect(move || {
        track();
        if std::mem::replace(&mut has_started, true) {
            untrack(&then);
        }
    });
}

/// Sets a signal, but wakes its readers only if the value is new.
pub fn set_if_changed<T: Copy + PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if signal.get_untracked() != value {
        signal.set(value);
    }
}

/// Keeps a part of the state for as long as the page.
pub(super) fn keep<T>(part: T) -> &'static T {
    Box::leak(Box::new(part))
}
