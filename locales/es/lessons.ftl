hidden-single =
    .summary = A un número le queda un solo lugar en una caja, fila o columna.
    .idea =
        Cada fila, columna y caja debe llevar todos los números del 1 al 9. Así que, si un número
        solo cabe en una casilla vacía de una caja, va ahí, aunque en ella también quepan otros. Lo
        mismo vale para una fila o una columna. No hacen falta notas, y con esto se resuelven todos
        los sudokus de nivel Fácil.
    .tip-1 = Elige un número que ya esté muchas veces en el tablero, y una caja a la que le falte.
    .tip-2 =
        Sigue hasta la caja las filas y columnas que tienen ese número. Las casillas que cruzan
        quedan descartadas.
    .tip-3 =
        Si queda una sola casilla vacía, pon ahí el número. Cuando las cajas no den más de sí,
        prueba con las filas y columnas más llenas.

naked-single =
    .summary = En una casilla ya solo cabe un número.
    .idea =
        Una casilla ve todas las demás de su fila, su columna y su caja, y no puede repetir ninguno
        de sus números. Los que aún caben en ella son sus candidatos. Cuando una casilla ve ocho
        números distintos, le queda un candidato, y esa es la respuesta. Con el único oculto te
        preguntas dónde puede ir un número; con el único desnudo, qué puede llevar una casilla.
    .tip-1 =
        Mira dónde se cruza una fila bastante llena con una columna o una caja que también lo esté.
    .tip-2 = Cuenta del 1 al 9, saltándote los números que ve la casilla.
    .tip-3 =
        Si queda uno solo, ponlo. Con todo anotado, es simplemente una casilla con una sola nota.

pointing =
    .summary = Dentro de una caja, un número solo cabe en una fila o columna.
    .idea =
        A veces, los dos o tres lugares de un número en una caja están en la misma fila o en la
        misma columna. Aún no sabes en cuál va, pero tiene que ir en uno de ellos. Así que no puede
        aparecer en ninguna otra parte de esa línea, y puedes quitarlo de las notas que quedan fuera
        de la caja.
    .tip-1 = Resalta un número y recorre las cajas a las que les falta.
    .tip-2 = Busca una caja donde sus candidatos estén alineados en una fila o columna.
    .tip-3 = Sigue esa línea fuera de la caja y quita el número donde lo encuentres.

claiming =
    .summary = Dentro de una fila o columna, un número solo cabe en una caja.
    .idea =
        Es el par apuntador al revés. Si todos los lugares de un número en una fila o columna están
        dentro de la misma caja, el número tiene que ir en uno de ellos. Como una caja lleva cada
        número una sola vez, puedes quitarlo del resto de esa caja.
    .tip-1 = Resalta un número y recorre primero las filas y luego las columnas.
    .tip-2 = Busca una línea donde todos sus candidatos caigan en la misma caja.
    .tip-3 = Quita el número de las casillas de esa caja que no están en la línea.

naked-pair =
    .summary = Dos casillas tienen los mismos dos candidatos y ninguno más.
    .idea =
        Supón que dos casillas de una fila, columna o caja solo pueden ser un 3 o un 8. Si una es el
        3, la otra es el 8, y al revés. En ambos casos el par acapara los dos números, así que
        ninguna otra casilla de esa fila, columna o caja puede ser un 3 ni un 8.
    .tip-1 = Busca casillas con exactamente dos notas.
    .tip-2 = Para cada una, busca su gemela en la misma fila, columna o caja.
    .tip-3 =
        Quita los dos números de las demás casillas de esa zona. Si las gemelas comparten línea y
        caja, hazlo en ambas.

hidden-pair =
    .summary = Dos números solo caben en las mismas dos casillas.
    .idea =
        Supón que, en una fila, columna o caja, el 2 y el 7 solo caben en las mismas dos casillas.
        Los dos tienen que ir en alguna parte, así que ocupan esas casillas. Ahí no puede ir nada
        más, y se pueden quitar todos sus otros candidatos. Son esas notas de más las que ocultan el
        par.
    .tip-1 = En una caja, fila o columna, cuenta los lugares de cada número que falta.
    .tip-2 =
        Compara los números que tienen exactamente dos lugares. Buscas dos que compartan las mismas
        dos casillas.
    .tip-3 = Deja esos dos números en las dos casillas y quita las demás notas.

naked-triple =
    .summary = Tres casillas solo tienen tres candidatos entre todas.
    .idea =
        Si tres casillas de una fila, columna o caja solo tienen tres candidatos distintos entre
        todas, se reparten los tres, en algún orden. Puedes quitar esos números de las demás
        casillas de esa zona. No hace falta que una casilla tenga los tres: 1 y 2, 2 y 5, y 1 y 5
        también forman un trío.
    .tip-1 = En una fila, columna o caja, fíjate en las casillas con dos o tres notas.
    .tip-2 = Toma dos que reúnan tres números y busca una tercera que no añada ninguno nuevo.
    .tip-3 = Quita los tres números de las demás casillas de esa fila, columna o caja.

hidden-triple =
    .summary = Tres números solo tienen tres lugares entre todos.
    .idea =
        Si tres números de una fila, columna o caja solo caben en las mismas tres casillas, las
        ocupan, en algún orden. Puedes quitar de ellas todos los demás candidatos. No hace falta que
        un número quepa en las tres: basta con dos, siempre que no tenga otro lugar.
    .tip-1 =
        Elige una fila, columna o caja con siete casillas vacías o más. Con menos, un par o un trío
        desnudo da el mismo resultado.
    .tip-2 = Haz una lista de los números que solo tienen ahí dos o tres lugares.
    .tip-3 =
        Encuentra tres que solo quepan en las mismas tres casillas y quita de ellas las demás notas.

x-wing =
    .summary = En dos líneas, un número solo cabe en las esquinas de un rectángulo.
    .idea =
        Supón que un número solo tiene dos lugares en cada una de dos filas, y que están en las
        mismas dos columnas. Las cuatro casillas forman un rectángulo, y el número tiene que ocupar
        dos esquinas opuestas. Sean cuales sean, las dos columnas lo tienen en una esquina, así que
        puedes quitarlo de sus demás casillas. Funciona igual si intercambias filas y columnas.
    .tip-1 = Resalta un número y busca las filas donde tiene exactamente dos lugares.
    .tip-2 =
        Si dos de esas filas usan las mismas columnas, quita el número de las demás casillas de esas
        columnas.
    .tip-3 = Después busca igual en las columnas, y quítalo a lo largo de las filas.

xy-wing =
    .summary = Lleve lo que lleve una casilla, cierto número acaba en una de otras dos.
    .idea =
        Toma una casilla que sea un 1 o un 2: el pivote. Ve dos alas, una con 1 y 9 y otra con 2 y
        9. Si el pivote es un 1, la primera ala es un 9; si es un 2, lo es la segunda. Así que al
        menos un ala es un 9, y ninguna casilla que vea las dos alas puede ser un 9. Una casilla ve
        a otra cuando comparten fila, columna o caja.
    .tip-1 = Mira solo las casillas con dos notas y prueba cada una como pivote.
    .tip-2 =
        Entre las casillas que ve, busca dos que compartan con el pivote un número distinto cada
        una, y entre sí un tercero.
    .tip-3 = Quita ese tercer número de todas las casillas que vean las dos alas.

xyz-wing =
    .summary = Un XY-Wing cuyo pivote tiene también el número de las alas.
    .idea =
        Esta vez el pivote tiene tres candidatos, por ejemplo 1, 2 y 9, y ve un ala con 1 y 9 y otra
        con 2 y 9. Si el pivote es un 1 o un 2, un ala es un 9; si no, el 9 es el propio pivote. Así
        que una de las tres casillas es un 9, y ninguna casilla que vea las tres puede ser un 9.
    .tip-1 =
        Parte de una casilla con tres notas y busca un ala en su caja: una casilla con solo dos de
        ellas.
    .tip-2 =
        En la fila y la columna del pivote, fuera de la caja, busca una casilla con otro par de esas
        tres notas.
    .tip-3 =
        Toma el número común a las tres y quítalo de las demás casillas que estén a la vez en esa
        línea y en la caja del pivote.

swordfish =
    .summary = En tres filas, un número solo cabe en las mismas tres columnas.
    .idea =
        El pez espada (swordfish) es un X-Wing de tres líneas. Supón que todos los lugares de un
        número en tres filas están en las mismas tres columnas. Cada fila necesita el número y no
        hay dos que puedan usar la misma columna, así que entre todas ocupan las tres columnas.
        Puedes quitar el número de las demás casillas de esas columnas. Funciona igual si
        intercambias filas y columnas.
    .tip-1 = Resalta un número y busca las filas donde tiene dos o tres lugares.
    .tip-2 =
        Busca tres de ellas que usen solo tres columnas en total. No hace falta que cada fila use
        las tres.
    .tip-3 =
        Quita el número de esas columnas en las demás filas. Después repite, empezando por las
        columnas.

naked-quad =
    .summary = Cuatro casillas solo tienen cuatro candidatos entre todas.
    .idea =
        Lo que vale para pares y tríos vale también para cuatro casillas. Si cuatro casillas de una
        fila, columna o caja solo tienen cuatro candidatos distintos entre todas, se reparten los
        cuatro. Puedes quitar esos números de las demás casillas de esa zona. Cada casilla del
        cuarteto puede tener dos, tres o los cuatro.
    .tip-1 =
        Elige una fila, columna o caja con ocho o nueve casillas vacías. Con menos, un par o un trío
        oculto da el mismo resultado.
    .tip-2 =
        Deja a un lado las casillas con cinco notas o más. Entre las demás, busca cuatro que solo
        usen los mismos cuatro números.
    .tip-3 = Quita esos cuatro números de las demás casillas de esa fila, columna o caja.

hidden-quad =
    .summary = Cuatro números solo tienen cuatro lugares entre todos.
    .idea =
        Si cuatro números de una fila, columna o caja solo caben en las mismas cuatro casillas, las
        ocupan, y puedes quitar de ellas todos los demás candidatos. Es la técnica menos frecuente
        de todas, porque casi siempre hay un patrón más sencillo que da el mismo resultado. Déjala
        para el final.
    .tip-1 =
        Mira solo una fila, columna o caja totalmente vacía. En cualquier otra, un par, un trío o un
        cuarteto desnudo da el mismo resultado.
    .tip-2 = Haz una lista de los números que tienen ahí cuatro lugares o menos.
    .tip-3 =
        Encuentra cuatro que solo quepan en las mismas cuatro casillas y quita de ellas las demás
        notas.

simple-colouring =
    .summary = Pinta de dos colores las casillas enlazadas de un número: solo uno es el bueno.
    .idea =
        Cuando un número solo tiene dos lugares en una fila, columna o caja, va exactamente en uno
        de ellos. Da colores distintos a las dos casillas, y haz lo mismo con cada par de ese tipo
        que se conecte con ellas. El número va entonces en todas las casillas de un color y en
        ninguna del otro. Si dos casillas del mismo color se ven, todo ese color es falso. Y una
        casilla sin color que vea los dos colores no puede llevar el número.
    .tip-1 =
        Resalta un número y busca las filas, columnas y cajas donde tiene exactamente dos lugares.
    .tip-2 = Parte de uno de esos pares y alterna los colores mientras los pares sigan conectados.
    .tip-3 =
        Si dos casillas del mismo color se ven, quita el número de todas las de ese color. Si no,
        quítalo de cualquier casilla que vea los dos colores.

xy-chain =
    .summary = Casillas con dos candidatos que se empujan como fichas de dominó.
    .idea =
        Una cadena XY es un XY-Wing más largo. Toma una casilla con dos candidatos, por ejemplo 9 y
        4, y supón que no es un 9. Entonces es un 4, así que una casilla con dos candidatos que la
        vea pierde su 4 y se queda con su otro número, y así sucesivamente. Si con eso alguna
        casilla resulta ser un 9, hay un 9 en la primera o en la última. Una casilla que vea los dos
        extremos no puede ser un 9.
    .tip-1 =
        Pruébala cuando haya muchas casillas con dos notas. Elige una y supón que uno de sus dos
        números es falso.
    .tip-2 =
        Sigue las consecuencias, pasando siempre a una casilla con dos notas que vea a la anterior.
    .tip-3 =
        Cuando reaparezca el número que descartaste, quítalo de todas las casillas que vean los dos
        extremos.

skyscraper =
    .summary = Dos líneas con dos lugares cada una para un número, alineadas por un extremo.
    .idea =
        Toma dos filas, o dos columnas, con solo dos lugares cada una para un número. Si un lugar de
        cada una está en la misma línea transversal, esos dos son la base, y no pueden llevar ambos
        el número. Así que va al menos en uno de los otros dos, las cimas. Una casilla que vea las
        dos cimas no puede llevarlo.
    .tip-1 = Resalta un número y busca las líneas donde tiene exactamente dos lugares.
    .tip-2 =
        Busca dos paralelas que casi formen un X-Wing: alineadas por un extremo, pero no por el
        otro.
    .tip-3 = Quita el número de las casillas que vean los dos extremos no alineados.

two-string-kite =
    .summary = Una fila y una columna con dos lugares cada una, atadas en una caja.
    .idea =
        Un número tiene solo dos lugares en una fila y solo dos en una columna. Un lugar de cada una
        está en la misma caja, así que no puede ir en ambos. Tiene que ir al menos en uno de los dos
        extremos lejanos, y la casilla que ve los dos no puede llevarlo.
    .tip-1 = Resalta un número y busca una fila y una columna con exactamente dos lugares cada una.
    .tip-2 = Comprueba que coinciden en una caja, en dos casillas distintas.
    .tip-3 = Quita el número de la casilla alineada con los dos extremos lejanos.

empty-rectangle =
    .summary = Una caja hace que un número doble la esquina.
    .idea =
        A veces, todos los lugares de un número en una caja están en una fila y una columna, lo que
        deja un rectángulo de cuatro casillas sin él. Entonces, descartarlo en esa fila lo obliga a
        ir en esa columna. Busca una línea con dos lugares para el número, uno de ellos en esa fila.
        O va en el otro lugar o va en la columna de la caja, así que no puede ir en la casilla donde
        ambos se cruzan.
    .tip-1 = Resalta un número y busca una caja donde sus lugares formen una cruz, una T o una L.
    .tip-2 =
        Sigue uno de los brazos fuera de la caja, hasta una línea transversal con exactamente dos
        lugares.
    .tip-3 = Quita el número donde el segundo lugar se alinea con el otro brazo.

finned-x-wing =
    .summary = Un X-Wing con uno o dos lugares de más en una caja.
    .idea =
        A menudo, un X-Wing se estropea por un lugar de más, la aleta, junto a una esquina. O el
        número va en la aleta, o no va y el X-Wing funciona. Una casilla que el X-Wing descartaría y
        que comparte caja con la aleta pierde el número en ambos casos. Esto vale incluso si falta
        la esquina junto a la aleta, lo que se llama sashimi.
    .tip-1 = Busca una línea con dos lugares para un número, como en un X-Wing.
    .tip-2 =
        Busca una línea paralela que encajaría con ella si no fuera por algunos lugares de una misma
        caja.
    .tip-3 = Quita lo que quitaría el X-Wing, pero solo dentro de esa caja.

finned-swordfish =
    .summary = Un pez espada con lugares de más en una caja.
    .idea =
        El pez espada también puede tener aleta: lugares de más, todos en la misma caja. Si el
        número no va en la aleta, el pez espada lo quita de sus tres líneas transversales. Si va en
        ella, lo quita del resto de esa caja. Las casillas que están a la vez en una de esas líneas
        y en esa caja pierden el número en ambos casos.
    .tip-1 = Resalta un número y elige tres líneas paralelas con pocos lugares.
    .tip-2 =
        Comprueba que tres líneas transversales los cubren todos, salvo algunos de una misma caja.
    .tip-3 = En esa caja, quita el número de las demás casillas de las líneas transversales.

jellyfish =
    .summary = Un pez espada con cuatro líneas en cada dirección.
    .idea =
        Si todos los lugares de un número en cuatro filas están en cuatro columnas, esas filas lo
        ponen una vez en cada columna. Ninguna otra casilla de esas columnas puede llevarlo. Lo
        mismo vale si intercambias filas y columnas. No hace falta que una fila tenga los cuatro
        lugares: basta con dos o tres.
    .tip-1 = Elige un número que esté puesto una sola vez o ninguna.
    .tip-2 =
        Busca cuatro líneas paralelas donde sus lugares estén en solo cuatro líneas transversales.
    .tip-3 = Quita el número del resto de las líneas transversales.

w-wing =
    .summary = Dos casillas con el mismo par, unidas por uno de sus números.
    .idea =
        Dos casillas tienen los mismos dos candidatos, pero no se ven. En alguna fila, columna o
        caja, uno de esos números tiene solo dos lugares, y cada lugar ve una de las casillas. Vaya
        donde vaya, una de las casillas lo pierde y se queda con el otro número. Así que una casilla
        que vea las dos no puede llevar ese otro número.
    .tip-1 = Busca dos casillas con las mismas dos notas, en filas, columnas y cajas distintas.
    .tip-2 =
        Para uno de los números, busca una fila, columna o caja con dos lugares, uno a la vista de
        cada casilla.
    .tip-3 = Quita el otro número de las casillas que vean las dos.

als-xz =
    .summary = ALS-XZ: dos grupos de casillas, cada uno con un número de sobra.
    .idea =
        Un conjunto casi bloqueado es un grupo de casillas de una fila, columna o caja con un
        candidato más que casillas. Si le quitas un número cualquiera, tiene que usar todos los
        demás. Supón que cierto número no puede estar a la vez en dos grupos así, porque todos sus
        lugares se ven entre sí. Entonces un grupo usa todos sus otros números, de modo que
        cualquier otro número que compartan está en uno de los dos. Si son dos los números que
        enlazan así los grupos, cada grupo pierde uno y ambos usan todos los demás.
    .tip-1 =
        Empieza por lo pequeño: una casilla con dos notas ya es un grupo así, igual que dos casillas
        con tres.
    .tip-2 = Busca dos grupos con un número común cuyos lugares se vean todos entre sí.
    .tip-3 = Quita otro número común de las casillas que vean todos sus lugares en los dos grupos.

unique-rectangle =
    .summary = Cuatro esquinas no pueden quedarse con los mismos dos números.
    .idea =
        Cuatro casillas vacías en dos filas, dos columnas y dos cajas no pueden llevar solo dos
        números: se podrían intercambiar, y un sudoku tiene una sola solución. Así que, si tres
        esquinas solo tienen ese par, la cuarta es otro número. Si lo tienen dos esquinas, una de
        las otras dos es otro número. Puede ser el único candidato que tienen de más, o formar un
        subconjunto desnudo con sus vecinas. Y si tienen que llevar un número del par, no pueden
        llevar el otro.
    .tip-1 = Busca dos casillas de una línea con las mismas dos notas.
    .tip-2 = Completa un rectángulo que tenga esas notas y ocupe exactamente dos cajas.
    .tip-3 = Quita todo lo que dejaría solo ese par en las cuatro esquinas.

bug =
    .summary = Todas las casillas tienen dos candidatos, menos una que tiene tres.
    .idea =
        Hacia el final, puede que cada casilla vacía tenga dos candidatos, y cada número que falta,
        dos lugares en cada fila, columna y caja. Esa posición, llamada tumba bivalor universal o
        BUG, nunca tiene una única solución: cambiar cada casilla a su otro número daría una
        segunda. Así que, si un solo candidato impide que el sudoku caiga en ella, ese candidato es
        el correcto.
    .tip-1 = Comprueba que todas las casillas vacías tienen dos notas, menos una que tiene tres.
    .tip-2 = Busca cuál de sus notas aparece tres veces en su fila, su columna y su caja.
    .tip-3 = Ese es su número: quita los otros dos.

x-chain =
    .summary = Si no va aquí, va allí: sigue un número por todo el tablero.
    .idea =
        Cuando un número tiene dos lugares en una fila, columna o caja, descartar uno confirma el
        otro: eso es un enlace fuerte. Poner el número lo descarta en todas las casillas a la vista:
        eso es un enlace débil. Alterna fuerte, débil, fuerte, y termina en un enlace fuerte. Si el
        número no va en la primera casilla, va en la última, así que una casilla que vea los dos
        extremos no puede llevarlo. Las casillas vecinas de una misma línea y caja pueden contar
        como un solo lugar.
    .tip-1 = Resalta un número y busca las filas, columnas y cajas donde tiene dos lugares.
    .tip-2 = Pasa de un par a otro siempre que el final de uno vea el principio del siguiente.
    .tip-3 = Quita el número de las casillas que vean los dos extremos de la cadena.

aic =
    .summary = AIC: una cadena que puede cambiar de número por el camino.
    .idea =
        La cadena de inferencias alternas une la cadena X y la cadena XY. Un enlace fuerte es un
        número con dos lugares, o una casilla con dos candidatos. Un enlace débil son dos lugares
        que se ven, o dos candidatos de una misma casilla. Supón que el primer candidato es falso y
        alterna los enlaces: el último resulta verdadero. Todo lo que choque con los dos extremos es
        falso. Si los extremos chocan entre sí, la cadena es un bucle, y lo mismo vale para los dos
        extremos de cada enlace débil.
    .tip-1 =
        Empieza en una casilla con dos notas, o en un número con dos lugares, y supón que una de las
        opciones es falsa.
    .tip-2 =
        Repite «este no, luego ese sí, luego este no, luego ese sí», y cambia de número dentro de
        una casilla cuando convenga.
    .tip-3 = En cada «ese sí», busca una nota que choque a la vez con él y con el inicio.

forcing-chain =
    .summary = Todas las opciones llevan al mismo resultado.
    .idea =
        Cuando una sola cadena no basta, sigue varias. Toma cada candidato de una casilla, o cada
        lugar de un número en una fila, columna o caja, y sigue sus consecuencias. Una de las
        opciones es la correcta, así que lo que descartan todas es falso. También funciona al revés:
        si las cadenas que salen de un candidato dejan una casilla sin número, o un número sin
        lugar, ese candidato es falso.
    .tip-1 =
        Elige una casilla con tres notas, o un número con tres lugares, donde haya muchos pares.
    .tip-2 = Sigue cada opción con su propio color, mientras obligue a poner números.
    .tip-3 = Quita una nota que todas las opciones descarten.

forcing-net =
    .summary = Sigue todas las consecuencias de un número hasta un callejón sin salida.
    .idea =
        Supón que un candidato es verdadero y sigue resolviendo con únicos ocultos y desnudos, cada
        uno de los cuales puede apoyarse en varios anteriores. Si una casilla se queda sin número, o
        un número sin lugar, el candidato es falso. En los sudokus más difíciles, los únicos se
        agotan antes. Entonces se refuta de la misma forma una segunda suposición dentro de la
        primera, y vuelven a salir únicos. Esto funciona siempre, y no es adivinar: solo se conserva
        lo que queda demostrado.
    .tip-1 = Elige una nota que obligaría a poner varios números a la vez.
    .tip-2 = Marca las consecuencias con colores, sin poner los números.
    .tip-3 = Al llegar a un callejón sin salida, quita la primera nota y nada más.

last-in-cage =
    .summary = La última casilla vacía de una jaula lleva lo que falta para la suma.
    .idea =
        Una jaula es un grupo de casillas con borde punteado, y el numerito de su esquina es lo que
        suman. Cuando todas están llenas menos una, resta sus números de la suma. Lo que queda va en
        la última casilla.
    .tip-1 = Cada vez que pongas un número, echa un vistazo a su jaula.
    .tip-2 = Si solo le queda una casilla vacía, suma las demás.
    .tip-3 = Resta eso de la suma de la esquina y pon el resultado.

cage-combination =
    .summary = Solo una combinación de números da la suma de la jaula.
    .idea =
        En una jaula no se repiten números, así que una suma muy pequeña o muy grande solo se
        consigue de una forma. Dos casillas que suman 4 son 1 y 3, y tres que suman 24 son 7, 8 y 9.
        Aún no sabes en qué orden, pero ahí quedan descartados todos los demás números. Lo mismo
        vale para lo que queda de una jaula que ya tiene algunos números.
    .tip-1 = En dos casillas, busca las sumas 3, 4, 16 y 17. En tres, busca 6, 7, 23 y 24.
    .tip-2 = Selecciona una casilla para ver bajo el tablero las combinaciones de su jaula.
    .tip-3 = Si solo hay una, deja únicamente sus números en las notas de la jaula.

rule-of-45 =
    .summary = Una fila, columna o caja suma 45, y sus jaulas, casi lo mismo.
    .idea =
        Cada fila, columna y caja lleva los números del 1 al 9, que suman 45. Si las jaulas de su
        interior cubren todas sus casillas menos una, esa casilla vale 45 menos lo que suman. Si sus
        jaulas la cubren entera y sobresale una casilla, esa casilla vale lo que suman menos 45.
    .tip-1 = Busca una fila, columna o caja con pocas jaulas que crucen su borde.
    .tip-2 = Suma sus jaulas, teniendo en cuenta los números que ya pusiste.
    .tip-3 = La diferencia con 45 es el número de la única casilla que queda dentro o que sobresale.

cage-candidates =
    .summary = Un candidato sobra si el resto de su jaula no puede completar la suma.
    .idea =
        Casi todas las sumas se consiguen de varias formas, pero cada una necesita que sus números
        quepan en las casillas. Si una jaula de dos casillas que suma 10 ya no puede tener un 3 en
        una, no puede tener un 7 en la otra. Así que, cada vez que una casilla pierde un candidato,
        su jaula puede perder una combinación, y las demás casillas, su parte de ella.
    .tip-1 =
        Repasa las combinaciones de una jaula y tacha las que no se puedan formar con sus notas.
    .tip-2 = Con cada nota que quede, pregúntate qué tendrían que llevar las demás casillas.
    .tip-3 = Si no pueden llevarlo, quita la nota.

cage-claim =
    .summary = Si una jaula necesita un número, este no va en el resto de su fila, columna o caja.
    .idea =
        A veces, todas las combinaciones de una jaula tienen un mismo número: tres casillas que
        suman 8 siempre llevan un 1. Si sus lugares en la jaula están en una misma fila, columna o
        caja, queda descartado en el resto de ella. También funciona al revés. Si los únicos lugares
        de un número en una fila, columna o caja están en una misma jaula, se descartan las
        combinaciones que no lo tienen.
    .tip-1 = Busca un número que esté en todas las combinaciones que le quedan a una jaula.
    .tip-2 = Mira si sus lugares en la jaula comparten fila, columna o caja.
    .tip-3 = Quítalo de las demás casillas de esa zona.

rule-of-45-houses =
    .summary = Dos filas suman 90, y tres cajas, 135.
    .idea =
        La regla del 45 vale también para varias filas, columnas o cajas juntas. Las jaulas que
        cruzan la línea entre dos de ellas quedan entonces enteras dentro y dejan de estorbar. Si
        solo queda dentro o sobresale una casilla, la diferencia da su número.
    .tip-1 =
        Sigue una línea que atraviese el tablero, o rodee dos o tres cajas, y corte una sola jaula.
    .tip-2 = Suma las jaulas de un lado y cuenta 45 por cada fila, columna o caja.
    .tip-3 = La diferencia es el número de la casilla que sobra.

cage-split =
    .summary = La regla del 45 divide una jaula en dos más pequeñas.
    .idea =
        Cuando una sola jaula cruza el borde de unas filas, columnas o cajas, la regla del 45 da la
        suma de la parte que queda dentro. El resto de su suma está fuera. Cada parte es entonces
        una pequeña jaula, con muchas menos combinaciones que la jaula entera.
    .tip-1 = Busca un borde que atraviese una jaula grande y ninguna más.
    .tip-2 = Cuenta 45 por cada fila, columna o caja, y resta la suma de las demás jaulas de dentro.
    .tip-3 = Trata cada parte como una jaula y quita lo que no pueda dar su suma.

innies-outies =
    .summary = Unas pocas casillas que entran, o que sobresalen, tienen una suma conocida.
    .idea =
        Los entrantes (innies) son las casillas de una fila, columna o caja que sus propias jaulas
        no cubren, y los salientes (outies), las casillas de sus jaulas que sobresalen. La regla del
        45 da la suma de unos o de otros. Funcionan entonces como una jaula sin dibujar, con una
        diferencia: dos de esas casillas pueden llevar el mismo número si no se ven.
    .tip-1 = Busca filas, columnas o cajas con solo dos o tres entrantes, o dos o tres salientes.
    .tip-2 = Calcula su suma. Las muy pequeñas o muy grandes son las que más dicen.
    .tip-3 = Quita cada nota con la que las demás casillas no podrían completar esa suma.

killer-pair =
    .summary = Dos jaulas, o una jaula y una casilla, se reparten dos números.
    .idea =
        Dos casillas que suman 5 son 1 y 4, o 2 y 3: en ambos casos llevan un 1 o un 2. Supón que
        una casilla de la misma fila solo puede ser un 1 o un 2, o que otra jaula de esa fila
        también necesita uno de ellos. Entonces, entre las dos acaparan ambos números, como un par
        desnudo, y el resto de la fila los pierde.
    .tip-1 = Busca una jaula a la que solo le queden dos o tres combinaciones.
    .tip-2 = Encuentra dos números de modo que cada combinación tenga uno de ellos.
    .tip-3 = Busca en su fila, columna o caja otra jaula o una casilla que necesite uno de esos dos.

innie-outie-difference =
    .summary = Las casillas que entran superan a las que sobresalen en una cantidad conocida.
    .idea =
        Cuando hay muchos entrantes y muchos salientes, cuenta algunas de las jaulas que cruzan el
        borde y deja las demás. La regla del 45 da entonces los entrantes menos los salientes. Si un
        entrante vale 6 más que un saliente, es un 7, un 8 o un 9, y el saliente es un 1, un 2 o un
        3. Cada vez que uno pierda un candidato, el otro perderá el correspondiente.
    .tip-1 = Busca un borde que corte dos o tres jaulas, cada una con una sola casilla a un lado.
    .tip-2 =
        Cuenta 45 por cada fila, columna o caja, y resta las sumas de las jaulas que quedan dentro
        en su mayor parte.
    .tip-3 = Quita cada nota que no tenga pareja con esa diferencia.

law-of-leftovers =
    .summary = A unas líneas y a las regiones que las recorren les sobran los mismos números.
    .idea =
        Dos filas llevan cada número dos veces, igual que dos regiones. Si las regiones están en su
        mayor parte en esas filas, aparta todas las casillas que comparten. Lo que sobra de las
        filas tiene que llevar los mismos números que lo que sobra de las regiones. Así que un
        número que no puede estar en un grupo de sobrantes tampoco puede estar en el otro. Lo mismo
        vale para cualquier cantidad de filas o columnas.
    .tip-1 =
        Traza una línea recta a través del tablero y busca las regiones que quedan en su mayor parte
        a un lado.
    .tip-2 =
        Marca sus casillas que cruzan la línea, y las de otras regiones que la cruzan en sentido
        contrario.
    .tip-3 = Quita de cada grupo los números que el otro no puede llevar.
