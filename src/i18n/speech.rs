//! What a screen reader says. None of it tells more than the screen shows.

use super::{Language, Phrase, common::capitalised_place as place, expert, play};
use crate::{
    engine::{Cell, Digit, DigitSet, House, HouseKind},
    game::{
        Change, Game, LinkKind, Marks, MistakeMode, Move, MoveKind, Outcome, Square,
        input::{PadMode, Painted, Remark, Tool},
    },
};

phrases! {
    NOTES_ON: "Notes on", "Заметки включены";
    NOTES_OFF: "Notes off", "Заметки выключены";
    COLOURS_ON: "Colours: keys 1 to 4", "Раскраска: клавиши от 1 до 4";
    COLOURS_OFF: "Colours closed", "Раскраска закрыта";
    ERASER_ON: "Eraser on", "Ластик включён";
    ERASER_OFF: "Eraser off", "Ластик выключен";
    NO_EMPTY_CELL: "No other empty cell", "Других пустых клеток нет";
    SELECTION_CLEARED: "Selection cleared", "Выделение снято";
    NO_SELECTION: "No cell is selected", "Клетка не выбрана";
    GIVEN_STAYS: "A given cannot change", "Заданную цифру изменить нельзя";
    NOTHING_TO_UNDO: "Nothing to undo", "Отменять нечего";
    NOTHING_TO_FILL: "Every empty cell has its notes", "Во всех пустых клетках уже есть заметки";
    LINK_FROM: "Link from", "Связь от";
    CHAIN_ENDED: "Chain ended", "Цепочка закончена";
    NO_CANDIDATE: "Not a candidate here", "Здесь нет такого кандидата";
    TOO_MANY_LINKS: "Too many links", "Слишком много связей";
    NOTHING_TO_RETURN_TO: "Nothing to return to", "Возвращаться некуда";
    NOTHING_TO_REDO: "Nothing to redo", "Повторять нечего";
}

const EMPTY: Phrase = Phrase { en: "empty", ru: "пусто" };
const GIVEN: Phrase = Phrase { en: "given", ru: "задана" };

/// Why a cell is red.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It clashes with another cell, and either may be the right one.
    Conflict,
    /// Its digit is not the solution's.
    Wrong,
    /// It may have been misread from a picture.
    Doubtful,
}

impl From<MistakeMode> for Fault {
    fn from(mode: MistakeMode) -> Self {
        match mode {
            MistakeMode::Unlimited => Self::Conflict,
            MistakeMode::Lives => Self::Wrong,
        }
    }
}

/// A cell's name: where it is, and all that is in it.
pub fn cell(
    language: Language,
    cell: Cell,
    square: Square,
    given: bool,
    fault: Option<Fault>,
) -> String {
    let fault = fault.map(|fault| match fault {
        Fault::Conflict => Phrase { en: "conflict", ru: "конфликт" },
        Fault::Wrong => Phrase { en: "wrong", ru: "ошибка" },
        Fault::Doubtful => Phrase { en: "doubtful", ru: "проверьте" },
    });
    let mut name = format!("{}: {}", place(language, cell), contents(language, square));
    for word in [given.then_some(GIVEN), fault].into_iter().flatten() {
        name = format!("{name}, {}", word.get(language));
    }
    name
}

/// The digits of a row, column or box, in reading order.
pub fn house(language: Language, house: House, game: &Game) -> String {
    squares(language, house, &|cell| Square {
        digit: game.board()[cell].digit,
        ..Square::default()
    })
}

/// All that is in the cells of a row, column or box, in reading order.
pub fn squares(language: Language, house: House, square_at: &dyn Fn(Cell) -> Square) -> String {
    let kind = match house.kind() {
        HouseKind::Row => Phrase { en: "Row", ru: "Строка" },
        HouseKind::Column => Phrase { en: "Column", ru: "Столбец" },
        HouseKind::Box => Phrase { en: "Box", ru: "Квадрат" },
    };
    let cells = house.members().map(|cell| contents(language, square_at(cell)));
    format!("{} {}: {}", kind.get(language), house.number(), cells.join(", "))
}

/// What a key or a tap did, if it made no move.
pub fn remark(language: Language, remark: Remark) -> String {
    let phrase = match remark {
        Remark::Tool(Tool::Digit(digit), is_on) => return chosen(language, is_on.then_some(digit)),
        Remark::Selected(count) => return selected(language, count),
        Remark::Tool(Tool::Eraser, true) => ERASER_ON,
        Remark::Tool(Tool::Eraser, false) => ERASER_OFF,
        Remark::Switched(PadMode::Colours, true) => COLOURS_ON,
        Remark::Switched(PadMode::Colours, false) => COLOURS_OFF,
        Remark::Switched(_, true) => NOTES_ON,
        Remark::Switched(_, false) => NOTES_OFF,
        Remark::Mode(mode) => expert::mode(mode),
        Remark::Painted(Painted::Cell) => expert::WHOLE_CELL,
        Remark::Painted(Painted::Choosing) => expert::WHICH_NOTE,
        Remark::Painted(Painted::Note(digit)) => return expert::note_key(language, Some(digit)),
        Remark::Anchor(Some(start)) => {
            return format!("{} {}", LINK_FROM.get(language), expert::candidate(language, start));
        }
        Remark::Anchor(None) => CHAIN_ENDED,
        Remark::LinkKind(LinkKind::Strong) => expert::STRONG,
        Remark::LinkKind(LinkKind::Weak) => expert::WEAK,
        Remark::NoCandidate => NO_CANDIDATE,
        Remark::TooManyLinks => TOO_MANY_LINKS,
        Remark::NothingToReturnTo => NOTHING_TO_RETURN_TO,
        Remark::SelectionCleared => SELECTION_CLEARED,
        Remark::NoEmptyCell => NO_EMPTY_CELL,
        Remark::NoSelection => NO_SELECTION,
        Remark::GivenStays => GIVEN_STAYS,
        Remark::NothingToUndo => NOTHING_TO_UNDO,
        Remark::NothingToFill => NOTHING_TO_FILL,
        Remark::NothingToRedo => NOTHING_TO_REDO,
    };
    phrase.get(language).to_owned()
}

/// What a digit does with no cell selected.
fn chosen(language: Language, digit: Option<Digit>) -> String {
    match (language, digit) {
        (Language::English, Some(digit)) => format!("{digit} highlighted"),
        (Language::English, None) => "Highlight cleared".to_owned(),
        (Language::Russian, Some(digit)) => format!("Подсвечена цифра {digit}"),
        (Language::Russian, None) => "Подсветка снята".to_owned(),
    }
}

/// How many cells are selected.
fn selected(language: Language, count: usize) -> String {
    match language {
        Language::English => format!("Cells selected: {count}"),
        Language::Russian => format!("Выделено клеток: {count}"),
    }
}

/// What `made` did to `game`, or how it ended it.
pub fn after_move(language: Language, game: &Game, made: &Move) -> String {
    let say = |en, ru| Phrase { en, ru }.get(language);
    let time = game.time();
    match game.outcome() {
        Some(Outcome::Won) => return format!("{} {time}", say("Solved in", "Решено за")),
        Some(Outcome::Lost) => {
            return say("Mistake. Out of lives: the game is lost", "Ошибка. Жизни закончились")
                .to_owned();
        }
        None => {}
    }
    let now = made.cell.map(|cell| contents(language, game.board()[cell])).unwrap_or_default();
    // The player did not aim these moves, so they are told how far each one reached.
    let with_reach = |verb: &str| {
        let others = made.changes.iter().filter(|change| Some(change.cell) != made.cell).count();
        if let ([], [link]) = (&made.changes[..], &*made.links) {
            return format!("{verb}. {}", expert::link(language, *link));
        }
        let Some(cell) = made.cell else {
            return format!("{verb}. {}: {others}", say("Cells changed", "Изменено клеток"));
        };
        let text = format!("{verb}. {}: {now}", place(language, cell));
        match others {
            0 => text,
            _ => format!(
                "{text}. {}: {others}",
                say("Other cells changed", "Изменено других клеток")
            ),
        }
    };
    match made.kind {
        MoveKind::Entry => format!("{} {now}", say("Entered", "Вписано")),
        MoveKind::Mistake => {
            let (cause, count) = match game.start().mode {
                MistakeMode::Unlimited => {
                    (say("repeats", "повторяется"), play::mistakes(language, game.mistakes()))
                }
                MistakeMode::Lives => {
                    (say("is wrong", "не подходит"), play::lives(language, game.mistakes()))
                }
            };
            format!("{now} {cause}. {count}")
        }
        MoveKind::Note => made.changes.first().map(|it| note(language, it)).unwrap_or_default(),
        MoveKind::Paint => made.changes.first().map(|it| paint(language, it)).unwrap_or_default(),
        MoveKind::Link => match made.links.iter().find(|it| game.board().links().contains(it)) {
            Some(&link) => expert::link(language, link),
            None => say("Link removed", "Связь убрана").into(),
        },
        MoveKind::Bookmark => say("Bookmark set", "Закладка поставлена").into(),
        MoveKind::Return => with_reach(say("Back at the bookmark", "Возврат к закладке")),
        MoveKind::Position => with_reach(say("Position opened", "Позиция открыта")),
        MoveKind::Erase => say("Erased", "Стёрто").into(),
        MoveKind::Fill => say("Notes filled in", "Заметки расставлены").into(),
        MoveKind::Restart => say("Back to the givens", "Остались только заданные цифры").into(),
        MoveKind::Advice => with_reach(say("Hint applied", "Подсказка применена")),
        MoveKind::Undo => with_reach(say("Undone", "Ход отменён")),
        MoveKind::Redo => with_reach(say("Redone", "Ход повторён")),
        // A hint speaks for itself.
        MoveKind::Hint => String::new(),
    }
}

fn note(language: Language, Change { before, after, .. }: &Change) -> String {
    let (marks, kind) = match before.notes == after.notes {
        true => (Marks::Corner, Phrase { en: "Corner mark", ru: "Угловая пометка" }),
        false => (Marks::Centre, Phrase { en: "Note", ru: "Заметка" }),
    };
    let (before, after) = (before.marks(marks), after.marks(marks));
    let (digits, verb) = match before.is_subset(after) {
        true => (after - before, Phrase { en: "added", ru: "добавлена" }),
        false => (before - after, Phrase { en: "removed", ru: "убрана" }),
    };
    format!("{} {digits} {}", kind.get(language), verb.get(language))
}

fn paint(language: Language, change: &Change) -> String {
    match colours(language, change.after).strip_prefix(", ") {
        Some(colours) => colours.to_owned(),
        None => Phrase { en: "Colour removed", ru: "Цвет снят" }.get(language).to_owned(),
    }
}

/// The colours of the cell and of its notes, each after a comma.
fn colours(language: Language, square: Square) -> String {
    let name = |colour| play::colour(colour).get(language);
    let of_note = |digit| Some(format!(", {digit} {}", name(square.note_colours.get(digit)?)));
    let of_cell = square.colours.iter().map(|colour| format!(", {}", name(colour)));
    of_cell.chain(square.notes.iter().filter_map(of_note)).collect()
}

fn contents(language: Language, square: Square) -> String {
    let mut text = square.digit.map_or(EMPTY.get(language).to_owned(), |digit| digit.to_string());
    for (digits, name) in [
        (square.notes, Phrase { en: "notes", ru: "заметки" }),
        (square.corner, Phrase { en: "corner", ru: "в углах" }),
    ] {
        if !digits.is_empty() {
            text = format!("{text}, {}{}", name.get(language), spaced(digits));
        }
    }
    text + &colours(language, square)
}

/// Each digit after a space, so that they are not read as one number.
fn spaced(digits: DigitSet) -> String {
    digits.iter().flat_map(|digit| [' ', digit.to_char()]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Action, Origin, testing::*};

    fn said_after(digit: u8) -> String {
        let mut game = game(1, Origin::Generated);
        let made = game.apply(&enter(2, digit)).cloned().unwrap();
        after_move(Language::English, &game, &made)
    }

    #[test]
    fn a_wrong_digit_that_repeats_nothing_sounds_like_a_right_one() {
        assert_eq!([4, 1, 5].map(said_after), ["Entered 4", "Entered 1", "5 repeats. Mistakes 1"]);
    }

    #[test]
    fn an_undo_says_how_many_cells_it_changed() {
        let mut game = game(1, Origin::Generated);
        let mut said_after = |action| {
            let made = game.apply(&action).cloned().unwrap();
            after_move(Language::English, &game, &made)
        };
        said_after(Action::FillNotes);
        said_after(enter(2, 4));
        assert_eq!(
            [Action::Undo, Action::Undo].map(said_after),
            [
                "Undone. Row 1, column 3: empty, notes 1 2 4. Other cells changed: 8",
                "Undone. Cells changed: 51"
            ]
        );
    }

    #[test]
    fn a_name_has_all_that_a_cell_shows() {
        let noted = Square { notes: DigitSet::from_bits(0b101), ..Square::default() };
        let name = cell(Language::Russian, Cell::FIRST, noted, false, None);
        assert_eq!(name, "Строка 1, столбец 1: пусто, заметки 1 3");
        let given = game(1, Origin::Generated).board()[Cell::FIRST];
        let name = cell(Language::English, Cell::FIRST, given, true, Some(Fault::Conflict));
        assert_eq!(name, "Row 1, column 1: 5, given, conflict");
    }
}
