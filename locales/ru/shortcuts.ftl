title = Клавиатура
others = Всё остальное
introduction = Всю партию можно сыграть без мыши. Клавиши работают в любой раскладке.

move =
    .keys = ← ↑ ↓ → | W A S D
    .action = Перейти к соседней клетке

extend =
    .keys = Shift + ← ↑ ↓ →
    .action = Выделить несколько клеток

next-empty =
    .keys = E | Shift + E
    .action = Следующая или предыдущая пустая клетка

digit =
    .keys = 1–9
    .action = Вписать цифру

note =
    .keys = Shift + 1–9
    .action = Поставить или убрать заметку

erase =
    .keys = Backspace | Delete | 0
    .action = Стереть

note-mode =
    .keys = N
    .action = Режим заметок

all-notes =
    .keys = F
    .action = Все заметки

palette =
    .keys = P
    .action = Раскрасить клетки клавишами 1–4

undo =
    .keys = Z | Ctrl/Cmd + Z
    .action = Отменить ход

redo =
    .keys = Y | Ctrl/Cmd + Shift + Z
    .action = Повторить ход

hint =
    .keys = H
    .action = Открыть подсказку или её следующий шаг

proof =
    .keys = ← | →
    .action = По звеньям длинного доказательства

confirm =
    .keys = Enter
    .action = Применить подсказку или вписать выбранную цифру

cancel =
    .keys = Esc
    .action = Закрыть подсказку или снять выделение

read-out =
    .keys = R | C | B
    .action = Озвучить строку, столбец или квадрат (для экранного диктора)

menu =
    .keys = M
    .action = Меню

help =
    .keys = F1
    .action = Этот список

next-mode =
    .keys = Пробел | Shift + пробел
    .action = Следующий или предыдущий режим

mode =
    .keys = X | N | V | L
    .action = Угол, центр, цвет или связь

centre-mark =
    .keys = Ctrl/Cmd + 1–9
    .action = Пометка в центре

corner-mark =
    .keys = Alt + 1–9
    .action = Угловая пометка

colour =
    .keys = Ctrl/Cmd + Shift + 1–6
    .action = Цвет

colour-target =
    .keys = 7 | 8
    .action = В режиме «Цвет»: красить клетки или заметку, чью цифру вы нажмёте следом

link =
    .keys = 1–9
    .action = В режиме «Связь»: начать или продолжить цепочку

link-kind =
    .keys = Shift + L
    .action = Сделать следующую связь сильной или слабой

check-chain =
    .keys = K
    .action = Проверить цепочку

pairs =
    .keys = G
    .action = Выделить клетки с двумя кандидатами

bookmark =
    .keys = T | Shift + T
    .action = Поставить закладку или вернуться к ней

sudokupad-mode =
    .keys = Z | X | C | V | L
    .action = Цифра, угол, центр, цвет или связь

sudokupad-corner-mark =
    .keys = Shift + 1–9
    .action = Угловая пометка

sudokupad-undo =
    .keys = Ctrl/Cmd + Z
    .action = Отменить ход

sudokupad-redo =
    .keys = Y | Ctrl/Cmd + Y
    .action = Вернуть ход

sudokupad-read-out =
    .keys = R | Shift + C | B
    .action = Прочитать строку, столбец или квадрат (для чтения с экрана)
