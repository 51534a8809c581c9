spoken-cell = { $letter } ({ $place })
no-break-after = { "" }
no-break-before = { "" }
