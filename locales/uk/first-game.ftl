skip = Пропустити
start = Спробуймо
play-easy = Зіграти легке судоку
rule-title = У судоку одне правило
rule = У кожному рядку, стовпці та блоці цифри від 1 до 9 стоять по одному разу.
row-title = Почнімо з рядка
row-point = У ньому є всі цифри, крім однієї.
column-title = Так! Тепер стовпець
column-point = Мале число на клавіші показує, скільки таких цифр лишилося.
box-title = Чудово! Тепер блок
notes-title = Клас! Тепер нотатки
hint-title = Застрягли? Є підказка
hint = Вгадувати не треба: підказка знайде наступний хід і пояснить його.
hinted-title = Ось як
done-title = Тепер ви вмієте грати!
done = Отак, клітинка за клітинкою, заповнюють усе поле. Спробуєте самі?
wrong-title = Не зовсім
guess-title = Вгадувати не треба
elsewhere-title = Спершу клітинка
press-the-missing = Натисніть цифру, якої бракує.
press-the-other = Натисніть ту, що лишилася.
try-another = Спробуйте іншу цифру.
notes-on = Запишіть обидві: натисніть «Нотатки».
notes-off = Спершу вимкніть «Нотатки».
press-hint = Натисніть «Підказка».
select = Виберіть клітинку { $cell }.
now-selected = Нам потрібна клітинка { $cell }, тож її вже вибрано.
press = Тепер натисніть { LIST($digits) }.
enter = Натисніть { $digit }, щоб вписати цифру.
two-missing = У ньому бракує { LIST($missing) }, але { $barred } вже є в одному рядку з { $cell }.
two-fit = Поки що в клітинку { $cell } підходять { LIST($digits) }.
only-missing = { CAPITAL(FORM($house, "in-this")) } є всі цифри, крім { $digit }.

only-place =
    Цифра { $digit } вже є в { LIST($blockers) }, тож у цьому блоці їй лишається тільки { $cell }.

repeat = { CAPITAL(FORM($house, "in-this")) } вже є { $digit } — у клітинці { $twin }.
card-with-house = { $card } { $house }.
