spoken-cell = { $letter } ({ $place })
no-break-after = в В с из цифра цифры цифре
no-break-before = —
