which-digit = Qual destes números é garantido?
which-note = Qual nota este padrão remove?
do-not-guess = Na dúvida, diga que não sabe: um chute certeiro faria você pular etapas.
do-not-know = Não sei
option = { $digit } em { $cell }
found = Sua trilha está pronta
from-the-start = Nenhuma técnica contou como conhecida. Cada lição leva cerca de um minuto.

known =
    { $count ->
        [1] Você conhece a primeira técnica: { $last }.
       *[other] As { $count } primeiras técnicas agora contam como conhecidas. A última delas:
            { $last }.
    } Dá para mudar isso em qualquer lição.

to-the-path = Ver o que vem depois
