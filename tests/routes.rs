//! The app's routes and queries, which need no browser, and the list of routes that the build reads.

#[path = "../src/app/queries/mod.rs"]
mod queries;
#[expect(dead_code)]
#[path = "../src/app/routes.rs"]
mod routes;

use routes::Route;

#[test]
fn the_build_has_a_folder_for_every_page() {
    let aliases = routes::ALIASES.map(|(path, _)| path.to_owned());
    let paths: String =
        Route::all().map(Route::path).chain(aliases).map(|it| format!("/{it}\n")).collect();
    assert!(paths == include_str!("../web/routes.txt"), "web/routes.txt must be:\n{paths}");
}
