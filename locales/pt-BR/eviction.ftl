title = Não perca suas partidas
back-up = Fazer backup
why-on-ios =
    Este navegador pode apagá-las após sete dias sem visita, a menos que o Nonet esteja instalado.
why-on-mac =
    O Safari pode apagá-las após sete dias sem visita, a menos que o Nonet esteja instalado.
how-on-ios =
    Para instalar, toque no botão Compartilhar do navegador e depois em Adicionar à Tela de Início.
how-on-mac = Para instalar no macOS 14 ou posterior, escolha Arquivo e depois Adicionar ao Dock.
starts-empty = O app instalado começa vazio, então faça um backup aqui e restaure-o lá.
