### A page whose address cannot be read.

nothing-here = Nothing is at this address
nothing-here-help = It is cut short or mistyped, or it names a day or a step that is not there.

# A button that opens the same page, without what the address asked for.
afresh = Open the page afresh
