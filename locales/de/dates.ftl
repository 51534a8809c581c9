date = { DATETIME($date, day: "numeric", month: "long", year: "numeric") }
day = { DATETIME($date, day: "numeric", month: "long") }
month = { DATETIME($date, month: "long", year: "numeric") }

weekday =
    .long = { DATETIME($date, weekday: "long") }
    .short = { DATETIME($date, weekday: "short") }

first-weekday = 1
