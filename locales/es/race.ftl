your-name = Tu nombre (opcional)
you = Tú
nameless = Tu rival
named = { $name }
challenges-you = { $name } te reta
time-to-beat = Tiempo a batir
lost-after = Se quedó sin vidas. Resuélvelo y ganas.
start = Empezar duelo
carry-on = Seguir con tu partida
bar-help = Una barra fina bajo el tablero muestra por dónde iba tu rival.
clock-waits = El reloj se pone en marcha cuando empieces.

with-three-lives =
    Tú también tienes 3 vidas, y solo cuenta el primer intento. El reloj se pone en marcha cuando
    empieces.

clock-goes-on = Ya empezaste este sudoku. Tu reloj sigue desde { $time }.

answers-a-game =
    Es la respuesta a una partida de { $time }. ¿La jugaste en otro dispositivo o navegador?

it-was-mine = Esa partida es mía
own-title = Esta partida es tuya
own-help = Envía el enlace a alguien para retarlo.
not-opened = No se puede abrir este duelo

damaged =
    El enlace está incompleto o alterado, y no se puede leer la partida de tu rival. El sudoku sí
    está intacto.

newer =
    Este enlace es de una versión más reciente de Nonet. Recarga para actualizar, o juega el sudoku
    sin duelo.

play-alone = Jugar el sudoku
no-hints = sin pistas
with-lives = cada número comprobado
with-marking = números incorrectos marcados
with-all-notes = notas automáticas
with-finish = final automático
with-position = desde una posición
with-replay = ya jugado antes
progress = { $name }: { $filled } de { $blanks } casillas
finished = { $name }: resuelto en { $time }
out = { $name }: sin vidas
show-progress = Avance del rival
you-won-by = Ganas por { $gap }
you-won = Ganas tú
rival-won-by = { $name } gana por { $gap }
rival-won = Gana { $name }
tie = Empate exacto
unsolved = Empate: los dos sin vidas
out-of-lives = Sin vidas
chart = Casillas llenas a lo largo del tiempo, en las dos partidas
send-answer = Enviar respuesta
copy-answer = Copiar respuesta
replay = Repetición
play-replay = Reproducir las dos partidas
stop-replay = Pausar la repetición
moment = Momento del duelo
score = Tú { $wins } – { $losses } { $name }
about = Tus resultados contra cada rival
rival-column = Rival
wins = Victorias
losses = Derrotas
draws = Empates
races = Últimos duelos
your-turn = Te toca
none-title = Aún no hay duelos

none-help =
    Termina una partida y comparte el resultado. Quien abra el enlace podrá competir contigo.

forget-ask = Olvidar los duelos
forget-title = ¿Olvidar todos los duelos?
forget-warning = Se eliminarán los resultados y las partidas de tus rivales. Las tuyas se conservan.
forget = Olvidar
