source = Головоломка, посилання або код
source-help = Вставте судоку, посилання чи знімок або введіть цифри на полі.
paste = Вставити
file = Файл
clear = Стерти
pasted-text = Вставлений текст
not-pasted = Браузер заблокував доступ до буфера обміну. Вставте вміст у текстове поле вище.
file-unreadable = Не вдалося прочитати файл. Виберіть його ще раз.
not-shared = Надіслане не дійшло. Збережіть його й відкрийте кнопкою «Файл».
not-opened = Не вдалося відкрити «{ $name }». { $cause }
is-backup = Це резервна копія Nonet, а не головоломка.
check-backup = Відкрити копію
previous = Це попередня головоломка.
keep = Лишити її
carry-on = Продовжити
start-afresh = Почати заново
is-solved = Ви її вже розв’язали.
solved = Розв’язано
begun = Почато
givens-pad = Задані цифри
blank = Пусто
needs-17 = Потрібно щонайменше 17 заданих цифр.
needs-more = Розв’язків поки кілька. Вводьте далі.
unplayable = Зіграти не можна
page = Сторінка
previous-page = Попередня сторінка
next-page = Наступна сторінка
of-pages = з { $count }

puzzles =
    { $count ->
        [one] { $count } головоломка
        [few] { $count } головоломки
       *[many] { $count } головоломок
    }

givens =
    { $count ->
        [one] { $count } задана цифра
        [few] { $count } задані цифри
       *[many] { $count } заданих цифр
    }

cages =
    { $count ->
        [one] { $count } група
        [few] { $count } групи
       *[many] { $count } груп
    }

of-kind = { $kind } · { $amount }
hardest-step = Найважчий крок: { $technique }
