hidden-single =
    .summary = A una cifra resta un solo posto in un riquadro, una riga o una colonna.
    .idea =
        Ogni riga, colonna e riquadro deve contenere tutte le cifre da 1 a 9. Perciò, se in un
        riquadro una cifra può andare in una sola casella vuota, va proprio lì, anche se ci
        starebbero altre cifre. Lo stesso vale per una riga o una colonna. Non servono note, e basta
        questo per risolvere ogni sudoku Facile.
    .tip-1 = Scegli una cifra già presente molte volte nella griglia, e un riquadro in cui manca.
    .tip-2 =
        Segui fin dentro il riquadro le righe e le colonne che contengono quella cifra. Le caselle
        che attraversano sono escluse.
    .tip-3 =
        Se resta una sola casella vuota, scrivici la cifra. Quando i riquadri non danno più nulla,
        prova le righe e le colonne più piene.

naked-single =
    .summary = In una casella può andare ormai una sola cifra.
    .idea =
        Una casella vede tutte le altre della sua riga, della sua colonna e del suo riquadro, e non
        può ripetere le loro cifre. Le cifre che può ancora contenere sono i suoi candidati. Quando
        una casella vede otto cifre diverse resta un solo candidato, ed è quello giusto. Con il
        singolo nascosto ti chiedi dove può andare una cifra; con il singolo nudo, che cosa può
        contenere una casella.
    .tip-1 = Guarda dove una riga quasi piena incrocia una colonna o un riquadro quasi pieni.
    .tip-2 = Conta da 1 a 9, saltando le cifre che la casella vede.
    .tip-3 =
        Se ne resta una sola, scrivila. Con le note complete, è semplicemente una casella con una
        sola nota.

pointing =
    .summary = Dentro un riquadro, una cifra può stare in una sola riga o colonna.
    .idea =
        A volte i due o tre posti di una cifra in un riquadro sono tutti sulla stessa riga o
        colonna. Non sai ancora quale sia quello giusto, ma uno deve esserlo. Perciò la cifra non
        può comparire altrove su quella linea, e puoi toglierla dalle note fuori dal riquadro.
    .tip-1 = Evidenzia una cifra e passa in rassegna i riquadri in cui manca.
    .tip-2 = Cerca un riquadro in cui i suoi candidati siano allineati su una riga o una colonna.
    .tip-3 = Segui quella linea fuori dal riquadro e togli la cifra ovunque la incontri.

claiming =
    .summary = Dentro una riga o colonna, una cifra può stare in un solo riquadro.
    .idea =
        È la coppia puntante al contrario. Se tutti i posti di una cifra in una riga o colonna
        cadono nello stesso riquadro, la cifra deve occuparne uno. Un riquadro contiene ogni cifra
        una sola volta, perciò puoi toglierla dal resto di quel riquadro.
    .tip-1 = Evidenzia una cifra e passa in rassegna le righe, poi le colonne.
    .tip-2 = Cerca una linea in cui tutti i suoi candidati cadano nello stesso riquadro.
    .tip-3 = Togli la cifra dalle caselle di quel riquadro che non sono sulla linea.

naked-pair =
    .summary = Due caselle hanno gli stessi due candidati, e nessun altro.
    .idea =
        Supponi che due caselle della stessa riga, colonna o riquadro possano contenere solo 3 o 8.
        Se una è 3, l’altra è 8, e viceversa. In entrambi i casi la coppia si prende tutte e due le
        cifre, perciò nessun’altra casella di quella riga, colonna o riquadro può essere 3 o 8.
    .tip-1 = Cerca le caselle con esattamente due note.
    .tip-2 = Per ognuna, cerca la gemella nella stessa riga, colonna o riquadro.
    .tip-3 =
        Togli le due cifre dal resto di quella riga, colonna o riquadro. Se le gemelle hanno in
        comune sia una linea sia un riquadro, fallo in entrambi.

hidden-pair =
    .summary = Due cifre possono andare solo nelle stesse due caselle.
    .idea =
        Supponi che in una riga, colonna o riquadro il 2 e il 7 possano andare solo nelle stesse due
        caselle. Da qualche parte devono pur stare, quindi le occupano entrambe. Lì non c’è spazio
        per altro, e puoi togliere tutti gli altri candidati delle due caselle. Sono proprio quelle
        note in più a nascondere la coppia.
    .tip-1 = In un riquadro, una riga o una colonna, conta i posti di ogni cifra mancante.
    .tip-2 =
        Confronta le cifre che hanno esattamente due posti. Te ne servono due con le stesse due
        caselle.
    .tip-3 = Lascia quelle due cifre nelle due caselle e togli le altre note.

naked-triple =
    .summary = Tre caselle hanno in tutto solo tre candidati.
    .idea =
        Se tre caselle di una riga, colonna o riquadro hanno in tutto solo tre candidati diversi, se
        li spartiscono, in un ordine o nell’altro. Puoi togliere quelle cifre dal resto della riga,
        colonna o riquadro. Non serve che una casella li abbia tutti e tre: anche 1 e 2, 2 e 5, 1 e
        5 formano una tripla.
    .tip-1 = In una riga, colonna o riquadro, individua le caselle con due o tre note.
    .tip-2 =
        Prendine due che abbiano in tutto tre cifre, e cercane una terza che non ne aggiunga di
        nuove.
    .tip-3 = Togli le tre cifre dalle altre caselle di quella riga, colonna o riquadro.

hidden-triple =
    .summary = Tre cifre hanno in tutto solo tre posti.
    .idea =
        Se in una riga, colonna o riquadro tre cifre possono andare solo nelle stesse tre caselle,
        le occupano tutte, in un ordine o nell’altro. Puoi togliere da quelle caselle ogni altro
        candidato. Non serve che una cifra possa andare in tutte e tre: bastano due posti, purché
        non ne abbia altrove.
    .tip-1 =
        Scegli una riga, colonna o riquadro con almeno sette caselle vuote. Se sono meno, una coppia
        o una tripla nuda dà lo stesso risultato.
    .tip-2 = Elenca le cifre che lì hanno solo due o tre posti.
    .tip-3 =
        Trovane tre che possano andare solo nelle stesse tre caselle, e togli da queste ogni altra
        nota.

x-wing =
    .summary = Su due linee, una cifra può stare solo agli angoli di un rettangolo.
    .idea =
        Supponi che in due righe una cifra abbia solo due posti per riga, e che siano nelle stesse
        due colonne. Le quattro caselle formano un rettangolo, e la cifra deve occuparne due angoli
        opposti. In entrambi i casi le due colonne hanno la cifra in un angolo, perciò puoi
        toglierla da tutte le loro altre caselle. Funziona anche scambiando righe e colonne.
    .tip-1 = Evidenzia una cifra e trova le righe in cui ha esattamente due posti.
    .tip-2 =
        Se due di queste righe usano le stesse colonne, togli la cifra dalle altre caselle di quelle
        colonne.
    .tip-3 = Poi cerca allo stesso modo nelle colonne, e togli lungo le righe.

xy-wing =
    .summary =
        Una casella ha due possibilità, ed entrambe portano la stessa cifra in una delle sue ali.
    .idea =
        Prendi una casella che è 1 o 2: il perno. Vede due ali, una con 1 e 9, l’altra con 2 e 9. Se
        il perno è 1, la prima ala è 9; se è 2, lo è la seconda. Quindi almeno un’ala è 9, e una
        casella che le vede entrambe non può essere 9. Due caselle si vedono quando sono nella
        stessa riga, colonna o riquadro.
    .tip-1 = Guarda solo le caselle con due note, e provale una per una come perno.
    .tip-2 =
        Tra le caselle che il perno vede, trovane due che abbiano in comune con esso una cifra
        diversa ciascuna, e tra loro una terza cifra.
    .tip-3 = Togli questa terza cifra da ogni casella che vede entrambe le ali.

xyz-wing =
    .summary = Un XY-Wing in cui anche il perno ha la cifra delle ali.
    .idea =
        Stavolta il perno ha tre candidati, per esempio 1, 2 e 9, e vede un’ala con 1 e 9 e un’altra
        con 2 e 9. Se il perno è 1 o 2, un’ala è 9; altrimenti è 9 il perno stesso. Quindi una delle
        tre caselle è 9, e una casella che le vede tutte e tre non può essere 9.
    .tip-1 =
        Parti da una casella con tre note e trova un’ala nel suo riquadro: una casella con solo due
        di quelle note.
    .tip-2 =
        Lungo la riga e la colonna del perno, fuori dal riquadro, cerca una casella con una coppia
        diversa delle stesse tre note.
    .tip-3 =
        Prendi la cifra comune a tutte e tre, e toglila dalle altre caselle che sono sia su quella
        linea sia nel riquadro del perno.

swordfish =
    .summary = In tre righe, una cifra può stare solo nelle stesse tre colonne.
    .idea =
        Lo Swordfish è un X-Wing su tre linee. Supponi che in tre righe tutti i posti di una cifra
        cadano nelle stesse tre colonne. La cifra serve in ogni riga, e due righe non possono usare
        la stessa colonna: insieme, quindi, le occupano tutte e tre. Puoi togliere la cifra dalle
        altre caselle di quelle colonne. Funziona anche scambiando righe e colonne.
    .tip-1 = Evidenzia una cifra e trova le righe in cui ha due o tre posti.
    .tip-2 = Cercane tre che in tutto usino solo tre colonne. Non serve che una riga le usi tutte.
    .tip-3 = Togli la cifra da quelle colonne nelle altre righe. Poi riprova partendo dalle colonne.

naked-quad =
    .summary = Quattro caselle hanno in tutto solo quattro candidati.
    .idea =
        Ciò che vale per coppie e triple vale anche per quattro caselle. Se quattro caselle di una
        riga, colonna o riquadro hanno in tutto solo quattro candidati diversi, se li spartiscono.
        Puoi togliere quelle cifre dal resto della riga, colonna o riquadro. Ogni casella della
        quadrupla può averne due, tre o tutte e quattro.
    .tip-1 =
        Scegli una riga, colonna o riquadro con otto o nove caselle vuote. Se sono meno, una coppia
        o una tripla nascosta dà lo stesso risultato.
    .tip-2 =
        Lascia da parte le caselle con cinque note o più. Tra le altre, cercane quattro che usino
        solo le stesse quattro cifre.
    .tip-3 = Togli quelle quattro cifre dalle altre caselle di quella riga, colonna o riquadro.

hidden-quad =
    .summary = Quattro cifre hanno in tutto solo quattro posti.
    .idea =
        Se in una riga, colonna o riquadro quattro cifre possono andare solo nelle stesse quattro
        caselle, le occupano tutte, e puoi togliere da lì ogni altro candidato. È la tecnica più
        rara, perché quasi sempre uno schema più semplice dà lo stesso risultato. Provala per
        ultima.
    .tip-1 =
        Guarda solo righe, colonne o riquadri del tutto vuoti. Altrove una coppia, tripla o
        quadrupla nuda dà lo stesso risultato.
    .tip-2 = Elenca le cifre che lì hanno al massimo quattro posti.
    .tip-3 =
        Trovane quattro che possano andare solo nelle stesse quattro caselle, e togli da queste ogni
        altra nota.

simple-colouring =
    .summary = Assegna due colori alle caselle collegate di una cifra: uno solo è quello giusto.
    .idea =
        Dove una cifra ha solo due posti in una riga, colonna o riquadro, ne occupa esattamente uno.
        Assegna colori diversi alle due caselle, e fai lo stesso con ogni coppia simile collegata a
        loro. La cifra sta allora in tutte le caselle di un colore e in nessuna dell’altro. Se due
        caselle dello stesso colore si vedono, tutto quel colore è falso. E una casella non colorata
        che vede entrambi i colori non può contenere la cifra.
    .tip-1 =
        Evidenzia una cifra e trova le righe, le colonne e i riquadri in cui ha esattamente due
        posti.
    .tip-2 = Parti da una di queste coppie e alterna i colori finché le coppie sono collegate.
    .tip-3 =
        Se due caselle dello stesso colore si vedono, togli la cifra da tutto quel colore.
        Altrimenti toglila da ogni casella che vede entrambi i colori.

xy-chain =
    .summary = Caselle con due candidati si forzano a vicenda, come tessere del domino.
    .idea =
        Una catena XY è un XY-Wing più lungo. Prendi una casella con due candidati, per esempio 9 e
        4, e supponi che non sia 9. Allora è 4, quindi una casella con due candidati che la vede
        perde il 4 e prende l’altra sua cifra, e così via. Se in questo modo una casella diventa 9,
        allora è 9 la prima o l’ultima. Una casella che vede entrambi gli estremi non può essere 9.
    .tip-1 =
        Provala quando molte caselle hanno due note. Scegline una e supponi che una delle sue due
        cifre sia sbagliata.
    .tip-2 =
        Segui le conseguenze, passando sempre a una casella con due note vista dalla precedente.
    .tip-3 =
        Quando ricompare la cifra che avevi escluso, toglila da ogni casella che vede entrambi gli
        estremi.

skyscraper =
    .summary = Due linee con due posti ciascuna per una cifra, allineati da un lato.
    .idea =
        Prendi due righe, o due colonne, in ognuna delle quali una cifra ha solo due posti. Se un
        posto di ciascuna cade sulla stessa linea perpendicolare, quei due formano la base e non
        possono contenere entrambi la cifra. Quindi la contiene almeno uno degli altri due, le cime.
        Una casella che vede entrambe le cime non può contenerla.
    .tip-1 = Evidenzia una cifra e trova le linee in cui ha esattamente due posti.
    .tip-2 =
        Cercane due parallele che formino quasi un X-Wing: da un lato i posti sono allineati,
        dall’altro no.
    .tip-3 = Togli la cifra dalle caselle che vedono entrambi gli estremi non allineati.

two-string-kite =
    .summary = Una riga e una colonna con due posti ciascuna, annodate in un riquadro.
    .idea =
        Una cifra ha solo due posti in una riga e solo due in una colonna. Un posto di ciascuna cade
        nello stesso riquadro, perciò quei due non possono contenerla entrambi. Deve contenerla
        almeno uno dei due estremi lontani, e la casella che li vede entrambi non può averla.
    .tip-1 = Evidenzia una cifra e trova una riga e una colonna con esattamente due posti ciascuna.
    .tip-2 = Controlla che si incontrino in un riquadro, in due caselle diverse.
    .tip-3 = Togli la cifra dalla casella allineata con entrambi gli estremi lontani.

empty-rectangle =
    .summary = Un riquadro fa svoltare una cifra ad angolo retto.
    .idea =
        A volte tutti i posti di una cifra in un riquadro stanno su una riga e una colonna, e resta
        un rettangolo di quattro caselle senza di essa. Se la escludi da quella riga, la cifra
        finisce per forza in quella colonna. Trova una linea con due posti per la cifra, uno dei
        quali su quella riga. La cifra sta nell’altro posto, oppure nella colonna del riquadro:
        perciò non può stare nella casella in cui i due si incrociano.
    .tip-1 =
        Evidenzia una cifra e trova un riquadro in cui i suoi posti formino una croce, una T o una
        L.
    .tip-2 =
        Segui un braccio fuori dal riquadro, fino a una linea perpendicolare con esattamente due
        posti.
    .tip-3 =
        Togli la cifra dalla casella allineata sia con il secondo posto sia con l’altro braccio.

finned-x-wing =
    .summary = Un X-Wing con uno o due posti in più in un riquadro.
    .idea =
        Spesso un X-Wing è guastato da un posto in più accanto a un angolo: la pinna. O la pinna
        contiene la cifra, o non la contiene e l’X-Wing funziona. Una casella che l’X-Wing
        escluderebbe, e che è nello stesso riquadro della pinna, perde la cifra in entrambi i casi.
        Vale anche se manca l’angolo accanto alla pinna: allora si parla di sashimi.
    .tip-1 = Trova una linea con due posti per una cifra, come per un X-Wing.
    .tip-2 =
        Trova una linea parallela che le corrisponderebbe, se non fosse per qualche posto in un solo
        riquadro.
    .tip-3 = Togli le note come per l’X-Wing, ma solo dentro quel riquadro.

finned-swordfish =
    .summary = Uno Swordfish con posti in più in un riquadro.
    .idea =
        Anche uno Swordfish può avere una pinna: posti in più, tutti nello stesso riquadro. Se la
        pinna non contiene la cifra, lo Swordfish la toglie dalle sue tre linee perpendicolari. Se
        la contiene, la toglie dal proprio riquadro. Le caselle che sono sia su una di quelle linee
        sia in quel riquadro perdono la cifra in entrambi i casi.
    .tip-1 = Evidenzia una cifra e scegli tre linee parallele con pochi posti.
    .tip-2 =
        Controlla che tre linee perpendicolari li coprano tutti, tranne alcuni in un solo riquadro.
    .tip-3 = In quel riquadro, togli la cifra dalle altre caselle delle linee perpendicolari.

jellyfish =
    .summary = Uno Swordfish con quattro linee in ogni direzione.
    .idea =
        Se in quattro righe tutti i posti di una cifra cadono in quattro colonne, quelle righe
        mettono la cifra una volta in ogni colonna. Nessun’altra casella di quelle colonne può
        averla. Lo stesso vale scambiando righe e colonne. Non serve che una riga abbia tutti e
        quattro i posti: ne bastano due o tre.
    .tip-1 = Scegli una cifra presente nella griglia una sola volta, o mai.
    .tip-2 =
        Trova quattro linee parallele in cui i suoi posti cadano su quattro sole linee
        perpendicolari.
    .tip-3 = Togli la cifra dal resto delle linee perpendicolari.

w-wing =
    .summary = Due caselle con la stessa coppia, e una delle due cifre a fare da ponte.
    .idea =
        Due caselle hanno gli stessi due candidati, ma non si vedono. Altrove, una di quelle cifre
        ha solo due posti in una riga, colonna o riquadro, e ogni posto vede una delle due caselle.
        Ovunque vada, una delle caselle la perde e prende l’altra cifra. Perciò una casella che le
        vede entrambe non può avere quest’altra cifra.
    .tip-1 = Trova due caselle con le stesse due note, in righe, colonne e riquadri diversi.
    .tip-2 =
        Per una delle due cifre, trova una riga, colonna o riquadro con due posti, visti uno da
        ciascuna casella.
    .tip-3 = Togli l’altra cifra dalle caselle che le vedono entrambe.

als-xz =
    .summary = ALS-XZ: due gruppi di caselle, ciascuno con una cifra di troppo.
    .idea =
        Un insieme quasi bloccato è un gruppo di caselle della stessa riga, colonna o riquadro con
        un candidato in più rispetto alle caselle. Se gli togli una cifra qualsiasi, deve usare
        tutte le altre. Supponi che due gruppi così non possano avere entrambi una certa cifra,
        perché tutti i suoi posti si vedono. Allora un gruppo usa tutte le sue altre cifre, e ogni
        altra cifra comune ai due sta in uno di essi. Se a legare così i gruppi sono due cifre,
        ciascuno ne perde una, ed entrambi usano tutte le altre.
    .tip-1 =
        Parti in piccolo: una casella con due note è già un gruppo così, come due caselle con tre
        note in tutto.
    .tip-2 = Trova due gruppi con una cifra in comune i cui posti si vedano tutti.
    .tip-3 = Togli un’altra cifra comune dalle caselle che vedono tutti i suoi posti nei due gruppi.

unique-rectangle =
    .summary = Quattro angoli non devono restare con le stesse due cifre.
    .idea =
        Quattro caselle vuote su due righe, due colonne e due riquadri non possono contenere due
        sole cifre: si potrebbero scambiare, e un sudoku ha una sola soluzione. Perciò, se tre
        angoli hanno solo quella coppia, nel quarto va qualcos’altro. Se ad averla sono due angoli,
        va qualcos’altro in uno degli altri due. Può trattarsi del loro unico candidato in più, o di
        cifre che formano una coppia, tripla o quadrupla nuda con le caselle vicine. E se devono
        contenere una cifra della coppia, non possono contenere l’altra.
    .tip-1 = Trova su una linea due caselle con le stesse due note.
    .tip-2 = Completa un rettangolo che abbia quelle note e stia esattamente in due riquadri.
    .tip-3 = Togli ciò che lascerebbe solo quella coppia in tutti e quattro gli angoli.

bug =
    .summary = Ogni casella ha due candidati, tranne una che ne ha tre.
    .idea =
        Verso la fine può capitare che ogni casella vuota abbia due candidati, e ogni cifra mancante
        due posti in ogni riga, colonna e riquadro. Una posizione così, detta BUG (bivalue universal
        grave), non ha mai una soluzione unica: mettendo in ogni casella l’altra sua cifra se ne
        otterrebbe una seconda. Perciò, se a evitarla è un solo candidato, quel candidato è giusto.
    .tip-1 = Controlla che tutte le caselle vuote abbiano due note, tranne una con tre.
    .tip-2 = Trova quale delle sue note compare tre volte nella riga, nella colonna e nel riquadro.
    .tip-3 = È quella la sua cifra: togli le altre due.

x-chain =
    .summary = Se non è qui, è lì: una sola cifra, seguita per tutta la griglia.
    .idea =
        Dove una cifra ha due posti in una riga, colonna o riquadro, escluderne uno conferma
        l’altro: è un legame forte. Mettere la cifra la esclude da ogni casella in vista: è un
        legame debole. Alterna forte, debole, forte, e finisci con un legame forte. Se la prima
        casella non contiene la cifra, la contiene l’ultima, perciò una casella che vede entrambi
        gli estremi non può averla. Caselle vicine sulla stessa linea e nello stesso riquadro
        possono contare come un solo posto.
    .tip-1 = Evidenzia una cifra e trova le righe, le colonne e i riquadri in cui ha due posti.
    .tip-2 = Passa da una coppia all’altra, ovunque la fine di una veda l’inizio della successiva.
    .tip-3 = Togli la cifra dalle caselle che vedono entrambi gli estremi della catena.

aic =
    .summary = AIC: una catena che può cambiare cifra strada facendo.
    .idea =
        La catena a inferenze alternate unisce la catena X e la catena XY. Un legame forte è una
        cifra con due posti, o una casella con due candidati. Un legame debole unisce due posti che
        si vedono, o due candidati della stessa casella. Supponi falso il primo candidato e alterna
        i legami: l’ultimo risulta vero. Tutto ciò che è in conflitto con entrambi gli estremi è
        falso. Se gli estremi sono in conflitto tra loro, la catena è un ciclo, e lo stesso vale per
        i due estremi di ogni legame debole.
    .tip-1 =
        Parti da una casella con due note, o da una cifra con due posti, e supponi falsa una delle
        due possibilità.
    .tip-2 =
        Ripeti «non questo, quindi quello, quindi non questo, quindi quello», cambiando cifra dentro
        una casella quando serve.
    .tip-3 =
        A ogni «quindi quello», cerca una nota in conflitto sia con quel candidato sia con quello di
        partenza.

forcing-chain =
    .summary = Ogni possibilità porta allo stesso risultato.
    .idea =
        Quando una catena sola non basta, seguine diverse. Prendi ogni candidato di una casella, o
        ogni posto di una cifra in una riga, colonna o riquadro, e segui le conseguenze. Uno di essi
        è giusto, perciò ciò che tutti escludono è falso. Funziona anche al contrario: se le catene
        che partono da un candidato lasciano una casella senza cifre, o una cifra senza posti, quel
        candidato è falso.
    .tip-1 = Scegli una casella con tre note, o una cifra con tre posti, in mezzo a molte coppie.
    .tip-2 = Segui ogni possibilità con un colore diverso, finché impone delle cifre.
    .tip-3 = Togli una nota che tutte le possibilità escludono.

forcing-net =
    .summary = Segui tutte le conseguenze di una cifra, fino a un vicolo cieco.
    .idea =
        Supponi vero un candidato e continua a risolvere con i singoli, ognuno dei quali può
        dipendere da diversi precedenti. Se una casella resta senza cifre, o una cifra senza posti,
        il candidato è falso. Nei sudoku più duri i singoli finiscono prima. Allora si confuta allo
        stesso modo una seconda ipotesi dentro la prima, e i singoli riprendono. Funziona sempre, e
        non è tirare a indovinare: si tiene solo ciò che è dimostrato.
    .tip-1 = Scegli una nota che forzerebbe più cifre in una volta.
    .tip-2 = Segna le conseguenze con i colori, senza scriverle.
    .tip-3 = Al vicolo cieco togli la nota di partenza, e nient’altro.

last-in-cage =
    .summary = All’ultima casella vuota di una gabbia tocca il resto della somma.
    .idea =
        Una gabbia è un gruppo di caselle con il bordo tratteggiato, e il numerino nell’angolo è la
        loro somma. Quando sono tutte piene tranne una, sottrai le loro cifre dalla somma. Ciò che
        resta va nell’ultima casella.
    .tip-1 = Dopo ogni cifra che scrivi, dai un’occhiata alla sua gabbia.
    .tip-2 = Se resta una sola casella vuota, somma le altre.
    .tip-3 = Sottrai il totale dalla somma nell’angolo e scrivi il risultato.

cage-combination =
    .summary = Un solo insieme di cifre dà la somma di una gabbia.
    .idea =
        In una gabbia le cifre non si ripetono, perciò una somma molto piccola o molto grande si
        ottiene in un solo modo. Due caselle che fanno 4 sono 1 e 3, e tre che fanno 24 sono 7, 8 e
        9. Non sai ancora in che ordine, ma lì ogni altra cifra è esclusa. Lo stesso vale per ciò
        che resta di una gabbia che ha già qualche cifra.
    .tip-1 = Con due caselle, cerca 3, 4, 16 e 17. Con tre, cerca 6, 7, 23 e 24.
    .tip-2 = Seleziona una casella per vedere sotto la griglia le combinazioni della sua gabbia.
    .tip-3 = Se ce n’è una sola, lascia solo le sue cifre nelle note della gabbia.

rule-of-45 =
    .summary = Una riga, colonna o riquadro fa 45, e le sue gabbie quasi altrettanto.
    .idea =
        Ogni riga, colonna e riquadro contiene le cifre da 1 a 9, la cui somma è 45. Se le gabbie al
        suo interno coprono tutte le caselle tranne una, quella casella vale 45 meno le loro somme.
        Se le coprono tutte e sporgono di una casella, questa vale le loro somme meno 45.
    .tip-1 = Cerca una riga, colonna o riquadro il cui bordo sia attraversato da poche gabbie.
    .tip-2 = Somma le sue gabbie, tenendo conto delle cifre che hai già scritto.
    .tip-3 =
        La differenza rispetto a 45 è la cifra dell’unica casella che avanza dentro o sporge fuori.

cage-candidates =
    .summary = Un candidato si scarta se il resto della gabbia non può completare la somma.
    .idea =
        Quasi tutte le somme si ottengono in più modi, ma ogni volta le cifre devono poter andare
        nelle caselle. Se una gabbia da 10 di due caselle non può più avere il 3 in una, non può
        avere il 7 nell’altra. Così, quando una casella perde un candidato, la gabbia può perdere
        una combinazione, e le altre caselle le cifre che ne facevano parte.
    .tip-1 = Scorri le combinazioni di una gabbia e barra quelle che le sue note non permettono.
    .tip-2 = Per ogni nota rimasta, chiediti che cosa dovrebbero contenere le altre caselle.
    .tip-3 = Se non possono contenerlo, togli la nota.

cage-claim =
    .summary =
        Una gabbia deve contenere una cifra, che sparisce dal resto della riga, colonna o riquadro.
    .idea =
        A volte tutte le combinazioni di una gabbia hanno una cifra in comune: in tre caselle che
        fanno 8 c’è sempre un 1. Se i suoi posti nella gabbia sono nella stessa riga, colonna o
        riquadro, lì è esclusa da tutte le altre caselle. Funziona anche al contrario: se in una
        riga, colonna o riquadro gli unici posti di una cifra sono nella stessa gabbia, le
        combinazioni senza quella cifra sono escluse.
    .tip-1 = Cerca una cifra presente in tutte le combinazioni rimaste a una gabbia.
    .tip-2 = Guarda se i suoi posti nella gabbia sono nella stessa riga, colonna o riquadro.
    .tip-3 = Se è così, toglila dal resto di quella riga, colonna o riquadro.

rule-of-45-houses =
    .summary = Due righe fanno 90, e tre riquadri 135.
    .idea =
        La regola del 45 vale anche per più righe, colonne o riquadri presi insieme. Le gabbie a
        cavallo tra due di essi restano allora tutte dentro, e non danno più fastidio. Se una sola
        casella avanza dentro o sporge fuori, la differenza dà la sua cifra.
    .tip-1 =
        Segui una linea che attraversi la griglia, o giri attorno a due o tre riquadri, tagliando
        una sola gabbia.
    .tip-2 = Somma le gabbie da un lato della linea, e conta 45 per ogni riga, colonna o riquadro.
    .tip-3 = La differenza è la cifra della casella che avanza.

cage-split =
    .summary = La regola del 45 divide una gabbia in due più piccole.
    .idea =
        Quando una sola gabbia attraversa il bordo di alcune righe, colonne o riquadri, la regola
        del 45 dà la somma della sua parte interna. Il resto della somma è fuori. Ogni parte diventa
        così una piccola gabbia a sé, con molte meno combinazioni di quella intera.
    .tip-1 = Cerca un bordo che tagli una gabbia grande e nessun’altra.
    .tip-2 = Conta 45 per ogni riga, colonna o riquadro, e sottrai le altre gabbie all’interno.
    .tip-3 = Tratta ogni parte come una gabbia, e togli ciò che non può darne la somma.

innies-outies =
    .summary = Poche caselle che avanzano dentro, o sporgono fuori, hanno una somma nota.
    .idea =
        Le interne (innies) sono le caselle di una riga, colonna o riquadro non coperte dalle gabbie
        tutte al suo interno; le esterne (outies) sono quelle con cui le sue gabbie sporgono. La
        regola del 45 dà la somma delle une o delle altre. Funzionano allora come una gabbia non
        disegnata, con una differenza: due di esse possono avere la stessa cifra, se non si vedono.
    .tip-1 = Cerca righe, colonne o riquadri con due o tre interne, o altrettante esterne.
    .tip-2 = Calcola la loro somma. Le più utili sono quelle molto piccole o molto grandi.
    .tip-3 = Togli ogni nota con cui le altre caselle non potrebbero completare quella somma.

killer-pair =
    .summary = Due gabbie, o una gabbia e una casella, si spartiscono due cifre.
    .idea =
        Due caselle che fanno 5 sono 1 e 4, oppure 2 e 3: in ogni caso contengono un 1 o un 2.
        Supponi che una casella della stessa riga possa essere solo 1 o 2, o che lì anche un’altra
        gabbia abbia bisogno di una di queste cifre. Allora insieme se le prendono entrambe, come
        una coppia nuda, e il resto della riga le perde.
    .tip-1 = Cerca una gabbia a cui restino solo due o tre combinazioni.
    .tip-2 = Trova due cifre tali che ogni combinazione ne contenga una.
    .tip-3 =
        Nella sua riga, colonna o riquadro, cerca un’altra gabbia o una casella che abbia bisogno di
        una delle stesse due.

innie-outie-difference =
    .summary = Le caselle interne superano le esterne di una quantità nota.
    .idea =
        Dove sia le interne sia le esterne sono molte, conta alcune delle gabbie a cavallo del bordo
        e lascia le altre. La regola del 45 dà allora le interne meno le esterne. Se un’interna vale
        6 più di un’esterna, è 7, 8 o 9, e l’esterna è 1, 2 o 3. Quando poi una perde un candidato,
        l’altra perde quello corrispondente.
    .tip-1 = Cerca un bordo che tagli due o tre gabbie, ciascuna con una sola casella da un lato.
    .tip-2 =
        Conta 45 per ogni riga, colonna o riquadro, e sottrai le gabbie che sono in gran parte
        dentro.
    .tip-3 = Togli ogni nota a cui, dall’altra parte, non ne corrisponde una con quella differenza.

law-of-leftovers =
    .summary = Le linee e le regioni che le seguono hanno avanzi con le stesse cifre.
    .idea =
        Due righe contengono ogni cifra due volte, e così due regioni. Se le regioni stanno in gran
        parte in quelle righe, metti da parte tutte le caselle in comune. Ciò che avanza delle righe
        deve avere le stesse cifre di ciò che avanza delle regioni. Perciò una cifra che non può
        stare in un gruppo di avanzi non può stare nemmeno nell’altro. Vale per qualsiasi numero di
        righe o colonne.
    .tip-1 =
        Traccia una linea dritta attraverso la griglia e trova le regioni che stanno in gran parte
        da un lato.
    .tip-2 =
        Segna le loro caselle che superano la linea, e quelle di altre regioni che la superano nel
        verso opposto.
    .tip-3 = Togli da ciascun gruppo le cifre che l’altro non può avere.
