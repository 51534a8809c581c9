use leptos::{either::Either, prelude::*};

/// A reactive view whose elements are made anew at each change. Leptos would reuse those of a
/// view with the same shape, and with them their focus, scroll position and open state.
pub fn remount(view: impl Fn() -> AnyView + Send + 'static) -> impl IntoView {
    let mut is_left = false;
    move || {
        is_left = !is_left;
        if is_left { Either::Left(view()) } else { Either::Right(view()) }
    }
}
