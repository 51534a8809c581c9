place-a-digit = Найдите её и поставьте цифру.
strike-notes = Вычеркните лишние заметки.
find-a-step = Найдите следующий ход
place-any-digit = Поставьте цифру, в которой уверены.
not-counted = Приём был нарисован на поле, поэтому задача не идёт в зачёт.
nothing-due = На сегодня всё
nothing-due-help = Завтра будут новые задачи, и первыми — позиции, где вы застряли в своих партиях.
keep-going = Решать ещё
learnt = Приём освоен!

learnt-help =
    Вы нашли его в { $goal } задачах. Теперь найдите его в целой партии, где на него ничто не
    указывает.

how-to-highlight =
    Выберите клетку, затем цифру. Если клетка не выбрана, цифра подсветится на всём поле.

digits = Цифры
clear = Сбросить ответ
cleared = Ответ сброшен
colour = Цвет
no-colour = Без цвета
hint = Подсказка
more = Подробнее
show-answer = Показать ответ
answer = Ответ
check = Проверить
resume = Решать дальше
next-exercise = Ещё задача
new-exercise = Новая задача
no-highlight = Подсветка снята
goal =
    Приём засчитан, если вы решили по нему { $goal } задач, справляетесь с ним в партиях или
    отметили, что знаете его.

to-go =
    { $count ->
        [0] На сегодня всё
        [one] Ещё { $count } задача
        [few] Ещё { $count } задачи
       *[other] Ещё { $count } задач
    }

solved =
    { $is-learnt ->
        [yes] Приём освоен, решено { $count }
       *[no] Решено { $count } из { $goal }
    }

from-your-game = Здесь вы застряли в партии { DATETIME($day, day: "numeric", month: "long") }.
stall-done = Решено без помощи, больше эта позиция не вернётся.

stall-comes-back =
    Позиция вернётся { DATETIME($day, day: "numeric", month: "long") }: попробуйте решить её без
    помощи.

marked =
    { $is-entry ->
        [yes] { $is-on ->
                [yes] Вписано { $digit }
               *[no] Стёрто { $digit }
            }
       *[no] { $is-on ->
                [yes] Заметка { $digit } вычеркнута
               *[no] Заметка { $digit } возвращена
            }
    }

highlight =
    { $are-notes ->
        [yes] Заметка { $digit }.
       *[no] Цифра { $digit }.
    } { COUNT($rows) ->
        [0] Нигде нет.
       *[other] { LIST($rows, separator: " ") }
    }

highlighted-row =
    { COUNT($columns) ->
        [1] Строка { $row }, столбец { LIST($columns, separator: " ") }.
       *[other] Строка { $row }, столбцы { LIST($columns, separator: " ") }.
    }
