cell-with-rules = { LIST($parts, separator: ". ") }

in-cage =
    { $count ->
        [one] Gaiola de uma célula, soma { $sum }
       *[other] Gaiola de { $count } células, soma { $sum }, a partir da linha { $row }, coluna
            { $column }
    }

in-region = Região { $number }

on-diagonal =
    { $number ->
        [1] Na diagonal que sai do canto superior esquerdo
       *[other] Na diagonal que sai do canto superior direito
    }

rules = Regras
sum = Soma
left = Falta
no-combination = Nenhuma combinação tem esses números
combinations = Combinações da gaiola de soma { $sum }
strike-out = Riscar { LIST($digits, separator: " ") }
sum-of-cells = Estas { $count } células somam
sum-unknown = A soma destas { $count } células é desconhecida
shapes = Formas

shape =
    { $digit ->
        [1] Círculo
        [2] Triângulo
        [3] Quadrado
        [4] Estrela
        [5] Coração
       *[6] Lua
    }
