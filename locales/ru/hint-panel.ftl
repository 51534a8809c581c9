lesson = Урок
close = Закрыть подсказку
searching = Ищем самый простой ход… Любой ваш ход остановит поиск.
previous-link = Предыдущее звено
next-link = Следующее звено
conclusion = Вывод
reveal = Открыть клетку
show = Показать
explain = Объяснить

link =
    { $place ->
        [0]
            { $count ->
                [one] { $count } звено
                [few] { $count } звена
               *[other] { $count } звеньев
            }
       *[other] Звено { $place } из { $count }
    }

rewind =
    { $moves ->
        [one] Назад на { $moves }{ "\u00A0" }ход
        [few] Назад на { $moves }{ "\u00A0" }хода
       *[other] Назад на { $moves }{ "\u00A0" }ходов
    }

nothing-to-check = Пока проверять нечего.
all-right = Пока всё верно.

wrong-digits =
    { $count ->
        [1] Одна из ваших цифр неверна.
       *[other] Неверных цифр: { $count }.
    }
