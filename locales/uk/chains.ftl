two-links =
    .look =
        Погляньте, де може стояти цифра { $digit } { FORM($first-house, "in") } і
        { FORM($second-house, "in-v") }.
    .pattern =
        { CAPITAL(FORM($first-house, "in")) } цифра { $digit } може стояти лише в
        { LIST($start, type: "disjunction") } або { LIST($near, type: "disjunction") }, а
        { FORM($second-house, "in-v") } — лише в { LIST($second-places, type: "disjunction") }.
        { COUNT($near) ->
            [1] Клітинка { LIST($near) } лежить
           *[other] Клітинки { LIST($near) } лежать
        } { FORM($bridge, "in-one") } з { LIST($far) }.
    .reasoning =
        Якщо в { LIST($start) } немає цифри { $digit }, то вона в
        { LIST($near, type: "disjunction") }. Тоді її немає в { LIST($far) }, а тому вона в
        { LIST($end, type: "disjunction") }. В обох випадках { $digit } є в
        { LIST($ends, type: "disjunction") }.

w-wing =
    .look =
        Знайдіть дві клітинки, у яких може бути лише { LIST($pair, type: "disjunction") }, і
        погляньте, де { FORM($house, "in-v") } може стояти цифра { $link }.
    .pattern =
        І в { $first }, і в { $last } може стояти лише { LIST($pair, type: "disjunction") }.
        { CAPITAL(FORM($house, "in")) } цифра { $link } може стояти лише в { $near } або { $far }.
        Клітинка { $near } лежить { FORM($near-house, "in-one") } з { $first }, а { $far } —
        { FORM($far-house, "in-one") } з { $last }.
    .reasoning =
        Якщо в { $near } стоїть { $link }, то в { $first } — { $digit }. Якщо в { $far } стоїть
        { $link }, то в { $last } — { $digit }. В обох випадках { $digit } є в { $first } або
        { $last }.

chain =
    .look =
        { $is-one-digit ->
            [yes] Простежте за рядками, стовпцями та блоками, де цифра { $digit } має мало місць.
                Ланцюжок починається { FORM($house, "in-v") }.
           *[no] Знайдіть ланцюжок виборів «або — або». Він починається з цифри { $digit }
                { FORM($house, "in") }.
        }
    .pattern =
        Цифра { $digit } або стоїть у клітинці { LIST($start, type: "disjunction") }, або ні.
        Пройдіть ланцюжком і погляньте, що буде, якщо ні.

ends-at-start =
    Припущення, що в { LIST($start) } немає цифри { $digit }, привело до протилежного. Тож
    { $digit } є в { LIST($start, type: "disjunction") }.

ends-in-loop =
    Якщо в { LIST($start) } немає цифри { $digit }, то в { LIST($end, type: "disjunction") } стоїть
    { $end-digit }, а це знову виключає початок. Ланцюжок замкнувся в кільце й діє з будь-якої
    ланки. Тож напевно відомо таке: { LIST($proved, separator: "; ") }.

ends-on-one-digit =
    Тож якщо в { LIST($start) } немає цифри { $digit }, то вона в
    { LIST($end, type: "disjunction") }. В обох випадках { $digit } є в
    { LIST($ends, type: "disjunction") }.

ends-on-two-digits =
    Тож або в { LIST($start, type: "disjunction") } стоїть { $digit }, або в
    { LIST($end, type: "disjunction") } стоїть { $end-digit }.

loop-proves = в { LIST($cells, type: "disjunction") } стоїть { LIST($digits, type: "disjunction") }

clash =
    Якщо в { LIST($other, type: "disjunction") } стоїть { $digit }, то в { $cell } цієї цифри немає,
    бо вони { FORM($house, "in-one") }. А якщо в { $cell } стоїть { $own }, то цифри { $digit } там
    теж немає.

legend = Сині кружечки — цифри, які тоді стояли б у клітинках, жовті квадратики — ті, що відпали б.

suppose-not =
    Припустімо, що в { COUNT($cells) ->
        [1] клітинці
       *[other] клітинках
    } { LIST($cells) } немає цифри { $digit }.

weak-in-house =
    Оскільки в { LIST($before, type: "disjunction") } стоїть { $digit }, то в { LIST($cells) } цієї
    цифри немає: вони { FORM($house, "in-one") }.

weak-in-cell =
    Оскільки в { LIST($before, type: "disjunction") } стоїть { $digit }, цифри { $other } там немає.

strong-in-house =
    Тоді { FORM($house, "in-v") } для цифри { $digit } лишається тільки
    { LIST($cells, type: "disjunction") }.

strong-in-cell =
    У клітинці { $cell } лишається тільки кандидат { $digit }, тож там стоїть { $digit }.
