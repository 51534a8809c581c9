refutation =
    .look =
        Простых приёмов не осталось. Проверьте, к чему ведёт цифра { $digit }
        { FORM($house, "in") }.
    .pattern =
        Может ли в клетке { $cell } стоять { $digit }? { $is-nested ->
            [yes] Проследим, что из этого выйдет, клетка за клеткой. По дороге придётся проверить и
                отбросить ещё несколько цифр.
           *[no] Проследим, что из этого выйдет, клетка за клеткой.
        }
    .reasoning = Если поставить { $digit } в { $cell }, мы неизбежно заходим в тупик.

cases-of-cell =
    .look =
        Простых приёмов не осталось. Переберите все цифры одной клетки { FORM($house, "in") } и
        сравните, что выйдет.
    .pattern =
        В клетке { $cell } стоит { LIST($digits, type: "disjunction") }. Разберём случаи по очереди:
        все они кончаются одинаково.
    .reasoning =
        В клетке { $cell } стоит { LIST($digits, type: "disjunction") }, и в каждом случае
        { LIST($lost) }.

cases-of-house =
    .look =
        Простых приёмов не осталось. Переберите все места цифры { $digit } { FORM($house, "in") } и
        сравните, что выйдет.
    .pattern =
        { CAPITAL(FORM($house, "in")) } цифра { $digit } стоит в
        { LIST($cells, type: "disjunction") }. Разберём случаи по очереди: все они кончаются
        одинаково.
    .reasoning =
        { CAPITAL(FORM($house, "in")) } цифра { $digit } стоит в
        { LIST($cells, type: "disjunction") }, и в каждом случае { LIST($lost) }.

lost-candidate = в { $cell } нет цифры { $digit }
legend = Жёлтым отмечены допущения, синими кружками — то, что из них следует.

suppose =
    { $is-inner ->
        [yes] Отвлечёмся: может ли при этом в { $cell } стоять { $digit }? Допустим, что да.
       *[no] Допустим, в { $cell } стоит { $digit }.
    }

case = Случай { $number }: допустим, в { $cell } стоит { $digit }.
cell-blocked = Теперь в { $cell } не может стоять { LIST($blocked, separator: "; ") }.

house-blocked =
    { CAPITAL(FORM($house, "in")) } цифра { $digit } не может стоять
    { LIST($blocked, separator: "; ") }.

forced = Остаётся одно: в { $cell } стоит { $digit }.

dead-end =
    { $is-house ->
        [yes] Других мест нет: это тупик.
       *[no] Других кандидатов нет: это тупик.
    }

take-back = Значит, в { $cell } не { $digit }. Убираем её и всё, что из неё следовало.
end-of-case = В этом случае { LIST($blocked, separator: "; ") }.
blocked-digits = { LIST($digits, type: "disjunction") } — { $reason }
blocked-places = в { LIST($cells, type: "disjunction") } — { $reason }

blocked-candidates =
    в { LIST($cells) } не может стоять { LIST($digits, type: "disjunction") } — { $reason }

because-filled = там уже { $digit }
because-seen = мешает { $digit } в { $cell }
because-dead-end = это уже привело в тупик
