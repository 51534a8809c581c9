//! One component for each [`Route`].

mod archive;
mod backup;
mod daily;
mod first_game;
mod games;
mod how_to_play;
pub mod lazy;
mod lesson;
mod open;
mod play;
mod practice;
mod print;
mod profile;
mod review;
mod settings;
mod statistics;
mod study;
mod techniques;

use leptos::prelude::*;
use nonet::i18n::pages;

pub use self::play::PlayPage;
use self::practice::Course;
use crate::{
    components::{Link, Page},
    routes::Route,
    state::t,
};

/// Any page but the play screen. All of them download [`lazy`].
fn page(route: Route) -> AnyView {
    match route {
        Route::Daily => daily::DailyPage().into_any(),
        Route::Print => print::PrintPage().into_any(),
        Route::Statistics => statistics::StatisticsPage().into_any(),
        Route::FirstGame => first_game::FirstGamePage().into_any(),
        Route::HowToPlay => how_to_play::HowToPlayPage().into_any(),
        Route::Open => open::OpenPage().into_any(),
        Route::Games => games::GamesPage().into_any(),
        Route::Backup => backup::BackupPage().into_any(),
        Route::Techniques => techniques::TechniquesPage().into_any(),
        Route::Lesson(technique) => view! { <lesson::LessonPage technique /> }.into_any(),
        Route::Practice(technique) => practice::page(Course::Technique(technique)),
        Route::MixedDrill => practice::page(Course::Mixed),
        Route::OwnStalls => practice::page(Course::OwnStalls),
        Route::Profile => profile::ProfilePage().into_any(),
        Route::Archive => archive::ArchivePage().into_any(),
        Route::Review => review::ReviewPage().into_any(),
        Route::Solution => study::SolutionPage().into_any(),
        Route::Steps => study::StepsPage().into_any(),
        Route::Settings => settings::SettingsPage().into_any(),
        // The root shows the play screen itself, which is in the first download.
        Route::Play => NotFoundPage().into_any(),
    }
}

/// For a host that answers every address with the app.
#[component]
pub fn NotFoundPage() -> impl IntoView {
    view! {
        <Page title=pages::NOT_FOUND>
            <Link to=Route::Play class="button primary">{t(pages::TO_THE_GAME)}</Link>
        </Page>
    }
}
