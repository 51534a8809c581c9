spoken-cell = { $letter } ({ $place })
no-break-after = le du au en

# The messages put their own no-break space before punctuation.
no-break-before = { "" }
