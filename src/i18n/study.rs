//! The pages that walk a whole solution and list a position's steps.

use super::Language;
use crate::engine::Step;

phrases! {
    NO_GAME: "No puzzle is open", "Головоломка не открыта";
    NO_GAME_HELP: "Start or open a game first.", "Сначала начните или откройте партию.";
    TOOLS_OFF: "The expert tools are off", "Инструменты эксперта выключены";
    TOOLS_OFF_HELP: "Turn them on in the settings to list every step.", "Включите их в настройках, чтобы увидеть все ходы.";
    WRONG_DIGITS: "Some of your digits are wrong, so nothing follows yet. A hint will show which.",
        "Среди ваших цифр есть неверные, поэтому выводов пока нет. Какие — покажет подсказка.";
    SKIP_SINGLES: "Skip the singles", "Пропустить одиночки";
    SOLVED: "Solved", "Решено";
    SOLVED_HELP: "Every digit was proved, with no guess.", "Каждая цифра доказана, без угадывания.";
}

/// How many steps a position has.
pub fn available(language: Language, count: usize, is_solved: bool) -> String {
    match (language, count) {
        _ if is_solved => format!("{}.", SOLVED.get(language)),
        (Language::English, 0) => "No step short of forcing.".to_owned(),
        (Language::Russian, 0) => "Без форсирующих цепочек ходов нет.".to_owned(),
        (Language::English, _) => format!("Steps in this position: {count}."),
        (Language::Russian, _) => format!("Ходов в этой позиции: {count}."),
    }
}

/// The number of a step in a solution.
pub fn step(language: Language, number: usize) -> String {
    match language {
        Language::English => format!("Step {number}"),
        Language::Russian => format!("Шаг {number}"),
    }
}

/// What `step` does, in the notation that experts use in every language: `r1c2 ≠ 58`.
pub fn effect(step: &Step) -> String {
    let placed = step.placements().iter().map(|it| format!("{} = {}", it.cell, it.digit));
    let lost =
        step.losers().iter().map(|cell| format!("{cell}\u{a0}≠\u{a0}{}", step.lost_by(cell)));
    placed.chain(lost).collect::<Vec<_>>().join(", ")
}
