finned-fish =
    .look = Погляньте, де { FORM($base, "in-v") } може стояти цифра { $digit }.
    .pattern =
        { CAPITAL(FORM($base, "in")) } усі місця для цифри { $digit } лежать { FORM($cover, "in") }.
        Виняток — «плавець»: { LIST($fin) }.
    .reasoning =
        Якщо в плавці ({ LIST($fin) }) немає цифри { $digit }, то { FORM($cover, "in-v") } вона
        стоїть саме { FORM($base, "in-v") }, і в інших клітинках { FORM($cover, "of-these") } її
        немає. Якщо ж вона в плавці, то її немає більше ніде { FORM($house, "in-v") }.
        { COUNT($losers) ->
            [1] Клітинка { LIST($losers) } відпадає в обох випадках.
           *[other] Клітинки { LIST($losers) } відпадають в обох випадках.
        }

almost-locked =
    .look =
        Пошукайте { LIST($houses, form: "in-v") } два набори клітинок, у кожному з яких можливих
        цифр на одну більше, ніж клітинок.
    .pattern =
        Перший набір — { $first }. Другий — { $second }. У кожному цифр на одну більше, ніж
        клітинок, тож рівно одна виявиться зайвою.
    .reasoning =
        Цифра { LIST($links, type: "disjunction") } не може бути в обох наборах одразу:
        { LIST($clashes, separator: "; ") }. { COUNT($links) ->
            [1] Тож один набір обійдеться без цифри { LIST($links) } і використає всі інші свої
                цифри.
           *[other] Тож кожен набір обійдеться без однієї з цифр { LIST($links) } і використає всі
                інші.
        } У кожному разі { LIST($certain, separator: "; ") }. Якщо клітинка бачить усі місця цифри в
        цих наборах, цієї цифри в ній бути не може.

group =
    { COUNT($cells) ->
        [1] сама лише клітинка { LIST($cells) }, де може бути тільки
            { LIST($digits, type: "disjunction") }
       *[other] клітинки { LIST($cells) } { FORM($house, "in") }, у яких може бути тільки
            { LIST($digits, type: "disjunction") }
    }

group-clash =
    { $digit } в { LIST($one, type: "disjunction") } не допускає цифри { $digit } в
    { LIST($other) }

group-holds = в { LIST($cells, type: "disjunction") } стоїть { $digit }

rectangle =
    .look =
        Пошукайте { LIST($boxes, form: "in-v") } прямокутник із клітинок, де може стояти
        { LIST($digits, type: "disjunction") }.
    .pattern =
        Клітинки { LIST($cells) } утворюють прямокутник у двох рядках, двох стовпцях і двох блоках.
        У клітинках { LIST($floor) } може стояти лише { LIST($digits, type: "disjunction") }.
    .reasoning =
        Якби в усіх чотирьох кутах стояли тільки { LIST($digits) }, ці цифри можна було б поміняти
        місцями й дістати другий розв’язок.

rectangle-one-corner = Але розв’язок лише один, тож у клітинці { $cell } має стояти інша цифра.

rectangle-one-extra =
    Але розв’язок лише один, тож у клітинці { LIST($roof, type: "disjunction") } має стояти
    { $extra } — їхній єдиний інший кандидат. У клітинці, яка бачить обидві, цифри { $extra } бути
    не може.

rectangle-subset =
    .pattern =
        { CAPITAL(FORM($house, "in")) } { COUNT($partners) ->
            [1] клітинка { LIST($partners) } може
           *[other] клітинки { LIST($partners) } можуть
        } містити лише { LIST($theirs, type: "disjunction") }.
    .reasoning =
        Але розв’язок лише один, тож у клітинці { LIST($roof, type: "disjunction") } має стояти
        { LIST($extras, type: "disjunction") }. Разом із { LIST($partners) } вона забирає
        { FORM($house, "in-v") } цифри { LIST($digits) }.

rectangle-confined =
    Але розв’язок лише один, тож у клітинці { LIST($roof, type: "disjunction") } має стояти інша
    цифра. В одній із них стоїть { $digit }, бо іншого місця { FORM($house, "in-v") } ця цифра не
    має. Тому для цифри { LIST($other) } місця в них не лишається.

bug =
    .look =
        У всіх порожніх клітинках, крім однієї, можливі по дві цифри. Знайдіть цю клітинку
        { FORM($house, "in-v") }.
    .pattern =
        Лише в клітинці { $cell } три кандидати: { LIST($options) }. Цифра { $digit } має по три
        місця в її рядку, стовпці та блоці. Поза тим кожна відсутня цифра має рівно два місця в
        кожному рядку, стовпці та блоці.
    .reasoning =
        Якби в { $cell } стояла не цифра { $digit }, усюди було б рівно по два варіанти. Тоді в
        кожній порожній клітинці можна було б замінити цифру на іншу й дістати другий розв’язок. Але
        розв’язок лише один, тож у клітинці { $cell } стоїть { $digit }.
