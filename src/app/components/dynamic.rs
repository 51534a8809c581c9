//! Views that follow signals. A bare closure would too, but Leptos compiles its effect anew for
//! each one, and these share a single copy.

use leptos::{either::Either, prelude::*};

/// A view that is brought up to date in place.
pub fn dynamic<V: IntoAny>(view: impl Fn() -> V + Send + 'static) -> AnyView {
    follow(Box::new(move || view().into_any()))
}

/// The same, for one that is not always there.
pub fn optional<V: IntoAny>(view: impl Fn() -> Option<V> + Send + 'static) -> AnyView {
    follow(Box::new(move || view().map_or_else(|| ().into_any(), V::into_any)))
}

/// A view whose elements are made anew at each change. Leptos would reuse those of a view with the
/// same shape, and with them their focus, scroll position and open state.
pub fn remount(view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let mut is_left = false;
    follow(Box::new(move || {
        is_left = !is_left;
        if is_left { Either::Left(view()) } else { Either::Right(view()) }.into_any()
    }))
}

fn follow(view: Box<dyn FnMut() -> AnyView + Send>) -> AnyView {
    view.into_any()
}
