spoken-cell = { $letter } ({ $place })
no-break-after = Zeile Spalte
no-break-before = –
