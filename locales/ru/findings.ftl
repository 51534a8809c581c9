start = Начало партии
needed = Нужный приём: { $technique }
no-step = Возврат найденных цифр
mending = К этому времени вы уже нашли все цифры, но некоторые стёрли или заменили.
stall = { $length }, начиная с { $from }
no-stalls = Заминок не было: каждый ход занял меньше { $shortest }.

set-aside =
    { $count ->
        [1] Вам мешала неверная цифра. Здесь она не показана.
        [one] Вам мешали ошибки: { $count } неверная цифра. Здесь они не показаны.
        [few] Вам мешали ошибки: { $count } неверные цифры. Здесь они не показаны.
       *[many] Вам мешали ошибки: { $count } неверных цифр. Здесь они не показаны.
    }

wrong-entry = Цифра { $digit }, поставлена на { $at }

stood =
    { $to-the-end ->
        [yes] Пробыла на поле { $length }, до конца партии
       *[no] Пробыла на поле { $length }
    }

stood-briefly =
    { $to-the-end ->
        [yes] Осталась на поле до конца партии
       *[no] Пробыла на поле меньше секунды
    }

why-wrong =
    В клетку { $cell } вы поставили { $digit }, а нужно было { $truth }. { $was-shown ->
        [yes] Ход засчитан как ошибка.
       *[no] Повтора не было, поэтому цифра не покраснела.
    }

caption-in-cell = { $what }: { $place }
caption-with-digit = { $what } { $digit }: { $place }
move-wrong = Неверная цифра
move-entry = Цифра
move-mistake = Повтор цифры
move-note = Правка заметок
move-erase = Стёрто
move-paint = Смена цвета
move-fill = Расставлены все заметки
move-restart = Партия начата заново
move-advice = Ход по подсказке
move-undo = Отмена
move-redo = Повтор хода
move-link = Правка связей
move-bookmark = Поставлена закладка
move-return = Возврат к закладке
move-position = Открыта позиция из ссылки
move-hint = Взята подсказка
