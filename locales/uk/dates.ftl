# The year stands apart, or the date would end in «р.».
date = { DATETIME($date, day: "numeric", month: "long") } { DATETIME($date, year: "numeric") }

day = { DATETIME($date, day: "numeric", month: "long") }
month = { CAPITAL(DATETIME($date, month: "long")) } { DATETIME($date, year: "numeric") }

weekday =
    .long = { CAPITAL(DATETIME($date, weekday: "long")) }
    .short = { CAPITAL(DATETIME($date, weekday: "short")) }

first-weekday = 1
