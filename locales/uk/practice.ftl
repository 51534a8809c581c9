place-a-digit = Знайдіть його та впишіть цифру.
strike-notes = Викресліть нотатки, які відпадають.
find-a-step = Знайдіть наступний крок
place-any-digit = Впишіть цифру, яку можете довести.
not-counted = Схему вам показали, тож цю вправу не зараховано.
nothing-due = На сьогодні все

nothing-due-help =
    Завтра будуть нові вправи, передусім позиції, на яких ви застрягали у своїх іграх.

keep-going = Продовжити
learnt = Прийом опановано!

learnt-help =
    Ви знайшли його в { $goal ->
        [one] { $goal } вправі
        [few] { $goal } вправах
       *[many] { $goal } вправах
    }. Тепер знайдіть його у справжній грі, де на нього ніщо не вказує.

how-to-highlight =
    Виберіть клітинку, а потім цифру. Якщо клітинку не вибрано, цифра підсвічується на всьому полі.

digits = Цифри
clear = Стерти відповідь
cleared = Відповідь стерто
colour = Колір
no-colour = Без кольору
hint = Підказка
more = Показати ще
show-answer = Відповідь
answer = Відповідь
check = Перевірити
resume = До вправи
next-exercise = Ще вправа
new-exercise = Нова вправа
no-highlight = Підсвічування знято

goal =
    Прийом буде зараховано, коли ви виконаєте { $goal ->
        [one] { $goal } вправу
        [few] { $goal } вправи
       *[many] { $goal } вправ
    } на нього, впораєтеся з ним у своїх іграх або позначите, що знаєте його.

to-go =
    { $count ->
        [0] На сьогодні все
        [one] Ще { $count } вправа
        [few] Ще { $count } вправи
       *[many] Ще { $count } вправ
    }

solved =
    { $is-learnt ->
        [yes] Опановано, виконано { $count }
       *[no] Виконано { $count } з { $goal }
    }

from-your-game = Тут ви застрягли у грі { DATETIME($day, day: "numeric", month: "long") }.
stall-done = Ви впоралися самотужки, тож ця позиція не повернеться.

stall-comes-back =
    Ця позиція повернеться { DATETIME($day, day: "numeric", month: "long") }, щоб ви впоралися
    самотужки.

marked =
    { $is-entry ->
        [yes] { $is-on ->
                [yes] Вписано { $digit }
               *[no] Стерто { $digit }
            }
       *[no] { $is-on ->
                [yes] Нотатку { $digit } викреслено
               *[no] Нотатку { $digit } повернуто
            }
    }

highlight =
    { $are-notes ->
        [yes] Нотатка { $digit }.
       *[no] Цифра { $digit }.
    } { COUNT($rows) ->
        [0] Ніде немає.
       *[other] { LIST($rows, separator: " ") }
    }

highlighted-row =
    { COUNT($columns) ->
        [1] Рядок { $row }, стовпець { LIST($columns, separator: " ") }.
       *[other] Рядок { $row }, стовпці { LIST($columns, separator: " ") }.
    }
