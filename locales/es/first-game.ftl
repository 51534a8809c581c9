skip = Omitir
start = ¡A probar!
play-easy = Jugar uno fácil
rule-title = El sudoku tiene una sola regla
rule = Cada fila, columna y caja lleva los números del 1 al 9, sin repetir ninguno.
row-title = Empieza por una fila
row-point = Esta tiene todos los números menos uno.
column-title = ¡Eso es! Ahora, una columna
column-point = El numerito de cada tecla dice cuántos faltan por poner.
box-title = ¡Bien! Ahora, una caja
notes-title = ¡Genial! Ahora, las notas
hint-title = ¿No avanzas? Pide una pista
hint = Nunca hace falta adivinar. La pista encuentra la siguiente jugada y te la explica.
hinted-title = Así se hace
done-title = ¡Ya sabes jugar!
done = Sigue así, casilla a casilla, hasta llenar el tablero. ¿Te animas con un sudoku entero?
wrong-title = No es ese
guess-title = No hace falta adivinar
elsewhere-title = Primero, la casilla
press-the-missing = Ahora pulsa el número que falta.
press-the-other = Pulsa el que queda.
try-another = Prueba con otro número.
notes-on = Pulsa «Notas» para anotarlos.
notes-off = Desactiva «Notas» para poner un número.
press-hint = Pulsa «Pista».
select = Selecciona la casilla { $cell }.
now-selected = Necesitamos la casilla { $cell }: ya la tienes seleccionada.
press = Ahora pulsa el { LIST($digits, separator: ", el ", last: " y el ") }.
enter = Pulsa el { $digit } para ponerlo.

two-missing =
    Le faltan el { LIST($missing, separator: ", el ", last: " y el ") }, pero ya hay un { $barred }
    en la fila de { $cell }.

two-fit =
    Por ahora, en { $cell } podría ir el { LIST($digits, separator: ", el ", last: " o el ") }.

only-missing = Esta { FORM($house, "kind") } tiene todos los números menos el { $digit }.

only-place =
    Como ya está en { LIST($blockers) }, al { $digit } solo le queda un lugar en esta caja:
    { $cell }.

repeat = Esta { FORM($house, "kind") } ya tiene un { $digit }, en { $twin }.
card-with-house = { $card } { $house }.
