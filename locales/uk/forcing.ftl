refutation =
    .look =
        Простих схем не лишилося. Спробуйте цифру { $digit } { FORM($house, "in") } та погляньте, що
        з цього вийде.
    .pattern =
        Чи може в клітинці { $cell } стояти { $digit }? { $is-nested ->
            [yes] Простежте, що з цього випливає, клітинка за клітинкою. Дорогою доведеться
                перевірити й відкинути інші цифри.
           *[no] Простежте, що з цього випливає, клітинка за клітинкою.
        }
    .reasoning = Цифра { $digit } у клітинці { $cell } неминуче веде в глухий кут.

cases-of-cell =
    .look =
        Простих схем не лишилося. Переберіть усі цифри однієї клітинки { FORM($house, "in-v") } та
        порівняйте наслідки.
    .pattern =
        У клітинці { $cell } має стояти { LIST($digits, type: "disjunction") }. Розгляньте ці
        випадки по черзі: усі вони закінчуються однаково.
    .reasoning =
        У клітинці { $cell } має стояти { LIST($digits, type: "disjunction") }, і в кожному разі
        { LIST($lost) }.

cases-of-house =
    .look =
        Простих схем не лишилося. Переберіть усі місця для цифри { $digit } { FORM($house, "in") }
        та порівняйте наслідки.
    .pattern =
        { CAPITAL(FORM($house, "in")) } цифра { $digit } має стояти в
        { LIST($cells, type: "disjunction") }. Розгляньте ці випадки по черзі: усі вони закінчуються
        однаково.
    .reasoning =
        { CAPITAL(FORM($house, "in")) } цифра { $digit } має стояти в
        { LIST($cells, type: "disjunction") }, і в кожному разі { LIST($lost) }.

lost-candidate = в { $cell } немає цифри { $digit }
legend = Жовті квадратики — припущення, сині кружечки — цифри, які з них випливають.

suppose =
    { $is-inner ->
        [yes] Побічне запитання: чи може при цьому в { $cell } стояти { $digit }? Припустімо, що
            так.
       *[no] Припустімо, що в клітинці { $cell } стоїть { $digit }.
    }

case = Випадок { $number }: припустімо, що в клітинці { $cell } стоїть { $digit }.

cell-blocked =
    Тепер у клітинці { $cell } не може стояти
    { LIST($blocked, separator: ", ", last: ", а також ") }.

house-blocked =
    { CAPITAL(FORM($house, "in")) } цифра { $digit } не може стояти
    { LIST($blocked, separator: ", ", last: ", а також ") }.

forced = Лишається одне: у клітинці { $cell } стоїть { $digit }.

dead-end =
    { $is-house ->
        [yes] Для цієї цифри не лишається жодного місця: це глухий кут.
       *[no] Для цієї клітинки не лишається жодної цифри: це глухий кут.
    }

take-back =
    Тож цифри { $digit } у клітинці { $cell } немає. Відкиньте її разом з усім, що з неї випливало.

end-of-case = У цьому разі { LIST($blocked, separator: "; ") }.
blocked-digits = { LIST($digits, type: "disjunction") } ({ $reason })
blocked-places = в { LIST($cells, type: "disjunction") } ({ $reason })

blocked-candidates =
    в { LIST($cells) } не може стояти { LIST($digits, type: "disjunction") } ({ $reason })

because-filled = бо там уже стоїть { $digit }
because-seen = бо в { $cell } стоїть { $digit }
because-dead-end = бо це завело в глухий кут
