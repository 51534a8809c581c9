### How the coach's sentences change on a board of letters. These are not texts but lists, with
### spaces between their items. An underscore is a space inside an item. Case matters.

# In pairs: a word for a digit, or its stem, and what takes its place. They apply in this order.
# What takes its place should have the same gender, even if that makes it “symbol”.
stems = digit letter Digit Letter

# In threes: the words before a digit, what they become before a letter, and for which letters.
# The first that fits applies.
articles = a an AEFHI
