use nonet::{
    Level,
    engine::CellSet,
    game::{
        DailyProgress, Date, Game, MistakeMode, Moment, Origin, Start, Time,
        daily::{Score, Streak},
        save::Store,
    },
};

/// How one daily puzzle stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    NotBegun,
    /// With the blanks that are filled and all the blanks, the clock, and its mode.
    Begun((usize, usize), Time, MistakeMode),
    Lost,
    /// The first release kept no score.
    Solved(Option<Score>),
}

impl Status {
    pub const fn is_solved(self) -> bool {
        matches!(self, Self::Solved(_))
    }
}

/// What the saves say of the daily puzzles.
#[derive(PartialEq)]
pub struct DailyStatuses {
    pub progress: DailyProgress,
    unfinished: Vec<Game>,
    starts: Vec<Start>,
}

impl DailyStatuses {
    pub fn read(store: &mut Store) -> Self {
        let games = store.side_games().into_iter();
        let dailies = games.filter(|game| matches!(game.start.origin, Origin::Daily(_)));
        let keys = Vec::from_iter(dailies.map(|game| game.key()));
        let unfinished = keys.into_iter().filter_map(|key| store.game(key)).collect();
        Self { progress: store.get(), unfinished, starts: store.starts() }
    }

    /// A puzzle stays solved while it is played again.
    pub fn status(&self, date: Date, level: Level) -> Status {
        match self.game(date, level) {
            _ if self.progress.is_solved(date, level) => {
                Status::Solved(self.progress.score(date, level))
            }
            Some(game) => Status::Begun(game.progress(), game.time(), game.start().mode),
            None if self.progress.is_lost(date, level) => Status::Lost,
            None => Status::NotBegun,
        }
    }

    /// The cells of a puzzle that have a digit, once it is begun.
    pub fn filled(&self, date: Date, level: Level) -> CellSet {
        let none = CellSet::default();
        if self.progress.is_solved(date, level) {
            return !none;
        }
        self.game(date, level).map_or(none, |game| game.board().digits().filled())
    }

    pub fn streak(&self, now: Moment) -> Streak {
        self.progress.standing(now, &self.starts)
    }

    /// The unfinished game of a puzzle.
    pub fn game(&self, date: Date, level: Level) -> Option<&Game> {
        let wanted = (Origin::Daily(date), Some(level));
        self.unfinished.iter().find(|game| (game.start().origin, game.start().level) == wanted)
    }
}
