results = Підсумки
solved = Розв’язано
lost = Життя скінчилися
new-record = Новий рекорд
details = Докладно
code = Код головоломки
copy-code = Копіювати код
copied = Скопійовано
not-copied = Не вдалося скопіювати. Виділіть текст уручну.
to-the-calendar = Календар
play-again = Ще спроба
headline = { $outcome }, { $time }

# These agree with «судоку», which is neuter.
another =
    { $level ->
        [easy] Нове легке
        [medium] Нове середнє
        [hard] Нове важке
       *[insane] Нове шалене
    }

another-newspaper = Нове газетне
another-killer = Новий кілер
another-jigsaw = Нове фігурне
another-diagonal = Ще одне
another-small = Нове { $size }
faster = На { $gap } швидше, ніж зазвичай
average = Якраз ваш середній час
slower = На { $gap } довше, ніж зазвичай
under-estimate = На { $gap } швидше за прогноз ({ $minutes }{ "\u00A0" }хв)
as-estimated = Як у прогнозі: близько { $minutes }{ "\u00A0" }хв
over-estimate = На { $gap } довше за прогноз ({ $minutes }{ "\u00A0" }хв)
try-newspaper = Спробуйте газетне судоку
medium-is-too-full = Цифр менше, прийоми ті самі
hard-is-too-technical = Цифр як на важкому, але простіше
count-line = { LIST($counts, separator: " · ") }

mistakes =
    { $count ->
        [0] Без помилок
        [one] { $count }{ "\u00A0" }помилка
        [few] { $count }{ "\u00A0" }помилки
       *[many] { $count }{ "\u00A0" }помилок
    }

put-right =
    { $count ->
        [one] Виправлено { $count } хибну цифру
        [few] Виправлено { $count } хибні цифри
       *[many] Виправлено { $count } хибних цифр
    }

hints =
    { $count ->
        [one] { $count }{ "\u00A0" }підказка
        [few] { $count }{ "\u00A0" }підказки
       *[many] { $count }{ "\u00A0" }підказок
    }

best-time = Найкращий{ "\u00A0" }час{ "\u00A0" }{ $time }

games =
    { $wins ->
        [one] { $wins } перемога
        [few] { $wins } перемоги
       *[many] { $wins } перемог
    } · { $losses ->
        [one] { $losses } поразка
        [few] { $losses } поразки
       *[many] { $losses } поразок
    } · { $rate }% перемог

in-a-row = Перемог поспіль: { $now } (найбільше: { $best })
daily-killers = Розв’язано кілерів дня: { $count } · Найдовша{ "\u00A0" }серія:{ "\u00A0" }{ $days }
dailies = Розв’язано на цьому рівні: { $count } · Найдовша{ "\u00A0" }серія:{ "\u00A0" }{ $days }
