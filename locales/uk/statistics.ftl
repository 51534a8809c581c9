wins = Перемоги
losses = Поразки
win-rate = Частка перемог
in-a-row = Перемог поспіль
most-in-a-row = Найбільше поспіль
streak = Серія
streak-on-hold = Серія на паузі
best-streak = Найдовша серія
best-time = Найкращий час
solved = Розв’язано
kind = Статистика
regular = Звичайні ігри
daily = Судоку дня
times = Час останніх перемог
time-axis = Час
wins-axis = Перемоги за датою
average = Середнє
record = Рекорд
not-averaged = Поза середнім
recent = Останні ігри
show-all = Показати всі
no-games = На цьому рівні ще немає ігор

no-games-help =
    Завершіть гру — і ваш час з’явиться тут. Головоломки з посилань та імпорту не враховуються.

no-dailies = На цьому рівні ще немає судоку дня
no-dailies-help = Розв’яжіть сьогоднішнє судоку або будь-яке пропущене — і ваш час з’явиться тут.
to-the-game = До гри
to-the-calendar = Відкрити календар
reset-ask = Скинути статистику
reset-title = Скинути статистику?

reset-warning =
    Перемоги, поразки, рекорди часу й останні ігри всіх видів і рівнів буде видалено назавжди.
    Збережені ігри та результати судоку дня залишаться.

reset = Скинути
was-reset = Статистику скинуто.
play-again = Зіграти знову
percent = { $rate }%
average-line = Середнє { $time }

chart =
    Стовпчикова діаграма, від найдавнішої перемоги до останньої: { LIST($times, separator: ", ") }

wins-label =
    { $count ->
        [one] Перемога
        [few] Перемоги
       *[many] Перемог
    }

losses-label =
    { $count ->
        [one] Поразка
        [few] Поразки
       *[many] Поразок
    }

mistakes-label =
    { $count ->
        [one] Помилка
        [few] Помилки
       *[many] Помилок
    }

hints-label =
    { $count ->
        [one] Підказка
        [few] Підказки
       *[many] Підказок
    }

won = Перемога
lost = Поразка
abandoned = Покинуто
ending-and-time = { $ending } · { $time }
after-level = · { $date }
detail-line = { LIST($details, separator: ", ") }

mistakes =
    { $count ->
        [one] { $count }{ "\u00A0" }помилка
        [few] { $count }{ "\u00A0" }помилки
       *[many] { $count }{ "\u00A0" }помилок
    }

hints =
    { $count ->
        [one] { $count }{ "\u00A0" }підказка
        [few] { $count }{ "\u00A0" }підказки
       *[many] { $count }{ "\u00A0" }підказок
    }

quicker = Стало швидше на { $percent }%
slower = Стало повільніше на { $percent }%
steady = Час стабільний
no-trend = Замало перемог для висновків
no-wins = Перемог ще немає
