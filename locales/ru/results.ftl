results = Итоги
solved = Решено
lost = Жизни закончились
new-record = Новый рекорд
details = Подробности
hardest-step = Главный приём:
how-it-went = Как шла партия
quick-ending-offer = Последние простые клетки — одним нажатием
code = Код головоломки
copy-code = Скопировать код
copied = Скопировано
not-copied = Не удалось скопировать. Выделите текст вручную.
new-game = Новая игра
to-the-calendar = Календарь
play-again = Ещё попытка
headline = { $outcome }, { $time }

another =
    { $level ->
        [easy] Ещё один лёгкий
        [medium] Ещё один средний
        [hard] Ещё один сложный
       *[insane] Ещё один безумный
    }

faster = На { $gap } быстрее, чем в среднем
average = Ровно ваше среднее время
slower = На { $gap } дольше, чем в среднем

count-line = { LIST($counts, separator: " · ") }

mistakes =
    { $count ->
        [0] Без ошибок
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[other] { $count } ошибок
    }

hints =
    { $count ->
        [one] { $count } подсказка
        [few] { $count } подсказки
       *[other] { $count } подсказок
    }

best-time = Лучшее время{ "\u00A0" }{ $time }
