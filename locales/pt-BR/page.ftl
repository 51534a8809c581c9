app-name = Nonet Sudoku
description =
    Sudoku em que você nunca precisa chutar. Funciona offline, sem conta, anúncios nem rastreadores.
screenshot-play = Uma partida com notas, no celular
screenshot-hint = Uma dica desenhada no tabuleiro e explicada
screenshot-wide = Uma partida no tema escuro, em tela larga
loading = Carregando…
reload = Recarregar
not-loaded-title = O Nonet não carregou
not-loaded = Verifique a conexão e tente de novo. Suas partidas salvas estão seguras.
unsupported-title = O Nonet não funciona aqui
unsupported = Ele precisa de WebAssembly. Atualize o navegador ou permita o recurso neste site.
crashed-title = Algo deu errado
crashed = O Nonet teve que parar. Recarregue para continuar da última jogada salva.
outdated-title = Atualize seu navegador
outdated = O Nonet precisa do Safari ou iOS 16, Chrome 105 ou Firefox 115, ou de versões mais novas.
