mod crashes;
mod dailies;
mod long_games;
mod store;
mod versions;

use super::{testing::*, *};
use crate::{
    coach::practice::PracticeProgress,
    engine::Level,
    game::{testing::*, *},
};

fn wins_and_losses(memory: &Memory) -> (u32, u32) {
    let figures = memory.tab().get::<Statistics>().level(Level::Easy);
    (figures.wins, figures.losses)
}
