### About this language.

# What the language calls itself, in the list of languages.
name = English
# The CLDR locale whose plurals, lists and dates it takes. This is a BCP 47 tag, not a sentence.
locale = en-GB
