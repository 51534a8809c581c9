### Dates. DATETIME takes the options of the browser’s Intl.DateTimeFormat.

# 5 January 2026
# Variables:
#   $date (Date)
date = { DATETIME($date, day: "numeric", month: "long", year: "numeric") }

# 5 January
# Variables:
#   $date (Date)
day = { DATETIME($date, day: "numeric", month: "long") }

# The heading of the calendar: January 2026
# Variables:
#   $date (Date)
month = { DATETIME($date, month: "long", year: "numeric") }

# The heading of a column of the calendar: Monday, and Mon
# Variables:
#   $date (Date)
weekday =
    .long = { DATETIME($date, weekday: "long") }
    .short = { DATETIME($date, weekday: "short") }

# The first column of the calendar. This is a number, from 1 for Monday to 7 for Sunday.
first-weekday = 1
