finned-fish =
    .look = Посмотрите, где { FORM($base, "in") } может стоять цифра { $digit }.
    .pattern =
        { CAPITAL(FORM($base, "in")) } все места для цифры { $digit } лежат { FORM($cover, "in") },
        кроме «плавника» — { LIST($fin) }.
    .reasoning =
        Если в плавнике { LIST($fin) } цифры { $digit } нет, она займёт эти места
        { FORM($cover, "in") }, и другим клеткам этих { FORM($cover, "of-kinds") } не достанется.
        Если она в плавнике, второй такой { FORM($house, "in") } быть не может. { COUNT($losers) ->
            [1] В обоих случаях в клетке { LIST($losers) } её нет.
           *[other] В обоих случаях в клетках { LIST($losers) } её нет.
        }

almost-locked =
    .look =
        Найдите { LIST($houses, form: "in") } две группы клеток, в каждой из которых возможных цифр
        на одну больше, чем клеток.
    .pattern =
        Первая группа — { $first }. Вторая — { $second }. В каждой цифр на одну больше, чем клеток,
        поэтому лишней окажется ровно одна.
    .reasoning =
        { COUNT($links) ->
            [1] Цифра { LIST($links) } не может попасть сразу в обе группы:
                { LIST($clashes, separator: "; ") }. Значит, одна из групп обойдётся без цифры
                { LIST($links) } и использует все остальные свои цифры.
           *[other] Цифры { LIST($links) } не могут попасть сразу в обе группы:
                { LIST($clashes, separator: "; ") }. Значит, каждая группа обойдётся без одной из
                них и использует все остальные свои цифры.
        } В любом случае { LIST($certain, separator: "; ") }. В клетке, которая видит все эти места
        цифры, её быть не может.

group =
    { COUNT($cells) ->
        [1] одна клетка { LIST($cells) }, в ней возможны только { LIST($digits) }
       *[other] { LIST($cells) } { FORM($house, "in") }, в них возможны только { LIST($digits) }
    }

group-clash =
    { $digit } в { LIST($one, type: "disjunction") } исключает { $digit } в
    { LIST($other) }

group-holds = { $digit } есть в { LIST($cells, type: "disjunction") }

rectangle =
    .look =
        Найдите { LIST($boxes, form: "in") } прямоугольник из клеток с кандидатами
        { LIST($digits) }.
    .pattern =
        Клетки { LIST($cells) } образуют прямоугольник: две строки, два столбца и два квадрата. В
        { LIST($floor) } возможны только { LIST($digits) }.
    .reasoning =
        Если бы во всех четырёх углах стояли { LIST($digits) }, их можно было бы поменять местами и
        получить второе решение.

rectangle-one-corner = Но решение одно, поэтому в { $cell } стоит какая-то другая цифра.

rectangle-one-extra =
    Но решение одно, поэтому в { LIST($roof, type: "disjunction") } стоит { $extra }: других
    кандидатов там нет. В клетке, которая видит их обе, цифры { $extra } быть не может.

rectangle-subset =
    .pattern =
        { COUNT($partners) ->
            [1] Рядом, в клетке { LIST($partners) }, — только { LIST($theirs) }.
           *[other] Рядом, в клетках { LIST($partners) }, — только { LIST($theirs) }.
        }
    .reasoning =
        Но решение одно, поэтому в { LIST($roof, type: "disjunction") } стоит
        { LIST($extras, type: "disjunction") }. Вместе с { LIST($partners) } они разберут
        { FORM($house, "in") } цифры { LIST($digits) }.

rectangle-confined =
    Но решение одно, поэтому в { LIST($roof, type: "disjunction") } стоит какая-то другая цифра.
    Вторую из этих клеток займёт { $digit }: других мест { FORM($house, "in") } у неё нет. Для цифры
    { LIST($other) } места не остаётся.

bug =
    .look =
        Во всех пустых клетках, кроме одной, по две возможные цифры. Найдите эту клетку
        { FORM($house, "in") }.
    .pattern =
        Три кандидата только в клетке { $cell }: { LIST($options) }. В её строке, столбце и квадрате
        у цифры { $digit } по три места. В остальном у каждой недостающей цифры везде ровно по два.
    .reasoning =
        Если бы в { $cell } стояла не { $digit }, вариантов везде было бы ровно по два. Тогда во
        всех пустых клетках можно было бы заменить цифру второй и получить ещё одно решение. Но
        решение одно, поэтому в { $cell } стоит { $digit }.
