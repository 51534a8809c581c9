nothing-here = Não há nada neste endereço
nothing-here-help =
    Ele está incompleto, foi digitado errado ou indica um dia ou passo que não existe.
afresh = Abrir a página do zero
