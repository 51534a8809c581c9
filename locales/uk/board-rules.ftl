cell-with-rules = { LIST($parts, separator: ". ") }

in-cage =
    { $count ->
        [1] Група з однієї клітинки, сума { $sum }
       *[other] Група з { $count } клітинок, сума { $sum }, початок: рядок { $row }, стовпець
            { $column }
    }

in-region = Область { $number }

on-diagonal =
    { $number ->
        [1] На діагоналі з лівого верхнього кута
       *[other] На діагоналі з правого верхнього кута
    }

rules = Правила
sum = Сума
left = Решта
no-combination = Немає комбінації з цими цифрами
combinations = Комбінації групи із сумою { $sum }
strike-out = Викреслити { LIST($digits, separator: " ") }

sum-of-cells =
    { $count ->
        [one] Сума { $count } клітинки:
        [few] Сума цих { $count } клітинок:
       *[many] Сума цих { $count } клітинок:
    }

sum-unknown =
    { $count ->
        [one] Сума { $count } клітинки невідома
        [few] Сума цих { $count } клітинок невідома
       *[many] Сума цих { $count } клітинок невідома
    }

shapes = Значки

shape =
    { $digit ->
        [1] Коло
        [2] Трикутник
        [3] Квадрат
        [4] Зірка
        [5] Серце
       *[6] Місяць
    }
