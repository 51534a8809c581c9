//! Prints the address of each of the app's pages, as a JSON list, for the site's build.

// The table is compiled here without the rest of the app, which would take minutes.
#[expect(dead_code)]
#[path = "../src/app/routes.rs"]
mod routes;

use routes::Route;

fn main() {
    println!("{}", Route::all().map(Route::path).collect::<serde_json::Value>());
}
