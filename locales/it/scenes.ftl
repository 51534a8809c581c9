spoken-cell = { $letter } ({ $place })

# No articles: letters.ftl finds them only before a plain space.
no-break-after = riga colonna

no-break-before = { "" }
