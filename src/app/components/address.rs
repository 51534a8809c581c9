//! Pages that show what their address says, and say in it what they show.

use icondata_lu::LuUnlink;
use leptos::prelude::*;
use nonet::i18n::{address as text, pages, techniques};

use super::{Link, Message, Page, remount};
use crate::{
    platform::{address_bar, schedule},
    queries::{PageQuery, Parameters},
    routes::Route,
    state::{effect, fixed, t},
};

/// A page's hold on its address.
#[derive(Clone, Copy)]
pub struct Address {
    is_refused: RwSignal<bool>,
}

impl Address {
    /// Keeps `query` in the address, for a reload or Back to return to.
    pub fn keep<Q: PageQuery>(self, query: impl Fn() -> Q + 'static) {
        effect(move || address_bar::write(query().write().0));
    }

    /// Replaces the page with the message that its address names nothing.
    pub fn refuse(self) -> AnyView {
        // Not at once, as the view that is being made would miss it.
        schedule::soon(move || _ = self.is_refused.try_set(true));
        ().into_any()
    }
}

/// The page that `show` makes of the address of `route`, or else why there is none.
pub fn addressed<Q: PageQuery + 'static>(
    route: Route,
    show: impl Fn(Q, Address) -> AnyView + Send + 'static,
) -> AnyView {
    let address = Address { is_refused: RwSignal::new(false) };
    address_bar::on_travel(move || address.is_refused.set(false));
    let page = move || {
        let query = Q::read(&Parameters(address_bar::read())).ok();
        match (address.is_refused.get(), query) {
            (false, Some(query)) => untrack(|| show(query, address)),
            _ => untrack(|| refusal(route, address)),
        }
    };
    remount(page)
}

fn refusal(route: Route, address: Address) -> AnyView {
    let start_afresh = move |_| {
        address_bar::write(String::new());
        address.is_refused.set(false);
    };
    let way = match route {
        // Afresh, these would give away the game on the board.
        Route::Solution | Route::Steps => {
            view! { <Link to=Route::Play class="button primary">{t(pages::TO_THE_GAME)}</Link> }
                .into_any()
        }
        _ => view! { <button class="button primary" on:click=start_afresh>{t(text::AFRESH)}</button> }
            .into_any(),
    };
    let title = match route {
        Route::Lesson(technique) => techniques::name(technique),
        _ => route.title(),
    };
    view! {
        <Page title>
            <Message icon=LuUnlink title=text::NOTHING_HERE help=fixed(text::NOTHING_HERE_HELP)>{way}</Message>
        </Page>
    }
    .into_any()
}
