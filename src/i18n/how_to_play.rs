//! The "How to play" page.

use super::{Phrase, dialogs, hint_panel, play, settings};
use crate::{
    engine::{HouseKind, Level},
    game::MistakeMode,
};

/// A heading, a few sentences, and named points.
pub struct Section {
    /// The heading.
    pub title: Phrase,
    /// The sentences.
    pub text: Phrase,
    /// Each point's name and what is said of it.
    pub points: &'static [(Phrase, Phrase)],
}

const fn text(en: &'static str, ru: &'static str) -> Phrase {
    Phrase { en, ru }
}

/// The caption of a house's picture, and what a screen reader says of it.
pub const fn picture(kind: HouseKind) -> (Phrase, Phrase) {
    match kind {
        HouseKind::Row => {
            (text("Row", "Строка"), text("Nine cells across", "Девять клеток по горизонтали"))
        }
        HouseKind::Column => {
            (text("Column", "Столбец"), text("Nine cells down", "Девять клеток по вертикали"))
        }
        HouseKind::Box => {
            (text("Box", "Квадрат"), text("Three cells by three", "Три на три клетки"))
        }
    }
}

/// What follows the rules, from the top.
pub const SECTIONS: [Section; 6] = [CONTROLS, HELP, SPEED, MISTAKES, LEVELS, STRATEGY];

/// What stands beside the pictures.
pub const RULES: Section = Section {
    title: text("Rules", "Правила"),
    text: text(
        "Fill the empty cells so that every row, column and box holds the digits 1 to 9, once each. The bold digits are given and cannot change; yours are blue. Every Nonet puzzle has exactly one solution, and you never need to guess.",
        "Заполните пустые клетки так, чтобы в каждой строке, столбце и квадрате цифры от 1 до 9 стояли по одному разу. Жирные цифры заданы, их менять нельзя, а ваши будут синими. У каждой головоломки Nonet ровно одно решение, и угадывать не придётся.",
    ),
    points: &[],
};

const CONTROLS: Section = Section {
    title: text("Controls", "Управление"),
    text: text(
        "Tap a cell, then a digit. The small number on a key shows how many of that digit are left. With no cell selected, a key highlights its digit across the board. The game is saved after every move.",
        "Нажмите на клетку, затем на цифру. Маленькое число на клавише показывает, сколько таких цифр осталось поставить. Если клетка не выбрана, клавиша подсветит свою цифру на всём поле. Партия сохраняется после каждого хода.",
    ),
    points: &[
        (
            play::NOTES,
            text(
                "Turn it on to jot down the digits that might go in a cell. A long press on a key writes a note at any time.",
                "Включите, чтобы мелко записать цифры, которые могут стоять в клетке. Долгое нажатие на клавишу ставит заметку в любой момент.",
            ),
        ),
        (
            play::ALL_NOTES,
            text(
                "Writes every possible digit into the cells that have no notes yet, leaving out what hints have ruled out. A setting can start each game this way.",
                "Записывает все возможные цифры в клетки, где заметок ещё нет, — кроме тех, что исключили подсказки. В настройках можно начинать так каждую партию.",
            ),
        ),
        (
            play::ERASE,
            text(
                "Clears the cell. Erase a red digit straight away, and the notes it removed come back.",
                "Очищает клетку. Если сразу стереть красную цифру, вернутся и заметки, которые она убрала.",
            ),
        ),
        (
            text("Undo and Redo", "Отмена и Повтор"),
            text(
                "Step back and forward through your moves, all the way to the start. There is no penalty.",
                "Отменяют и возвращают ходы, хоть до самого начала партии. Штрафа за это нет.",
            ),
        ),
        (
            dialogs::PAUSE,
            text(
                "Tap the clock. It stops, and the board is hidden until you come back.",
                "Нажмите на часы: время остановится, а поле скроется до вашего возвращения.",
            ),
        ),
        (
            dialogs::RESTART,
            text(
                "In the menu. It clears your digits and notes, but the clock and your mistakes carry on. You can undo it.",
                "Пункт меню: убирает ваши цифры и заметки, но время и ошибки не сбрасывает. Это действие можно отменить.",
            ),
        ),
    ],
};

const HELP: Section = Section {
    title: text("When you are stuck", "Если застряли"),
    text: text(
        "A game with hints still counts as a win, but it cannot set a best time.",
        "Партия с подсказками засчитывается как победа, но рекорд в ней не поставить.",
    ),
    points: &[
        (
            hint_panel::HINT,
            text(
                "Shows the next move in three stages: where to look, what is there, and why it works. The pad stays live during the first, so you can take it from there. If one of your digits is wrong, the hint says so first.",
                "Показывает следующий ход в три шага: где искать, что там видно и что из этого следует. На первом шаге клавиши работают, так что дальше можно решать самим. Если вы где-то ошиблись, подсказка сначала скажет об этом.",
            ),
        ),
        (
            dialogs::CHECK,
            text(
                "In the menu. It tells you whether your digits so far are right, and counts as a hint.",
                "Пункт меню: сообщает, верны ли поставленные цифры. Считается подсказкой.",
            ),
        ),
    ],
};

const SPEED: Section = Section {
    title: text("Playing faster", "Как играть быстрее"),
    text: text(
        "A few ways to tap less, once you feel at home.",
        "Когда освоитесь, нажимать можно будет меньше.",
    ),
    points: &[
        (
            settings::DIGIT_FIRST,
            text(
                "Turn it on in Settings to choose a digit once, then tap every cell where it goes.",
                "Включите в настройках — и можно выбрать цифру один раз, а потом нажимать на все клетки, куда её нужно поставить.",
            ),
        ),
        (
            settings::QUICK_ENDING,
            text(
                "With this setting, a Finish button appears when at most 15 cells are left and singles solve them all. A double tap on a cell with one note enters that digit.",
                "С этой настройкой появляется кнопка «Дорешать», когда осталось не больше 15 клеток и все они решаются одиночками. А двойное нажатие на клетку с одной заметкой ставит эту цифру.",
            ),
        ),
        (
            text("Several cells", "Несколько клеток"),
            text(
                "Drag across cells, or click them with Ctrl or Cmd, to add a note to them all or erase them together.",
                "Проведите по клеткам или щёлкайте по ним с Ctrl или Cmd, чтобы разом поставить в них заметку или очистить их.",
            ),
        ),
        (
            dialogs::COLOUR_CELLS,
            text(
                "In the menu. Colours help you keep track of a long line of reasoning.",
                "Пункт меню: с цветными клетками проще не сбиться в длинном рассуждении.",
            ),
        ),
    ],
};

const MISTAKES: Section = Section {
    title: text("Mistakes", "Ошибки"),
    text: text(
        "You choose the mode before a game. Notes are never mistakes, and undoing a move does not cancel a mistake.",
        "Режим выбирается перед партией. Заметки ошибками не считаются, а отмена хода ошибку не списывает.",
    ),
    points: &[
        (
            play::mode(MistakeMode::Unlimited),
            text(
                "A digit that repeats in its row, column or box turns red and counts as a mistake. Other wrong digits are not flagged, just as on paper.",
                "Цифра, которая повторяется в строке, столбце или квадрате, краснеет и считается ошибкой. Остальные неверные цифры никак не отмечаются — как на бумаге.",
            ),
        ),
        (
            play::mode(MistakeMode::Lives),
            text(
                "Every digit is checked against the solution. A wrong one costs a life, and the third ends the game.",
                "Каждая цифра сверяется с решением. Неверная отнимает жизнь, а третья ошибка заканчивает партию.",
            ),
        ),
    ],
};

const LEVELS: Section = Section {
    title: text("Levels", "Уровни"),
    text: text(
        "A puzzle’s level depends on the hardest technique it needs. If you are new to Sudoku, start on Easy.",
        "Уровень зависит от самого трудного приёма, без которого головоломку не решить. Если вы новичок, начните с лёгкого.",
    ),
    points: &[
        (
            play::level(Some(Level::Easy)),
            text(
                "Half the board is filled in, and there is always a digit with just one place left in its box.",
                "Половина поля задана, и всегда найдётся цифра, для которой в квадрате осталось одно место.",
            ),
        ),
        (
            play::level(Some(Level::Medium)),
            text(
                "Adds pairs, pointing and claiming. This is where notes start to help.",
                "Добавляются пары и взаимодействие квадрата и линии. Здесь уже пригодятся заметки.",
            ),
        ),
        (
            play::level(Some(Level::Hard)),
            text("Adds triples, X-wings and XY-wings.", "Добавляются тройки, X-крыло и XY-крыло."),
        ),
        (
            play::level(Some(Level::Insane)),
            text(
                "Adds quads, XYZ-wings, swordfish, colouring and chains.",
                "Добавляются четвёрки, XYZ-крыло, рыба-меч, раскраска и цепочки.",
            ),
        ),
    ],
};

const STRATEGY: Section = Section {
    title: text("Strategy", "Как решать"),
    text: text(
        "Six habits will take you a long way. You will find the rest under Learn.",
        "Эти шесть привычек выручат в большинстве партий. Остальное — в разделе «Обучение».",
    ),
    points: &[
        (
            text("Scan the boxes digit by digit", "Проверяйте квадраты цифра за цифрой"),
            text(
                "Pick a digit and a box that still needs it. Rule out the rows and columns that already have it, and often only one cell is left.",
                "Возьмите одну цифру и в каждом квадрате, где её нет, исключите строки и столбцы, где она уже стоит. Часто остаётся одна клетка.",
            ),
        ),
        (
            text("Start where the board is fullest", "Начинайте там, где цифр больше"),
            text(
                "A row, column or box with few gaps has few possibilities.",
                "Чем меньше пустых клеток в строке, столбце или квадрате, тем меньше вариантов.",
            ),
        ),
        (
            text("Use notes when singles run out", "Кончились одиночки — ставьте заметки"),
            text(
                "Pairs and harder patterns show once the candidates are written down.",
                "Пары и более сложные приёмы видны, только когда кандидаты выписаны.",
            ),
        ),
        (
            text("Keep notes tidy", "Держите заметки в порядке"),
            text(
                "Remove a candidate as soon as you have ruled it out. A stale note hides the next step.",
                "Исключили кандидата — сразу уберите его. Лишняя заметка прячет следующий ход.",
            ),
        ),
        (
            text("Finish off a digit", "Доводите цифру до конца"),
            text(
                "When a key shows one left, find the row and the column that lack that digit. It goes where they cross.",
                "Если осталось поставить последнюю такую цифру, найдите строку и столбец, где её нет. Её место — на их пересечении.",
            ),
        ),
        (
            text("Never guess", "Не угадывайте"),
            text(
                "There is always a move you can prove, and a wrong guess may not show until twenty moves later.",
                "Всегда есть ход, который можно доказать, а неверная догадка порой всплывает лишь через двадцать ходов.",
            ),
        ),
    ],
};
