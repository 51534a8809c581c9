start = Початок
needed = Потрібен прийом: { $technique }
stall = { $length }, починаючи з { $from }
no-stalls = Усі зупинки були коротші, ніж { $shortest }.

set-aside =
    { $count ->
        [1] Червона цифра була хибна, і цей крок обходиться без неї.
       *[other] Червоні цифри були хибні, і цей крок обходиться без них.
    }

hinted = Підказки показали вам: { LIST($techniques, separator: ", ") }.
wrong-entry = Цифра { $digit }, вписана на { $at }

stood =
    { $to-the-end ->
        [yes] Простояла на полі { $length }, до самого кінця
       *[no] Простояла на полі { $length }
    }

stood-briefly =
    { $to-the-end ->
        [yes] Простояла на полі до кінця
       *[no] Простояла на полі менше секунди
    }

why-wrong =
    Ви вписали { $digit } у клітинку { $cell }, а там має бути { $truth }. { $was-shown ->
        [yes] Це зараховано як помилку.
       *[no] Ваша цифра не суперечила іншим, тому не стала червоною.
    }

caption-in-cell = { $what }: { $place }
caption-with-digit = { $what } { $digit }: { $place }
move-wrong = Хибна цифра
move-entry = Цифра
move-mistake = Повтор цифри
move-note = Нотатки змінено
move-erase = Стерто
move-paint = Колір змінено
move-fill = Усі нотатки заповнено
move-restart = Почато заново
move-advice = Підказку застосовано
move-undo = Хід скасовано
move-redo = Хід повернуто
move-link = Зв’язок змінено
move-bookmark = Закладку додано
move-return = Повернення до закладки
move-position = Відкрито позицію з посилання
move-hint = Узято підказку
move-check = Цифри перевірено
move-chain-check = Ланцюжок перевірено
move-solution = Відкрито кроки розв’язку
move-finish = Натиснуто «Дограти»
move-marking = Позначення хибних цифр перемкнуто
move-step-hint = Підказка: { $technique }
