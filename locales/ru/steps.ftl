last-cell =
    .look = { CAPITAL(FORM($house, "in")) } заполнены почти все клетки.
    .pattern = { CAPITAL(FORM($house, "in")) } осталась одна пустая клетка — { $cell }.
    .reasoning =
        { CAPITAL(FORM($house, "in-this")) } должны быть все цифры, а не хватает только цифры
        { $digit }.

hidden-single =
    .look = { CAPITAL(FORM($house, "in")) } для одной из цифр осталось только одно место.
    .pattern = { CAPITAL(FORM($house, "in")) } не хватает цифры { $digit }.
    .blockers =
        { COUNT($blockers) ->
            [1] Она уже есть в клетке { LIST($blockers) }, а в одной { $units } с
                ней повторяться не может.
           *[other] Она уже есть в клетках { LIST($blockers) }, а в одной { $units } с
                ними повторяться не может.
        }
    .earlier =
        { COUNT($earlier) ->
            [1] В клетке { LIST($earlier) } она уже исключена.
           *[other] В клетках { LIST($earlier) } она уже исключена.
        }
    .reasoning =
        { COUNT($earlier) ->
            [0] { COUNT($blockers) ->
                    [1] Цифра { $digit } в клетке { LIST($blockers) } закрывает
                        { FORM($house, "in") } все пустые клетки, кроме { $cell }.
                   *[other] Цифра { $digit } в клетках { LIST($blockers) } закрывает
                        { FORM($house, "in") } все пустые клетки, кроме { $cell }.
                }
           *[other] { CAPITAL(FORM($house, "in")) } цифру { $digit } некуда поставить, кроме клетки
                { $cell }.
        }

naked-single =
    .look = { CAPITAL(FORM($house, "in")) } есть клетка, в которую подходит только одна цифра.
    .pattern = Переберите цифры для клетки { $cell }.
    .earlier =
        { COUNT($earlier) ->
            [1] Цифра { LIST($earlier) } уже исключена.
           *[other] Цифры { LIST($earlier) } уже исключены.
        }
    .reasoning = В клетку { $cell } подходит только { $digit }: остальные цифры исключены.

house-has =
    { $house ->
        [row] В её строке уже есть { LIST($digits) }.
        [column] В её столбце уже есть { LIST($digits) }.
        [oblong-box] В её блоке уже есть { LIST($digits) }.
        [region] В её области уже есть { LIST($digits) }.
        [long-diagonal] На её диагонали уже есть { LIST($digits) }.
        [cage] В её группе уже есть { LIST($digits) }.
       *[box] В её квадрате уже есть { LIST($digits) }.
    }

size =
    { $count ->
        [2] две
        [3] три
       *[4] четыре
    }

locked =
    .look = Посмотрите, где { FORM($base, "in") } может стоять цифра { $digit }.
    .pattern =
        { CAPITAL(FORM($base, "in")) } цифра { $digit } может стоять только в клетке
        { LIST($cells, type: "disjunction") }. { COUNT($cells) ->
            [2] Обе клетки лежат { FORM($cover, "in") }.
            [3] Все три клетки лежат { FORM($cover, "in") }.
           *[other] Все эти клетки лежат { FORM($cover, "in") }.
        }
    .reasoning =
        { CAPITAL(FORM($base, "in")) } цифра { $digit } обязательно займёт
        { LIST($cells, type: "disjunction") }. В любом случае она окажется и { FORM($cover, "in") },
        а второй такой цифры там быть не может.

naked-subset =
    .look =
        Найдите { FORM($house, "in") } { $size } клетки, в которых возможны всего { $size } цифры.
    .pattern =
        В клетках { LIST($cells) } { FORM($house, "in") } могут стоять только цифры
        { LIST($digits) }.
    .reasoning =
        На { $size } клетки нужны { $size } разные цифры, поэтому { LIST($cells) } разберут
        { LIST($digits) } между собой. Другим клеткам { FORM($house, "in-this") } эти цифры не
        достанутся.

hidden-subset =
    .look =
        Найдите { FORM($house, "in") } { $size } цифры, для которых осталось всего { $size } клетки.
    .pattern =
        { CAPITAL(FORM($house, "in")) } цифры { LIST($digits) } могут стоять только в клетках
        { LIST($cells) }.
    .reasoning =
        Каждой из цифр { LIST($digits) } нужна своя клетка, поэтому они займут { LIST($cells) }. Для
        других цифр места там не останется.

fish =
    .look = Посмотрите, где { FORM($base, "in") } может стоять цифра { $digit }.
    .pattern =
        { CAPITAL(FORM($base, "in")) } все места для цифры { $digit } лежат { FORM($cover, "in") }.
    .reasoning =
        { CAPITAL(FORM($base, "in")) } цифра { $digit } нужна по одному разу, причём в разных
        { FORM($cover, "in-kinds") }.

x-wing =
    { CAPITAL(FORM($base, "in")) } для цифры { $digit } есть только такие места:
    { LIST($places, separator: "; ") }. Все они лежат { FORM($cover, "in") }.

fish-two-ways =
    Она стоит либо в { LIST($one) }, либо в { LIST($other) }. В обоих случаях { FORM($cover, "in") }
    цифра { $digit } уже будет, и в других клетках там ей места нет.

fish-many-ways =
    Как ни расставляй { $size } цифры { $digit } по отмеченным клеткам, { FORM($cover, "in") } она
    уже будет, и в других клетках там ей места нет.

places-in-line = { LIST($cells, type: "disjunction") } { FORM($line, "in") }

wing =
    .look = У какой клетки { FORM($house, "in") } { $size } цифры, и все ведут к { $digit }?
    .pattern =
        В клетке { $pivot } стоит { LIST($options, type: "disjunction") }.
        { LIST($pincers, separator: " ") }

wing-pincer =
    { CAPITAL(FORM($house, "in-one")) } с ней — { $cell }, где стоит
    { LIST($options, type: "disjunction") }.

wing-reasoning =
    Если в { $pivot } стоит { $first-link }, то в { $first } — { $digit }. Если в { $pivot } стоит
    { $second-link }, то в { $second } — { $digit }. { $pivot-has-digit ->
        [yes] Иначе { $digit } стоит в самой { $pivot }. В любом случае { $digit } есть в
            { $pivot }, { $first } или { $second }.
       *[no] В любом случае { $digit } есть в { $first } или { $second }.
    }

# «Квадрат» is a box, so the second colour goes by its colour alone.
colouring =
    .look =
        Найдите строки, столбцы и квадраты, где у цифры { $digit } ровно два места. Первая такая
        пара — { FORM($house, "in") }.
    .pattern =
        Каждая из пар { LIST($pairs) } — единственные два места для цифры { $digit } в строке,
        столбце или квадрате. Раскрасим клетки каждой пары по-разному: { LIST($circles) } — синим
        (кружки), { LIST($squares) } — жёлтым.
    .reasoning =
        В каждой паре цифра { $digit } ровно одна, поэтому она стоит либо во всех синих клетках,
        либо во всех жёлтых.

colouring-pair = { $from }–{ $to }

colour-sees-itself =
    Но синие { LIST($cells) } лежат { FORM($house, "in") }, а двух цифр { $digit } там быть не
    может. Синий цвет не подходит.

sees-both-colours =
    Её не может быть там, откуда видны оба цвета: клетка { LIST($sightings, separator: "; ") }.

xy-chain =
    .look =
        Ищите цепочку клеток, в каждой из которых возможны две цифры. Она начинается
        { FORM($house, "in") }, и на обоих её концах возможна цифра { $digit }.
    .pattern =
        Соседние клетки цепочки лежат в одной { $units }:
        { LIST($options, separator: "; ") }.
    .reasoning =
        Если в { $first } не { $digit }, то там { $link }. Тогда { LIST($forced, separator: ", ") },
        а в { $last } — { $digit }. В любом случае { $digit } есть в { $first } или { $last }.

cell-is = в { $cell } — { LIST($digits, type: "disjunction") }
place = Значит, в клетке { $cell } стоит { $digit }.
remove = Значит, можно убрать { LIST($removals, separator: ", ", last: ", а также ") }.
removal = { LIST($digits) } из { LIST($cells) }

remove-seeing =
    Клетка { LIST($sightings, separator: "; ") }. { COUNT($sightings) ->
        [1] Значит, { $digit } в ней стоять не может.
       *[other] Значит, { $digit } в них стоять не может.
    }

sighting = { $cell } лежит { LIST($seen) }
shared-house = { FORM($house, "in-one") } с { $cell }
