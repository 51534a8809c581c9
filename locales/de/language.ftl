name = Deutsch
locale = de
