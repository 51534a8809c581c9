name = Italiano
locale = it
