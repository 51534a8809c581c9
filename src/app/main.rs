//! Nonet in the browser. Imports point one way: pages, components, state, platform.

mod components;
mod pages;
mod platform;
mod queries;
mod root;
mod routes;
mod state;

use platform::languages::{self, Part};

fn main() {
    platform::page::report_panics();
    platform::schedule::spawn(async {
        let saves = state::Saves::open().await;
        // The page has downloaded these before it starts the app.
        languages::load(languages::spoken(), Part::First).await;
        if saves.has_old_save() {
            pages::lazy::migrate_old_save(saves).await;
        }
        let early = platform::skeleton::remove().await;
        leptos::mount::mount_to_body(|| root::app(saves, early));
    });
}
