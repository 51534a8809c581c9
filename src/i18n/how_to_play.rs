//! The "How to play" page.

use super::{Phrase, play};
use crate::{game::MistakeMode, logic::Level};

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

/// The page, from the top.
pub const SECTIONS: [Section; 6] = [RULES, CONTROLS, MISTAKES, LEVELS, HINTS, STRATEGY];

const RULES: Section = Section {
    title: text("Rules", "Правила"),
    text: text(
        "Fill the empty cells so that every row, every column and every 3×3 box holds each digit from 1 to 9 once. The bold digits are given and cannot change; yours are blue. Every puzzle that Nonet makes has one solution, and logic alone will find it.",
        "Заполните пустые клетки так, чтобы в каждой строке, каждом столбце и каждом квадрате 3×3 цифры от 1 до 9 встречались по одному разу. Жирные цифры заданы и не меняются, ваши цифры синие. У каждой головоломки Nonet одно решение, и найти его можно чистой логикой.",
    ),
    points: &[],
};

const CONTROLS: Section = Section {
    title: text("Controls", "Управление"),
    text: text(
        "Tap a cell, then a digit. The small number on a key is how many of that digit remain. With no cell selected, a key highlights its digit all over the board. The game is saved after every move.",
        "Нажмите на клетку, затем на цифру. Маленькое число на клавише показывает, сколько таких цифр осталось вписать. Если клетка не выбрана, клавиша подсвечивает свою цифру на всём поле. Партия сохраняется после каждого хода.",
    ),
    points: &[
        (
            play::NOTES,
            text(
                "While it is on, the keys write small candidates. A long press on a key writes a note at any time.",
                "В этом режиме клавиши ставят маленькие цифры-кандидаты. Долгое нажатие на клавишу ставит заметку в любом режиме.",
            ),
        ),
        (
            play::FILL,
            text(
                "Fills every empty cell with notes for the digits that its row, column and box still allow.",
                "Ставит в каждую пустую клетку заметки с цифрами, которых ещё нет в её строке, столбце и квадрате.",
            ),
        ),
        (
            play::ERASE,
            text(
                "Clears the cell. Erase a red digit at once, and the notes that it removed come back.",
                "Очищает клетку. Если сразу стереть красную цифру, убранные ею заметки вернутся.",
            ),
        ),
        (
            text("Undo and Redo", "Отмена и Повтор"),
            text(
                "Go back and forth through your moves, as far as the start. They cost nothing.",
                "Ведут назад и вперёд по вашим ходам, хоть до самого начала, и ничего не стоят.",
            ),
        ),
        (
            text("Several cells", "Несколько клеток"),
            text(
                "Drag across them, or click with Ctrl or Cmd, to note, erase or colour them together. The colours are in the menu.",
                "Проведите по клеткам или щёлкайте по ним с Ctrl или Cmd, чтобы разом поставить заметку, стереть или раскрасить их. Раскраска включается в меню.",
            ),
        ),
    ],
};

const MISTAKES: Section = Section {
    title: text("Mistakes", "Ошибки"),
    text: text(
        "You choose the mode before a game. Notes are never mistakes, and undo does not take a mistake back.",
        "Режим выбирается перед партией. Заметки ошибками не считаются, а отмена хода ошибку не списывает.",
    ),
    points: &[
        (
            play::mode(MistakeMode::Unlimited),
            text(
                "A digit that repeats in its row, column or box turns red and is counted. Any other wrong digit is yours to find, as on paper.",
                "Цифра, которая повторяется в строке, столбце или квадрате, краснеет и идёт в счёт ошибок. Другие неверные цифры придётся искать самому, как на бумаге.",
            ),
        ),
        (
            play::mode(MistakeMode::Lives),
            text(
                "Every digit is checked against the solution. A wrong one costs a life, and the third ends the game.",
                "Каждая цифра сверяется с решением. Неверная отнимает жизнь, а на третьей партия заканчивается.",
            ),
        ),
    ],
};

const LEVELS: Section = Section {
    title: text("Levels", "Уровни"),
    text: text(
        "A puzzle’s level is that of the hardest technique that it needs. If you are new to Sudoku, start on Easy.",
        "Уровень головоломки определяет самый трудный приём, без которого её не решить. Если вы новичок, начните с лёгкого.",
    ),
    points: &[
        (
            play::level(Some(Level::Easy)),
            text(
                "Half the board is given, and some digit always has just one place in a box.",
                "Половина поля задана, и для какой-нибудь цифры всегда есть единственное место в квадрате.",
            ),
        ),
        (
            play::level(Some(Level::Medium)),
            text(
                "Adds pairs, and digits that a box confines to a line or a line to a box.",
                "Добавляются пары и взаимодействие квадрата и линии.",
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

const HINTS: Section = Section {
    title: text("Hints", "Советы"),
    text: text(
        "Hint shows the next step in three stages: where to look, the pattern, and the reasoning. Stop at whichever is enough. If one of your digits is wrong, it says that first. A game with hints still counts as a win and shows how many you took, but it sets no best time.",
        "Совет показывает следующий шаг в три этапа: где искать, как выглядит расстановка и что из неё следует. Остановитесь, как только станет ясно. Если одна из ваших цифр неверна, совет сначала скажет об этом. Партия с советами засчитывается как победа и показывает их число, но рекорд в ней не засчитывается.",
    ),
    points: &[],
};

const STRATEGY: Section = Section {
    title: text("Strategy", "Как решать"),
    text: text(
        "Six habits will take you a long way. The rest is in Techniques.",
        "Эти шесть привычек выручат в большинстве партий. Остальное есть в разделе «Приёмы».",
    ),
    points: &[
        (
            text("Scan the boxes digit by digit", "Проверяйте квадраты цифра за цифрой"),
            text(
                "Take one digit, and in each box that lacks it rule out the rows and columns that have it. Often one cell is left.",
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
            text(
                "Watch for a key with one digit left",
                "Следите за цифрами, которых осталось по одной",
            ),
            text(
                "Its last place is where the one row and the one column without it cross.",
                "Последнее место этой цифры — на пересечении строки и столбца, где её ещё нет.",
            ),
        ),
        (
            text("Never guess", "Не угадывайте"),
            text(
                "There is always a step that can be proved, and a wrong guess may show only twenty moves later.",
                "Всегда есть ход, который можно доказать, а неверная догадка порой всплывает лишь через двадцать ходов.",
            ),
        ),
    ],
};
