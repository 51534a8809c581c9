//! Nonet in the browser. Imports point one way: pages, components, state, platform.

mod components;
mod pages;
mod platform;
mod root;
mod routes;
mod state;

fn main() {
    platform::page::report_panics();
    // If it is ready by the time that the app starts, it checks a link while the page is built.
    platform::workers::start(nonet::workers::Worker::Generator);
    // Leptos can spawn a task only once it has mounted something, which has to wait for the saves.
    wasm_bindgen_futures::spawn_local(async {
        let storage = platform::storage::BrowserStorage::open().await;
        leptos::mount::mount_to_body(|| root::app(storage));
        platform::page::remove_skeleton();
    });
}
