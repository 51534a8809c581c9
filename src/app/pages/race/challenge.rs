use leptos::prelude::*;
use nonet::{
    game::{MistakeMode, race::Race},
    i18n::{Message, common::sentences, race as text},
};

use crate::{
    components::{Thumbnail, race::NameField},
    state::{SidePuzzle, State, fixed, state, t},
};

/// What there is to beat. It shows no digit, so that nobody studies the puzzle before their clock runs.
#[component]
pub(super) fn ChallengeCard(
    race: Race,
    title: Message,
    side: SidePuzzle,
    /// Takes the race as it is if the game that the link answers was the player's.
    #[prop(into)]
    on_claim: Callback<(Race,)>,
) -> impl IntoView {
    let State { records, launcher, .. } = state();
    let (puzzle, rival) = (race.puzzle, race.rival().clone());
    let begun = records.untracked(|store| store.game_of(puzzle.clues()).map(|it| it.time));
    let (label, terms) = match begun.filter(|it| it.seconds() > 0) {
        Some(time) => (text::CARRY_ON, text::clock_goes_on(time)),
        None if rival.mode() == MistakeMode::Lives => (text::START, text::WITH_THREE_LIVES.into()),
        None => (text::START, text::CLOCK_WAITS.into()),
    };
    let claim = race.challenge.answered.clone().map(|own| {
        let (question, race) = (text::answers_a_game(own.time()), Race { own: Some(own), ..race.clone() });
        view! {
            <section class="card claim">
                <p>{fixed(question)}</p>
                <button class="button" on:click=move |_| on_claim.run((race.clone(),))>{t(text::IT_WAS_MINE)}</button>
            </section>
        }
    });
    let mode = Some(rival.mode());
    let start = move |_| {
        records.write(|store| store.put_race(&race));
        launcher.open(SidePuzzle { mode, ..side });
    };
    view! {
        <section class="card challenge">
            <Thumbnail rules=*puzzle.rules() givens=puzzle.givens().filled() />
            <h2>{fixed(text::challenges_you(text::rival(&rival.name)))}</h2>
            <p class="quiet">{fixed(title)}</p>
            <div class="target">
                <small>{t(if rival.is_won { text::TIME_TO_BEAT } else { text::LOST_AFTER })}</small>
                {rival.is_won.then(|| view! { <b>{rival.time().to_string()}</b> })}
                <small>{fixed(text::counts(&rival))}</small>
            </div>
            <NameField />
            <button class="button primary" on:click=start>{t(label)}</button>
            <p class="quiet">{fixed(sentences([terms, text::BAR_HELP.into()]))}</p>
        </section>
        {claim}
    }
}
