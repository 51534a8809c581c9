how-to-play = Правила й керування
small-patterns = Малі схеми
large-patterns = Більші схеми
chains = Ланцюжки
forcing = Коли ніщо не допомагає
killers = Судоку-кілер
jigsaws = Фігурне судоку
idea = Суть
spotting = Як помітити
example = Приклад
previous-step = Попередній крок
next-step = Наступний крок
practise = Тренуватися
lesson = Урок
next-lesson = Наступний урок
placement-about = Дві хвилини
i-know = Я це знаю
puzzle = Зіграти з цим прийомом
known = Опановано прийомів: { $count } з { $total }
claimed = Ви це знаєте
learnt = Опановано у вправах

played =
    { $games ->
        [one] Ви впоралися з ним у { $games } грі
        [few] Ви впоралися з ним у { $games } іграх
       *[many] Ви впоралися з ним у { $games } іграх
    }
