# “Em” and “de” contract with the article, so [in] and [of] bring their own preposition.

row =
    { $form ->
        [kind] linha
        [this] esta linha
        [of-this] desta linha
        [in-same] na mesma linha
        [in] na linha { $number }
        [of] da linha { $number }
       *[name] a linha { $number }
    }

column =
    { $form ->
        [kind] coluna
        [this] esta coluna
        [of-this] desta coluna
        [in-same] na mesma coluna
        [in] na coluna { $number }
        [of] da coluna { $number }
       *[name] a coluna { $number }
    }

box =
    { $form ->
        [kind] bloco
        [this] este bloco
        [of-this] deste bloco
        [in-same] no mesmo bloco
       *[name] { $form ->
                [in] no
                [of] do
               *[name] o
            } bloco { $number ->
                [1] superior esquerdo
                [2] superior central
                [3] superior direito
                [4] central esquerdo
                [5] central
                [6] central direito
                [7] inferior esquerdo
                [8] inferior central
               *[9] inferior direito
            }
    }

oblong-box =
    { $form ->
        [kind] bloco
        [this] este bloco
        [of-this] deste bloco
        [in-same] no mesmo bloco
       *[name] { $form ->
                [in] no
                [of] do
               *[name] o
            } bloco { $number ->
                [1] superior esquerdo
                [3] superior direito
                [4] central esquerdo
                [6] central direito
                [7] inferior esquerdo
               *[9] inferior direito
            }
    }

region =
    { $form ->
        [kind] região
        [this] esta região
        [of-this] desta região
        [in-same] na mesma região
       *[name] { $form ->
                [in] na
                [of] da
               *[name] a
            } região { $number ->
                [1] superior esquerda
                [2] superior central
                [3] superior direita
                [4] central esquerda
                [5] central
                [6] central direita
                [7] inferior esquerda
                [8] inferior central
               *[9] inferior direita
            }
    }

long-diagonal =
    { $form ->
        [kind] diagonal
        [this] esta diagonal
        [of-this] desta diagonal
        [in-same] na mesma diagonal
       *[name] { $form ->
                [in] na
                [of] da
               *[name] a
            } diagonal { $number ->
                [1] descendente
               *[2] ascendente
            }
    }

cage =
    { $form ->
        [kind] gaiola
        [this] esta gaiola
        [of-this] desta gaiola
        [in-same] na mesma gaiola
        [in] na gaiola de soma { $sum }
        [of] da gaiola de soma { $sum }
       *[name] a gaiola de soma { $sum }
    }

rows =
    { $form ->
        [kinds] linhas
        [in-same] na mesma linha
        [in] nas linhas { LIST($numbers) }
        [of] das linhas { LIST($numbers) }
       *[name] as linhas { LIST($numbers) }
    }

columns =
    { $form ->
        [kinds] colunas
        [in-same] na mesma coluna
        [in] nas colunas { LIST($numbers) }
        [of] das colunas { LIST($numbers) }
       *[name] as colunas { LIST($numbers) }
    }

any-unit = { LIST($units, form: "kind", type: "disjunction") }
