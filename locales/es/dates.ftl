date = { DATETIME($date, day: "numeric", month: "long", year: "numeric") }
day = { DATETIME($date, day: "numeric", month: "long") }
month = { CAPITAL(DATETIME($date, month: "long", year: "numeric")) }

weekday =
    .long = { CAPITAL(DATETIME($date, weekday: "long")) }
    .short = { CAPITAL(DATETIME($date, weekday: "short")) }

first-weekday = 1
