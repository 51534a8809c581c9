look-at-cage =
    .last = Погляньте на групу із сумою { $sum } { FORM($house, "in") }: її майже заповнено.
    .combination =
        Погляньте на групу із сумою { $sum } { FORM($house, "in") }: для цієї суми годиться мало
        цифр.
    .candidates =
        Погляньте на групу із сумою { $sum } { FORM($house, "in") }: не всі її кандидати годяться
        для цієї суми.
    .claim =
        Погляньте на групу із сумою { $sum } { FORM($house, "in") }: є цифра, без якої їй не
        обійтися.

look-at-area =
    .one = Підсумуйте групи { FORM($area, "in-v") }: лишиться тільки одна клітинка.
    .several = Підсумуйте групи { FORM($area, "in-v") }: лишиться тільки кілька клітинок.
    .split =
        Підсумуйте групи { FORM($area, "in-v") }: лише одна має порожні клітинки і всередині, і
        зовні.
    .difference =
        Підсумуйте групи { FORM($area, "in-v") } та порівняйте те, що лишилося всередині, з тим, що
        виступає назовні.

# It always follows a vowel.
blocks = { LIST($houses, form: "in-v") }

cage-rest =
    { COUNT($digits) ->
        [0] Клітинки { LIST($cells) } утворюють групу із сумою { $sum }.
       *[other] У групі із сумою { $sum } вже є { LIST($digits) }. { COUNT($cells) ->
                [1] Порожня лише клітинка
               *[other] Порожні лише клітинки
            } { LIST($cells) }.
    }

area-total =
    { $count ->
        [1] Цифри { FORM($area, "in-v") } дають у сумі { $total }.
       *[other] Цифри { FORM($area, "in-v") } разом дають { $total }.
    }

cages-total =
    { COUNT($sums) ->
        [1] Порівняйте це з групою із сумою { $total }.
       *[other] Порівняйте це із сумами груп: { LIST($sums) }, разом { $total }.
    }

filled-in =
    { COUNT($digits) ->
        [1] При цьому не враховано цифру { $total }, що вже стоїть усередині.
       *[other] При цьому не враховано цифри { LIST($digits) }, що вже стоять усередині й дають
            { $total }.
    }

filled-out =
    { COUNT($digits) ->
        [1] Враховано й зайву цифру { $total }, що стоїть зовні.
       *[other] Враховано й зайві цифри { LIST($digits) }, що стоять зовні й дають { $total }.
    }

innies =
    { COUNT($cells) ->
        [1] Єдина неврахована порожня клітинка — { LIST($cells) }.
       *[other] З порожніх клітинок не враховано лише { LIST($cells) }.
    }

outies =
    { COUNT($cells) ->
        [1] З порожніх клітинок назовні виступає лише { LIST($cells) }.
       *[other] З порожніх клітинок назовні виступають лише { LIST($cells) }.
    }

leaves =
    { $is-cage ->
        [yes] У цій групі { $sum-of } = { $equation }.
       *[no] З різниці маємо: { $sum-of } = { $equation }.
    }

one-combination = Цифри в групі не повторюються, тож єдиний спосіб набрати цю суму — { $set }.
ways = З такими кандидатами { $sum-of } може бути лише { LIST($ways, type: "disjunction") }.

sets =
    З такими кандидатами в цих клітинках може бути лише { LIST($sets, type: "disjunction") }, у
    якомусь порядку.

misfits =
    Якщо вписати { LIST($misfits, separator: ", ", last: " чи ") }, решта цифр не розміститься в
    інших клітинках.

digits-in = { LIST($digits, type: "disjunction") } в { $cell }

impossible =
    Цих варіантів не скласти з наявних кандидатів без повторів: { LIST($cases, separator: "; ") }.

impossible-case =
    якщо вписати { $supposed }, то { $sum-of } мало б дорівнювати
    { LIST($totals, type: "disjunction") }

holds = У кожному разі цифра { $digit } стоїть у клітинці { LIST($cells, type: "disjunction") }.
held-against = Ще однієї цифри { $digit } не може бути { LIST($houses, form: "in-v") }.

needs =
    { CAPITAL(FORM($house, "in")) } цифра { $digit } може стояти лише в клітинці
    { LIST($cells, type: "disjunction") }. Тож у групі цифра { $digit } стоїть саме там і більше
    ніде.

killer-pair =
    .look =
        Знайдіть { FORM($house, "in") } групи, яким не обійтися без цифри
        { LIST($digits, type: "disjunction") }.
    .pattern = { $first } { $second }
    .reasoning =
        Тож і там, і там є { LIST($digits, type: "disjunction") }, причому лише
        { FORM($house, "in-v") }. Разом вони заберуть обидві цифри, і в інших клітинках
        { FORM($house, "of-this") } їх бути не може.

cage-holder =
    У групі із сумою { $sum } порожні клітинки { LIST($cells) } можуть містити лише
    { LIST($sets, type: "disjunction") }.

cell-holder = У клітинці { $cell } може стояти лише { LIST($digits, type: "disjunction") }.

leftovers =
    .look =
        { $count ->
            [one] Знайдіть область, що лежить переважно { FORM($lines, "in-v") }, і порівняйте її з
                цією лінією.
            [few] Знайдіть { $count } області, що лежать переважно { FORM($lines, "in-v") }, і
                порівняйте їх із цими лініями.
           *[many] Знайдіть { $count } областей, що лежать переважно { FORM($lines, "in-v") }, і
                порівняйте їх із цими лініями.
        }
    .pattern =
        { $count ->
            [1] І { FORM($lines, "in-v") }, і в області кожна цифра трапляється один раз. Тільки до
                лінії входять клітинки { LIST($innies) }, а тільки до області — { LIST($outies) }.
           *[other] І { FORM($lines, "in-v") }, і в областях кожна цифра трапляється однакову
                кількість разів. Тільки до ліній входять клітинки { LIST($innies) }, а тільки до
                областей — { LIST($outies) }.
        }
    .reasoning =
        Решта клітинок у них спільна, тож ці залишки містять однакові цифри. У клітинках
        { LIST($innies) } може бути лише { LIST($inside, type: "disjunction") }, а в
        { LIST($outies) } — лише { LIST($outside, type: "disjunction") }.

weak-in-cage =
    Оскільки в { LIST($before) } стоїть { $digit }, то в { LIST($cells) } не може стояти { $other }:
    у своїй групі вони мають дати { $total }.

excluded =
    З тим, що лишилося для інших клітинок, група не набере суми { $sum }, якщо в { $cell } стоїть
    { LIST($digits, type: "disjunction") }.

because-of-sum = через суму групи
