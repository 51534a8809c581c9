last-cell =
    .look = { CAPITAL(FORM($house, "in")) } заповнено майже всі клітинки.
    .pattern = { CAPITAL(FORM($house, "in")) } лишилася одна порожня клітинка — { $cell }.
    .reasoning =
        { CAPITAL(FORM($house, "in-this")) } мають бути всі цифри, а бракує лише цифри { $digit }.

hidden-single =
    .look = { CAPITAL(FORM($house, "in")) } для однієї з цифр лишилося тільки одне місце.
    .pattern = { CAPITAL(FORM($house, "in")) } бракує цифри { $digit }.
    .blockers =
        Вона не може стояти в одному { $units } з { COUNT($blockers) ->
            [1] цифрою { $digit } у клітинці
           *[other] цифрами { $digit } у клітинках
        } { LIST($blockers) }.
    .earlier =
        У { COUNT($earlier) ->
            [1] клітинці
           *[other] клітинках
        } { LIST($earlier) } її вже виключено.
    .reasoning =
        { COUNT($earlier) ->
            [0] { COUNT($blockers) ->
                    [1] Цифра { $digit } з клітинки { LIST($blockers) } перекриває
                   *[other] Цифри { $digit } з клітинок { LIST($blockers) } перекривають
                } усі порожні клітинки { FORM($house, "in-v") }, крім { $cell }.
           *[other] { CAPITAL(FORM($house, "in")) } цифру { $digit } виключено з усіх порожніх
                клітинок, крім { $cell }.
        }

naked-single =
    .look = { CAPITAL(FORM($house, "in")) } є клітинка, куди підходить лише одна цифра.
    .pattern = Переберіть усі цифри для клітинки { $cell }.
    .earlier =
        { COUNT($earlier) ->
            [1] Цифру { LIST($earlier) } тут виключено раніше.
           *[other] Цифри { LIST($earlier) } тут виключено раніше.
        }
    .reasoning = У клітинці { $cell } виключено всі цифри, крім { $digit }.

house-has = { CAPITAL(FORM($house, "in-its")) } вже є { LIST($digits) }.

# Feminine, for «клітинки» and «цифри». Lines are counted only from three.
size =
    { $count ->
        [2] дві
        [3] три
       *[4] чотири
    }

locked =
    .look = Погляньте, де { FORM($base, "in-v") } може стояти цифра { $digit }.
    .pattern =
        { CAPITAL(FORM($base, "in")) } цифра { $digit } може стояти лише в клітинці
        { LIST($cells, type: "disjunction") }. { COUNT($cells) ->
            [2] Обидві лежать { FORM($cover, "in") }.
            [3] Усі три лежать { FORM($cover, "in") }.
           *[other] Усі вони лежать { FORM($cover, "in") }.
        }
    .reasoning =
        { CAPITAL(FORM($base, "in")) } цифра { $digit } неодмінно займе клітинку
        { LIST($cells, type: "disjunction") }. Тоді вона буде і { FORM($cover, "in-v") }, а другої
        такої там бути не може.

naked-subset =
    .look =
        Знайдіть { FORM($house, "in") } { $size } клітинки, у яких разом можливі лише { $size }
        цифри.
    .pattern =
        { CAPITAL(FORM($house, "in")) } клітинки { LIST($cells) } можуть містити лише
        { LIST($digits, type: "disjunction") }.
    .reasoning =
        На ці { $size } клітинки потрібні { $size } різні цифри, тож { LIST($cells) } поділять між
        собою { LIST($digits) }. В інших клітинках { FORM($house, "of-this") } їх бути не може.

hidden-subset =
    .look =
        Знайдіть { FORM($house, "in") } { $size } цифри, для яких разом лишилося тільки { $size }
        клітинки.
    .pattern =
        { CAPITAL(FORM($house, "in")) } цифри { LIST($digits) } можуть стояти лише в клітинках
        { LIST($cells) }.
    .reasoning =
        Цим цифрам потрібні { $size } різні клітинки, тож { LIST($digits) } займуть
        { LIST($cells) }. Для інших цифр місця там не лишиться.

fish =
    .look = Погляньте, де { FORM($base, "in-v") } може стояти цифра { $digit }.
    .pattern =
        { CAPITAL(FORM($base, "in")) } усі місця для цифри { $digit } лежать { FORM($cover, "in") }.
    .reasoning =
        { CAPITAL(FORM($base, "in")) } має бути по одній цифрі { $digit }, причому в різних
        { FORM($cover, "kinds") }.

x-wing =
    { CAPITAL(FORM($base, "in")) } цифра { $digit } має лише такі місця:
    { LIST($places, separator: "; ") }. Усі вони лежать { FORM($cover, "in") }.

fish-two-ways =
    Тож це або { LIST($one) }, або { LIST($other) }. В обох випадках цифра { $digit }
    { FORM($cover, "in") } стоїть саме в цих клітинках, а в інших її бути не може.

fish-many-ways =
    { CAPITAL($size) } цифри { $digit } займуть усі { $size } { FORM($cover, "kinds-accusative") }.
    Хоч як їх розставити, { FORM($cover, "in") } ця цифра стоїть у позначених клітинках, а в інших
    її бути не може.

places-in-line = { LIST($cells, type: "disjunction") } { FORM($line, "in") }

wing =
    .look =
        Знайдіть { FORM($house, "in") } клітинку, де можливі { $size } цифри й кожна веде до цифри
        { $digit }.
    .pattern =
        У клітинці { $pivot } стоїть { LIST($options, type: "disjunction") }. Ця клітинка лежить
        { LIST($pincers, separator: ", і ") }.

wing-pincer =
    { FORM($house, "in-one") } з { $cell }, де стоїть { LIST($options, type: "disjunction") }

wing-reasoning =
    Якщо в { $pivot } стоїть { $first-link }, то в { $first } — { $digit }. Якщо в { $pivot } стоїть
    { $second-link }, то в { $second } — { $digit }. { $pivot-has-digit ->
        [yes] Інакше { $digit } стоїть у самій клітинці { $pivot }. У кожному разі { $digit } є в
            { $pivot }, { $first } або { $second }.
       *[no] В обох випадках { $digit } є в { $first } або { $second }.
    }

colouring =
    .look =
        Простежте за рядками, стовпцями та блоками, де цифра { $digit } має рівно два місця. Перша
        така пара лежить { FORM($house, "in") }.
    .pattern =
        Кожна з цих пар — єдині два місця для цифри { $digit } у рядку, стовпці чи блоці:
        { LIST($pairs) }. Позначте клітинки кожної пари по-різному: { LIST($circles) } — синіми
        кружечками, { LIST($squares) } — жовтими квадратиками.
    .reasoning =
        У кожній парі рівно одна цифра { $digit }, тож вона стоїть або в усіх кружечках, або в усіх
        квадратиках.

colouring-pair = { $from }–{ $to }

colour-sees-itself =
    Але обидва кружечки { LIST($cells) } лежать { FORM($house, "in") }, де не може бути двох цифр
    { $digit }. Тому в жодному кружечку цифри { $digit } немає.

sees-both-colours =
    Її не може бути в клітинці, яка бачить обидва кольори: { LIST($sightings, separator: "; ") }.

xy-chain =
    .look =
        Знайдіть ланцюжок клітинок, у кожній з яких можливі дві цифри. Він починається
        { FORM($house, "in-v") }, і на обох його кінцях може стояти { $digit }.
    .pattern =
        Кожна клітинка ланцюжка лежить в одному { $units } з наступною:
        { LIST($options, separator: "; ") }.
    .reasoning =
        Якщо в { $first } не { $digit }, то там { $link }. Тоді
        { LIST($forced, separator: ", далі ") }, а в { $last } — { $digit }. В обох випадках
        { $digit } є в { $first } або { $last }.

cell-is = в { $cell } — { LIST($digits, type: "disjunction") }
place = Отже, у клітинці { $cell } стоїть { $digit }.
remove = Отже, приберіть { LIST($removals, separator: ", ", last: ", а також ") }.
removal = { LIST($digits) } з { LIST($cells) }

remove-seeing =
    Клітинка { LIST($sightings, separator: "; ") }. { COUNT($sightings) ->
        [1] Отже, цифри { $digit } в ній бути не може.
       *[other] Отже, цифри { $digit } в них бути не може.
    }

sighting = { $cell } лежить { LIST($seen) }
shared-house = { FORM($house, "in-one") } з { $cell }
