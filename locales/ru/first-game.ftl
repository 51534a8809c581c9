skip = Пропустить
start = Попробовать
play-easy = Сыграть лёгкую партию
rule-title = В судоку одно правило
rule = В каждой строке, столбце и квадрате цифры от 1 до 9 стоят по одному разу.
row-title = Начнём со строки
row-point = В ней есть все цифры, кроме одной.
column-title = Верно! Теперь столбец
column-point = Мелкое число на клавише — сколько таких цифр осталось.
box-title = Отлично! Теперь квадрат
notes-title = Есть! Теперь заметки
hint-title = Застряли? Есть подсказка
hint = Угадывать не нужно: она найдёт следующий ход и объяснит его.
hinted-title = Смотрите
done-title = Теперь вы умеете играть!
done = Так, клетка за клеткой, заполняется всё поле. Попробуете сами?
wrong-title = Не совсем
guess-title = Не нужно угадывать
elsewhere-title = Сначала — клетка
press-the-missing = Нажмите недостающую цифру.
press-the-other = Нажмите ту, что остаётся.
try-another = Попробуйте другую цифру.
notes-on = Запишем обе: включите «Заметки».
notes-off = Сначала выключите «Заметки».
press-hint = Нажмите «Подсказка».
select = Выберите клетку { $cell }.
now-selected = Нам нужна клетка { $cell } — теперь она выбрана.
press = Теперь нажмите { LIST($digits) }.
enter = Нажмите { $digit }, чтобы её поставить.
two-missing = В нём нет { LIST($missing) }, но { $barred } уже стоит в одной строке с { $cell }.
two-fit = Пока в клетку { $cell } подходят { LIST($digits) }.
only-missing = Только цифры { $digit } ещё нет { FORM($house, "in-this") }.

only-place =
    Цифра { $digit } уже есть в { LIST($blockers) }, поэтому в квадрате ей остаётся { $cell }.

repeat = Цифра { $digit } { FORM($house, "in-this") } уже есть — в клетке { $twin }.
card-with-house = { $card } { $house }.
