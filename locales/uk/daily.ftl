today = Сьогодні
to-today = До сьогодні
previous-month = Попередній місяць
next-month = Наступний місяць
day-name = { LIST($parts, separator: ". ") }
solved-levels = Розв’язано: { LIST($levels, separator: ", ") }
begun-levels = Почато: { LIST($levels, separator: ", ") }
in-streak = У серії
not-begun = Не почато
lost = Поразка
solved = Розв’язано
progress = { $filled } з { $blanks } · { LIST($details, separator: " · ") }
solved-with-time = Розв’язано · { $time }
solved-in = Розв’язано за { $time }
continue-replay = Грати далі
replay-rule = Повторна гра не змінить цього результату.

streak-rule =
    Щоб серія тривала, щодня розв’язуйте одне судоку — будь-яке з шести. Якщо почати до півночі,
    дограти можна й пізніше. Головоломки в усіх однакові, а минулі теж доступні.

days =
    { $count ->
        [one] { $count } день
        [few] { $count } дні
       *[many] { $count } днів
    }

on-hold = На паузі

rescue =
    { $days ->
        [0] Учорашнє судоку ще може почати вашу серію.
        [one] Серію з { $days } дня ще можна врятувати.
        [few] Серію з { $days } днів ще можна врятувати.
       *[many] Серію з { $days } днів ще можна врятувати.
    }

finish-yesterdays = Дограти вчорашнє судоку

result =
    { $date } · { $days ->
        [0] Серії поки немає
        [one] Серія: { $days } день
        [few] Серія: { $days } дні
       *[many] Серія: { $days } днів
    }

replay-result = { $date } · Повтор, поза заліком
