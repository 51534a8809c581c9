title = Клавіатура
others = Усе інше
introduction = Усю гру можна пройти без миші. Клавіші працюють у будь-якій розкладці.

move =
    .keys = ← ↑ ↓ → | W A S D
    .action = Рух полем

extend =
    .keys = Shift + ← ↑ ↓ →
    .action = Вибрати кілька клітинок

next-empty =
    .keys = E | Shift + E
    .action = Наступна чи попередня порожня клітинка

digit =
    .keys = 1–9
    .action = Вписати цифру

note =
    .keys = Shift + 1–9
    .action = Додати чи прибрати нотатку

erase =
    .keys = Backspace | Delete | 0
    .action = Стерти

note-mode =
    .keys = N
    .action = Режим нотаток

all-notes =
    .keys = F
    .action = Усі нотатки

palette =
    .keys = P
    .action = Фарбувати клітинки клавішами 1–4

undo =
    .keys = Z | Ctrl/Cmd + Z
    .action = Скасувати хід

redo =
    .keys = Y | Ctrl/Cmd + Shift + Z
    .action = Повернути хід

hint =
    .keys = H
    .action = Відкрити підказку чи її наступний етап

proof =
    .keys = ← | →
    .action = Гортати довге доведення

confirm =
    .keys = Enter
    .action = Застосувати підказку чи вписати вибрану цифру

cancel =
    .keys = Esc
    .action = Закрити підказку чи зняти вибір

read-out =
    .keys = R | C | B
    .action = Озвучити рядок, стовпець чи блок (для зчитувачів екрана)

menu =
    .keys = M
    .action = Меню

# The Ukrainian layout has “?” on Shift and 7.
help =
    .keys = F1
    .action = Цей список

next-mode =
    .keys = Пробіл | Shift + Пробіл
    .action = Наступний чи попередній режим

mode =
    .keys = X | N | V | L
    .action = «Кут», «Центр», «Колір» або «Зв’язок»

centre-mark =
    .keys = Ctrl/Cmd + 1–9
    .action = Центральна позначка

corner-mark =
    .keys = Alt + 1–9
    .action = Кутова позначка

colour =
    .keys = Ctrl/Cmd + Shift + 1–6
    .action = Колір

colour-target =
    .keys = 7 | 8
    .action = У режимі «Колір»: тло клітинки або нотатка, цифру якої ви натиснете далі

link =
    .keys = 1–9
    .action = У режимі «Зв’язок»: почати чи продовжити ланцюжок

link-kind =
    .keys = Shift + L
    .action = Зробити наступний зв’язок сильним чи слабким

check-chain =
    .keys = K
    .action = Перевірити ланцюжок

pairs =
    .keys = G
    .action = Підсвітити клітинки з двома кандидатами

bookmark =
    .keys = T | Shift + T
    .action = Додати закладку чи повернутися до неї

sudokupad-mode =
    .keys = Z | X | C | V | L
    .action = «Цифра», «Кут», «Центр», «Колір» або «Зв’язок»

sudokupad-corner-mark =
    .keys = Shift + 1–9
    .action = Кутова позначка

sudokupad-undo =
    .keys = Ctrl/Cmd + Z
    .action = Скасувати хід

sudokupad-redo =
    .keys = Y | Ctrl/Cmd + Y
    .action = Повернути хід

sudokupad-read-out =
    .keys = R | Shift + C | B
    .action = Озвучити рядок, стовпець чи блок (для зчитувачів екрана)
