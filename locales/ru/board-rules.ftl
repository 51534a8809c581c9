cell-with-rules = { LIST($parts, separator: ". ") }
in-cage =
    { $count ->
        [1] Группа из одной клетки, сумма { $sum }
       *[other] Группа из { $count } клеток, сумма { $sum }, начало: строка { $row }, столбец { $column }
    }
in-region = Область { $number }
on-diagonal =
    { $number ->
        [1] На диагонали из левого верхнего угла
       *[other] На диагонали из правого верхнего угла
    }
rules = Правила
sum = Сумма
left = Ещё
no-combination = Ни один набор не подходит
combinations = Наборы группы с суммой { $sum }
strike-out = Вычеркнуть { LIST($digits, separator: " ") }
sum-of-cells =
    { $count ->
        [one] Сумма { $count } клетки:
        [few] Сумма { $count } клеток:
       *[many] Сумма { $count } клеток:
    }
sum-unknown =
    { $count ->
        [one] Сумма { $count } клетки пока неизвестна
        [few] Сумма { $count } клеток пока неизвестна
       *[many] Сумма { $count } клеток пока неизвестна
    }
shapes = Значки
shape =
    { $digit ->
        [1] Круг
        [2] Треугольник
        [3] Квадрат
        [4] Звезда
        [5] Сердце
       *[6] Месяц
    }
