digit-mode = Цифра
corner-mode = Угол
centre-mode = Центр
colour-mode = Цвет
link-mode = Связь

whole-cell = Фон
one-note = Цифра
which-note = Какую заметку раскрасить?
note = { one-note } { $digit }

strong = Сильная
weak = Слабая
digit-at = { $digit } ({ $place })
strong-link = Сильная связь: { $one } и { $other }
weak-link = Слабая связь: { $one } и { $other }
