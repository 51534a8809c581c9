name = Português (Brasil)
locale = pt-BR
