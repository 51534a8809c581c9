name = 日本語
locale = ja
