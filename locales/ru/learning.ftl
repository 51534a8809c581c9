
how-to-play = Правила и управление
small-patterns = Малые узоры
large-patterns = Большие узоры
chains = Цепочки
forcing = Когда ничто не помогает
killers = Судоку «Киллер»
jigsaws = Фигурное судоку
idea = Суть приёма
spotting = Как его найти
example = Пример
previous-step = Предыдущий шаг
next-step = Следующий шаг
practise = Тренироваться
lesson = Урок
next-lesson = Следующий урок
placement-about = Две минуты
i-know = Я это знаю
puzzle = Сыграть судоку с этим приёмом
known = Вы знаете приёмов: { $count } из { $total }
claimed = Вы это знаете
learnt = Освоено в задачах

played =
    { $games ->
        [one] Вы справились в { $games } партии
        [few] Вы справились в { $games } партиях
       *[many] Вы справились в { $games } партиях
    }
