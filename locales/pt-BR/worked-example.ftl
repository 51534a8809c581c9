position = Visão geral
another-position = A outra regra
link = Elo por elo
payoff = O que isso destrava
look = Onde olhar
pattern = O padrão
proof = O que se conclui
opening-of-single = Avance passo a passo para ver como encontrá-lo.
opening-with-all-notes = As notas vermelhas podem sair: avance para ver por quê.
opening-with-fewer-notes =
    Passos mais simples já removeram algumas notas. As vermelhas também podem sair: avance para ver
    por quê.
naked-payoff =
    Agora só resta um candidato em { $cell }. Coloque o { $digit } ali, e o jogo volta a andar.
hidden-payoff =
    Agora { $cell } é o único lugar para o { $digit } { FORM($house, "in") }. Coloque-o ali, e o
    jogo volta a andar.
