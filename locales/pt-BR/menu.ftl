check = Conferir
check-cost = Conta como dica
pause = Pausar
new-puzzle = Novo sudoku
restart = Reiniciar
colour-cells = Colorir
sound = Som
install = Instalar o app
ios-steps =
    Toque em Compartilhar na barra do navegador e depois em Adicionar à Tela de Início. O app
    instalado começa vazio. Para levar suas partidas, exporte um backup antes.
