cell-name = Рядок { $row }, стовпець { $column }: { LIST($parts, separator: ", ") }
contents = { LIST($parts, separator: ", ") }
empty = порожньо
notes = нотатки { LIST($digits, separator: " ") }
corner = у кутах { LIST($digits, separator: " ") }
coloured-note = { $digit } { $colour }
given = задана
conflict = конфлікт
wrong = хибна
doubtful = сумнівна
whole-row = Рядок { $number }: { LIST($cells, separator: ", ") }
whole-column = Стовпець { $number }: { LIST($cells, separator: ", ") }
whole-box = Блок { $number }: { LIST($cells, separator: ", ") }
whole-diagonal = Діагональ { $number }: { LIST($cells, separator: ", ") }
whole-region = Область { $number }: { LIST($cells, separator: ", ") }
notes-on = Нотатки ввімкнено
notes-off = Нотатки вимкнено
colours-on = Кольори: клавіші від 1 до 4
colours-off = Кольори закрито
no-colour-chosen = Колір не вибрано
eraser-on = Гумку ввімкнено
eraser-off = Гумку вимкнено
no-empty-cell = Інших порожніх клітинок немає
selection-cleared = Вибір знято
no-selection = Клітинку не вибрано
given-stays = Задану цифру не змінити
nothing-to-undo = Немає що скасовувати
nothing-to-fill = Нотатки є в усіх порожніх клітинках
chain-ended = Ланцюжок завершено
no-candidate = Тут немає такого кандидата
too-many-links = Забагато зв’язків
nothing-to-return-to = Нікуди повертатися
nothing-to-redo = Немає що повертати
link-from = Зв’язок від { $candidate }
highlighted = Підсвічено { $digit }
highlight-cleared = Підсвічування знято
selected = Вибрано клітинок: { $count }
hint-closed = Підказку закрито
offer = { $words } Натисніть Enter: { $label }.
won = Розв’язано за { $time }
lost = Помилка. Життя скінчилися: гру програно
entered = Вписано { $contents }
repeats = { $contents } повторюється. { $mistakes }
wrong-sum = { $contents } порушує суму групи. { $mistakes }
is-wrong = { $contents } — хибна цифра. { $lives }

note-changed =
    { $is-added ->
        [yes] Нотатку { LIST($digits, separator: " ") } додано
       *[no] Нотатку { LIST($digits, separator: " ") } прибрано
    }

corner-changed =
    { $is-added ->
        [yes] Кутову позначку { LIST($digits, separator: " ") } додано
       *[no] Кутову позначку { LIST($digits, separator: " ") } прибрано
    }

colour-removed = Колір знято
link-removed = Зв’язок прибрано
bookmark-set = Закладку додано
erased = Стерто
filled = Нотатки заповнено
restarted = Лишилися тільки задані цифри
returned = Ви повернулися до закладки
position-opened = Позицію відкрито
hint-applied = Підказку застосовано
undone = Скасовано
redone = Повернуто
changed-link = { $what }. { $link }
changed-cells = { $what }. Змінено клітинок: { $count }

changed-cell =
    { $others ->
        [0] { $what }. { $cell }
       *[other] { $what }. { $cell }. Змінено інших клітинок: { $others }
    }
