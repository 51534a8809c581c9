//! Nonet in the browser. Imports point one way: pages, components, state, platform.

mod components;
mod pages;
mod platform;
mod root;
mod state;

fn main() {
    platform::page::report_panics();
    leptos::mount::mount_to_body(root::Root);
}
