use icondata_core::Icon as IconData;
use icondata_lu::LuChevronRight;
use leptos::prelude::*;

use super::{Icon, Link};
use crate::{routes::Route, state::t};

/// A row that leads to a page: its icon, its title and a line about it.
#[component]
pub fn PageLink(
    to: Route,
    icon: IconData,
    detail: Signal<String>,
    #[prop(default = "row")] class: &'static str,
) -> impl IntoView {
    view! {
        <Link to class>
            <Icon icon />
            <span><b>{t(to.title())}</b>" "<small>{detail}</small></span>
            <Icon icon=LuChevronRight />
        </Link>
    }
}
