check = Verifica
check-cost = Conta come aiuto
pause = Pausa
new-puzzle = Nuovo sudoku
restart = Ricomincia
colour-cells = Colora
sound = Suoni
install = Installa l’app

ios-steps =
    Tocca Condividi nella barra del browser, poi «Aggiungi alla schermata Home». L’app installata
    parte vuota: per portarci le tue partite, prima esporta un backup.
