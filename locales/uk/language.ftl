name = Українська
locale = uk
