//! The headings and controls of the Learn and Lesson pages.

phrases! {
    INTRODUCTION:
        "Take the lessons in order. Those up to Insane solve every puzzle that Nonet makes, and the rest solve any Sudoku at all.",
        "Проходите уроки по порядку. Приёмов до «Безумного» включительно хватит для любой головоломки Nonet, а с остальными решается вообще любое судоку.";
    HOW_TO_PLAY: "Rules and controls", "Правила и управление";
    ONE_DIGIT: "Further: one digit", "Дальше: одна цифра";
    WINGS_AND_SETS: "Further: wings and sets", "Дальше: крылья и группы";
    UNIQUENESS: "Further: only one solution", "Дальше: единственность решения";
    CHAINS: "Further: chains", "Дальше: цепочки";
    FORCING: "When all else fails", "Когда ничто не помогает";

    IDEA: "The idea", "Суть приёма";
    SPOTTING: "How to spot it", "Как его найти";
    EXAMPLE: "Worked example", "Пример";
    PREVIOUS_STEP: "Previous step", "Предыдущий шаг";
    NEXT_STEP: "Next step", "Следующий шаг";
    PRACTISE: "Practise", "Тренироваться";
    LESSON: "Lesson", "Урок";
    NEXT_LESSON: "Next lesson", "Следующий урок";
}
