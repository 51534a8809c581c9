name = Español
locale = es
