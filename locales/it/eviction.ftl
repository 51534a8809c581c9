title = Non perdere le partite
back-up = Fai un backup

why-on-ios =
    Se Nonet non è installato, questo browser può eliminarle dopo sette giorni senza visite.

why-on-mac = Se Nonet non è installato, Safari può eliminarle dopo sette giorni senza visite.
how-on-ios = Per installarlo, tocca Condividi nel browser, poi «Aggiungi alla schermata Home».
how-on-mac = Per installarlo su macOS 14 o successivo, scegli File, poi «Aggiungi al Dock».
starts-empty = L’app installata parte vuota: fai un backup qui e ripristinalo lì.
