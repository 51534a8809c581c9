name = Русский
locale = ru
