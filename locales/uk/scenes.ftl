spoken-cell = { $letter } ({ $place })
no-break-after = в В у У з З із і І й а цифра цифри цифрі цифру
no-break-before = —
