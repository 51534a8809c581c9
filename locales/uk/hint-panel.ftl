lesson = Урок
close = Закрити підказку
searching = Шукаємо найпростіший крок… Будь-який хід зупинить пошук.
previous-link = Попередня ланка
next-link = Наступна ланка
conclusion = Підсумок
reveal = Відкрити цифру
show = Показати
explain = Пояснити

link =
    { $place ->
        [0] { $count ->
                [one] { $count } ланка
                [few] { $count } ланки
               *[many] { $count } ланок
            }
       *[other] Ланка { $place } з { $count }
    }

rewind =
    { $moves ->
        [one] Назад на { $moves }{ "\u00A0" }хід
        [few] Назад на { $moves }{ "\u00A0" }ходи
       *[many] Назад на { $moves }{ "\u00A0" }ходів
    }

nothing-to-check = Поки немає що перевіряти.
all-right = Поки всі цифри правильні.

wrong-digits =
    { $count ->
        [1] Одна з ваших цифр хибна.
       *[other] Хибних цифр у вас: { $count }.
    }
